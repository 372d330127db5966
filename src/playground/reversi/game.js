// A Reversi game as the address holds it, and what the API is asked about it.

import { parseJson } from "../api.js";
import { pause } from "../dom.js";
import { advanced, continued, isAtEnd, listOf, played, steppedTo } from "../line.js";
import { countedFromZero, nameOf } from "../squares.js";
import { randomSeed } from "../words.js";

/** @import { Api, ReplyOf, RequestOf } from "../api.js" */
/** @import { Line } from "../line.js" */

/**
 * @typedef {object} Setup
 * @property {string} [rows] The size of the usual opening.
 * @property {string} [cols]
 * @property {string} [board] Or a position, and who moves in it.
 * @property {string} [turn]
 * @property {string} [puzzle] The seed, if the position is a puzzle. The player then has `turn`.
 * @property {string} [you] The player's colour against the computer; none to play both sides.
 * @property {string} [swapped] Set if the player took that colour after the first move.
 * @property {string} [mine] Set if the player has moved in this game. No address holds it.
 * @property {string} [variant] Set if the game is won by other rules, which the computer does not know.
 * @property {string} [level]
 * @property {string} [margins] Set to show each move's margin.
 */
/** @typedef {Line & Setup} Game */
/** @typedef {ReplyOf<"/reversi-game">} Position */
/**
 * @typedef {object} Surroundings
 * @property {Position} [record] The end of a pasted game.
 * @property {Position["fault"]} [refusal] What is wrong with the square that was tried.
 * @property {boolean} playerPassed Whether the computer has just moved twice.
 */
/** @typedef {Position & Surroundings} Verdict */
/** @typedef {NonNullable<Position["review"]>} Review */
/** @typedef {{ best?: ReplyOf<"/reversi-game/solve">, review?: Review }} Analysis */
/** @typedef {import("../puzzle.js").Context<Game, Verdict>} Context */

export const NAMES = { B: "Black", W: "White" };
/** @type {Record<string, string | undefined>} */
export const COLORS = { B: "black", W: "white" };
/** The largest board that the API will search. */
const MAX_SOLVED_SIDE = 8;

/**
 * @param {Game} game
 * @returns {Pick<RequestOf<"/reversi-game">, "board" | "turn" | "rows" | "cols" | "moves" | "names">}
 */
export function requestOf(game) {
  const { board, turn, rows, cols } = game;
  const moves = { moves: played(game).join(""), names: true };
  if (board) return { board: listOf(board), turn: turn === "W" ? "W" : "B", ...moves };
  return { rows: parseJson(rows), cols: parseJson(cols), ...moves };
}

/**
 * @param {Game} game
 * @returns {RequestOf<"/reversi-game">} At the end of a pasted game, the request that read it.
 */
export function fullRequestOf(game) {
  return (isAtEnd(game) && parseJson(game.pasted)) || requestOf(game);
}

/**
 * @param {RequestOf<"/reversi-game">} request
 * @param {Api} api
 * @returns {Promise<Position>}
 */
export async function read(request, api) {
  return countedFromZero(await api.post("/reversi-game", request), request.countFrom);
}

/**
 * @param {Game} game
 * @param {Api} api
 * @returns {Promise<Verdict>}
 */
export async function judge(game, api) {
  const ask = (/** @type {Game} */ game) => read(fullRequestOf(game), api);
  const count = played(game).length;
  const record = game.pasted ? await ask(steppedTo(game, Infinity)) : undefined;
  const before = colorOf(game) && count > 1 ? await ask(steppedTo(game, count - 1)) : undefined;
  const position = await ask(game);
  const tried = game.tried ? await ask(withMove(game, position, game.tried)) : undefined;
  const playerPassed = Boolean(before?.passed && before.turn !== colorOf(game));
  const variant = /** @type {Position["variant"]} */ (game.variant) ?? record?.variant;
  // No request here names the variant, so the API goes by the usual rules.
  const rules = variant && { variant, winner: undefined, score: undefined };
  return { ...position, ...rules, record, refusal: tried?.fault, playerPassed };
}

/**
 * @param {Context} context
 * @returns {Promise<Analysis>}
 */
export async function analyse({ marked: game, verdict, api }) {
  const all = canAdvise(game, verdict) && Boolean(game.hint || game.margins);
  const isPuzzleBegun = game.puzzle && verdict.moveCount > 0 && !isComputerDue(game, verdict);
  const review = game.review && canSolve(verdict) ? await reviewOf(game, api) : undefined;
  if (!all && !isPuzzleBegun) return { review };
  return { review, best: await api.post("/reversi-game/solve", { ...requestOf(game), all }) };
}

/**
 * @param {Game} game
 * @param {Api} api
 * @returns {Promise<Review | undefined>} That of all its moves, wherever the board stands.
 */
export async function reviewOf(game, api) {
  return (await read({ ...fullRequestOf(steppedTo(game, Infinity)), review: true }, api)).review;
}

/**
 * @param {Context} context
 * @returns {Promise<Game | undefined>} The game after the computer's move, if one is due.
 */
export async function playOn({ game, verdict, api }) {
  if (!isComputerDue(game, verdict)) return undefined;
  const level = game.puzzle ? undefined : Number(game.level);
  const request = { ...requestOf(game), level, seed: randomSeed() };
  const [{ next, after }] = await Promise.all([api.post("/reversi-game/solve", request), pause()]);
  if (!next || !after) return undefined;
  const answered = continued(game, [nameOf(next)]);
  api.foresee("/reversi-game", requestOf(answered), after);
  return answered;
}

/**
 * @param {Game} game
 * @param {Position} position
 * @param {string} move
 * @returns {Game} The game after `move`. The computer answers it afresh, even if it did before.
 */
export function withMove(game, position, move) {
  // An address may hold bad moves, which the board does not show.
  const shown = steppedTo(game, position.moveCount);
  return playerOf(game, position) ? continued(shown, [move]) : advanced(shown, move);
}

/**
 * @param {Position} position
 * @returns {boolean} Whether the API can search it.
 */
export function canSolve({ board, variant }) {
  return !variant && Math.max(board.length, board[0].length) <= MAX_SOLVED_SIDE;
}

/**
 * @param {Game} game
 * @param {Position} position
 * @returns {boolean} Whether the player is to move, on a board that can be searched.
 */
export function canAdvise(game, position) {
  return canSolve(position) && !position.over && !isComputersTurn(game, position);
}

/**
 * @param {Game} game
 * @param {Position} position
 * @returns {"B" | "W" | undefined} The player's colour, if the computer has the other.
 */
export function playerOf(game, position) {
  return canSolve(position) ? colorOf(game) : undefined;
}

/**
 * @param {Game} game
 * @param {Position} position
 * @returns {boolean}
 */
export function isComputersTurn(game, position) {
  const player = playerOf(game, position);
  return Boolean(player && position.turn && position.turn !== player);
}

/**
 * @param {Game} game
 * @param {Position} position
 * @returns {boolean} Whether the computer moves now. It leaves moves that were stepped back alone.
 */
export function isComputerDue(game, position) {
  return isComputersTurn(game, position) && position.legal && isAtEnd(game);
}

/**
 * @param {Game} game
 * @returns {string[] | undefined} The wrong board that a program showed for the position on screen.
 */
export function wrongBoardOf(game) {
  return game.shown && isAtEnd(game) ? listOf(game.shown) : undefined;
}

/**
 * @param {Game} game
 * @returns {"B" | "W" | undefined}
 */
function colorOf({ puzzle, turn, you }) {
  const color = puzzle ? turn : you;
  return color === "B" || color === "W" ? color : undefined;
}
