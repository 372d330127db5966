// Files that are chosen or dropped, and the games or tours that the API finds in them.

import { BadRequest, refusalOf } from "./api.js";
import { find } from "./dom.js";

/** @import { Schemas } from "./api.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Reading, Settings } from "./paste.js" */
/** @import { Context, Reader } from "./puzzle.js" */

/** @typedef {{ file: File, text: string, settings: Settings }} Source */
/** @typedef {{ line?: number, tags?: Record<string, string>, error?: Schemas["Problem"] }} Item */
/**
 * One line of the list that the player picks from.
 * @template G, V
 * @typedef {object} Entry
 * @property {string} label
 * @property {boolean} isRead Whether it has a verdict.
 * @property {(context: Context<G, V>) => Promise<Reading<G>>} open
 */

/** The most that the API takes, unless its operator has set another limit. */
const MAX_BYTES = 32 * 2 ** 20;

/**
 * @param {Panel} panel A file may be dropped anywhere on it.
 * @param {(file: File) => void} onFile
 */
export function watchFiles(panel, onFile) {
  const input = find(panel.root, '[type="file"]', HTMLInputElement);
  panel.on("choose", () => input.click());
  input.addEventListener("change", () => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = ""; // The same file may be chosen again, once it has been mended.
  });
  panel.root.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  panel.root.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    input.closest("details")?.toggleAttribute("open", true);
    onFile(file);
  });
}

/**
 * @param {File} file
 * @returns {Promise<string>} Its text, or nothing if it is binary.
 */
export async function textOf(file) {
  if (file.size === 0) throw new BadRequest(`“${file.name}” is empty.`);
  if (file.size > MAX_BYTES) throw new BadRequest("A file here has at most 32 MiB.");
  const buffer = await file.arrayBuffer().catch(() => {
    throw new BadRequest(`“${file.name}” could not be read. Choose it again.`);
  });
  // PowerShell writes UTF-16, which begins with a byte-order mark.
  const mark = new Uint8Array(buffer)[0];
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[mark] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(buffer);
  return text.includes("\0") ? "" : text;
}

/**
 * @template G, V
 * @param {Reader<G, V>} reader
 * @param {Context<G, V>} context
 * @param {Source} source
 * @returns {Promise<Entry<G, V>[]>} None if the API takes the text for no such file.
 */
export async function entriesOf({ files }, context, { file, text, settings }) {
  if (!files) return [];
  /** @type {Item[]} */
  const items = await files.list(context, file, settings).catch((error) => {
    if (error instanceof BadRequest && text) return [];
    throw error;
  });
  const lines = text.split(/\r\n?|\n/);
  return items.map((item, index) => {
    const { error, line = 1, tags = {} } = item;
    const names =
      (tags.Black ?? tags.PB)
        ? [tags.Black ?? tags.PB, tags.White ?? tags.PW]
        : Object.values(tags).slice(0, 2);
    const parts = [
      text ? `Line ${line}` : `No. ${index + 1}`,
      names.join(" – "),
      error ? "not read" : files.summaryOf(item),
    ];
    const end = (items[index + 1]?.line ?? Infinity) - 1;
    return {
      label: parts.filter(Boolean).join(" · "),
      isRead: !error,
      async open(context) {
        if (error) throw refusalOf(error);
        return files.readItem(context, item, lines.slice(line - 1, end).join("\n"), settings);
      },
    };
  });
}
