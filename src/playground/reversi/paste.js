// Makes a Reversi game of pasted text, or of one game of a file.

import { steppedTo } from "../line.js";
import { countedFromZero } from "../squares.js";
import { count } from "../words.js";
import { COLORS, read } from "./game.js";
import { gameOfRecord } from "./record.js";

/** @import { RequestOf } from "../api.js" */
/** @import { Reading, Settings } from "../paste.js" */
/** @import { Reader } from "../puzzle.js" */
/** @import { Context, Game, Position, Verdict } from "./game.js" */

/** @type {Reader<Game, Verdict>} */
export const reader = {
  async readText(context, text, settings) {
    // Only `moves` takes squares as numbers.
    const content = settings.countFrom === undefined ? { text } : { moves: text };
    const record = await read({ ...content, ...fieldsOf(context, settings) }, context.api);
    return readingOf(context, record, settings);
  },
  files: {
    route: "/reversi-game/file",
    fieldsOf,
    summaryOf,
    readItem: (context, item, settings) =>
      readingOf(context, countedFromZero(item, settings.countFrom), settings),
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
 * @param {Context} context Its game's settings are kept.
 * @param {Position} record
 * @param {Settings} settings
 * @returns {Reading<Game>} A reviewed game opens on its turning point.
 */
function readingOf({ game: { level, margins } }, record, { onBoard }) {
  const { board, fault, review, textLines } = record;
  const game = { level, margins, ...gameOfRecord(record), review: review && "1" };
  const hasOpening = record.from?.board.join("").replaceAll(".", "") === "WBBW";
  const isUsual =
    !onBoard && !record.wrongBoard && hasOpening && board.length === 8 && board[0].length === 8;
  const note = isUsual ? "Unless a text gives its own board, 8 × 8 is assumed." : undefined;
  return { game: steppedTo(game, review?.turningPoint ?? Infinity), fault, textLines, note };
}

/**
 * @param {Position} record
 * @returns {string}
 */
function summaryOf({ legal, moveCount, result, review, score, wrongBoard }) {
  if (wrongBoard) return `the board after move ${moveCount + 1} is wrong`;
  if (!legal) return `move ${moveCount + 1} is illegal`;
  const end = score ? `${score.B}–${score.W}` : count(moveCount, "move");
  const summary = result?.agrees === false ? `${end}, but recorded as ${result.written}` : end;
  if (!review) return summary;
  const { moves, turningPoint } = review;
  if (turningPoint === undefined) return `${summary} · no turning point`;
  return `${summary} · ${COLORS[moves[turningPoint].color]} lost it at move ${turningPoint + 1}`;
}
