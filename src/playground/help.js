// The hints and second tries that a puzzle has taken. Undo does not take them back.

import { listOf } from "./line.js";

/** @import { Game } from "./address.js" */

/**
 * For each puzzle's seed, its longest line of moves and its help so far.
 * @typedef {Record<string, Pick<Game, "moves" | "hinted" | "retried">>} Attempts
 */

/**
 * Adds `game` to `attempts`. It is a second try once it leaves the moves that were played before.
 * @template {Game} G
 * @param {Attempts} attempts
 * @param {G} game
 * @returns {G} The game, with all the help that its puzzle has taken.
 */
export function noteHelp(attempts, game) {
  if (!game.puzzle) return { ...game, hinted: undefined, retried: undefined };
  const key = `seed ${game.puzzle}`;
  const known = attempts[key] ?? {};
  const [shorter, longer] = [known.moves, game.moves]
    .map(listOf)
    .sort((a, b) => a.length - b.length);
  const differs = shorter.some((move, index) => move !== longer[index]);
  const help = {
    hinted: known.hinted || game.hinted || game.hint,
    retried: known.retried || game.retried || (differs ? "1" : undefined),
  };
  attempts[key] = { moves: longer.join(" "), ...help };
  return { ...game, ...help };
}

/**
 * @param {Game} game
 * @returns {string} Such as `with a hint`, or nothing if it took no help.
 */
export function helpText({ hinted, retried }) {
  return [hinted && "with a hint", retried && "on a second try"].filter(Boolean).join(" and ");
}
