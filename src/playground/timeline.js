// The games that one puzzle has shown in this browser tab, for Undo and Redo. They are kept in session
// storage, so they outlast a reload.

import { queryOf, replaceAddress, unmarked } from "./address.js";
import { noteHelp } from "./help.js";

/** @import { Game } from "./address.js" */
/** @import { Attempts } from "./help.js" */

/**
 * @template G
 * @typedef {object} Saved
 * @property {G[]} games
 * @property {number} at The index of the game on screen.
 * @property {boolean} isStep Whether that game was reached by stepping through the moves.
 * @property {number} links How many games have been opened from an address.
 * @property {Attempts} attempts
 */

/** @template {Game} G */
export class Timeline {
  #id;
  #isUnsaved = false;
  /** @type {Saved<G>} */
  #saved = { games: [], at: -1, isStep: false, links: 0, attempts: {} };

  /** @param {string} id The puzzle's name in the address. */
  constructor(id) {
    this.#id = id;
  }

  /** Takes up what was last saved, perhaps by an earlier load of the page. */
  restore() {
    if (this.#isUnsaved) return;
    try {
      Object.assign(this.#saved, JSON.parse(sessionStorage.getItem(this.#key) ?? "{}"));
    } catch {
      // The user has turned storage off. Undo then lasts until a reload.
    }
  }

  /** @returns {string} The address of the puzzle's current game. */
  get address() {
    const game = this.peek(0);
    return game ? `#${this.#id}?${queryOf(game)}` : `#${this.#id}`;
  }

  /**
   * @param {number} delta -1 for Undo, and 1 for Redo.
   * @returns {G | undefined}
   */
  peek(delta) {
    return this.#saved.games[this.#saved.at + delta];
  }

  /**
   * Back and Forward may lead to an entry that was left many moves ago, and must not take those back.
   * @param {G} game What the address holds.
   * @returns {G | undefined} The current game, unless the address is a link to another.
   */
  resume(game) {
    const current = this.peek(0);
    const isOwnEntry = history.state?.links === this.#saved.links;
    return current && (isOwnEntry || queryOf(game) === queryOf(current)) ? current : undefined;
  }

  /**
   * Each of the next four gives the game to show.
   * @param {G} game One from a link. Undo leads to the game before it.
   * @returns {G}
   */
  open(game) {
    this.#saved.links++;
    return this.record(game);
  }

  /**
   * Records what the player did. A run of steps through the moves is undone as one.
   * @param {G} game
   * @param {boolean} isStep
   * @returns {G}
   */
  record(game, isStep = false) {
    const before = this.peek(0);
    const isSameGame = before && queryOf(unmarked(before)) === queryOf(unmarked(game));
    if (isSameGame || (isStep && this.#saved.isStep)) return this.replace(game);
    this.#saved.games.splice(this.#saved.at + 1, Infinity, game);
    return this.move(1, isStep, game);
  }

  /**
   * @param {number} delta As for `peek`, which must have found a game there.
   * @param {boolean} isStep
   * @param {G} game
   * @returns {G}
   */
  move(delta, isStep = false, game = unmarked(this.#saved.games[this.#saved.at + delta])) {
    Object.assign(this.#saved, { at: this.#saved.at + delta, isStep });
    return this.replace(game);
  }

  /**
   * @param {G} game It takes the place of the current one, as the computer's answer does.
   * @returns {G}
   */
  replace(game) {
    const { at, attempts, games, links } = this.#saved;
    games[at] = noteHelp(attempts, game);
    replaceAddress(this.address, { links });
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#saved));
    } catch {
      this.#isUnsaved = true; // Storage is off or full.
      replaceAddress(this.address, null); // A reload must then go by the address.
    }
    return games[at];
  }

  /** @returns {string} */
  get #key() {
    return `${location.pathname}#${this.#id}`;
  }
}
