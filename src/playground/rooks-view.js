// Draws the rooks, and the squares that one of them can reach.

import { Board } from "./board.js";
import { element } from "./dom.js";
import { includes, same } from "./squares.js";

/** @import { ReplyOf, Square } from "./api.js" */

/** @typedef {NonNullable<ReplyOf<"/peaceful-board/replay">["reach"]>[number]} Reach */
/** @typedef {{ side: number, rooks: Square[], reach?: Reach[], peaceful?: boolean }} Position */
/** @typedef {{ selected?: Square, hinted?: Square, wrong?: Square }} Marks */

export class RooksView {
  /**
   * @param {HTMLElement} root
   * @param {(square: Square) => void} onPick
   */
  constructor(root, onPick) {
    this.board = new Board(root, { firstRank: "bottom", onPick });
  }

  /**
   * @param {Position} position
   * @param {Marks} marks
   */
  draw({ side, rooks, reach, peaceful = false }, { selected, hinted, wrong }) {
    const chosen = rooks.findIndex((rook) => same(rook, selected));
    this.board.draw(side, side, (square) => {
      const isSelected = same(selected, square);
      const offered = reach?.[chosen] && isWithin(reach[chosen], rooks[chosen], square);
      const piece = isSelected ? "rook, selected" : "rook";
      return {
        label: includes(rooks, square) ? piece : offered ? "within reach" : "empty",
        classes: {
          selected: isSelected,
          offered,
          hinted: same(hinted, square),
          fault: same(wrong, square),
        },
      };
    });

    // The pieces are kept from one position to the next, so that they slide.
    const layer = this.board.overlay;
    if (layer.children.length !== rooks.length)
      layer.replaceChildren(...rooks.map(() => element("div", "rook")));
    layer.classList.toggle("peaceful", peaceful);
    layer.querySelectorAll("div").forEach((piece, index) => {
      piece.classList.toggle("chosen", index === chosen);
      piece.style.setProperty("--row", String(rooks[index][0]));
      piece.style.setProperty("--col", String(rooks[index][1]));
    });
  }
}

/**
 * @param {Reach} reach How far the API says that a rook can slide.
 * @param {Square} from
 * @param {Square} to
 * @returns {boolean}
 */
function isWithin({ up, down, left, right }, from, to) {
  const [rows, cols] = [to[0] - from[0], to[1] - from[1]];
  if (rows === 0) return cols !== 0 && -left <= cols && cols <= right;
  return cols === 0 && -up <= rows && rows <= down;
}
