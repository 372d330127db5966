// The paste box, which also takes a file. What it says is about its text and not about the game, so
// it stands beside that text.

import { BadRequest, parseJson } from "./api.js";
import { find } from "./dom.js";
import { valueOf } from "./fields.js";
import { entriesOf, textOf, watchFiles } from "./files.js";

/** @import { Game } from "./address.js" */
/** @import { Advice } from "./api.js" */
/** @import { Entry } from "./files.js" */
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
 * @typedef {{ game: G, fault?: Fault }} Reading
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
  /** @type {Entry<G, V>[]} */
  #entries = [];

  /**
   * @param {Puzzle<G, V, A>} puzzle
   * @param {Panel} panel
   * @param {Session<G, V, A>} session
   */
  constructor(puzzle, panel, session) {
    this.#puzzle = puzzle;
    this.#panel = panel;
    this.#session = session;
    panel.on("load", () => this.#load());
    panel.on("entries", (index) => this.#act(this.#entries[Number(index)].open));
    panel.part("text").addEventListener("input", () => {
      this.#file = undefined;
      this.#list([]);
      this.#say("");
    });
    watchFiles(panel, (file) => {
      this.#file = file;
      this.#load();
    });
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
      const text = file ? await textOf(file) : typed;
      if (file) Object.assign(box, { value: text.length > MAX_SHOWN_CHARACTERS ? "" : text });
      const source = { file: file ?? new File([typed], "pasted.txt"), text, settings };
      const list = () => entriesOf(this.#puzzle.reader, context, source);
      const openFirst = (/** @type {Entry<G, V>[]} */ entries) => {
        this.#list(entries);
        return entries.find((entry) => entry.isRead)?.open(context);
      };

      this.#list([]);
      const listed = file && (await list());
      if (listed && listed.filter((entry) => entry.isRead).length > 1) return openFirst(listed);
      try {
        return await this.#puzzle.reader.readText(context, text, settings);
      } catch (error) {
        if (!(error instanceof BadRequest) || error instanceof TooLarge) throw error;
        const entries = listed ?? (await list());
        if (entries.filter((entry) => entry.isRead).length < (file ? 1 : 2)) throw error;
        return openFirst(entries);
      }
    });
  }

  /** @param {(context: Context<G, V>) => Promise<Reading<G> | undefined>} read */
  #act(read) {
    this.#session.act(async (context) => {
      this.#say("");
      try {
        const { game, fault } = (await read(context)) ?? {};
        const setting = this.#settingFor(fault?.advice);
        const isListed = this.#entries.length > 0;
        if (fault && (setting || isListed)) this.#say(`${fault.message} ${setting}`, "bad");
        else if (!isListed) this.#panel.board.reveal();
        return game;
      } catch (error) {
        if (!(error instanceof BadRequest)) throw error;
        context.api.showRefusal(error);
        const tone = error instanceof TooLarge ? error.tone : "bad";
        this.#say(`${error.message} ${this.#settingFor(error.advice)}`, tone);
      }
    });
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

  /** @param {Entry<G, V>[]} entries */
  #list(entries) {
    this.#entries = entries;
    const first = entries.findIndex((entry) => entry.isRead);
    const list = this.#panel.part("entries");
    list.replaceChildren();
    for (const [index, { label }] of entries.entries())
      list.append(new Option(label, String(index), false, index === first));
    this.#panel.part("list").hidden = entries.length === 0;
    this.#panel.part("entry-count").textContent = String(entries.length);
  }

  /**
   * @param {string} text
   * @param {Tone} tone
   */
  #say(text, tone = "plain") {
    const outcome = this.#panel.part("outcome");
    outcome.textContent = text.trim();
    outcome.dataset.tone = tone;
    if (text) outcome.scrollIntoView({ block: "nearest" });
  }
}
