// What the player can do to a Reversi game.

import { continued, steppedTo } from "../line.js";
import { nameOf } from "../squares.js";
import { randomSeed, today } from "../words.js";
import {
  analyse,
  fullRequestOf,
  isComputersTurn,
  judge,
  playOn,
  read,
  requestOf,
  reviewOf,
  withMove,
  wrongBoardOf,
} from "./game.js";
import { reader } from "./paste.js";
import { show } from "./view.js";

/** @import { RequestOf, Square } from "../api.js" */
/** @import { Puzzle } from "../puzzle.js" */
/** @import { Analysis, Context, Game, Verdict } from "./game.js" */

const FIRST_LEVEL = "2";

/** @type {Puzzle<Game, Verdict, Analysis>} */
export const reversi = {
  id: "reversi",
  firstRank: "top",
  complete: (game) => ({ level: FIRST_LEVEL, ...(Object.keys(game).length ? game : { you: "B" }) }),
  judge,
  analyse,
  show,
  playOn,
  pick,
  actions: {
    reset: ({ game, verdict: { board } }) => newGame(game, board.length, board[0].length),
    size: ({ game }, size) => newGame(game, parseInt(size), parseInt(size)),
    you: chooseColor,
    review: toggleReview,
    graph: ({ game }, count) => steppedTo(game, Number(count)),
    level: ({ game }, level) => ({ ...game, level }),
    margins: ({ game }, margins) => ({ ...game, margins, hinted: margins }),
    daily: (context) => newPuzzle(context, today()),
    random: (context) => newPuzzle(context, randomSeed()),
  },
  reader,
  picture,
};

/**
 * @param {Context} context
 * @param {Square} square
 * @returns {Promise<Game | undefined>}
 */
async function pick({ game, verdict, api }, square) {
  if (verdict.over || isComputersTurn(game, verdict)) return undefined;
  const next = withMove(game, verdict, nameOf(square));
  const { moveCount } = await read(fullRequestOf(next), api);
  return moveCount > verdict.moveCount
    ? { ...next, mine: "1" }
    : { ...game, tried: nameOf(square) };
}

/**
 * @param {Context} context
 * @returns {Promise<Game>} A review opens on the turning point, if the game has one.
 */
async function toggleReview({ game, api }) {
  if (game.review) return { ...game, review: undefined };
  const turningPoint = (await reviewOf(game, api))?.turningPoint;
  const shown = turningPoint === undefined ? game : steppedTo(game, turningPoint);
  return { ...shown, review: "1", hinted: "1" };
}

/**
 * @param {Context} context
 * @returns {Promise<{ picture?: string }>}
 */
async function picture({ game, marked: { hint, tried }, verdict, api }) {
  const draw = (/** @type {RequestOf<"/reversi-game">} */ request) =>
    api.post("/reversi-game", { ...request, history: true, picture: "svg" });
  const wrongBoard = wrongBoardOf(game);
  if (tried) return draw(requestOf(withMove(game, verdict, tried)));
  if (hint) return api.post("/reversi-game/solve", { ...requestOf(game), picture: "svg" });
  if (game.review) return draw({ ...fullRequestOf(steppedTo(game, Infinity)), review: true });
  if (!wrongBoard) return draw(fullRequestOf(game));
  const { board, turn } = await read(requestOf(steppedTo(game, verdict.moveCount - 1)), api);
  const text = [...board, "", ...wrongBoard].join("\n");
  return draw({ text, turn, rows: board.length, cols: board[0].length });
}

/**
 * The computer takes the other colour from the position shown. No win is then the player's own.
 * @param {Context} context
 * @param {string} you
 * @returns {Game}
 */
function chooseColor({ game, verdict: { moveCount, over } }, you) {
  const kept = you && !over ? continued(steppedTo(game, moveCount)) : game;
  return { ...kept, you, swapped: you && (moveCount > 0 || over) ? "1" : undefined };
}

/**
 * @param {Game} game
 * @param {number} rows
 * @param {number} cols
 * @returns {Game}
 */
function newGame({ you, level, margins }, rows, cols) {
  const hasOpening = rows % 2 === 0 && cols % 2 === 0;
  return { you, level, margins, ...(hasOpening && { rows: String(rows), cols: String(cols) }) };
}

/**
 * @param {Context} context
 * @param {string} seed
 * @returns {Promise<Game>} It keeps the player's settings for the next game.
 */
async function newPuzzle({ game: { you, level }, api }, seed) {
  const { board, turn } = (await api.post("/reversi-game/puzzle", { seed })).puzzle;
  return { you, level, puzzle: seed, board: board.join(" "), turn };
}
