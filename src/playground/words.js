// Wording that the three puzzles share, and the seeds of their puzzles.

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
 * @param {string | undefined} seed
 * @returns {string} What to call the puzzle made from `seed`, as a sentence; nothing without one.
 */
export function puzzleTitle(seed) {
  if (!seed) return "";
  return seed === today() ? "Today’s puzzle." : `Puzzle ${seed}.`;
}
