// Shows a Reversi game.

import { element } from "../dom.js";
import { isAtEnd, listOf } from "../line.js";
import { same } from "../squares.js";
import { canAdvise, canSolve, isComputersTurn, playerOf } from "./game.js";
import { COLORS, NAMES, messageOf } from "./message.js";

/** @import { Square } from "../api.js" */
/** @import { Look } from "../board.js" */
/** @import { Panel } from "../panel.js" */
/** @import { Analysis, Game, Verdict } from "./game.js" */

/**
 * @param {Panel} panel
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {Analysis} [analysis]
 */
export function show(panel, game, verdict, analysis) {
  const { board, discs, moveCount } = verdict;
  const player = playerOf(game, verdict);
  panel.board.draw(board.length, board[0].length, (at) => lookOf(at, game, verdict, analysis));

  const [black, white] = /** @type {const} */ (["B", "W"]).map((side) =>
    element("span", `count ${side}`, `${NAMES[side]} ${discs[side]}`),
  );
  const total = isAtEnd(game) ? "" : ` of ${listOf(game.moves).length}`;
  panel.tally(black, " · ", white, ` · move ${moveCount}${total}`);
  if (analysis || !(game.hint || game.puzzle)) panel.say(messageOf(game, verdict, analysis));

  panel.fields = {
    size: `${board.length} × ${board[0].length}`,
    you: player,
    level: game.level,
    margins: game.margins,
  };
  panel.enable({
    hint: canAdvise(game, verdict),
    you: canSolve(verdict) && !game.puzzle,
    level: Boolean(player) && !game.puzzle,
    margins: canSolve(verdict),
  });
}

/**
 * @param {Square} square
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {Analysis} [analysis]
 * @returns {Look}
 */
function lookOf(square, game, verdict, { best } = {}) {
  const { board, fault, last, legalMoves, refusal, turn } = verdict;
  const cell = board[square[0]][square[1]];
  const offers = isComputersTurn(game, verdict) ? [] : legalMoves;
  const flips = offers.find((move) => same(move.square, square))?.flips;
  const margin = best?.options?.find((option) => same(option.square, square))?.margin;
  const text = margin?.toLocaleString("en", { signDisplay: "exceptZero" }).replace("-", "−");
  const label = flips ? `legal, flips ${flips.length}` : (COLORS[cell] ?? "empty");
  return {
    label: text ? `${label}, margin ${text}` : label,
    text,
    affects: flips,
    classes: {
      [cell]: cell !== ".",
      offered: flips,
      "for-white": flips && turn === "W",
      margin: text,
      winning: margin !== undefined && margin > 0,
      last: same(last?.square, square),
      hinted: game.hint && same(best?.next, square),
      fault: same((refusal ?? fault)?.square, square),
    },
  };
}
