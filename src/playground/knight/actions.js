// What the player can do to a knight's tour.

import { continued, isAtEnd } from "../line.js";
import { parseJson } from "../api.js";
import { nameOf } from "../squares.js";
import { randomSeed, today } from "../words.js";
import { analyse, judge, read, solve } from "./judge.js";
import { asGrid, cleared, keeping, onBoard, pathOf, sizeOf, withStep } from "./game.js";
import { reader } from "./paste.js";
import { show } from "./view.js";

/** @import { RequestOf, Square } from "../api.js" */
/** @import { Puzzle } from "../puzzle.js" */
/** @import { Analysis, Context, Game, Verdict } from "./game.js" */

const DAILY_SIZE = { rows: 6, cols: 6 };

/** @type {Puzzle<Game, Verdict, Analysis>} */
export const knight = {
  id: "knight",
  firstRank: "bottom",
  complete: (game) => ({ rows: "8", cols: "8", ...game }),
  judge,
  analyse,
  show,
  pick,
  actions: {
    finish,
    reset: ({ game }) => cleared(game),
    plain: ({ game }) => onBoard(game, sizeOf(game)),
    rows: ({ game }, rows) => onBoard(game, sizeOf({ ...game, rows })),
    cols: ({ game }, cols) => onBoard(game, sizeOf({ ...game, cols })),
    closed: ({ game }, closed) => ({ ...game, closed }),
    warn: ({ game }, warn) => ({ ...game, quiet: warn ? undefined : "1" }),
    difficulty: ({ game }, difficulty) => ({ ...game, difficulty }),
    daily: (context) => newPuzzle(context, { seed: today(), ...DAILY_SIZE }),
    random: (context) => {
      const difficulty = /** @type {"easy" | "hard"} */ (context.game.difficulty) || undefined;
      return newPuzzle(context, { seed: randomSeed(), ...sizeOf(context.game), difficulty });
    },
  },
  reader,
  picture: (context) => context.api.post("/knight-tour", { ...pictured(context), picture: "svg" }),
};

/**
 * @param {Context} context
 * @param {Square} square
 * @returns {Promise<Game | undefined>}
 */
async function pick({ game, verdict, api }, square) {
  const name = nameOf(square, verdict.rows);
  const visit = pathOf(game).indexOf(name);
  if (verdict.valid) return undefined;
  if (visit >= 0) return keeping(game, visit + 1);
  const next = withStep(game, verdict, name);
  return (await read(asGrid(next), api)).legal ? next : { ...game, tried: name };
}

/**
 * @param {Context} context
 * @returns {Promise<Game>} A whole tour; or else a hint, which says why there is none.
 */
async function finish({ game, verdict, api }) {
  const good = keeping(game, verdict.visitedCount);
  const { path } = await solve(good, api);
  if (!path) return { ...game, hint: "1" };
  const names = path.map((square) => nameOf(square, verdict.rows));
  return { ...continued(good, names.slice(pathOf(good).length)), hinted: "1" };
}

/**
 * @param {Context} context
 * @param {RequestOf<"/knight-tour/puzzle">} request
 * @returns {Promise<Game>}
 */
async function newPuzzle({ game, api }, request) {
  const { puzzle } = await api.post("/knight-tour/puzzle", request);
  const start = nameOf(puzzle.start, puzzle.rows);
  return { ...onBoard(game, puzzle), closed: undefined, puzzle: String(request.seed), start };
}

/**
 * @param {Context} context
 * @returns {RequestOf<"/knight-tour">} The tour as it is shown, with any bad step.
 */
function pictured({ game, marked: { tried }, verdict }) {
  if (tried) return asGrid(withStep(game, verdict, tried));
  if (!game.pasted || !isAtEnd(game)) return asGrid(game);
  // Only a grid is numbered as the board is, but it cannot hold every bad step of a path.
  const { code, square } = verdict.fault ?? {};
  const fitsGrid = square && (code === "not_a_knight_move" || code === "on_hole");
  return fitsGrid
    ? asGrid(continued(game, [nameOf(square, verdict.rows)]))
    : parseJson(game.pasted);
}
