// What the player can do to the rooks.

import { pause } from "../dom.js";
import { continued, isAtEnd, played, restarted, steppedTo } from "../line.js";
import { TooLarge } from "../paste.js";
import { MAX_SIDE, countedFromZero, includes, nameOf, namesOf, same } from "../squares.js";
import { randomSeed, today } from "../words.js";
import { goodPart, judge, replayOf, requestOf, selectedRook, withSlide } from "./game.js";
import { show, standingOf } from "./view.js";

/** @import { Api, Square } from "../api.js" */
/** @import { Reading, Settings } from "../paste.js" */
/** @import { Puzzle } from "../puzzle.js" */
/** @import { Context, Game, Verdict } from "./game.js" */

const DAILY_SIZE = 6;

/** @type {Puzzle<Game, Verdict, undefined>} */
export const rooks = {
  id: "rooks",
  firstRank: "bottom",
  complete: (game, api) => (game.rooks || game.size ? game : newPuzzle(today(), DAILY_SIZE, api)),
  judge,
  show,
  playOn: async ({ marked }) => (marked.playing ? pause().then(() => playing(marked)) : undefined),
  pick,
  actions: {
    plan: playPlan,
    reset: ({ game }) => restarted(game),
    place: ({ verdict }) => ({ size: String(verdict.side) }),
    daily: ({ api }) => newPuzzle(today(), DAILY_SIZE, api),
    random: ({ verdict, api }) => newPuzzle(randomSeed(), verdict.side, api),
    size: ({ verdict, api }, size) =>
      verdict.replay
        ? newPuzzle(randomSeed(), parseInt(size), api)
        : { size: String(parseInt(size)) },
  },
  reader: { readText },
  picture({ game, marked: { picked, tried }, verdict: { replay }, api }) {
    const shown = replay && picked && tried ? withSlide(game, replay, picked, tried) : game;
    return api.post("/peaceful-board/replay", { ...requestOf(shown), picture: "svg" });
  },
};

/**
 * @param {Context} context
 * @param {Square} square
 * @returns {Promise<Game | undefined>}
 */
async function pick({ game, marked, verdict, api }, square) {
  const { replay, rooks, side } = verdict;
  if (!replay) return place(verdict, square);
  if (replay.peaceful) return undefined;
  const name = nameOf(square, side);
  const selected = selectedRook(marked, verdict);
  if (same(selected, square)) {
    // A hint names its rook first, so a click on that rook is the start of following it.
    return marked.picked === name ? game : { ...game, hint: marked.hint, picked: name };
  }
  if (includes(rooks, square)) return { ...game, picked: name };
  if (!selected) return { ...game, tried: name };
  const picked = nameOf(selected, side);
  const next = withSlide(game, replay, picked, name);
  return (await replayOf(next, api)).legal ? next : { ...game, picked, tried: name };
}

/**
 * Puts a rook on a square, or takes it off.
 * @param {Verdict} verdict
 * @param {Square} square
 * @returns {Game}
 */
function place({ rooks, side }, square) {
  const others = rooks.filter((rook) => !same(rook, square));
  const placed = others.length < rooks.length ? others : [...rooks, square];
  return { rooks: namesOf(placed, side), size: placed.length < side ? String(side) : undefined };
}

/**
 * @param {Context} context
 * @returns {Promise<Game>}
 */
async function playPlan({ game, verdict: { replay, rooks, side }, api }) {
  const { plan = [] } = await api.post("/peaceful-board", { rooks, plan: true });
  const slides = plan.map(({ from, to }) => `${nameOf(from, side)}-${nameOf(to, side)}`);
  const before = goodPart(game, replay);
  return playing({ ...steppedTo(continued(before, slides), played(before).length), hinted: "1" });
}

/**
 * @param {Game} game
 * @returns {Game} The game one move on, and still being played out if it has more.
 */
function playing(game) {
  const next = steppedTo(game, played(game).length + 1);
  return { ...next, playing: isAtEnd(next) ? undefined : "1" };
}

/**
 * @param {string} seed
 * @param {number} size
 * @param {Api} api
 * @returns {Promise<Game>}
 */
async function newPuzzle(seed, size, api) {
  const { puzzle } = await api.post("/peaceful-board/puzzle", { seed, size });
  return { puzzle: seed, rooks: namesOf(puzzle.rooks, size) };
}

/**
 * @param {Context} context
 * @param {string} text
 * @param {Settings} settings
 * @returns {Promise<Reading<Game>>}
 */
async function readText({ api }, text, { countFrom }) {
  const request = { text, countFrom, moves: [] }; // Messages then write squares as the text does.
  const replay = countedFromZero(await api.post("/peaceful-board/replay", request), countFrom);
  const { rooks, textLines } = replay;
  if (rooks.length <= MAX_SIDE) return { game: { rooks: namesOf(rooks, rooks.length) }, textLines };
  const { text: verdict, tone = "plain" } = standingOf(replay);
  throw new TooLarge(verdict, tone);
}
