// Files that are chosen or dropped.

import { BadRequest } from "./api.js";
import { find } from "./dom.js";

/** @import { Panel } from "./panel.js" */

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
