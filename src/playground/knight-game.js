// A knight's game as the address holds it, and as the API is asked about it.

import { BadRequest } from "./api.js";
import { listOf, played, steppedTo } from "./line.js";
import { MAX_SIDE, mapSquares, nameOf } from "./squares.js";

/** @import { RequestOf } from "./api.js" */
/** @import { Tour } from "./knight-view.js" */
/** @import { Line } from "./line.js" */

/**
 * @typedef {object} Setup
 * @property {string} [rows]
 * @property {string} [cols]
 * @property {string} [holes]
 * @property {string} [start] A first square that is given, and so is none of the moves.
 * @property {string} [closed] Set if the tour must be closed.
 * @property {string} [first] The first square's number, unless it is 1.
 * @property {string} [puzzle] The seed, if the board is a puzzle.
 */
/** @typedef {Line & Setup} Game */

/**
 * @param {Pick<Tour, "rows" | "cols" | "holes">} board
 * @returns {Game}
 */
export function boardOf({ rows, cols, holes = [] }) {
  return {
    rows: String(rows),
    cols: String(cols),
    holes: holes.map((hole) => nameOf(hole, rows)).join(" "),
  };
}

/**
 * @param {Game} game
 * @returns {{ rows: number, cols: number }}
 */
export function sizeOf(game) {
  const [rows, cols] = [game.rows ?? 8, game.cols ?? 8].map(Number);
  if ([rows, cols].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE))
    return { rows, cols };
  throw new BadRequest(`A board here has from 1 to ${MAX_SIDE} rows and columns.`);
}

/**
 * @param {Game} game
 * @returns {{ holes?: string[], closed?: boolean, names: boolean }}
 */
export function rulesOf({ holes, closed }) {
  return {
    holes: holes ? listOf(holes) : undefined,
    closed: closed ? true : undefined,
    names: true,
  };
}

/**
 * @param {Game} game
 * @returns {string[]}
 */
export function pathOf(game) {
  return [...listOf(game.start), ...played(game)];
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
 * Sent as a grid, a path is numbered in messages and pictures as it is on the board.
 * @param {Game} game
 * @returns {RequestOf<"/knight-tour">}
 */
export function asGrid(game) {
  const [{ rows, cols }, path] = [sizeOf(game), pathOf(game)];
  const firstStep = game.first === "0" ? 0 : 1;
  const grid = mapSquares(rows, cols, (square) => firstStep + path.indexOf(nameOf(square, rows)));
  return { grid, firstStep, start: "any", history: true, ...rulesOf(game) };
}
