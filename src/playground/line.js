// A game's line of moves, and how far along it the board stands.

import { queryOf, unmarked } from "./address.js";

/**
 * What every game has. A game is only strings, so that it is its own address.
 * @typedef {object} Line
 * @property {string} [moves] Every move known, parted by spaces.
 * @property {string} [at] How many of them the board shows, unless it shows them all.
 * @property {string} [pasted] A request, as JSON, for the moves with what a pasted text had after
 *   them: a bad move, or a result.
 * @property {string} [shown] The board that a program showed after the last move, if that was wrong.
 * @property {string} [review] Set to show a review of the moves.
 * @property {string} [reviewed] The reviewed game that these moves have left, as an address holds it.
 * @property {string} [hinted] Set if a puzzle has taken a hint.
 * @property {string} [retried] Set if it has taken a second try.
 * @property {string} [hint] Set to show a hint.
 * @property {string} [tried] A square that was clicked, and refused.
 */

/**
 * @param {string | undefined} text
 * @returns {string[]}
 */
export function listOf(text) {
  return text?.split(" ").filter(Boolean) ?? [];
}

/**
 * @param {Line} game
 * @returns {string[]} The moves that the board shows.
 */
export function played({ moves, at }) {
  return listOf(moves).slice(0, at ? Number(at) : undefined);
}

/**
 * @param {Line} game
 * @returns {boolean}
 */
export function isAtEnd(game) {
  return played(game).length === listOf(game.moves).length;
}

/**
 * @template {Line} G
 * @param {G} game
 * @param {number} count
 * @returns {G} The same game, after `count` of its moves.
 */
export function steppedTo(game, count) {
  const shown = Math.max(count, 0);
  return { ...game, at: shown < listOf(game.moves).length ? String(shown) : undefined };
}

/**
 * @template {Line} G
 * @param {G} game
 * @param {string[]} moves
 * @returns {G} The game with `moves` in place of any that the board does not show yet.
 */
export function continued(game, moves = []) {
  const line = [...played(game), ...moves].join(" ");
  const reviewed = game.reviewed ?? (game.review && queryOf(unmarked(game)));
  const ended = { at: undefined, pasted: undefined, shown: undefined, review: undefined };
  return { ...game, moves: line, reviewed, ...ended };
}

/**
 * @template {Line} G
 * @param {G} game
 * @param {string} move
 * @returns {G} The game after `move`. If that is its own next move, the rest of it is kept.
 */
export function advanced(game, move) {
  const count = played(game).length;
  return listOf(game.moves)[count] === move ? steppedTo(game, count + 1) : continued(game, [move]);
}

/**
 * @template {Line} G
 * @param {G} game
 * @returns {G} The game with no moves.
 */
export function restarted(game) {
  return { ...continued(steppedTo(game, 0)), reviewed: undefined };
}
