// Puts a Reversi game's verdict into words.

import { gameOf } from "../address.js";
import { helpText } from "../help.js";
import { continued, listOf, isAtEnd, restarted, steppedTo } from "../line.js";
import { nameOf } from "../squares.js";
import { count, puzzleTitle } from "../words.js";
import {
  COLORS,
  NAMES,
  canAdvise,
  canSolve,
  isComputerDue,
  isComputersTurn,
  playerOf,
} from "./game.js";
import { reviewMessage } from "./review.js";
import { wrongBoardText } from "./wrong.js";

/** @import { Message, Offer } from "../panel.js" */
/** @import { Analysis, Game, Verdict } from "./game.js" */

const OTHER = /** @type {const} */ ({ B: "W", W: "B" });

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {Analysis} [analysis]
 * @returns {Message}
 */
export function messageOf(game, verdict, { best, review } = {}) {
  const reviewed = review && reviewMessage(game, review, verdict.moveCount);
  const back = game.reviewed && { label: "Back to the reviewed game", game: gameOf(game.reviewed) };
  const standing = { ...standingOf(game, verdict, best), ...reviewed };
  standing.offer ??= back || undefined;
  const aside = refusalOf(verdict) ?? hintOf(game, verdict, best);
  if (!aside) return standing;
  const hasFailed = game.puzzle && standing.tone === "bad";
  return { ...standing, ...aside, notes: hasFailed ? [standing.text] : standing.notes };
}

/**
 * @param {Verdict} verdict
 * @returns {Message | undefined}
 */
function refusalOf({ refusal }) {
  return refusal && { text: refusal.message, tone: "bad" };
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {Analysis["best"]} best
 * @returns {Message | undefined}
 */
function hintOf(game, verdict, best) {
  if (!game.hint || !best?.next || !canAdvise(game, verdict)) return undefined;
  const { margin, next } = best;
  const why = margin === undefined ? "" : `: with best play it ${outcomeOf(margin)}`;
  return { text: `Try ${nameOf(next)}${why}.`, tone: "hint" };
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {Analysis["best"]} best
 * @returns {Message} How the game stands.
 */
function standingOf(game, verdict, best) {
  const { fault, over, winner } = verdict;
  const record = recordNote(game, verdict);
  const notes = [record, (!record || verdict.variant) && opponentNote(game, verdict)];
  const offer = computerOffer(game, verdict);
  if (fault) return { text: fault.message, tone: "bad", notes, offer };
  const wrongBoard = wrongBoardText(game, verdict);
  if (wrongBoard) return { text: wrongBoard, tone: "bad", offer };
  if (game.puzzle) return puzzleStanding(game, verdict, best);
  if (!over) return { text: turnText(game, verdict), notes, offer };
  const player = game.mine && !game.swapped && playerOf(game, verdict);
  const hasWon = player && player === winner;
  const text = `${hasWon ? "You have won!" : "The game is over."} ${resultText(verdict)}`;
  const isMisrecorded = verdict.result?.agrees === false;
  return { text: text.trim(), tone: hasWon ? "good" : isMisrecorded ? "bad" : "plain", notes };
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {Analysis["best"]} best
 * @returns {Message}
 */
function puzzleStanding(game, verdict, best) {
  const player = playerOf(game, verdict);
  const title = puzzleTitle(game);
  const offer = { label: "Try the puzzle again", game: restarted(game) };
  if (verdict.over) {
    const result = resultText(verdict);
    const solved = helpText(game) ? `Puzzle solved ${helpText(game)}.` : "Puzzle solved!";
    if (verdict.winner === player)
      return { text: `${solved} ${result}`, tone: "good", notes: [title] };
    return { text: `Puzzle failed. ${result}`, tone: "bad", notes: [title], offer };
  }
  const text = turnText(game, verdict);
  if (verdict.moveCount === 0)
    return { text, notes: [title, "Only one move wins: find it, and play the win out."] };
  if (best?.margin === undefined) return { text, notes: [title] };
  const margin = verdict.turn === player ? best.margin : -best.margin;
  if (margin > 0) return { text, notes: [title, "Right: the win is still yours."] };
  return { text: "Puzzle failed: the win has gone.", tone: "bad", notes: [text], offer };
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @returns {string}
 */
function turnText(game, verdict) {
  const { passed, playerPassed, turn = "B" } = verdict;
  const ownPass = playerPassed ? "You had no move, so the computer moved again. " : "";
  const pass = passed ? `${NAMES[OTHER[turn]]} has no move and passes. ` : ownPass;
  if (isComputerDue(game, verdict)) return `${pass}The computer is thinking…`;
  if (isComputersTurn(game, verdict)) return `${pass}The computer moved next. Step on or back.`;
  const next = playerOf(game, verdict) ? `Your move, as ${COLORS[turn]}` : `${NAMES[turn]} to move`;
  return `${pass}${next}.`;
}

/**
 * @param {Verdict} verdict
 * @returns {string} Nothing for a variant, whose winner the API leaves open.
 */
function resultText({ discs, score, winner }) {
  if (!score || !winner) return "";
  const numbers = `${Math.max(score.B, score.W)}–${Math.min(score.B, score.W)}`;
  const result = `${winner === "draw" ? "A draw" : `${NAMES[winner]} wins`}, ${numbers}`;
  const empty = score.B + score.W - discs.B - discs.W;
  const share = winner === "draw" ? "shared" : "for the winner";
  return `${result}${empty ? `, with ${count(empty, "empty square")} ${share}` : ""}.`;
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @returns {Offer | undefined}
 */
function computerOffer(game, verdict) {
  if (!isComputersTurn(game, verdict) || isComputerDue(game, verdict)) return undefined;
  return { label: "Let the computer move", game: continued(steppedTo(game, verdict.moveCount)) };
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @returns {string | undefined}
 */
function recordNote(game, { record }) {
  if (game.shown && !isAtEnd(game))
    return `Later in this game: the board after move ${listOf(game.moves).length} is wrong.`;
  if (!isAtEnd(game)) return record?.fault && `Later in this game: ${record.fault.message}`;
  if (record?.result?.agrees === undefined) return undefined;
  const { agrees, written } = record.result;
  return `The record’s result, ${written}, ${agrees ? "agrees" : "does not agree"} with the board.`;
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @returns {string | undefined}
 */
function opponentNote(game, verdict) {
  const player = playerOf(game, verdict);
  const variant = verdict.variant === "anti" ? "anti-Othello" : "a game with komi";
  if (verdict.variant) return `This is ${variant}, so there is no hint, review or winner here.`;
  if (verdict.over) return undefined;
  if (player) return `The computer plays ${COLORS[OTHER[player]]}.`;
  if (canSolve(verdict)) return "You play both sides.";
  return "You play both sides: the computer plays on boards of up to 8 × 8.";
}

/**
 * @param {number} margin
 * @returns {string}
 */
function outcomeOf(margin) {
  return margin === 0 ? "draws" : `${margin > 0 ? "wins" : "loses"} by ${Math.abs(margin)}`;
}
