// Wording that the three puzzles share, and the seeds of their puzzles.

import { helpText } from "./help.js";

/** @import { Game } from "./address.js" */

/**
 * @param {number} amount
 * @param {string} noun
 * @returns {string} `1 move`, or `2 moves`.
 */
export function count(amount, noun) {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** @returns {string} The player's own date, as `2031-05-17`: the seed of the day's puzzles. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** @returns {string} */
export function randomSeed() {
  return String(Math.floor(Math.random() * 1e6));
}

/**
 * @param {Game} game
 * @param {boolean} isSolved
 * @returns {string} What to call its puzzle, as a sentence; nothing if it is none.
 */
export function puzzleTitle(game, isSolved = false) {
  if (!game.puzzle) return "";
  const title = game.puzzle === today() ? "Today’s puzzle" : `Puzzle ${game.puzzle}`;
  return isSolved && helpText(game) ? `${title}, solved ${helpText(game)}.` : `${title}.`;
}
