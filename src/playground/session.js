// One puzzle being played: its game, the API's verdict on it, and undo.
//
// The player's actions run one after another, so replies cannot cross and each quick click is judged
// on the board that the one before it left. What the page does of its own accord, such as the
// computer's move, runs in the background and is dropped when the game changes.

import { BadRequest, NoVerdict } from "./api.js";
import { saveSvg } from "./dom.js";
import { isAtEnd, played, steppedTo } from "./line.js";

/** @import { Line } from "./line.js" */
/** @import { Panel } from "./panel.js" */

/**
 * @template G, V
 * @typedef {{ game: G, verdict: V }} State
 */
/**
 * How a game came about. `new` and `move` are each a step for Undo, and `new` one for the browser's
 * Back too. `amend` belongs to the step before it.
 * @typedef {"new" | "move" | "amend"} Change
 */
/**
 * @template G, V
 * @typedef {object} Puzzle
 * @property {() => G | Promise<G>} firstGame For an address that holds none.
 * @property {(game: G) => Promise<V>} judge
 * @property {(state: State<G, V>) => void} show Draws the board and says the verdict.
 * @property {(state: State<G, V>) => Record<string, string | undefined>} fields Their values.
 * @property {(state: State<G, V>) => Promise<{ picture?: string }>} picture
 */

/**
 * @template {Line} G
 * @template V
 */
export class Session {
  /** @type {State<G, V> | undefined} */
  state;
  /** @type {(game: G, change: Change) => void} */
  onChange = () => {};
  #panel;
  #puzzle;
  /** @type {{ undo: State<G, V>[], redo: State<G, V>[] }} */
  #stacks = { undo: [], redo: [] };
  #queue = Promise.resolve();
  #pending = { actions: 0, jobs: 0 };
  #background = new AbortController();

  /**
   * @param {Panel} panel
   * @param {Puzzle<G, V>} puzzle
   */
  constructor(panel, puzzle) {
    this.#panel = panel;
    this.#puzzle = puzzle;
    this.bind({
      first: ({ game }) => this.play(steppedTo(game, 0), "amend"),
      back: ({ game }) => this.play(steppedTo(game, played(game).length - 1), "amend"),
      forward: ({ game }) => this.play(steppedTo(game, played(game).length + 1), "amend"),
      last: ({ game }) => this.play(steppedTo(game, Infinity), "amend"),
      undo: (state) => this.#restore(state, "undo", "redo"),
      redo: (state) => this.#restore(state, "redo", "undo"),
      save: async (state) => saveSvg(panel.id, (await puzzle.picture(state)).picture ?? ""),
    });
  }

  /** @param {G | undefined} game The game in an address, if it holds one. */
  open(game) {
    this.#enqueue(async () => {
      try {
        await this.play(game ?? (await this.#puzzle.firstGame()), "amend");
      } catch (error) {
        if (!(game && error instanceof BadRequest)) throw error;
        await this.play(this.state?.game ?? (await this.#puzzle.firstGame()), "amend");
        this.#panel.note(`The game in the address could not be opened. ${error.message}`);
      }
    });
  }

  /**
   * Says what each button or field does, by its part's name.
   * @param {Record<string, (state: State<G, V>, value: string) => unknown>} actions
   */
  bind(actions) {
    for (const [name, action] of Object.entries(actions)) {
      const control = this.#panel.part(name);
      control.addEventListener(control instanceof HTMLButtonElement ? "click" : "change", () => {
        const value = this.#panel.value(name);
        if (control.ariaDisabled !== "true") this.act((state) => action(state, value));
      });
    }
  }

  /** @param {(state: State<G, V>) => unknown} action Runs once those before it have ended. */
  act(action) {
    this.#enqueue(() => this.state && action(this.state));
  }

  /**
   * Judges a game and shows it.
   * @param {G} game
   * @param {Change} change
   * @returns {Promise<void>}
   */
  async play(game, change) {
    this.commit({ game, verdict: await this.#puzzle.judge(game) }, change);
  }

  /**
   * Shows a game that has been judged.
   * @param {State<G, V>} state
   * @param {Change} change
   */
  commit(state, change) {
    if (this.state && change !== "amend") {
      this.#stacks.undo.push(this.state);
      this.#stacks.redo = [];
    }
    this.state = state;
    this.stopBackground();
    const [hasPast, hasFuture] = [played(state.game).length > 0, !isAtEnd(state.game)];
    const { undo, redo } = this.#stacks;
    this.#panel.enable({ first: hasPast, back: hasPast, forward: hasFuture, last: hasFuture });
    this.#panel.enable({ undo: undo.length > 0, redo: redo.length > 0 });
    this.#panel.offer(undefined);
    this.#puzzle.show(state);
    this.onChange(state.game, change);
    // On a phone, the controls that start a game are a screen away from its board.
    if (change === "new") this.#panel.part("board").scrollIntoView({ block: "nearest" });
  }

  /**
   * Runs `job` in place of any other, without holding up the player.
   * @param {(signal: AbortSignal) => Promise<unknown>} job
   */
  inBackground(job) {
    this.stopBackground();
    const { signal } = this.#background;
    this.#count("jobs", 1);
    job(signal)
      .catch((error) => signal.aborted || this.#report(error, () => this.inBackground(job)))
      .finally(() => this.#count("jobs", -1));
  }

  stopBackground() {
    this.#background.abort();
    this.#background = new AbortController();
  }

  /**
   * Plays on from a background job, unless the player has changed the game meanwhile.
   * @param {G} game
   * @param {AbortSignal} signal
   */
  playOn(game, signal) {
    this.act(() => signal.aborted || this.play(game, "amend"));
  }

  /**
   * @param {State<G, V>} state
   * @param {"undo" | "redo"} from
   * @param {"undo" | "redo"} to
   */
  #restore(state, from, to) {
    const restored = this.#stacks[from].pop();
    if (!restored) return;
    this.#stacks[to].push(state);
    this.commit(restored, "amend");
  }

  /** @param {() => unknown} action */
  #enqueue(action) {
    this.#count("actions", 1);
    const run = async () => {
      try {
        await action();
      } catch (error) {
        this.#report(error, () => this.#enqueue(action));
      }
      // While actions wait, the fields hold what the player has asked for since.
      if (this.state && this.#pending.actions === 1)
        this.#panel.fill(this.#puzzle.fields(this.state));
      this.#count("actions", -1);
    };
    this.#queue = this.#queue.then(run);
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  #report(error, retry) {
    if (!(error instanceof NoVerdict)) return reportError(error);
    this.#panel.say(error.message, "bad");
    if (!(error instanceof BadRequest)) this.#panel.offer({ label: "Try again", accept: retry });
  }

  /**
   * @param {"actions" | "jobs"} kind
   * @param {number} change
   */
  #count(kind, change) {
    this.#pending[kind] += change;
    this.#panel.root.toggleAttribute("data-busy", this.#pending.actions + this.#pending.jobs > 0);
  }
}

/** @returns {Promise<void>} Time enough to see one move before the page makes the next. */
export function pause() {
  return new Promise((resolve) => setTimeout(resolve, 500));
}
