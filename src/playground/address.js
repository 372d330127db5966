// The address holds the puzzle in view and its game, as `#reversi?moves=f5+d6`.

/** @typedef {Record<string, string | undefined>} Game */

/**
 * Marks, such as a hint or a refused click, last until the next action and are no step for Undo.
 * @template {Game} G
 * @param {G} game
 * @returns {G}
 */
export function unmarked(game) {
  const help = { hinted: undefined, retried: undefined }; // These are set afresh for each game shown.
  const marks = { hint: undefined, tried: undefined, picked: undefined, playing: undefined };
  return { ...game, ...marks, ...help };
}

/** @returns {{ id: string, game: Game }} */
export function readAddress() {
  const [id, ...query] = location.hash.slice(1).split("?");
  return { id, game: gameOf(query.join("?")) };
}

/**
 * Changes the address within its history entry, so that Back still leaves the page.
 * @param {string} address
 * @param {unknown} state What the entry holds beside it.
 */
export function replaceAddress(address, state) {
  try {
    history.replaceState(state, "", address);
  } catch {
    // Browsers refuse addresses that are very long or come very fast. The game goes on.
  }
}

/**
 * @param {string} query
 * @returns {Game}
 */
export function gameOf(query) {
  return Object.fromEntries([...new URLSearchParams(query)].filter(([name]) => name !== "mine"));
}

/**
 * @param {Game} game
 * @returns {string} It leaves out `mine`, which is not true for whoever opens a link.
 */
export function queryOf(game) {
  const fields = Object.entries(game).flatMap(([name, value]) =>
    value && name !== "mine" ? [[name, value]] : [],
  );
  return String(new URLSearchParams(fields.sort()));
}
