// The paste box. What it says is about its text, and so stands beside that, not in the verdict.

import { BadRequest, parseJson } from "./api.js";
import { find } from "./dom.js";
import { valueOf } from "./fields.js";

/** @import { Game } from "./address.js" */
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
/**
 * @template G, V
 * @typedef {(context: Context<G, V>, text: string, settings: Settings) => Promise<G>} Reader
 */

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
 * @param {Puzzle<G, V, A>} puzzle
 * @param {Panel} panel
 * @param {Session<G, V, A>} session
 */
export function bindPaste(puzzle, panel, session) {
  panel.part("text").addEventListener("input", () => say(panel, ""));
  panel.on("load", () => {
    const text = valueOf(panel.part("text"));
    const settings = settingsOf(panel);
    if (!text.trim()) return;
    const load = async (/** @type {Context<G, V>} */ context) => {
      say(panel, "");
      try {
        return await puzzle.read(context, text, settings);
      } catch (error) {
        if (!(error instanceof BadRequest)) throw error;
        say(panel, error.message, error instanceof TooLarge ? error.tone : "bad");
      }
    };
    session.act(load, { scrolls: true });
  });
}

/**
 * @param {Panel} panel
 * @returns {Settings}
 */
function settingsOf(panel) {
  const fields = [...new FormData(find(panel.root, "form", HTMLFormElement))];
  return Object.fromEntries(fields.map(([name, value]) => [name, parseJson(String(value))]));
}

/**
 * @param {Panel} panel
 * @param {string} text
 * @param {Tone} tone
 */
function say(panel, text, tone = "plain") {
  const outcome = panel.part("outcome");
  outcome.textContent = text;
  outcome.dataset.tone = tone;
  if (text) outcome.scrollIntoView({ block: "nearest" });
}
