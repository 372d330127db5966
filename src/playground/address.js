// The address is the page's only state: the puzzle in view and its game, as `#reversi?moves=f5+d6`.
// Each change to a game is an entry in the browser's history, so Undo and Back are the same thing.

/** @typedef {Record<string, string | undefined>} Game */
/**
 * What a history entry knows of its neighbours, which the browser does not tell.
 * @typedef {object} Entry
 * @property {boolean} [canUndo] The entry before it is of the same puzzle.
 * @property {boolean} [canRedo] So is the entry after it.
 * @property {boolean} [isStep] It was reached by stepping through the moves.
 */

/**
 * Marks, such as a hint or a refused click, last until the next action and make no history entry.
 * @template {Game} G
 * @param {G} game
 * @returns {G}
 */
export function unmarked(game) {
  return { ...game, hint: undefined, tried: undefined, picked: undefined, playing: undefined };
}

/** @returns {{ id: string, game: Game }} */
export function readAddress() {
  const [id, ...query] = location.hash.slice(1).split("?");
  return { id, game: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

/** @returns {Entry} */
export function currentEntry() {
  return history.state ?? {};
}

/**
 * Changes the address within its history entry.
 * @param {string} id
 * @param {Game} game
 */
export function replaceAddress(id, game) {
  write("replaceState", currentEntry(), id, game);
}

/**
 * Records what the player did. A run of steps through the moves is undone as one.
 * @param {string} id
 * @param {{ before: Game, after: Game, isStep?: boolean }} change
 */
export function recordChange(id, { before, after, isStep }) {
  const entry = currentEntry();
  const isSameGame = addressOf(id, unmarked(before)) === addressOf(id, unmarked(after));
  if (isSameGame || (isStep && entry.isStep && !entry.canRedo)) return replaceAddress(id, after);
  write("replaceState", { ...entry, canRedo: true }, id, unmarked(before));
  write("pushState", { canUndo: true, isStep }, id, after);
}

/**
 * @param {string} id
 * @returns {string} The address that this browser tab last had for a puzzle.
 */
export function lastAddress(id) {
  try {
    return sessionStorage.getItem(location.pathname + id) ?? `#${id}`;
  } catch {
    return `#${id}`; // The user has turned storage off.
  }
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} entry
 * @param {string} id
 * @param {Game} game
 */
function write(method, entry, id, game) {
  const address = addressOf(id, game);
  try {
    history[method](entry, "", address);
    sessionStorage.setItem(location.pathname + id, address);
  } catch {
    // Browsers refuse addresses that are very long or come very fast. The game goes on.
  }
}

/**
 * @param {string} id
 * @param {Game} game
 * @returns {string}
 */
function addressOf(id, game) {
  const fields = Object.entries(game).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#${id}?${new URLSearchParams(fields.sort())}`;
}
