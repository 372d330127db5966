// A game of rooks as the address holds it, and what the API is asked about it.

import { BadRequest } from "../api.js";
import { advanced, listOf, played, steppedTo } from "../line.js";
import { MAX_SIDE, mapSquares, nameOf } from "../squares.js";

/** @import { Api, ReplyOf, RequestOf, Square } from "../api.js" */
/** @import { Line } from "../line.js" */

/**
 * A move is written `a1-a3`.
 * @typedef {object} Setup
 * @property {string} [rooks] Where they start.
 * @property {string} [size] Set while they are being placed, and are fewer than this.
 * @property {string} [puzzle] The seed, if they are a puzzle.
 * @property {string} [picked] The rook that is about to slide.
 * @property {string} [playing] Set while the rest of the moves are played out.
 */
/** @typedef {Line & Setup} Game */
/** @typedef {ReplyOf<"/peaceful-board/replay">} Replay */
/**
 * @typedef {object} Verdict
 * @property {number} side
 * @property {Square[]} rooks
 * @property {Replay} [replay] Left out while the rooks are being placed.
 * @property {Replay["fault"]} [refusal] What is wrong with the slide that was tried.
 */
/** @typedef {import("../puzzle.js").Context<Game, Verdict>} Context */

/**
 * @param {Game} game
 * @param {Api} api
 * @returns {Promise<Verdict>}
 */
export async function judge(game, api) {
  const names = listOf(game.rooks);
  const side = Math.max(parseInt(game.size ?? "") || 0, names.length);
  if (side > MAX_SIDE) throw new BadRequest(`A board here has at most ${MAX_SIDE} rooks.`);
  if (names.length < side) {
    const squares = mapSquares(side, side, (square) => square).flat();
    return {
      side,
      rooks: names.flatMap((name) => squares.filter((at) => nameOf(at, side) === name)),
    };
  }
  const replay = await replayOf(game, api);
  const { picked, tried } = game;
  const attempt =
    picked && tried ? await replayOf(withSlide(game, replay, picked, tried), api) : undefined;
  return { side, rooks: replay.rooks, replay, refusal: attempt?.fault };
}

/**
 * @param {Game} game
 * @param {Api} api
 * @returns {Promise<Replay>}
 */
export function replayOf(game, api) {
  return api.post("/peaceful-board/replay", { ...requestOf(game), hint: true });
}

/**
 * @param {Game} game
 * @returns {RequestOf<"/peaceful-board/replay">}
 */
export function requestOf(game) {
  const moves = played(game)
    .map((move) => move.split("-"))
    .map(([from, to]) => ({ from, to }));
  return { rooks: listOf(game.rooks), moves, names: true };
}

/**
 * @param {Game} game
 * @param {Replay} replay
 * @param {string} from
 * @param {string} to
 * @returns {Game}
 */
export function withSlide(game, replay, from, to) {
  return advanced(goodPart(game, replay), `${from}-${to}`);
}

/**
 * An address may hold bad moves, which the board does not show.
 * @param {Game} game
 * @param {Replay | undefined} replay
 * @returns {Game}
 */
export function goodPart(game, replay) {
  return steppedTo(game, replay?.fault?.step ?? played(game).length);
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @returns {Square | undefined} The rook that the player has picked, or that the hint names.
 */
export function selectedRook({ hint, picked }, { replay, rooks, side }) {
  if (hint) return replay?.next?.from;
  return replay && rooks.find((rook) => nameOf(rook, side) === picked);
}
