// Runs the puzzle in view: an action changes the address, and the address is then shown.
//
// Actions run one after another, so each quick click is judged on the board that the one before it
// left. Searches and the computer's move hold up nothing, and are dropped when the address changes.

import { recordChange, replaceAddress, unmarked } from "./address.js";
import { Api, BadRequest, NoVerdict } from "./api.js";

/** @import { Game } from "./address.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Context, Puzzle } from "./puzzle.js" */

/**
 * @typedef {object} Manner
 * @property {boolean} [isStep] The action only steps through the moves.
 * @property {boolean} [scrolls] It brings the board into view.
 */

/**
 * @template {Game} G
 * @template V, A
 */
export class Session {
  #puzzle;
  #panel;
  /** @type {G | undefined} The game in the address, once it has been judged. */
  #game;
  /** Ends when the browser goes to another address. */
  #visit = new AbortController();
  /** Ends when another game is shown. */
  #showing = new AbortController();
  #queue = Promise.resolve();
  #waitingActions = 0;

  /**
   * @param {Puzzle<G, V, A>} puzzle
   * @param {Panel} panel
   */
  constructor(puzzle, panel) {
    this.#puzzle = puzzle;
    this.#panel = panel;
  }

  /** Drops all that is under way. */
  close() {
    this.#game = undefined;
    this.#showing.abort();
    this.#visit.abort();
    this.#visit = new AbortController();
  }

  /** @param {G} game What the address holds. If that is no possible game, a new one is shown. */
  open(game) {
    this.close();
    this.#panel.enableUndo();
    this.#enqueue(async (api) => {
      const show = async (/** @type {G} */ game) =>
        this.#replace(await this.#puzzle.complete(game, api), api);
      try {
        await show(game);
      } catch (error) {
        if (!(error instanceof BadRequest)) throw error;
        await show(/** @type {G} */ ({}));
        throw new BadRequest(`The game in the address could not be opened. ${error.message}`);
      }
    });
  }

  /**
   * Runs an action once those before it have ended. If it fails, the address stays as it was.
   * @param {(context: Context<G, V>) => G | void | Promise<G | void>} action
   * @param {Manner} manner
   */
  act(action, { isStep, scrolls } = {}) {
    this.#enqueue(async (api) => {
      const before = this.#game;
      if (!before) return;
      const verdict = await this.#puzzle.judge(before, api);
      const after = await action({ game: unmarked(before), marked: before, verdict, api });
      if (!after) return this.#panel.hasFailed ? this.#show(before, verdict) : undefined;
      const next = await this.#puzzle.judge(after, api);
      recordChange(this.#puzzle.id, { before, after, isStep });
      this.#show(after, next);
      if (scrolls) this.#panel.board.reveal();
    });
  }

  /**
   * Shows a game in place of the one in the address.
   * @param {G} game
   * @param {Api} api
   */
  async #replace(game, api) {
    const verdict = await this.#puzzle.judge(game, api);
    replaceAddress(this.#puzzle.id, game);
    this.#show(game, verdict);
  }

  /**
   * @param {G} game
   * @param {V} verdict
   */
  #show(game, verdict) {
    this.#game = game;
    this.#showing.abort();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const { analyse, playOn, show } = this.#puzzle;
    const api = new Api(this.#panel.watcher, signal);
    const context = { game: unmarked(game), marked: game, verdict, api };
    this.#panel.begin(game);
    show(this.#panel, game, verdict);

    const rest = async () => {
      const analysis = await analyse?.(context);
      signal.throwIfAborted();
      show(this.#panel, game, verdict, analysis);
      const next = await playOn?.(context);
      if (next) this.#enqueue(async (api) => signal.aborted || this.#replace(next, api));
    };
    const retry = () => this.#show(game, verdict);
    this.#panel.busyWith(rest().catch((error) => signal.aborted || this.#report(error, retry)));
  }

  /** @param {(api: Api) => Promise<unknown>} task */
  #enqueue(task) {
    const { signal } = this.#visit;
    const run = async () => {
      try {
        if (!signal.aborted) await task(new Api(this.#panel.watcher, signal));
      } catch (error) {
        if (!signal.aborted) this.#report(error, () => this.#enqueue(task));
      }
      // While actions wait, the fields hold what the player has asked for since.
      if (--this.#waitingActions === 0) this.#panel.fillFields();
    };
    this.#waitingActions++;
    this.#queue = this.#queue.then(run);
    this.#panel.busyWith(this.#queue);
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  #report(error, retry) {
    if (!(error instanceof NoVerdict)) return reportError(error);
    this.#panel.fail(error.message, error instanceof BadRequest ? undefined : retry);
    // After Back, the board may still be that of another address.
    this.#panel.root.toggleAttribute("data-stale", !this.#game);
  }
}
