// Draws a knight's board: its holes, the numbered path and the line that joins it.

import { Board } from "./board.js";
import { includes, same } from "./squares.js";

/** @import { ReplyOf, Square } from "./api.js" */

/** @typedef {ReplyOf<"/knight-tour">} Tour */
/** @typedef {{ fault?: Tour["fault"], hinted?: Square }} Marks */

const SVG = "http://www.w3.org/2000/svg";

export class KnightView {
  /**
   * @param {HTMLElement} root
   * @param {(square: Square) => void} onPick
   */
  constructor(root, onPick) {
    this.board = new Board(root, { firstRank: "bottom", onPick });
  }

  /**
   * @param {Tour} tour
   * @param {Marks} marks
   */
  draw({ rows, cols, path = [], holes, nextSquares, closed, firstStep = 0 }, { fault, hinted }) {
    const wrong =
      fault?.step === undefined ? [] : (fault.squares ?? (fault.square ? [fault.square] : []));
    const numbers = new Map(path.map((square, index) => [String(square), firstStep + index]));
    this.board.draw(rows, cols, (square) => {
      const number = numbers.get(String(square));
      const [hole, offered] = [includes(holes, square), includes(nextSquares, square)];
      const free = hole ? "a hole" : offered ? "a knight’s move away" : "not visited";
      const label = number === undefined ? free : `step ${number}`;
      const isWrong = includes(wrong, square);
      return {
        label: isWrong ? `${label}, bad step ${fault?.step}` : label,
        text: String(number ?? (isWrong ? fault?.step : undefined) ?? ""),
        classes: {
          hole,
          offered,
          visited: number !== undefined,
          head: same(path.at(-1), square),
          hinted: same(hinted, square),
          fault: isWrong,
        },
      };
    });

    const lines = document.createElementNS(SVG, "svg");
    lines.setAttribute("viewBox", `-0.5 -0.5 ${cols} ${rows}`);
    lines.append(line(closed ? [...path, path[0]] : path, "legal"));
    lines.append(...wrong.map((square) => line([...path.slice(-1), square], "broken")));
    this.board.overlay.replaceChildren(lines);
  }
}

/**
 * @param {Square[]} squares
 * @param {string} className
 * @returns {SVGElement}
 */
function line(squares, className) {
  const drawn = document.createElementNS(SVG, "polyline");
  drawn.setAttribute("points", squares.map(([row, col]) => `${col},${row}`).join(" "));
  drawn.classList.add(className);
  return drawn;
}
