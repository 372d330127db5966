// Squares as replies give them, `[row, col]`, and as labels and addresses name them, `f5`.

/** @import { Square } from "./api.js" */

/** The most rows or columns: one letter names a column. */
export const MAX_SIDE = 26;

const LETTER_A = 97;

/**
 * @param {Square | undefined} a
 * @param {Square | undefined} b
 * @returns {boolean}
 */
export function same(a, b) {
  return a !== undefined && b !== undefined && a[0] === b[0] && a[1] === b[1];
}

/**
 * @param {Square[] | undefined} squares
 * @param {Square} square
 * @returns {boolean}
 */
export function includes(squares, square) {
  return squares?.some((other) => same(other, square)) ?? false;
}

/**
 * @param {Square} square
 * @param {number} [rows] The board's rows, if its ranks count from the bottom as in chess.
 * @returns {string}
 */
export function nameOf([row, col], rows) {
  return `${String.fromCharCode(LETTER_A + col)}${rows ? rows - row : row + 1}`;
}

/**
 * @param {Square[]} squares
 * @param {number} [rows] As for `nameOf`.
 * @returns {string} Their names, as an address holds them.
 */
export function namesOf(squares, rows) {
  return squares.map((square) => nameOf(square, rows)).join(" ");
}

/**
 * @template T
 * @param {number} rows
 * @param {number} cols
 * @param {(square: Square) => T} make
 * @returns {T[][]} What `make` gives for each square, row by row.
 */
export function mapSquares(rows, cols, make) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => make([row, col])),
  );
}

/**
 * @template T
 * @param {T} reply
 * @param {number} [countFrom] As the request sent it.
 * @returns {T} The reply with its squares counted from 0.
 */
export function countedFromZero(reply, countFrom = 0) {
  return JSON.parse(JSON.stringify(reply), (name, value) =>
    Array.isArray(value) && typeof value[0] === "number" && name !== "textLines"
      ? value.map((line) => line - countFrom)
      : value,
  );
}
