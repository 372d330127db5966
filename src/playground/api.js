// A typed client for the API. The types are generated from openapi.yaml by openapi-typescript.

/** @import { components, paths } from "boardcheck-openapi" */

/** @typedef {components["schemas"]} Schemas */
/** @typedef {Schemas["Square"]} Square */
/** @typedef {keyof paths} Route */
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

/**
 * Asks a question, and tells `onExchange` what went over the wire.
 * @template {Route} R
 * @param {R} route
 * @param {RequestOf<R>} request
 * @param {(exchange: Exchange) => void} onExchange
 * @returns {Promise<ReplyOf<R>>}
 */
export async function post(route, request, onExchange) {
  const url = new URL(`.${route}`, location.href).href; // Relative, to work under a path prefix.
  const body = JSON.stringify(request);
  const curl = `curl ${shellQuote(url)} -d ${shellQuote(body)}`;
  let response, reply;
  try {
    response = await fetch(url, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
    reply = await response.text();
  } catch {
    onExchange({ curl, status: undefined, reply: "" });
    throw new NoVerdict("The server cannot be reached. Check that it is running, and try again.");
  }
  const parsed = parseJson(reply);
  onExchange({ curl, status: response.status, reply: parsed ? layOut(parsed) : reply });
  if (response.ok && parsed) return parsed;
  throw new NoVerdict(
    parsed?.detail ?? `The server answered ${response.status}, without a verdict.`,
  );
}

/**
 * @param {string} text
 * @returns {any} The value, or `undefined` if `text` is not JSON.
 */
export function parseJson(text) {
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
