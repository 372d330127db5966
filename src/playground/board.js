// A grid of squares that works by pointer and by keyboard.

import { element } from "./dom.js";
import { MAX_SIDE, includes, mapSquares, nameOf } from "./squares.js";

/** @import { Square } from "./api.js" */

/**
 * @typedef {object} Look
 * @property {string} label What a screen reader says after the square's name.
 * @property {Record<string, unknown>} classes
 * @property {string} [text]
 * @property {Square[]} [affects] Squares that light up while this one is pointed at.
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
  /** @type {(square: Square) => void} */
  onPick = () => {};
  /** A layer over the squares, for lines and sliding pieces. */
  overlay = element("div", "overlay");
  #root;
  #firstRank;
  /** @type {HTMLElement[][]} */
  #squares = [];
  /** @type {Look[][]} */
  #looks = [];
  /** @type {Square | undefined} */
  #pointedAt;

  /**
   * @param {HTMLElement} root
   * @param {"top" | "bottom"} firstRank Which row has rank 1.
   */
  constructor(root, firstRank) {
    this.#root = root;
    this.#firstRank = firstRank;
  }

  /**
   * @param {number} rows
   * @param {number} cols
   * @param {(square: Square) => Look} look
   */
  draw(rows, cols, look) {
    this.#looks = mapSquares(rows, cols, look);
    if (rows !== this.#squares.length || cols !== this.#squares[0].length) this.#build(rows, cols);
    this.#paint();
  }

  /** On a phone, the controls that start a game are a screen away from its board. */
  reveal() {
    this.#root.scrollIntoView({ block: "nearest" });
  }

  focus() {
    const square = this.#squares.flat().find((square) => square.tabIndex === 0);
    square?.focus({ preventScroll: true });
  }

  #paint() {
    const at = this.#pointedAt;
    const affected = at && this.#looks[at[0]]?.[at[1]]?.affects;
    this.#squares.forEach((squares, row) =>
      squares.forEach((square, col) => {
        const { label, classes, text = "" } = this.#looks[row][col];
        const all = { square: true, affected: includes(affected, [row, col]), ...classes };
        const names = Object.entries(all).flatMap(([name, isSet]) => (isSet ? [name] : []));
        square.className = names.join(" ");
        square.ariaLabel = `${this.#name([row, col])}, ${label}`;
        square.children[0].textContent = text;
      }),
    );
  }

  /** @param {Square | undefined} square Where the pointer or the focus has gone. */
  #point(square) {
    this.#pointedAt = square;
    this.#paint();
  }

  /**
   * @param {Square} square
   * @returns {string}
   */
  #name(square) {
    return nameOf(square, this.#firstRank === "top" ? undefined : this.#looks.length);
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  #build(rows, cols) {
    // Removing a square that has the focus would paint the board while it is half built.
    this.#squares = [];
    this.#root.replaceChildren();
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
      ...this.#squares[0].map((_, col) => element("span", "", this.#name([0, col])[0])),
    );
    const ranks = element(
      "div",
      "ranks",
      ...this.#squares.map((_, row) => element("span", "", this.#name([row, 0]).slice(1))),
    );
    for (const decoration of [files, ranks, this.overlay]) decoration.ariaHidden = "true";
    this.#root.replaceChildren(files, ranks, grid, this.overlay);
  }

  /**
   * @param {Square} at
   * @returns {HTMLElement}
   */
  #square(at) {
    const square = Object.assign(element("button", "square", element("span", "")), {
      role: "gridcell",
      tabIndex: -1,
    });
    square.dataset.shade = String((this.#looks.length - at[0] + at[1]) % 2);
    square.addEventListener("click", (event) => {
      // The second click of a double-click would be judged as a move of its own.
      if (event.detail < 2) this.onPick(at);
    });
    square.addEventListener("keydown", (event) => this.#moveFocus(event, at));
    square.addEventListener("focus", () => {
      for (const other of this.#squares.flat()) other.tabIndex = other === square ? 0 : -1;
    });
    for (const event of ["pointerenter", "focus"])
      square.addEventListener(event, () => this.#point(at));
    for (const event of ["pointerleave", "blur"])
      square.addEventListener(event, () => this.#point(undefined));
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
    const squares = this.#squares[clamp(row + step[0], this.#squares.length)];
    squares[clamp(col + step[1], squares.length)].focus();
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
