// Shows a Reversi game.

import { element } from "../dom.js";
import { isAtEnd, listOf } from "../line.js";
import { includes, same } from "../squares.js";
import {
  COLORS,
  NAMES,
  canAdvise,
  canSolve,
  isComputerDue,
  isComputersTurn,
  playerOf,
} from "./game.js";
import { messageOf } from "./message.js";
import { drawReview } from "./review.js";
import { drawWrongBoard, wrongSquares } from "./wrong.js";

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
  const wrong = wrongSquares(game, verdict);
  panel.board.draw(board.length, board[0].length, (square) => {
    const look = lookOf(square, game, verdict, analysis);
    return { ...look, classes: { ...look.classes, differs: includes(wrong, square) } };
  });
  drawWrongBoard(panel, game, verdict);

  const [black, white] = /** @type {const} */ (["B", "W"]).map((side) =>
    element("span", `count ${side}`, `${NAMES[side]} ${discs[side]}`),
  );
  const total = isAtEnd(game) ? "" : ` of ${listOf(game.moves).length}`;
  panel.tally(black, " · ", white, ` · move ${moveCount}${total}`);
  if (analysis || !(game.hint || game.puzzle || game.review))
    panel.say(messageOf(game, verdict, analysis));

  panel.part("review").ariaPressed = String(Boolean(game.review));
  panel.part("figure").hidden = !game.review;
  panel.part("graph").setAttribute("max", String(listOf(game.moves).length));
  drawReview(panel, analysis?.review, moveCount);

  panel.fields = {
    size: `${board.length} × ${board[0].length}`,
    you: player,
    level: game.level,
    margins: game.margins,
    graph: String(moveCount),
  };
  panel.enable({
    hint: canAdvise(game, verdict),
    review: Boolean(
      game.review || (game.moves && canSolve(verdict) && !isComputerDue(game, verdict)),
    ),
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
function lookOf(square, game, verdict, { best, review } = {}) {
  const { board, fault, last, legalMoves, refusal, turn } = verdict;
  const cell = board[square[0]][square[1]];
  const offers = isComputersTurn(game, verdict) ? [] : legalMoves;
  const flips = offers.find((move) => same(move.square, square))?.flips;
  const option =
    game.margins || best?.exact ? best?.options?.find((it) => same(it.square, square)) : undefined;
  const text = option && marginText(option);
  const reviewed = review?.moves[verdict.moveCount];
  const isPlayed = same(reviewed?.square, square);
  const isBetter = reviewed?.loss && same(reviewed.best, square);
  const remarks = [
    flips ? `legal, flips ${flips.length}` : (COLORS[cell] ?? "empty"),
    text && `margin ${text}`,
    isPlayed && "played next",
    isBetter && "the better move",
  ];
  return {
    label: remarks.filter(Boolean).join(", "),
    text,
    affects: flips,
    classes: {
      [cell]: cell !== ".",
      offered: flips,
      "for-white": flips && turn === "W",
      margin: text,
      winning: (option?.margin ?? 0) > 0,
      played: isPlayed,
      last: same(last?.square, square),
      hinted: game.hint ? same(best?.next, square) : isBetter,
      fault: same((refusal ?? fault)?.square, square),
    },
  };
}

/**
 * @param {{ margin?: number, estimate?: number }} option
 * @returns {string} Such as `+4`, or `≈−2` if it is not proven.
 */
function marginText({ margin, estimate = 0 }) {
  const signed = (margin ?? estimate).toLocaleString("en", { signDisplay: "exceptZero" });
  return `${margin === undefined ? "≈" : ""}${signed.replace("-", "−")}`;
}
