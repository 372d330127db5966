// Makes a Reversi game of the verdict on a text. The game holds nothing else of that text, since its
// address may be shared.

import { nameOf, namesOf } from "../squares.js";
import { NAMES } from "./game.js";

/** @import { RequestOf } from "../api.js" */
/** @import { Game, Position } from "./game.js" */

/**
 * @param {Position} record With its `history`.
 * @returns {Game}
 */
export function gameOfRecord(record) {
  const { from, history = [], variant, wrongBoard } = record;
  const moves = [...history, ...(wrongBoard ? [wrongBoard] : [])];
  return {
    board: from?.board.join(" "),
    turn: from?.turn,
    variant,
    moves: namesOf(moves.map((move) => move.square)),
    shown: wrongBoard?.board.join(" "),
    pasted: JSON.stringify(wrongBoard ? undefined : requestFor(record)),
  };
}

/**
 * @param {Position} record
 * @returns {RequestOf<"/reversi-game"> | undefined} One that gets its fault or its result again, if it
 *   has either.
 */
function requestFor({ fault, from, history = [], result, transcript, turn }) {
  const request = (/** @type {string} */ moves) => ({ ...from, moves, names: true });
  const bad = fault?.square ? nameOf(fault.square) : "pass";
  if (fault?.code === "wrong_turn") {
    const good = history.map(({ color, square }) => `${NAMES[color]} ${nameOf(square)}`);
    return request([...good, `${turn === "B" ? NAMES.W : NAMES.B} ${bad}`].join("\n"));
  }
  if (fault) return request(`${transcript} ${bad}`);
  if (result?.agrees === undefined) return undefined;
  return request(`[Result "${result.written}"] ${transcript}`);
}
