// The paste box, which also takes a file. What it says is about its text and not about the game, so
// it stands beside that text.

import { BadRequest, parseJson, refusalOf } from "./api.js";
import { find } from "./dom.js";
import { valueOf } from "./fields.js";
import { textOf, watchFiles } from "./files.js";
import { List } from "./list.js";

/** @import { Game } from "./address.js" */
/** @import { Advice } from "./api.js" */
/** @import { Listing } from "./list.js" */
/** @import { Panel, Tone } from "./panel.js" */
/** @import { Context, Puzzle } from "./puzzle.js" */
/** @import { Session } from "./session.js" */

/**
 * The box's settings, which but for `onBoard` are fields of a request.
 * @typedef {object} Settings
 * @property {boolean} [onBoard] Whether to hold the text to the board shown.
 * @property {0 | 1} [countFrom]
 * @property {0 | 1} [firstStep]
 * @property {"blanks"} [holes]
 * @property {"B" | "W"} [turn]
 * @property {{ B: number, W: number }} [legend]
 */
/** @typedef {{ message: string, advice?: Advice }} Fault */
/**
 * @template G
 * @typedef {object} Reading
 * @property {G} game
 * @property {Fault} [fault]
 * @property {number[]} [textLines] The first and last line that were read.
 * @property {string} [note] What was assumed.
 */

/** A browser is slow to lay out more than this in a text area. */
const MAX_SHOWN_CHARACTERS = 100_000;

/** There is a verdict, but its board has too many squares to show. */
export class TooLarge extends BadRequest {
  /**
   * @param {string} verdict
   * @param {Tone} tone
   */
  constructor(verdict, tone) {
    super(`${verdict} The board is too large to draw here.`);
    this.tone = tone;
  }
}

/**
 * @template {Game} G
 * @template V, A
 */
export class PasteBox {
  #puzzle;
  #panel;
  #session;
  /** @type {File | undefined} The file that was chosen, until the text is changed. */
  #file;
  /** What was last loaded, and with which settings. */
  #source = { text: "", settings: /** @type {Settings} */ ({}) };
  #list;
  /** Whether the outcome tells of the game on the board. */
  #hasRead = false;

  /**
   * @param {Puzzle<G, V, A>} puzzle
   * @param {Panel} panel
   * @param {Session<G, V, A>} session
   */
  constructor(puzzle, panel, session) {
    this.#puzzle = puzzle;
    this.#panel = panel;
    this.#session = session;
    this.#list = new List(panel, puzzle.reader.files);
    panel.on("load", () => this.#load());
    panel.on("entries", (index) => this.#act((context) => this.#open(context, Number(index))));
    panel.part("text").addEventListener("input", () => {
      this.#file = undefined;
      this.#list.show();
      this.#clear();
    });
    watchFiles(panel, (file) => {
      this.#file = file;
      this.#load();
    });
    session.onAction = (isStep) => void ((isStep && this.#hasRead) || this.#clear());
  }

  /**
   * Several games in a row can read as one with a bad move, so a file is first asked for its list.
   * Typed text is first taken for one game.
   */
  #load() {
    const file = this.#file;
    const box = this.#panel.part("text");
    const typed = valueOf(box);
    const settings = this.#settings();
    if (!file && !typed.trim()) return;
    this.#act(async (context) => {
      this.#list.show();
      if (file) Object.assign(box, { value: "" });
      const text = file ? await textOf(file) : typed;
      if (file && text.length <= MAX_SHOWN_CHARACTERS) Object.assign(box, { value: text });
      this.#source = { text, settings };
      const list = () => this.#listingOf(context, file ?? new File([typed], "pasted.txt"));
      const readCount = (/** @type {Listing | undefined} */ listing) =>
        listing?.items.filter((item) => !item.error).length ?? 0;

      let listing = file && (await list());
      if (readCount(listing) < (text ? 2 : 1)) {
        try {
          return await this.#puzzle.reader.readText(context, text, settings);
        } catch (error) {
          if (!(error instanceof BadRequest) || error instanceof TooLarge) throw error;
          listing ??= await list();
          if (readCount(listing) < (file ? 1 : 2)) throw error;
        }
      }
      this.#list.show(listing);
      return this.#open(
        context,
        this.#list.items.findIndex((item) => !item.error),
      );
    });
  }

