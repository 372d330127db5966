// The knight's tour. Each step is checked, and then the solver is asked whether it can be finished.

import { Board, MAX_SIDE, same } from "./board.js";
import { stepsIn, tourIn } from "./pasted.js";

/** @import { Schemas, Square } from "./api.js" */
/** @import { Panel } from "./panel.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @param {Panel} panel */
export function startKnight(panel) {
  const fields = {
    rows: panel.field("rows", HTMLInputElement),
    cols: panel.field("cols", HTMLInputElement),
    closed: panel.field("closed", HTMLInputElement),
  };
  let size = { rows: 8, cols: 8 };
  /** @type {Square[]} */
  let path = [];
  /** @type {Square[]} */
  let offered = [];
  /** The number shown on the first square. */
  let firstStep = 0;

  const board = new Board(panel.part("board"), {
    firstRank: "bottom",
    onPick: (square) => panel.act(() => show([...path, square])),
  });

  /**
   * @param {Square[]} steps
   * @returns {{ rows: number, cols: number, path: Square[], closed: boolean }}
   */
  const request = (steps, { rows, cols } = size) => ({
    rows,
    cols,
    path: steps,
    closed: fields.closed.checked,
  });

  /**
   * Shows `steps` if they are legal, and otherwise why the last is not.
   * @param {Square[]} steps
   * @returns {Promise<void>}
   */
  async function show(steps, on = size) {
    const verdict = await panel.ask("/knight-tour", request(steps, on));
    if (verdict.legal) adopt(steps, verdict, 0);
    await report(verdict);
  }

  /**
   * @param {Square[]} steps
   * @param {Schemas["TourVerdict"]} verdict
   * @param {number} first
   */
  function adopt(steps, { rows, cols, nextSquares = [] }, first) {
    [size, path, offered, firstStep] = [{ rows, cols }, steps, nextSquares, first];
    [fields.rows.value, fields.cols.value] = [String(rows), String(cols)];
  }

  /**
   * @param {Schemas["TourVerdict"]} verdict
   * @returns {Promise<void>}
   */
  async function report({ closed, fault, squareCount, visitedCount }) {
    draw({ wrong: fault?.square, isClosed: closed });
    panel.tally(`${visitedCount} of ${squareCount} squares`);
    if (!fault)
      return panel.say(`That is ${closed ? "a closed" : "an open"} knight’s tour.`, "good");
    if (fault.code !== "incomplete") return panel.say(board.withNames(fault.message), "bad");
    if (await solve())
      panel.say(path.length ? "This path can still be finished." : "Pick a square to start on.");
  }

  /** @returns {Promise<Schemas["Solution"] | undefined>} A tour, or nothing after saying why not. */
  async function solve() {
    const solution = await panel.ask("/knight-tour/solve", request(path));
    if (solution.outcome === "found") return solution;
    if (solution.fault) panel.say(board.withNames(solution.fault.message), "bad");
    else panel.say("The search could not tell whether this path can be finished.");
    return undefined;
  }

  /** @returns {Promise<void>} */
  async function hint() {
    const hinted = (await solve())?.next;
    if (!hinted) return;
    draw({ hinted });
    panel.say(`Try ${board.name(hinted)}.`, "good");
  }

  /** @returns {Promise<void>} */
  async function finish() {
    const tour = (await solve())?.path;
    if (tour) await show(tour);
  }

  /** @returns {Promise<void>} */
  async function resize() {
    if (!fields.rows.reportValidity() || !fields.cols.reportValidity()) return;
    await show([], { rows: fields.rows.valueAsNumber, cols: fields.cols.valueAsNumber });
  }

  /** @returns {Promise<void>} */
  async function load() {
    const tour = tourIn(panel.field("text", HTMLTextAreaElement).value, size);
    const verdict = await panel.ask("/knight-tour", { ...tour, closed: fields.closed.checked });
    if (Math.max(verdict.rows, verdict.cols) > MAX_SIDE) {
      const judgement = verdict.fault?.message ?? "That is a knight’s tour.";
      return panel.say(
        `${judgement} The board is too large to draw.`,
        verdict.valid ? "good" : "bad",
      );
    }
    adopt(stepsIn(tour, verdict), verdict, verdict.firstStep ?? 0);
    await report(verdict);
  }

  /** @param {{ wrong?: Square, hinted?: Square, isClosed?: boolean }} marks */
  function draw({ wrong, hinted, isClosed }) {
    panel.enable({ undo: path.length > 0, reset: path.length > 0 });
    board.draw(size.rows, size.cols, (square) => {
      const index = path.findIndex((step) => same(step, square));
      const [visited, fault] = [index >= 0, same(wrong, square)];
      const isOffered = offered.some((next) => same(next, square));
      const state = visited
        ? `step ${firstStep + index}`
        : isOffered
          ? "a knight’s move away"
          : "not visited";
      return {
        label: fault ? `${state}, the bad step` : state,
        text: visited ? String(firstStep + index) : "",
        classes: {
          visited,
          fault,
          offered: isOffered,
          head: same(path.at(-1), square),
          hinted: same(hinted, square),
        },
      };
    });
    const lines = document.createElementNS(SVG, "svg");
    lines.setAttribute("viewBox", `-0.5 -0.5 ${size.cols} ${size.rows}`);
    lines.append(line(isClosed ? [...path, path[0]] : path, "legal"));
    if (wrong) lines.append(line([...path.slice(-1), wrong], "broken"));
    board.overlay.replaceChildren(lines);
  }

  panel.bind({
    undo: () => show(path.slice(0, -1)),
    reset: () => show([]),
    closed: () => show(path),
    rows: resize,
    cols: resize,
    hint,
    finish,
    load,
  });
  panel.act(resize);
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
