// Makes a knight's game of pasted text, or of one tour of a file. It is on the board shown, unless the
// text brings its own. The game holds nothing else of that text, since its address may be shared.

import { BadRequest } from "../api.js";
import { TooLarge } from "../paste.js";
import { includes, mapSquares, nameOf, namesOf } from "../squares.js";
import { asGrid, cleared, onBoard, pathOf, rulesOf, sizeOf } from "./game.js";
import { asShown, read } from "./judge.js";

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
    route: "/knight-tour/file",
    fieldsOf,
    summaryOf: (/** @type {Tour} */ { rows, cols, valid }) =>
      `${rows} × ${cols}, ${valid ? "a tour" : "no tour"}`,
    readItem({ game }, item, settings) {
      const tour = asShown(item, settings.countFrom);
      return readingOf(settings.onBoard ? cleared(game) : onBoard(game, tour), tour, settings);
    },
  },
};

/**
 * @param {Context} context
 * @param {Settings} settings
 * @returns {RequestOf<"/knight-tour">}
 */
function fieldsOf({ game }, { onBoard, ...settings }) {
  const board = onBoard && { ...sizeOf(game), ...rulesOf(game) };
  return { ...board, ...settings, history: true, names: true };
}

/**
 * @param {Context} context
 * @param {string} text
 * @param {Settings} settings
 * @returns {Promise<Reading<Game>>}
 */
async function readText(context, text, settings) {
  const { game, api } = context;
  const ask = (/** @type {boolean} */ onBoard) =>
    read({ text, ...fieldsOf(context, { ...settings, onBoard }) }, api);
  const own = settings.onBoard ? undefined : await ask(false).catch(unlessUnreadable);
  if (own && bringsBoard(own, game)) return readingOf(onBoard(game, own), own, settings);
  const tour = await ask(true);
  return readingOf(bringsBoard(tour, game) ? onBoard(game, tour) : cleared(game), tour, settings);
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
 * @param {Settings} settings
 * @returns {Reading<Game>}
 */
function readingOf(board, tour, { onBoard }) {
  const { fault, firstStep, legal, path = [], rows, cols, squareCount, textLines } = tour;
  if (fault?.code === "wrong_size")
    throw new BadRequest(`The table is ${rows} × ${cols}, and the board shown is not.`);
  const names = path.map((square) => nameOf(square, rows));
  const from = board.start && names.shift();
  const game = {
    ...board,
    from: from === board.start ? undefined : from,
    first: firstStep === 0 ? "0" : undefined,
    moves: names.join(" "),
  };
  const isAssumed = !onBoard && firstStep === undefined && path.length < squareCount;
  const note = isAssumed ? `The path fills no board, so ${rows} × ${cols} is assumed.` : undefined;
  const pasted = legal ? undefined : JSON.stringify(requestFor(game, tour));
  return { game: { ...game, pasted }, fault, textLines, note };
}

/**
 * @param {Game} game The good steps of `tour`.
 * @param {Tour} tour
 * @returns {RequestOf<"/knight-tour">} One that gets its bad step again.
 */
function requestFor(game, { fault, firstStep, path = [], holes = [], rows, cols }) {
  const { code, step = 0, square, squares = square ? [square] : [] } = fault ?? {};
  const rules = { ...rulesOf(game), history: true };
  if (firstStep === undefined) {
    const hasName = square && square[0] <= rows && square[1] >= 0 && square[1] < 26;
    const bad = hasName ? [nameOf(square, rows)] : squares;
    return { rows, cols, ...rules, path: [...pathOf(game).slice(0, path.length), ...bad] };
  }
  const grid = /** @type {number[][]} */ (asGrid(game).grid);
  // A step is missing only if a higher one follows, wherever that stands.
  const all = mapSquares(rows, cols, (at) => at).flat();
  const free = all.filter((at) => !includes([...path, ...holes], at)).slice(0, 1);
  const isMissing = code === "missing_step";
  for (const [row, col] of isMissing ? free : squares) grid[row][col] = step + Number(isMissing);
  return { grid, firstStep: firstStep === 0 ? 0 : 1, ...rules };
}
