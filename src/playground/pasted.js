// Sorting pasted text into a request, and finding its moves to draw. The API alone judges it.

import { parseJson } from "./api.js";
import { times } from "./board.js";

/** @import { Schemas, Square } from "./api.js" */

const SQUARE_NAME = /[a-z]\d+/gi;

/**
 * @param {string} text A transcript or a path that the API has read.
 * @returns {string[]} The names of its squares.
 */
export function movesIn(text) {
  return text.replace(/\[\w+ +".*?"\]|\{.*?\}/gs, " ").match(SQUARE_NAME) ?? [];
}

/**
 * @param {string} text
 * @param {Schemas["Color"]} turn Who moves, unless the text says.
 * @returns {Pick<Schemas["GameRequest"], "board" | "turn"> | undefined} Nothing for a transcript.
 */
export function positionIn(text, turn) {
  const rows = parseJson(text);
  if (Array.isArray(rows)) return { board: rows, turn };
  const cells = text.split(";")[0].trim();
  if (cells === "" || /\d/.test(cells)) return undefined;
  return /^[^\s/]{36,}\s+\S+$/.test(cells) ? { board: text } : { board: text, turn };
}

/**
 * @param {string} text
 * @param {{ rows: number, cols: number }} size The board that a path is on.
 * @returns {Schemas["TourRequest"]}
 */
export function tourIn(text, size) {
  const list = parseJson(text);
  if (Array.isArray(list)) {
    const isGrid = list.every((row) => Array.isArray(row) && row.length > 2);
    return isGrid ? { grid: list, start: "any" } : { ...size, path: list };
  }
  const isTable = /(^|\W)\d+[^\w.)]+\d/.test(text) || movesIn(text).length === 0;
  return isTable ? { grid: text, start: "any" } : { ...size, path: text };
}

/**
 * @param {Schemas["TourRequest"]} request
 * @param {Schemas["TourVerdict"]} verdict
 * @returns {Square[]} The good steps of the tour, as far as they can be found in the request.
 */
export function stepsIn({ grid, path = [] }, verdict) {
  if (grid !== undefined)
    return stepsInGrid(typeof grid === "string" ? cellsIn(grid) : grid, verdict);
  return (typeof path === "string" ? movesIn(path) : path)
    .slice(0, verdict.visitedCount)
    .map((square) => {
      if (typeof square !== "string")
        return Array.isArray(square) ? square.map(Number) : [square.row, square.col];
      const name = square.trim().toLowerCase();
      return [verdict.rows - Number(name.slice(1)), name.charCodeAt(0) - 97];
    });
}

/**
 * @param {string} table
 * @returns {number[][]} What may be the cells of each line, with labels and rules still among them.
 */
function cellsIn(table) {
  const lines = table.split(/[\r\n]+/).map((line) => line.match(/-?\d+(\.0*)?|null|[-_.]+/g) ?? []);
  return lines.map((cells) => cells.map(Number));
}

/**
 * Tries each place where the board could lie among `lines`, until the verdict's steps are there.
 * @param {(number | null)[][]} lines
 * @param {Schemas["TourVerdict"]} verdict
 * @returns {Square[]}
 */
function stepsInGrid(lines, { rows, cols, firstStep = 0, visitedCount, start, end }) {
  const wide = lines.filter((line) => line.length >= cols);
  for (const kept of [wide, wide.filter((line) => line.some(Number.isFinite))]) {
    for (let top = 0; top + rows <= kept.length; top++) {
      for (const left of [0, 1]) {
        const cells = kept.slice(top, top + rows).flatMap((line) => line.slice(left, left + cols));
        const places = times(visitedCount, (step) => cells.indexOf(firstStep + step));
        const steps = places.map((place) => [Math.floor(place / cols), place % cols]);
        if (!places.includes(-1) && String([steps[0], steps.at(-1)]) === String([start, end]))
          return steps;
      }
    }
  }
  return [];
}
