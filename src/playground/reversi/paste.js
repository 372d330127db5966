// Makes a Reversi game of pasted text.

import { namesOf } from "../squares.js";
import { read } from "./game.js";

/** @import { Settings } from "../paste.js" */
/** @import { Context, Game, Position } from "./game.js" */

/**
 * @param {Context} context
 * @param {string} text
 * @param {Settings} settings
 * @returns {Promise<Game>}
 */
export async function readText({ game, verdict: { board }, api }, text, { onBoard, ...settings }) {
  const size = onBoard && { rows: board.length, cols: board[0].length };
  const request = { text, ...settings, ...size, history: true, names: true };
  const record = await read(request, api);
  return { ...gameOf(game, record), pasted: isPlain(record) ? undefined : JSON.stringify(request) };
}

/**
 * @param {Game} game The game before, whose settings are kept.
 * @param {Position} record
 * @returns {Game} The record's good moves.
 */
function gameOf({ level, margins }, { from, history = [] }) {
  const moves = namesOf(history.map((move) => move.square));
  return { level, margins, board: from?.board.join(" "), turn: from?.turn, moves };
}

/**
 * @param {Position} record
 * @returns {boolean} Whether its good moves say all: it has no fault, result or rules of its own.
 */
function isPlain({ legal, result, over, winner }) {
  return legal && !result && over === Boolean(winner);
}
