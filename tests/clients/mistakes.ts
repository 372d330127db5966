// What the generated types must catch. The manual's own recipe is checked beside this file.

import type { components } from "./generated/boardcheck.js";

type Schemas = components["schemas"];

// @ts-expect-error A reply's square is numbers, never a name.
export const square: Schemas["Square"] = "f5";

// @ts-expect-error A misspelt field.
export const request: Schemas["SolveRequest"] = { rows: 8, closd: true };

// The other spellings that the descriptions allow are no mistakes.
export const game: Schemas["GameRequest"] = { board: ["WB."], turn: "black", moves: ["--", "c1"] };
