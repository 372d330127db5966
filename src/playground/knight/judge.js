// Asks the API about a knight's game: whether its steps are good, and whether it can be finished.

import { parseJson } from "../api.js";
import { isAtEnd } from "../line.js";
import { TooLarge } from "../paste.js";
import { MAX_SIDE, countedFromZero } from "../squares.js";
import { asGrid, keeping, pathOf, rulesOf, sizeOf, withStep } from "./game.js";

/** @import { Api, ReplyOf, RequestOf } from "../api.js" */
/** @import { Analysis, Context, Game, Tour, Verdict } from "./game.js" */

/**
 * @param {Game} game
 * @param {Api} api
 * @returns {Promise<Verdict>}
 */
export async function judge(game, api) {
  const pasted = parseJson(game.pasted);
  const record = pasted && (await read(pasted, api));
  const tour = record && isAtEnd(game) ? record : await read(asGrid(game), api);
  const tried = game.tried && (await read(asGrid(withStep(game, tour, game.tried)), api));
  return { ...tour, record, refusal: tried && !tried.legal ? tried.fault : undefined };
}

/**
 * Asks whether the path can be finished. Of a whole tour that is not closed, it asks that of all
 * but its last step, to learn how far back to go.
 * @param {Context} context
 * @returns {Promise<Analysis>}
 */
export async function analyse({ marked: game, verdict, api }) {
  if (!needsSearch(game, verdict)) return {};
  const count = Math.min(verdict.visitedCount, verdict.squareCount - 1);
  return { solution: await solve(keeping(game, count), api) };
}

/**
 * @param {Game} game
 * @param {Tour} tour
 * @returns {boolean}
 */
export function needsSearch({ hint, quiet, from }, { valid, legal, nextSquares, fault }) {
  const isStuck = nextSquares?.length === 0 || fault?.code === "not_closed";
  return !valid && Boolean(hint || (legal && (!quiet || from || isStuck)));
}

/**
 * @param {Game} game
 * @param {Api} api
 * @returns {Promise<ReplyOf<"/knight-tour/solve">>}
 */
export function solve(game, api) {
  const request = { ...sizeOf(game), ...rulesOf(game), path: pathOf(game) };
  return api.post("/knight-tour/solve", request);
}

/**
 * @param {RequestOf<"/knight-tour">} request
 * @param {Api} api
 * @returns {Promise<Tour>}
 */
export async function read(request, api) {
  return asShown(await api.post("/knight-tour", request), request.countFrom);
}

/**
 * @param {Tour} reply
 * @param {number} [countFrom] As the request sent it.
 * @returns {Tour} The verdict, with its squares and steps counted as the board counts them.
 */
export function asShown(reply, countFrom) {
  const tour = countedFromZero(reply, countFrom);
  const { fault, messageFromOne, rows, cols, valid } = tour;
  // A path has no numbers of its own. The API counts its steps from 0, and players from 1.
  if (messageFromOne !== undefined && fault?.step !== undefined) {
    fault.message = messageFromOne;
    fault.step += 1;
  }
  if (Math.max(rows, cols) <= MAX_SIDE) return tour;
  throw new TooLarge(fault?.message ?? tourText(tour), valid ? "good" : "bad");
}

/**
 * @param {Tour} tour
 * @returns {string}
 */
export function tourText({ closed }) {
  return `That is ${closed ? "a closed" : "an open"} knight’s tour.`;
}
