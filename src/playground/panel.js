// One puzzle's part of the page: its board, its verdict and its controls.

import { Api } from "./api.js";
import { Board } from "./board.js";
import { find } from "./dom.js";
import { watchExchanges } from "./exchange.js";
import { changeEventOf, setValue, valueOf, watchTyping } from "./fields.js";
import { isAtEnd, played } from "./line.js";

/** @import { Game } from "./address.js" */

/** @typedef {"plain" | "good" | "bad" | "hint"} Tone */
/** @typedef {{ label: string, game: Game }} Offer A button that leads to another game. */
/**
 * @typedef {object} Message
 * @property {string} text
 * @property {Tone} [tone]
 * @property {(string | false | undefined)[]} [notes] What to say under the text.
 * @property {Offer} [offer]
 */

export class Panel {
  /** @type {(game: Game) => void} */
  onOffer = () => {};
  /** @type {Record<string, string | undefined>} What the fields should hold. */
  fields = {};
  #tasks = 0;
  #watcher;

  /** @param {{ id: string, firstRank: "top" | "bottom" }} puzzle */
  constructor({ id, firstRank }) {
    this.root = find(document, `#${id}`, HTMLElement);
    for (const slot of this.root.querySelectorAll("[data-template]")) {
      const name = slot.getAttribute("data-template");
      slot.replaceWith(find(document, `#${name}`, HTMLTemplateElement).content.cloneNode(true));
    }
    this.board = new Board(this.part("board"), firstRank);
    this.#watcher = watchExchanges(this);
    watchTyping(this.root);
    for (const name of ["offer", "retry"]) {
      // The button is about to go, and a keyboard must not lose its place with it.
      this.on(name, () => this.board.focus());
    }
  }

  /**
   * @param {string} name
   * @returns {HTMLElement}
   */
  part(name) {
    return find(this.root, `[data-part="${name}"]`, HTMLElement);
  }

  /**
   * @param {string} name A button or a field.
   * @param {(value: string) => void} listener
   */
  on(name, listener) {
    const control = this.part(name);
    control.addEventListener(changeEventOf(control), () => {
      if (control.ariaDisabled !== "true") listener(valueOf(control));
    });
  }

  /**
   * Greys controls out. Buttons stay focusable, so that a keyboard does not lose its place.
   * @param {Record<string, boolean>} enabled
   */
  enable(enabled) {
    for (const [name, isEnabled] of Object.entries(enabled)) {
      const control = this.part(name);
      if (control instanceof HTMLButtonElement) control.ariaDisabled = String(!isEnabled);
      else control.toggleAttribute("disabled", !isEnabled);
    }
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Api} A client whose requests this panel shows.
   */
  api(signal) {
    return new Api(this.#watcher, signal);
  }

  fillFields() {
    for (const [name, value = ""] of Object.entries(this.fields)) setValue(this.part(name), value);
  }

  /**
   * Shows what is the same for every puzzle's game, and ends any failure.
   * @param {Game} game
   */
  begin(game) {
    const hasPast = played(game).length > 0;
    const hasFuture = !isAtEnd(game);
    this.enable({ first: hasPast, back: hasPast, forward: hasFuture, last: hasFuture });
    this.part("failure").hidden = true;
    this.part("retry").hidden = true;
    this.root.removeAttribute("data-stale");
  }

  /** @param {...(string | Node)} parts */
  tally(...parts) {
    this.part("tally").replaceChildren(...parts);
  }

  /** @param {Message} message */
  say({ text, tone = "plain", notes = [], offer }) {
    this.#setText("status", text);
    this.#setText("note", notes.filter(Boolean).join(" "));
    this.part("verdict").dataset.tone = tone;
    Object.assign(this.part("offer"), {
      hidden: !offer,
      textContent: offer?.label ?? "",
      onclick: offer && (() => this.onOffer(offer.game)),
    });
  }

  /**
   * Covers the verdict with the reason why something could not be done.
   * @param {string} reason
   * @param {(() => void) | undefined} retry
   */
  fail(reason, retry) {
    Object.assign(this.part("failure"), { hidden: false, textContent: reason });
    Object.assign(this.part("retry"), { hidden: !retry, onclick: retry });
  }

  /** @returns {boolean} */
  get hasFailed() {
    return !this.part("failure").hidden;
  }

  /** @param {Promise<unknown>} task Until it ends, the panel has more to show. */
  async busyWith(task) {
    this.root.toggleAttribute("data-busy", ++this.#tasks > 0);
    await task;
    this.root.toggleAttribute("data-busy", --this.#tasks > 0);
  }

  /**
   * A screen reader would say again any text that is set again.
   * @param {string} name
   * @param {string} text
   */
  #setText(name, text) {
    if (this.part(name).textContent !== text) this.part(name).textContent = text;
  }
}
