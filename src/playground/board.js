// A grid of squares that works by pointer and by keyboard.

import { element } from "./dom.js";
import { MAX_SIDE, mapSquares, nameOf } from "./squares.js";

/** @import { Square } from "./api.js" */

/**
 * How a square looks: what a screen reader says after its name, its classes, and its text.
 * @typedef {{ label: string, classes: Record<string, unknown>, text?: string }} Look
 */

/** @type {Record<string, Square>} */
const KEYS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -MAX_SIDE],
  End: [0, MAX_SIDE],
};

export class Board {
  rows = 0;
  cols = 0;
  /** A layer over the squares, for lines and sliding pieces. */
  overlay = element("div", "overlay");
  #root;
  #options;
  /** @type {HTMLElement[][]} */
  #squares = [];

  /**
   * @param {HTMLElement} root
   * @param {object} options
   * @param {"top" | "bottom"} options.firstRank Which row has rank 1.
   * @param {(square: Square) => void} options.onPick
   * @param {(square: Square | undefined) => void} [options.onPoint] Hover or focus has moved.
   */
  constructor(root, options) {
    this.#root = root;
    this.#options = options;
  }

  /**
   * @param {Square} square
   * @returns {string} A name such as `f5`.
   */
  name(square) {
    return nameOf(square, this.#options.firstRank === "top" ? undefined : this.rows);
  }

  /**
   * @param {number} rows
   * @param {number} cols
   * @param {(square: Square) => Look} look
   */
  draw(rows, cols, look) {
    if (rows !== this.rows || cols !== this.cols) this.#build(rows, cols);
    this.#squares.forEach((squares, row) =>
      squares.forEach((square, col) => {
        const { label, classes, text = "" } = look([row, col]);
        square.className = ["square", ...Object.keys(classes).filter((name) => classes[name])].join(
          " ",
        );
        square.ariaLabel = `${this.name([row, col])}, ${label}`;
        square.children[0].textContent = text;
      }),
    );
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  #build(rows, cols) {
    Object.assign(this, { rows, cols });
    this.#root.style.setProperty("--rows", String(rows));
    this.#root.style.setProperty("--cols", String(cols));
    this.#squares = mapSquares(rows, cols, (square) => this.#square(square));
    this.#squares[0][0].tabIndex = 0;
    const lines = this.#squares.map((squares) =>
      Object.assign(element("div", "", ...squares), { role: "row" }),
    );
    const grid = Object.assign(element("div", "", ...lines), {
      role: "grid",
      ariaLabel: this.#root.dataset.label,
    });
    const files = element(
      "div",
      "files",
      ...this.#squares[0].map((_, col) => element("span", "", this.name([0, col])[0])),
    );
    const ranks = element(
      "div",
      "ranks",
      ...this.#squares.map((_, row) => element("span", "", this.name([row, 0]).slice(1))),
    );
    for (const decoration of [files, ranks, this.overlay]) decoration.ariaHidden = "true";
    this.#root.replaceChildren(files, ranks, grid, this.overlay);
  }

  /**
   * @param {Square} at
   * @returns {HTMLElement}
   */
  #square(at) {
    const { onPick, onPoint } = this.#options;
    const square = Object.assign(element("button", "square", element("span", "")), {
      role: "gridcell",
      tabIndex: -1,
    });
    square.dataset.shade = String((this.rows - at[0] + at[1]) % 2);
    square.addEventListener("click", (event) => {
      // The second click of a double-click would be judged as a move of its own.
      if (event.detail < 2) onPick(at);
    });
    square.addEventListener("keydown", (event) => this.#moveFocus(event, at));
    square.addEventListener("focus", () => {
      for (const other of this.#squares.flat()) other.tabIndex = other === square ? 0 : -1;
    });
    for (const event of ["pointerenter", "focus"])
      square.addEventListener(event, () => onPoint?.(at));
    for (const event of ["pointerleave", "blur"])
      square.addEventListener(event, () => onPoint?.(undefined));
    return square;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Square} from
   */
  #moveFocus(event, [row, col]) {
    const step = KEYS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#squares[clamp(row + step[0], this.rows)][clamp(col + step[1], this.cols)].focus();
  }
}

/**
 * @param {number} index
 * @param {number} length
 * @returns {number}
 */
function clamp(index, length) {
  return Math.max(0, Math.min(index, length - 1));
}
