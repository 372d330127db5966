// The list of a file's games or tours, from which the player picks one. It can review them all.

import { NoVerdict } from "./api.js";
import { count } from "./words.js";

/** @import { Api, Schemas } from "./api.js" */
/** @import { Panel } from "./panel.js" */
/** @import { FileReader } from "./puzzle.js" */

/** @typedef {{ line?: number, tags?: Record<string, string>, error?: Schemas["Problem"] }} Item */
/**
 * @typedef {object} Listing
 * @property {Item[]} items
 * @property {boolean} hasLines Whether the file is text.
 * @property {(api: Api) => AsyncIterable<Item>} reviews Asks for the same items with their reviews.
 */

const PLAYERS = [/^(pb|black[ _]?(name|player)?)$/i, /^(pw|white[ _]?(name|player)?)$/i];

export class List {
  /** @type {Item[]} */
  items = [];
  #panel;
  #select;
  #summaryOf;
  /** @type {Listing | undefined} */
  #listing;
  /** @type {AbortController | undefined} Ends the review that is under way. */
  #review;

  /**
   * @param {Panel} panel
   * @param {FileReader<any, any> | undefined} files
   */
  constructor(panel, files) {
    this.#panel = panel;
    this.#select = /** @type {HTMLSelectElement} */ (panel.part("entries"));
    this.#summaryOf = files?.summaryOf;
    panel.part("review-all").hidden = files?.route !== "/reversi-game/file";
    panel.on("review-all", () => (this.#review ? this.#review.abort() : this.#reviewAll()));
  }

  /** @param {Listing} [listing] Without one, the list goes. */
  show(listing) {
    this.#review?.abort();
    this.#listing = listing;
    this.items = listing?.items ?? [];
    this.#select.replaceChildren();
    for (const index of this.items.keys())
      this.#select.append(new Option(this.#labelOf(index), String(index)));
    this.#panel.part("list").hidden = this.items.length === 0;
    this.#panel.part("entry-count").textContent = String(this.items.length);
    this.#panel.part("progress").textContent = "";
  }

  /** @param {number} index The item on the board, or -1. One that is selected cannot be picked. */
  select(index) {
    this.#select.selectedIndex = index;
  }

  /** Fills in each game's review as it arrives. The board can be used meanwhile. */
  async #reviewAll() {
    const listing = this.#listing;
    if (!listing) return;
    const [button, progress] = ["review-all", "progress"].map((name) => this.#panel.part(name));
    const label = button.textContent;
    const review = (this.#review = new AbortController());
    let [index, done] = [0, 0];
    const say = (text = "") => {
      if (listing === this.#listing)
        progress.textContent = `${done} of ${count(listing.items.length, "game")} reviewed. ${text}`;
    };
    button.textContent = "Stop";
    say();
    try {
      for await (const item of listing.reviews(this.#panel.api(review.signal))) {
        review.signal.throwIfAborted();
        // A game that cannot be reviewed keeps its verdict.
        if (!item.error) [listing.items[index], done] = [item, done + 1];
        this.#select.options[index].text = this.#labelOf(index++);
        say();
      }
    } catch (error) {
      if (review.signal.aborted) say();
      else if (error instanceof NoVerdict) say(error.message);
      else throw error;
    } finally {
      button.textContent = label;
      this.#review = undefined;
    }
  }

  /**
   * @param {number} index
   * @returns {string}
   */
  #labelOf(index) {
    const item = this.items[index];
    const tags = Object.entries(item.tags ?? {});
    const players = PLAYERS.flatMap((tag) => tags.filter(([name]) => tag.test(name)).slice(0, 1));
    const names = (players.length > 0 ? players : tags.slice(0, 2)).map(([, value]) => value);
    const parts = [
      this.#listing?.hasLines ? `Line ${item.line}` : `No. ${index + 1}`,
      names.join(" – "),
      item.error ? "not read" : this.#summaryOf?.(item),
    ];
    return parts.filter(Boolean).join(" · ");
  }
}
