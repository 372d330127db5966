// The last request as a curl line and its reply, and a sign of waiting while a reply is slow.

import { copyOnClick } from "./dom.js";

/** @import { Watcher } from "./api.js" */
/** @import { Panel } from "./panel.js" */

/** A reply that is quicker than this needs no sign of waiting, which would only flicker. */
const WAITING_SIGN_MS = 400;
/** A file's reply may have megabytes, which would take seconds to lay out. */
const MAX_SHOWN_CHARACTERS = 50_000;

/**
 * @param {Panel} panel
 * @returns {Watcher}
 */
export function watchExchanges(panel) {
  const request = panel.part("request");
  const select = () => {
    getSelection()?.selectAllChildren(request);
    return "Selected";
  };
  copyOnClick(panel.part("copy"), () => request.textContent ?? "", select);

  /** @type {Set<Promise<unknown>>} */
  const slowReplies = new Set();
  const showWaiting = () => (panel.part("waiting").hidden = slowReplies.size === 0);
  return {
    async awaits(reply) {
      const timer = setTimeout(() => {
        slowReplies.add(reply);
        showWaiting();
      }, WAITING_SIGN_MS);
      await reply;
      clearTimeout(timer);
      slowReplies.delete(reply);
      showWaiting();
    },
    shows({ curl, status, reply }) {
      request.textContent = curl;
      panel.part("code").textContent = status ? `HTTP ${status}` : "No reply";
      panel.part("reply").textContent = reply ? layOut(reply) : "";
    },
  };
}

/**
 * @param {object} reply
 * @returns {string} Its JSON, one field or item a line.
 */
function layOut(reply) {
  const isList = Array.isArray(reply);
  let text = isList ? "[" : "{";
  for (const [index, [name, value]] of Object.entries(reply).entries()) {
    const json = JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma) => comma && ", ");
    text += `${index ? "," : ""}\n  ${isList ? "" : `"${name}": `}${json}`;
    if (text.length > MAX_SHOWN_CHARACTERS) return `${text.slice(0, MAX_SHOWN_CHARACTERS)}…`;
  }
  return `${text}\n${isList ? "]" : "}"}`;
}
