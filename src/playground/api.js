// A typed client for the API. The types are generated from openapi.yaml by openapi-typescript.

/** @import { components, paths } from "boardcheck-openapi" */

/** @typedef {components["schemas"]} Schemas */
/** @typedef {Schemas["Square"]} Square */
/** @typedef {Exclude<keyof paths, "/reversi-game/file">} Route The routes that take JSON. */
/**
 * @template {Route} R
 * @typedef {paths[R]["post"]["requestBody"]["content"]["application/json"]} RequestOf
 */
/**
 * @template {Route} R
 * @typedef {paths[R]["post"]["responses"][200]["content"]["application/json"]} ReplyOf
 */
/** @typedef {{ curl: string, status: number | undefined, reply: string }} Exchange */

const PATIENCE_MS = 20_000;

/** The request got no verdict. The message is for the player. */
export class NoVerdict extends Error {}

/** There is no verdict because of what was asked, so asking again would not help. */
export class BadRequest extends NoVerdict {}

/**
 * Asks a question, and tells `onExchange` what went over the wire.
 * @template {Route} R
 * @param {R} route
 * @param {RequestOf<R>} request
 * @param {(exchange: Exchange) => void} onExchange
 * @param {AbortSignal} [signal] Hangs up, which stops the server's work too.
 * @returns {Promise<ReplyOf<R>>}
 */
export async function post(route, request, onExchange, signal) {
  const url = new URL(`.${route}`, location.href).href; // Relative, to work under a path prefix.
  const body = JSON.stringify(request);
  const curl = `curl ${shellQuote(url)} -d ${shellQuote(body)}`;
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const either = AbortSignal.any(signal ? [signal, timeout] : [timeout]);
  let response, reply;
  try {
    response = await fetch(url, { method: "POST", body, signal: either });
    reply = await response.text();
  } catch {
    signal?.throwIfAborted();
    onExchange({ curl, status: undefined, reply: "" });
    throw new NoVerdict(
      timeout.aborted
        ? "The server did not answer in time."
        : "The server cannot be reached. Check that it is running.",
    );
  }
  signal?.throwIfAborted();
  const parsed = parseJson(reply);
  onExchange({ curl, status: response.status, reply: parsed ? layOut(parsed) : reply });
  if (response.ok && parsed) return parsed;
  const detail = parsed?.detail ?? `The server answered ${response.status}, without a verdict.`;
  throw [413, 422].includes(response.status) ? new BadRequest(detail) : new NoVerdict(detail);
}

/**
 * @param {string} [text]
 * @returns {any} The value, or `undefined` if `text` is not JSON.
 */
export function parseJson(text = "") {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * @param {object} reply
 * @returns {string} Its JSON, one field a line.
 */
function layOut(reply) {
  const fields = Object.entries(reply).map((field) => {
    const [name, value] = field.map((part) => JSON.stringify(part, null, 1));
    return `  ${name}: ${value.replace(/(,?)\n */g, (_, comma) => comma && ", ")}`;
  });
  return `{\n${fields.join(",\n")}\n}`;
}

/**
 * @param {string} text
 * @returns {string} One word for a POSIX shell.
 */
function shellQuote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
