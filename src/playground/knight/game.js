// A knight's game as the address holds it, and as a request describes it.

import { BadRequest } from "../api.js";
import { advanced, listOf, played, restarted, steppedTo } from "../line.js";
import { MAX_SIDE, mapSquares, nameOf, namesOf } from "../squares.js";

/** @import { ReplyOf, RequestOf } from "../api.js" */
/** @import { Line } from "../line.js" */

/**
 * @typedef {object} Setup
 * @property {string} [rows]
 * @property {string} [cols]
 * @property {string} [holes]
 * @property {string} [start] A first square that is given, and so is none of the moves.
 * @property {string} [from] Where a pasted path began instead.
 * @property {string} [first] The first square's number, unless it is 1.
 * @property {string} [puzzle] The seed, if the board is a puzzle.
 * @property {string} [closed] Set if the tour must be closed.
 * @property {string} [quiet] Set to give no warning of dead ends.
 * @property {string} [difficulty] That of the next new puzzle.
 */
/** @typedef {Line & Setup} Game */
/** @typedef {ReplyOf<"/knight-tour">} Tour */
/**
 * @typedef {object} Surroundings
 * @property {Tour} [record] The end of a pasted tour.
 * @property {Tour["fault"]} [refusal] What is wrong with the square that was tried.
 */
/** @typedef {Tour & Surroundings} Verdict */
/** @typedef {{ solution?: ReplyOf<"/knight-tour/solve"> }} Analysis */
/** @typedef {import("../puzzle.js").Context<Game, Verdict>} Context */

/**
 * Sent as a grid, a path is numbered in messages and pictures as it is on the board.
 * @param {Game} game
 * @returns {RequestOf<"/knight-tour">}
 */
export function asGrid(game) {
  const { rows, cols } = sizeOf(game);
  const path = pathOf(game);
  const firstStep = game.first === "0" ? 0 : 1;
  const grid = mapSquares(rows, cols, (square) => firstStep + path.indexOf(nameOf(square, rows)));
  return { grid, firstStep, history: true, ...rulesOf(game) };
}

/**
 * @param {Game} game
 * @returns {{ start: string, holes?: string[], closed?: boolean, names: boolean }}
 */
export function rulesOf({ start = "any", holes, closed }) {
  return {
    start,
    holes: holes ? listOf(holes) : undefined,
    closed: closed ? true : undefined,
    names: true,
  };
}

/**
 * @param {Game} game
 * @returns {{ rows: number, cols: number }}
 */
export function sizeOf(game) {
  const size = { rows: Number(game.rows), cols: Number(game.cols) };
  const fits = (/** @type {number} */ side) =>
    Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
  if (fits(size.rows) && fits(size.cols)) return size;
  throw new BadRequest(`A board here has from 1 to ${MAX_SIDE} rows and columns.`);
}

/**
 * @param {Game} game The game before, whose settings are kept.
 * @param {Pick<Tour, "rows" | "cols" | "holes">} board
 * @returns {Game}
 */
export function onBoard({ closed, quiet, difficulty }, { rows, cols, holes = [] }) {
  const board = { rows: String(rows), cols: String(cols), holes: namesOf(holes, rows) };
  return { closed, quiet, difficulty, ...board };
}

/**
 * @param {Game} game
 * @returns {string[]}
 */
export function pathOf(game) {
  return [...listOf(game.from ?? game.start), ...played(game)];
}

/**
 * @param {Game} game
 * @param {number} squares
 * @returns {Game} The game stepped back to the first `squares` of its path.
 */
export function keeping(game, squares) {
  return steppedTo(game, squares - listOf(game.start).length);
}

/**
 * @param {Game} game
 * @param {Tour} tour
 * @param {string} square
 * @returns {Game} The game with a step to `square` after the good ones.
 */
export function withStep(game, tour, square) {
  return advanced(keeping(game, tour.visitedCount), square);
}

/**
 * @param {Game} game
 * @returns {Game} Its board, with no steps.
 */
export function cleared(game) {
  return { ...restarted(game), from: undefined, first: undefined };
}