  /**
   * @param {Context<G, V>} context
   * @param {File} file
   * @returns {Promise<Listing | undefined>} Nothing if the API takes the text for no such file.
   */
  async #listingOf(context, file) {
    const { files } = this.#puzzle.reader;
    const { text, settings } = this.#source;
    if (!files) return undefined;
    const fields = files.fieldsOf(context, settings);
    try {
      return {
        items: await context.api.postFile(files.route, file, fields),
        hasLines: Boolean(text),
        reviews: (api) => api.streamFile(files.route, file, { ...fields, review: true }),
      };
    } catch (error) {
      if (!(error instanceof BadRequest && text)) throw error;
    }
  }

  /**
   * @param {Context<G, V>} context
   * @param {number} index
   * @returns {Reading<G> | undefined} The game of an item of the list.
   */
  #open(context, index) {
    const item = this.#list.items[index];
    this.#list.select(index);
    if (item?.error) throw refusalOf(item.error);
    return item && this.#puzzle.reader.files?.readItem(context, item, this.#source.settings);
  }

  /** @param {(context: Context<G, V>) => Promise<Reading<G> | undefined> | Reading<G> | undefined} read */
  #act(read) {
    this.#session.act(async (context) => {
      try {
        const reading = await read(context);
        if (reading) this.#tell(reading);
        return reading?.game;
      } catch (error) {
        if (!(error instanceof BadRequest)) throw error;
        context.api.showRefusal(error);
        const tone = error instanceof TooLarge ? error.tone : "bad";
        this.#say(`${error.message} ${this.#settingFor(error.advice)}`, tone);
        this.#panel.part("outcome").scrollIntoView({ block: "nearest" });
      }
    });
  }

  /** @param {Reading<G>} reading */
  #tell({ fault, note, textLines: [first, last] = [] }) {
    const setting = this.#settingFor(fault?.advice);
    const place = first === last ? `line ${first}` : `lines ${first} to ${last}`;
    const sentences = [fault?.message, setting, note, first && `The page read ${place}:`];
    this.#say(sentences.filter(Boolean).join(" "), fault ? "bad" : "plain");
    const lines = first ? this.#source.text.split(/\r\n?|\n/, last).slice(first - 1) : [];
    const textContent = lines.join("\n").slice(0, MAX_SHOWN_CHARACTERS);
    Object.assign(this.#panel.part("lines"), { hidden: !textContent, textContent });
    this.#hasRead = true;
    if (setting) this.#panel.part("outcome").scrollIntoView({ block: "nearest" });
    else if (this.#list.items.length === 0) this.#panel.board.reveal();
  }

  /** Ends all that tells of the last load, since the player has gone on. */
  #clear() {
    this.#say("", "plain");
    this.#panel.part("lines").hidden = true;
    this.#list.select(-1);
    this.#hasRead = false;
  }

  /** @returns {Settings} */
  #settings() {
    const fields = [...new FormData(find(this.#panel.root, "form", HTMLFormElement))];
    return Object.fromEntries(fields.map(([name, value]) => [name, parseJson(String(value))]));
  }

  /**
   * @param {Advice | undefined} advice
   * @returns {string} A sentence that names the box's setting for the field advised, if it has one.
   */
  #settingFor(advice) {
    const field = CSS.escape(advice?.field ?? "");
    const label = this.#panel.root.querySelector(`form label[data-fields~="${field}"] span`);
    return label ? `The setting “${label.textContent}” below may mend this.` : "";
  }

  /**
   * @param {string} text
   * @param {Tone} tone
   */
  #say(text, tone) {
    const outcome = this.#panel.part("outcome");
    outcome.textContent = text.trim();
    outcome.dataset.tone = tone;
  }
}
