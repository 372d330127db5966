// Makes a Reversi game of pasted text, or of one game of a file.

import { BadRequest } from "../api.js";
import { countedFromZero, nameOf, namesOf } from "../squares.js";
import { count } from "../words.js";
import { read } from "./game.js";

/** @import { RequestOf } from "../api.js" */
/** @import { Reading, Settings } from "../paste.js" */
/** @import { Reader } from "../puzzle.js" */
/** @import { Context, Game, Position, Verdict } from "./game.js" */

/** @type {Reader<Game, Verdict>} */
export const reader = {
  async readText(context, text, settings) {
    // Only `moves` takes squares as numbers.
    const content = settings.countFrom === undefined ? { text } : { moves: text };
    const request = { ...content, ...fieldsOf(context, settings) };
    const record = await read(request, context.api);
    return readingOf(context.game, record, isPlain(record) ? undefined : request);
  },
  files: {
    list: (context, file, settings) =>
      context.api.postFile("/reversi-game/file", file, fieldsOf(context, settings)),
    summaryOf,
    readItem,
  },
};

/**
 * @param {Context} context
 * @param {Position} item
 * @param {string} text Its lines of the file.
 * @param {Settings} settings
 * @returns {Promise<Reading<Game>>}
 */
async function readItem(context, item, text, settings) {
  const record = countedFromZero(item, settings.countFrom);
  if (isPlain(record)) return readingOf(context.game, record, undefined);
  // The address needs a request that gets the item's verdict again. A row of a table or a binary
  // record is no text that can be sent alone, so its game is written out.
  const { fault, from, result, transcript } = record;
  const rest = [fault?.square && nameOf(fault.square), result?.written].filter(Boolean);
  /** @type {RequestOf<"/reversi-game">[]} */
  const requests = [{ ...from, moves: [transcript, ...rest].join(" "), names: true }];
  if (text) requests.unshift({ text, ...fieldsOf(context, settings) });
  for (const request of requests) {
    const again = await read(request, context.api).catch((error) => {
      if (!(error instanceof BadRequest)) throw error;
    });
    if (again && summaryOf(again) === summaryOf(record))
      return readingOf(context.game, record, request);
  }
  return readingOf(context.game, record, undefined);
}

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

/**
 * @param {Position} record
 * @returns {string}
 */
function summaryOf({ legal, fault, moveCount, result, score }) {
  if (fault?.code === "wrong_board") return `the board after move ${moveCount + 1} is wrong`;
  if (!legal) return `move ${moveCount + 1} is illegal`;
  const end = score ? `${score.B}–${score.W}` : count(moveCount, "move");
  return result?.agrees === false ? `${end}, but recorded as ${result.written}` : end;
}
