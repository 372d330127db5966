// Runs the puzzle in view: an action gives the next game, which is recorded and then shown.
//
// Actions run one after another, so each quick click is judged on the board that the one before it
// left. Searches and the computer's move hold up nothing, and are dropped when the game changes.

import { unmarked } from "./address.js";
import { BadRequest, NoVerdict } from "./api.js";
import { Timeline } from "./timeline.js";

/** @import { Game } from "./address.js" */
/** @import { Api } from "./api.js" */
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
  /** @type {(isStep: boolean) => void} Is told when an action begins. */
  onAction = () => {};
  /** @type {Timeline<G>} */
  timeline;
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
    this.timeline = new Timeline(puzzle.id);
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
    this.#enqueue(async (api) => {
      const show = async (/** @type {G} */ linked) => {
        const game = await this.#puzzle.complete(linked, api);
        const verdict = await this.#puzzle.judge(game, api);
        this.onAction(false);
        this.#show(this.timeline.open(game), verdict);
      };
      try {
        const current = this.timeline.resume(game);
        await (current ? this.#replace(current, api) : show(game));
      } catch (error) {
        if (!(error instanceof BadRequest)) throw error;
        await show(/** @type {G} */ ({}));
        throw new BadRequest(`The game in the address could not be opened. ${error.message}`);
      }
    });
  }

  /**
   * Runs an action once those before it have ended. If it fails, the game stays as it was.
   * @param {(context: Context<G, V>) => G | void | Promise<G | void>} action
   * @param {Manner} manner
   */
  act(action, { isStep = false, scrolls } = {}) {
    this.#enqueue(async (api) => {
      const before = this.#game;
      if (!before) return;
      this.onAction(isStep);
      const verdict = await this.#puzzle.judge(before, api);
      const after = await action({ game: unmarked(before), marked: before, verdict, api });
      if (!after) return this.#panel.hasFailed ? this.#show(before, verdict) : undefined;
      const next = await this.#puzzle.judge(after, api);
      this.#show(this.timeline.record(after, isStep), next);
      if (scrolls) this.#panel.board.reveal();
    });
  }

  /** @param {-1 | 1} delta Undo or Redo, once the actions before it have ended. */
  travel(delta) {
    this.#enqueue(async (api) => {
      const game = this.timeline.peek(delta);
      if (!game) return;
      this.onAction(false);
      const verdict = await this.#puzzle.judge(unmarked(game), api);
      this.#show(this.timeline.move(delta), verdict);
    });
  }

  /**
   * Shows a game in place of the current one.
   * @param {G} game
   * @param {Api} api
   */
  async #replace(game, api) {
    const verdict = await this.#puzzle.judge(game, api);
    this.#show(this.timeline.replace(game), verdict);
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
    const api = this.#panel.api(signal);
    const context = { game: unmarked(game), marked: game, verdict, api };
    this.#panel.begin(game);
    const [undo, redo] = [-1, 1].map((delta) => Boolean(this.timeline.peek(delta)));
    this.#panel.enable({ undo, redo });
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
        if (!signal.aborted) await task(this.#panel.api(signal));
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
