// Shows the wrong board that a program printed, beside the right one.

import { Board } from "../board.js";
import { mapSquares, namesOf } from "../squares.js";
import { COLORS, wrongBoardOf } from "./game.js";

/** @import { Square } from "../api.js" */
/** @import { Panel } from "../panel.js" */
/** @import { Game, Verdict } from "./game.js" */

/** @type {Board | undefined} */
let printed;

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @returns {Square[]} Where the wrong board differs from the right one.
 */
export function wrongSquares(game, { board }) {
  const shown = wrongBoardOf(game) ?? board;
  const squares = mapSquares(board.length, board[0].length, (square) => square).flat();
  return squares.filter(([row, col]) => shown[row]?.[col] !== board[row][col]);
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @returns {string | undefined}
 */
export function wrongBoardText(game, verdict) {
  const names = namesOf(wrongSquares(game, verdict)).replaceAll(" ", ", ");
  return names && `After move ${verdict.moveCount}, the program’s board is wrong on ${names}.`;
}

/**
 * @param {Panel} panel
 * @param {Game} game
 * @param {Verdict} verdict
 */
export function drawWrongBoard(panel, game, { board }) {
  const shown = wrongBoardOf(game);
  for (const name of ["wrong", "right-title"]) panel.part(name).hidden = !shown;
  printed ??= new Board(panel.part("wrong-board"), "top");
  if (!shown) return;
  printed.draw(board.length, board[0].length, ([row, col]) => {
    const cell = shown[row]?.[col];
    const fault = cell !== board[row][col];
    const label = `${COLORS[cell] ?? "empty"}${fault ? ", wrong" : ""}`;
    return { label, classes: { B: cell === "B", W: cell === "W", fault } };
  });
}
