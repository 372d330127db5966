// Puts a knight's verdict into words, with a way out of each dead end.

import { isAtEnd } from "../line.js";
import { nameOf } from "../squares.js";
import { puzzleTitle } from "../words.js";
import { cleared, keeping, onBoard, pathOf } from "./game.js";
import { tourText } from "./judge.js";

/** @import { Message, Offer } from "../panel.js" */
/** @import { Analysis, Game, Verdict } from "./game.js" */

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {Analysis} [analysis]
 * @returns {Message}
 */
export function messageOf(game, verdict, { solution } = {}) {
  const later = isAtEnd(game) ? undefined : verdict.record?.fault;
  const notes = [
    later ? `Later in this tour: ${later.message}` : puzzleTitle(game, verdict.valid),
    game.holes && "Hatched squares are holes.",
  ];
  const offer = solution?.outcome === "impossible" ? wayBack(game, solution) : undefined;
  return { ...statusOf(game, verdict, solution), notes, offer };
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {Analysis["solution"]} solution
 * @returns {Message}
 */
function statusOf(game, verdict, solution) {
  const { fault, refusal, rows, squareCount, visitedCount } = verdict;
  if (!fault) return { text: tourText(verdict), tone: "good" };
  if (game.hint && solution?.next && visitedCount < squareCount)
    return { text: `Try ${nameOf(solution.next, rows)}.`, tone: "hint" };
  const wrong = refusal ?? (fault.code === "incomplete" ? solution?.fault : fault);
  if (wrong) return { text: wrong.message, tone: "bad" };
  if (solution?.outcome === "unknown")
    return { text: "The search could not tell whether this path can be finished." };
  if (visitedCount === 0) return { text: "Pick a square to start on." };
  return { text: solution ? "This path can still be finished." : "Pick the next square." };
}

/**
 * @param {Game} game
 * @param {NonNullable<Analysis["solution"]>} solution
 * @returns {Offer}
 */
function wayBack(game, { fault, keep }) {
  if (keep) {
    const label = `Go back to ${pathOf(game)[keep - 1]}, from where it can be finished`;
    return { label, game: keeping(game, keep) };
  }
  const isHopeless =
    fault?.code === "no_tour_on_board" || (game.start && fault?.code === "no_tour_from_start");
  if (!isHopeless) return { label: "Start again", game: cleared(game) };
  if (game.closed) return { label: "Allow an open tour", game: { ...game, closed: undefined } };
  return { label: "Take a chessboard", game: onBoard(game, { rows: 8, cols: 8 }) };
}
