// Shows a knight's board: its holes, the numbered path and the line that joins it.

import { svgElement } from "../dom.js";
import { includes, same } from "../squares.js";
import { count } from "../words.js";
import { needsSearch } from "./judge.js";
import { messageOf } from "./message.js";

/** @import { Square } from "../api.js" */
/** @import { Board } from "../board.js" */
/** @import { Panel } from "../panel.js" */
/** @import { Analysis, Game, Verdict } from "./game.js" */

/**
 * @param {Panel} panel
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {Analysis} [analysis]
 */
export function show(panel, game, verdict, analysis) {
  const { squareCount, visitedCount } = verdict;
  draw(panel.board, verdict, game.hint ? analysis?.solution?.next : undefined);
  panel.tally(`${visitedCount} of ${count(squareCount, "square")}`);
  if (analysis || !needsSearch(game, verdict)) panel.say(messageOf(game, verdict, analysis));

  const { rows, cols, closed, difficulty } = game;
  panel.fields = { rows, cols, closed, difficulty, warn: game.quiet ? "" : "1" };
  panel.enable({
    hint: visitedCount < squareCount,
    finish: visitedCount < squareCount,
    reset: Boolean(game.moves || game.from || game.pasted),
  });
}

/**
 * @param {Board} board
 * @param {Verdict} verdict
 * @param {Square | undefined} hinted
 */
function draw(board, verdict, hinted) {
  const { rows, cols, path = [], holes, nextSquares, closed, firstStep = 1 } = verdict;
  const fault = verdict.refusal ?? verdict.fault;
  const wrong = fault?.squares ?? (fault?.square ? [fault.square] : []);
  const numbers = new Map(path.map((square, index) => [String(square), firstStep + index]));
  board.draw(rows, cols, (square) => {
    const number = numbers.get(String(square));
    const hole = includes(holes, square);
    const offered = includes(nextSquares, square);
    const isWrong = includes(wrong, square);
    const free = hole ? "a hole" : offered ? "a knight’s move away" : "not visited";
    const label = number === undefined ? free : `step ${number}`;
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

  const lines = [
    line(closed ? [...path, path[0]] : path, "legal"),
    ...wrong.map((square) => line([...path.slice(-1), square], "broken")),
  ];
  board.overlay.replaceChildren(
    svgElement("svg", { viewBox: `-0.5 -0.5 ${cols} ${rows}` }, ...lines),
  );
}

/**
 * @param {Square[]} squares
 * @param {string} className
 * @returns {SVGElement}
 */
function line(squares, className) {
  const points = squares.map(([row, col]) => `${col},${row}`).join(" ");
  return svgElement("polyline", { points, class: className });
}
