// The last request as a curl line, and its reply.

import { copyOnClick, find } from "./dom.js";

/** @import { Exchange } from "./api.js" */

/**
 * @param {HTMLElement} root
 * @returns {(exchange: Exchange) => void} Shows an exchange.
 */
export function exchangeView(root) {
  const [request, code, reply, copy] = ["request", "code", "reply", "copy"].map((name) =>
    find(root, `[data-part="${name}"]`, HTMLElement),
  );
  const select = () => {
    getSelection()?.selectAllChildren(request);
    return "Selected";
  };
  copyOnClick(copy, () => request.textContent ?? "", select);

  return (exchange) => {
    request.textContent = exchange.curl;
    code.textContent = exchange.status ? `HTTP ${exchange.status}` : "No reply";
    reply.textContent = exchange.reply;
  };
}
