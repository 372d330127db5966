// Shows the rooks, the squares that one of them can reach, and their verdict.

import { element } from "../dom.js";
import { includes, nameOf, same } from "../squares.js";
import { count, puzzleTitle } from "../words.js";
import { selectedRook } from "./game.js";

/** @import { Square } from "../api.js" */
/** @import { Board } from "../board.js" */
/** @import { Message, Panel } from "../panel.js" */
/** @import { Game, Replay, Verdict } from "./game.js" */

/**
 * @param {Panel} panel
 * @param {Game} game
 * @param {Verdict} verdict
 */
export function show(panel, game, verdict) {
  const { replay, rooks, side } = verdict;
  const isUnsolved = replay?.peaceful === false;
  draw(panel.board, game, verdict);
  panel.tally(
    replay
      ? `${count(replay.distance, "move")} made · the fewest is ${replay.minMoves}`
      : `${rooks.length} of ${side} rooks placed`,
  );
  const rule = isUnsolved && replay.distance === 0 && "Each square that a rook slides is one move.";
  const names = replay?.sharing?.map((rook) => nameOf(rooks[rook], side)) ?? [];
  const sharing = names.length > 0 && `Sharing a row or a column: ${names.sort().join(", ")}.`;
  panel.say({
    ...statusOf(game, verdict),
    notes: [puzzleTitle(game, replay?.peaceful), rule, sharing],
  });
  panel.fields = { size: `${side} × ${side}` };
  panel.enable({
    hint: isUnsolved,
    plan: isUnsolved,
    reset: Boolean(game.moves),
    save: Boolean(replay),
  });
}

/**
 * @param {Replay} replay
 * @returns {Message}
 */
export function standingOf({ distance, fault, minMoves, optimal, peaceful, remaining }) {
  if (fault) return { text: fault.message, tone: "bad" };
  if (!peaceful) return { text: `Peace is ${count(remaining, "move")} away.` };
  const excess = `with ${count(distance - minMoves, "move")} more than needed`;
  return { text: `Peaceful, ${optimal ? "in the fewest moves" : excess}.`, tone: "good" };
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @returns {Message}
 */
function statusOf({ hint, picked, tried }, { refusal, replay, side }) {
  if (!replay) return { text: "Pick a square to put a rook on, or a rook to take it off." };
  if (refusal) return { text: refusal.message, tone: "bad" };
  if (hint && replay.next) {
    const { from, to } = replay.next;
    return { text: `Slide ${nameOf(from, side)} to ${nameOf(to, side)}.`, tone: "hint" };
  }
  if (picked) return { text: `Pick the square to slide ${picked} to.` };
  return tried ? { text: "Pick a rook first." } : standingOf(replay);
}

/**
 * @param {Board} board
 * @param {Game} game
 * @param {Verdict} verdict
 */
function draw(board, game, verdict) {
  const { refusal, replay, rooks, side } = verdict;
  const selected = selectedRook(game, verdict);
  const chosen = rooks.findIndex((rook) => same(rook, selected));
  const reach = replay?.reach?.[chosen];
  board.draw(side, side, (square) => {
    const isSelected = same(selected, square);
    const offered = reach && isWithin(reach, rooks[chosen], square);
    const piece = isSelected ? "rook, selected" : "rook";
    return {
      label: includes(rooks, square) ? piece : offered ? "within reach" : "empty",
      classes: {
        selected: isSelected,
        sharing: replay?.sharing?.some((rook) => same(rooks[rook], square)),
        offered,
        hinted: game.hint && same(replay?.next?.to, square),
        fault: same((refusal ?? replay?.fault)?.square, square),
      },
    };
  });

  // The pieces are kept from one position to the next, so that they slide.
  const layer = board.overlay;
  if (layer.children.length !== rooks.length)
    layer.replaceChildren(...rooks.map(() => element("div", "rook")));
  layer.classList.toggle("peaceful", replay?.peaceful ?? false);
  layer.querySelectorAll("div").forEach((piece, index) => {
    piece.classList.toggle("chosen", index === chosen);
    piece.style.setProperty("--row", String(rooks[index][0]));
    piece.style.setProperty("--col", String(rooks[index][1]));
  });
}

/**
 * @param {NonNullable<Replay["reach"]>[number]} reach How far the API says that a rook can slide.
 * @param {Square} from
 * @param {Square} to
 * @returns {boolean}
 */
function isWithin({ up, down, left, right }, from, to) {
  const rows = to[0] - from[0];
  const cols = to[1] - from[1];
  if (rows === 0) return cols !== 0 && -left <= cols && cols <= right;
  return cols === 0 && -up <= rows && rows <= down;
}
