// The address holds the puzzle in view and its game: `#reversi?moves=f5+d6`. The other puzzles'
// games are kept in the history entry, so that a reload loses none of them.

/** @import { Change } from "./session.js" */

/** @typedef {Record<string, string | undefined>} Game */

/** @returns {{ id: string, query: string }} */
export function readAddress() {
  const [id, ...query] = location.hash.slice(1).split("?");
  return { id, query: query.join("?") };
}

/** @returns {Record<string, string>} Each puzzle's query, as last written. */
export function readQueries() {
  return { ...history.state };
}

/**
 * @param {string} id The puzzle in view.
 * @param {Record<string, string>} queries
 * @param {Change} change
 */
export function writeAddress(id, queries, change) {
  const address = queries[id] ? `#${id}?${queries[id]}` : `#${id}`;
  const isNewEntry = change === "new" && address !== location.hash;
  try {
    history[isNewEntry ? "pushState" : "replaceState"](queries, "", address);
  } catch {
    // Browsers refuse addresses that are very long or come very fast. The game goes on.
  }
}

/**
 * @param {Game} game
 * @returns {string}
 */
export function toQuery(game) {
  const fields = Object.entries(game).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return String(new URLSearchParams(fields));
}

/**
 * @param {string} query
 * @returns {Game}
 */
export function fromQuery(query) {
  return Object.fromEntries(new URLSearchParams(query));
}
