// Makes a knight's game of pasted text, or of one tour of a file. It is on the board shown, unless the text brings its own.

import { BadRequest } from "../api.js";
import { TooLarge } from "../paste.js";
import { nameOf, namesOf } from "../squares.js";
import { cleared, onBoard, rulesOf, sizeOf } from "./game.js";
import { read } from "./judge.js";

/** @import { RequestOf } from "../api.js" */
/** @import { Reading, Settings } from "../paste.js" */
/** @import { Reader } from "../puzzle.js" */
/** @import { Context, Game, Tour, Verdict } from "./game.js" */

/** The side of the board that the API gives a path which fills no other. */
const DEFAULT_SIDE = 8;

/** @type {Reader<Game, Verdict>} */
export const reader = {
  readText,
  files: {
    list({ game, api }, file, { onBoard: isForced, ...settings }) {
      const board = isForced && { ...sizeOf(game), ...rulesOf(game) };
      return api.postFile("/knight-tour/file", file, { ...board, ...settings, names: true });
    },
    summaryOf: (/** @type {Tour} */ { rows, cols, valid }) =>
      `${rows} × ${cols}, ${valid ? "a tour" : "no tour"}`,
    readItem: (context, _, text, settings) => readText(context, text, settings),
  },
};

/**
 * @param {Context} context
 * @param {string} text
 * @param {Settings} settings
 * @returns {Promise<Reading<Game>>}
 */
async function readText({ game, api }, text, { onBoard: isForced, ...settings }) {
  const alone = { text, ...settings, history: true, names: true };
  const own = isForced ? undefined : await read(alone, api).catch(unlessUnreadable);
  if (own && bringsBoard(own, game)) return withPath(onBoard(game, own), own, alone);
  const shown = { ...sizeOf(game), ...rulesOf(game), ...alone };
  const tour = await read(shown, api);
  if (tour.fault?.code === "wrong_size")
    throw new BadRequest(`The table is ${tour.rows} × ${tour.cols}, and the board shown is not.`);
  return withPath(bringsBoard(tour, game) ? onBoard(game, tour) : cleared(game), tour, shown);
}

/**
 * Some text can be read only once its size is known.
 * @param {unknown} error
 * @returns {undefined}
 */
function unlessUnreadable(error) {
  if (error instanceof TooLarge || !(error instanceof BadRequest)) throw error;
}

/**
 * @param {Tour} tour The text's verdict.
 * @param {Game} game
 * @returns {boolean} Whether the text describes a board, and not that of `game`.
 */
function bringsBoard({ rows, cols, holes = [], firstStep, squareCount, visitedCount }, game) {
  const isSameSize = String(rows) === game.rows && String(cols) === game.cols;
  if (holes.length > 0 || visitedCount === squareCount)
    return !isSameSize || namesOf(holes, rows) !== (game.holes ?? "");
  const isTable = firstStep !== undefined;
  return !isSameSize && (isTable || rows !== DEFAULT_SIDE || cols !== DEFAULT_SIDE);
}

/**
 * @param {Game} board
 * @param {Tour} tour
 * @param {RequestOf<"/knight-tour">} request That which `tour` answers.
 * @returns {Reading<Game>}
 */
function withPath(board, { fault, firstStep, legal, path = [], rows }, request) {
  const names = path.map((square) => nameOf(square, rows));
  const from = board.start && names.shift();
  const game = {
    ...board,
    from: from === board.start ? undefined : from,
    first: firstStep === 0 ? "0" : undefined,
    moves: names.join(" "),
    pasted: legal ? undefined : JSON.stringify(request),
  };
  return { game, fault };
}
