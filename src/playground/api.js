// A typed client for the API. The types are generated from openapi.yaml by openapi-typescript.

/** @import { components, paths } from "boardcheck-openapi" */

/** @typedef {components["schemas"]} Schemas */
/** @typedef {Schemas["Square"]} Square */
/** @typedef {Schemas["Advice"]} Advice */
/** @typedef {Extract<keyof paths, `${string}/file`>} FileRoute */
/** @typedef {Exclude<keyof paths, FileRoute>} Route The routes that take JSON. */
/**
 * @template {Route} R
 * @typedef {paths[R]["post"]["requestBody"]["content"]["application/json"]} RequestOf
 */
/**
 * @template {Route | FileRoute} R
 * @typedef {paths[R]["post"]["responses"][200]["content"]["application/json"]} ReplyOf
 */
/**
 * @typedef {object} Exchange
 * @property {string} curl
 * @property {number} [status] Left out if no reply came.
 * @property {any} [reply]
 * @property {unknown} [part] The part of the reply that is wanted, unless all of it is.
 */
/**
 * @typedef {object} Watcher
 * @property {(reply: Promise<unknown>) => void} awaits Is told of each request that is sent.
 * @property {(exchange: Exchange) => void} shows Is told of each reply that is used.
 */

const PATIENCE_MS = 20_000;
const KEPT_EXCHANGES = 300;

/**
 * The API always gives a request the same reply, so the page can ask afresh for all that it shows.
 * @type {Map<string, Exchange>}
 */
const cache = new Map();

/** The request got no verdict. The message is for the player. */
export class NoVerdict extends Error {}

/** There is no verdict because of what was asked, so asking again would not help. */
export class BadRequest extends NoVerdict {
  /** @type {Advice | undefined} */
  advice;
  /** @type {Exchange | undefined} */
  exchange;
}

/**
 * @param {Schemas["Problem"]} problem
 * @returns {BadRequest} It leaves out the advice, which speaks of a request that the player never saw.
 */
export function refusalOf({ detail, reason, advice }) {
  return Object.assign(new BadRequest(reason ?? detail), { advice });
}

export class Api {
  #watcher;
  #signal;
  /** @type {Exchange | undefined} */
  #last;

  /**
   * @param {Watcher} watcher
   * @param {AbortSignal} signal Hangs up, which stops the server's work too.
   */
  constructor(watcher, signal) {
    this.#watcher = watcher;
    this.#signal = signal;
  }

  /**
   * @template {Route} R
   * @param {R} route
   * @param {RequestOf<R>} request
   * @returns {Promise<ReplyOf<R>>}
   */
  async post(route, request) {
    const body = JSON.stringify(request);
    const exchange =
      cache.get(route + body) ?? (await this.#send(route, body, `-d ${quote(body)}`));
    if (exchange.status === 200 && exchange.reply) remember(route + body, exchange);
    this.#last = exchange;
    return this.#replyOf(exchange);
  }

  /**
   * @template {FileRoute} R
   * @param {R} route
   * @param {File} file
   * @param {object} fields They hold for each of its items.
   * @returns {Promise<ReplyOf<R>>}
   */
  async postFile(route, file, fields) {
    const curlBody = `--data-binary ${quote(`@${file.name}`)}`;
    return this.#replyOf(await this.#send(withQuery(route, fields), file, curlBody));
  }

  /**
   * The same for a file that takes long. It gives each item as it arrives.
   * @param {FileRoute} route
   * @param {File} file
   * @param {object} fields
   * @returns {AsyncGenerator<any>}
   */
  async *streamFile(route, file, fields) {
    const request = { method: "POST", body: file, signal: this.#signal };
    const fail = () => Promise.reject(new NoVerdict("The server cannot be reached."));
    const reply = await fetch(`.${withQuery(route, fields)}`, request).catch(fail);
    if (!reply.ok || !reply.body)
      throw new NoVerdict(parseJson(await reply.text())?.detail ?? "The server gave no verdicts.");
    const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
    let pending = "";
    for (let chunk; !(chunk = await reader.read().catch(fail)).done;) {
      pending += chunk.value;
      // This is JSON only if the text so far ends with a whole item.
      const items = parseJson(`[${pending.replace(/^[[,]|[\],]$/g, "")}]`);
      if (items) pending = "";
      yield* items ?? [];
    }
  }

  /**
   * Keeps the reply to a request that need not be sent, since the last reply held it.
   * @template {Route} R
   * @param {R} route
   * @param {RequestOf<R>} request
   * @param {ReplyOf<R>} reply
   */
  foresee(route, request, reply) {
    if (this.#last) remember(route + JSON.stringify(request), { ...this.#last, part: reply });
  }

  /** @param {BadRequest} refusal Its request is shown again, in place of any that came after it. */
  showRefusal({ exchange }) {
    if (exchange) this.#watcher.shows(exchange);
  }

  /**
   * @param {Exchange} exchange
   * @returns {any}
   */
  #replyOf(exchange) {
    const { status, reply, part = reply } = exchange;
    this.#signal.throwIfAborted();
    this.#watcher.shows(exchange);
    if (status === 200 && reply) return part;
    if (!status) throw new NoVerdict("The server cannot be reached, or did not answer in time.");
    const detail = reply?.detail ?? `The server answered ${status}, without a verdict.`;
    if (![413, 422].includes(status)) throw new NoVerdict(detail);
    throw Object.assign(refusalOf({ ...reply, detail }), { exchange });
  }

  /**
   * @param {string} route
   * @param {BodyInit} body
   * @param {string} curlBody The arguments with which curl would send it.
   * @returns {Promise<Exchange>}
   */
  async #send(route, body, curlBody) {
    const url = new URL(`.${route}`, location.href).href; // Relative, to work under a path prefix.
    const curl = `curl ${quote(url)} ${curlBody}`;
    const signal = AbortSignal.any([this.#signal, AbortSignal.timeout(PATIENCE_MS)]);
    const exchange = fetch(url, { method: "POST", body, signal })
      .then(async (it) => ({ curl, status: it.status, reply: parseJson(await it.text()) }))
      .catch(() => ({ curl }));
    this.#watcher.awaits(exchange);
    return exchange;
  }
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
 * @param {string} route
 * @param {object} fields
 * @returns {string}
 */
function withQuery(route, fields) {
  const sent = Object.entries(fields).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(sent.map(([name, value]) => [name, JSON.stringify(value)]));
  return `${route}?${query}`;
}

/**
 * @param {string} key
 * @param {Exchange} exchange
 */
function remember(key, exchange) {
  // A map keeps its keys in order of insertion, so the first is the one least recently used.
  cache.delete(key);
  cache.set(key, exchange);
  const [oldest] = cache.keys();
  if (cache.size > KEPT_EXCHANGES) cache.delete(oldest);
}

/**
 * @param {string} text
 * @returns {string} One word for a POSIX shell.
 */
function quote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
