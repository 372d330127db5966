// What the generated types must catch. The manual's own recipe is checked beside this file.

import type { components } from "./generated/boardcheck.js";

type Schemas = components["schemas"];

// @ts-expect-error A square is a tuple of two.
export const square: Schemas["Square"] = [0, 1, 2];

// @ts-expect-error A misspelt field.
export const request: Schemas["SolveRequest"] = { rows: 8, closd: true };

// The other spellings that the descriptions allow are no mistakes.
export const game: Schemas["GameRequest"] = { board: ["WB."], turn: "black", moves: ["--", "c1"] };
