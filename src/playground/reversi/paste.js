// Makes a Reversi game of pasted text, or of one game of a file.

import { namesOf } from "../squares.js";
import { read } from "./game.js";

/** @import { RequestOf } from "../api.js" */
/** @import { Reading, Settings } from "../paste.js" */
/** @import { Reader } from "../puzzle.js" */
/** @import { Context, Game, Position, Verdict } from "./game.js" */

/** @type {Reader<Game, Verdict>} */
export const reader = {
  async readText(context, text, settings) {
    const request = { text, ...fieldsOf(context, settings) };
    const record = await read(request, context.api);
    return readingOf(context.game, record, isPlain(record) ? undefined : request);
  },
};

/**
 * @param {Context} context
 * @param {Settings} settings
 * @returns {RequestOf<"/reversi-game">}
 */
function fieldsOf({ verdict: { board } }, { onBoard, ...settings }) {
  const size = onBoard && { rows: board.length, cols: board[0].length };
  return { ...settings, ...size, history: true, names: true };
}

/**
 * @param {Game} game The game before, whose settings are kept.
 * @param {Position} record
 * @param {RequestOf<"/reversi-game"> | undefined} request One that gets `record` again.
 * @returns {Reading<Game>}
 */
function readingOf({ level, margins }, { fault, from, history = [] }, request) {
  const position = { board: from?.board.join(" "), turn: from?.turn };
  const moves = namesOf(history.map((move) => move.square));
  return { game: { level, margins, ...position, moves, pasted: JSON.stringify(request) }, fault };
}

/**
 * @param {Position} record
 * @returns {boolean} Whether its good moves say all: it has no fault, result or rules of its own.
 */
function isPlain({ legal, result, over, winner }) {
  return legal && !result && over === Boolean(winner);
}
