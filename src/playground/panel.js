// What the three puzzles share: controls, a status line, the last request, and taking turns.

import { NoVerdict, post } from "./api.js";

/** @import { Exchange, ReplyOf, RequestOf, Route } from "./api.js" */

/** @typedef {"plain" | "good" | "bad"} Tone */
/** @typedef {() => void | Promise<void>} Action */

export class Panel {
  #root;
  #queue = Promise.resolve();
  #waiting = 0;

  /** @param {string} id The id of the puzzle's section. */
  constructor(id) {
    this.#root = find(document, `#${id}`, HTMLElement);
    const template = find(document, "#exchange", HTMLTemplateElement);
    this.part("exchange").append(template.content.cloneNode(true));
    this.part("copy").addEventListener("click", () => this.#copy());
  }

  /**
   * @param {string} name
   * @returns {HTMLElement}
   */
  part(name) {
    return this.field(name, HTMLElement);
  }

  /**
   * @template {Element} T
   * @param {string} name
   * @param {new () => T} type
   * @returns {T}
   */
  field(name, type) {
    return find(this.#root, `[data-part="${name}"]`, type);
  }

  /**
   * Runs `action` once those before it have ended. Replies then cannot cross, and each quick click
   * is judged on the board that the one before it left.
   * @param {Action} action
   */
  act(action) {
    this.#setWaiting(1);
    this.#queue = this.#queue
      .then(action)
      .catch((error) =>
        error instanceof NoVerdict ? this.say(error.message, "bad") : reportError(error),
      )
      .finally(() => this.#setWaiting(-1));
  }

  /** @returns {boolean} Whether the player has asked for something since the running action. */
  get isInterrupted() {
    return this.#waiting > 1;
  }

  /** @param {Record<string, Action>} actions What each button or field does, by its part's name. */
  bind(actions) {
    for (const [name, action] of Object.entries(actions)) {
      const control = this.part(name);
      const event = control instanceof HTMLButtonElement ? "click" : "change";
      control.addEventListener(event, () => {
        if (control.ariaDisabled !== "true") this.act(action);
      });
    }
  }

  /**
   * Greys buttons out. They stay focusable, so that a keyboard does not lose its place.
   * @param {Record<string, boolean>} enabled
   */
  enable(enabled) {
    for (const [name, isEnabled] of Object.entries(enabled)) {
      this.part(name).ariaDisabled = String(!isEnabled);
    }
  }

  /**
   * @template {Route} R
   * @param {R} route
   * @param {RequestOf<R>} request
   * @returns {Promise<ReplyOf<R>>}
   */
  ask(route, request) {
    return post(route, request, (exchange) => this.#show(exchange));
  }

  /**
   * @param {string} text
   * @param {Tone} tone
   */
  say(text, tone = "plain") {
    this.part("status").textContent = text;
    this.part("status").dataset.tone = tone;
  }

  /** @param {string} text */
  tally(text) {
    this.part("tally").textContent = text;
  }

  /** @param {number} change */
  #setWaiting(change) {
    this.#waiting += change;
    this.#root.toggleAttribute("data-busy", this.#waiting > 0);
  }

  /** @param {Exchange} exchange */
  #show({ curl, status, reply }) {
    this.part("request").textContent = curl;
    this.part("code").textContent = status ? `HTTP ${status}` : "No reply";
    this.part("reply").textContent = reply;
    this.part("copy").textContent = "Copy";
  }

  /** @returns {Promise<void>} */
  async #copy() {
    const request = this.part("request");
    try {
      await navigator.clipboard.writeText(request.textContent ?? "");
      this.part("copy").textContent = "Copied";
    } catch {
      // Only pages on https or localhost have a clipboard.
      getSelection()?.selectAllChildren(request);
      this.part("copy").textContent = "Selected";
    }
  }
}

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${type.name} at ${selector}.`);
}
