// One puzzle's part of the page: its controls, its verdict, and the requests that it shows.

import { post } from "./api.js";
import { copyOnClick, find } from "./dom.js";
import { exchangeView } from "./exchange.js";

/** @import { ReplyOf, RequestOf, Route } from "./api.js" */

/** @typedef {"plain" | "good" | "bad" | "hint"} Tone */
/** @typedef {{ label: string, accept: () => void }} Offer */

/** A reply that is quicker than this needs no sign of waiting, which would only flicker. */
const WAITING_SIGN_MS = 400;

export class Panel {
  #showExchange;
  /** How many requests have been under way for long enough to say so. */
  #slowRequests = 0;
  /** @type {Offer | undefined} */
  #offer;

  /** @param {string} id The id of the puzzle's section. */
  constructor(id) {
    this.id = id;
    this.root = find(document, `#${id}`, HTMLElement);
    for (const slot of this.root.querySelectorAll("[data-template]")) {
      const template = find(
        document,
        `#${slot.getAttribute("data-template")}`,
        HTMLTemplateElement,
      );
      slot.replaceWith(template.content.cloneNode(true));
    }
    this.#showExchange = exchangeView(this.part("exchange"));
    copyOnClick(
      this.part("share"),
      () => location.href,
      () => "Copy the address bar",
    );
    this.part("offer").addEventListener("click", () => {
      this.#offer?.accept();
      this.offer(undefined);
      // The button is gone, and a keyboard must not lose its place with it.
      find(this.root, '.square[tabindex="0"], [data-part="share"]', HTMLElement).focus({
        preventScroll: true,
      });
    });
    // A field holds what the player is typing from `input` until `change`.
    for (const field of this.root.querySelectorAll('input[type="number"]')) {
      for (const event of ["input", "change", "blur"])
        field.addEventListener(event, () =>
          field.toggleAttribute("data-typing", event === "input"),
        );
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
   * @param {string} name
   * @returns {string} What a field holds. A checkbox holds its value if ticked, and otherwise "".
   */
  value(name) {
    const field = this.part(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox")
      return field.checked ? field.value : "";
    return "value" in field ? String(field.value) : "";
  }

  /**
   * Sets fields, except one that is being typed in. A list gains any value that it lacks.
   * @param {Record<string, string | undefined>} values
   */
  fill(values) {
    for (const [name, value = ""] of Object.entries(values)) {
      const field = this.part(name);
      if (this.value(name) === value || field.hasAttribute("data-typing")) continue;
      if (field instanceof HTMLSelectElement) {
        if (![...field.options].some((option) => option.value === value))
          field.add(new Option(value));
        field.value = value;
      } else if (field instanceof HTMLInputElement) {
        if (field.type === "checkbox") field.checked = value !== "";
        else field.value = value;
      }
    }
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
   * @template {Route} R
   * @param {R} route
   * @param {RequestOf<R>} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<ReplyOf<R>>}
   */
  async ask(route, request, signal) {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.#countSlowRequests(1);
    }, WAITING_SIGN_MS);
    try {
      return await post(route, request, this.#showExchange, signal);
    } finally {
      clearTimeout(timer);
      if (isSlow) this.#countSlowRequests(-1);
    }
  }

  /**
   * @param {string} text
   * @param {Tone} tone
   */
  say(text, tone = "plain") {
    this.part("status").textContent = text;
    this.part("verdict").dataset.tone = tone;
    this.#showWaiting(false);
  }

  /** @param {...(string | false | undefined)} sentences What to say under the verdict. */
  note(...sentences) {
    this.part("note").textContent = sentences.filter(Boolean).join(" ");
  }

  /** @param {...(string | Node)} parts */
  tally(...parts) {
    this.part("tally").replaceChildren(...parts);
  }

  /** @param {Offer | undefined} offer A button beside the verdict, or none. */
  offer(offer) {
    this.#offer = offer;
    Object.assign(this.part("offer"), { hidden: !offer, textContent: offer?.label ?? "" });
  }

  /** @param {number} change */
  #countSlowRequests(change) {
    this.#slowRequests += change;
    this.#showWaiting(this.#slowRequests > 0);
  }

  /** @param {boolean} isWaiting */
  #showWaiting(isWaiting) {
    this.part("waiting").hidden = !isWaiting;
    this.part("status").hidden = isWaiting;
  }
}
