// Reversi. The page keeps only where the game began and the moves; the API says the rest.

import { Board, same } from "./board.js";
import { movesIn, positionIn } from "./pasted.js";

/** @import { Schemas, Square } from "./api.js" */
/** @import { Panel } from "./panel.js" */

/** @typedef {Pick<Schemas["GameRequest"], "rows" | "board" | "turn">} Origin */

const NAMES = { B: "Black", W: "White" };
/** @type {Record<string, string>} */
const CELLS = { B: "black", W: "white", ".": "empty" };

/** @param {Panel} panel */
export function startReversi(panel) {
  /** @type {Origin} */
  let origin = {};
  /** @type {string[]} Every move known, those that were undone too. */
  let moves = [];
  /** @type {Schemas["GameVerdict"] | undefined} */
  let game;
  /** @type {Square | undefined} */
  let pointedAt;

  const board = new Board(panel.part("board"), {
    firstRank: "top",
    onPick: (square) =>
      panel.act(() => show(origin, [...moves.slice(0, played()), board.name(square)])),
    onPoint(square) {
      pointedAt = square;
      draw();
    },
  });

  /** @returns {number} */
  const played = () => game?.moveCount ?? 0;
  /** @returns {Origin} */
  const opening = () => ({ rows: Number(panel.field("size", HTMLSelectElement).value) });

  /**
   * Shows a game after `count` of its moves. A move that is refused changes nothing.
   * @param {Origin} from
   * @param {string[]} line
   * @param {number} count
   * @returns {Promise<void>}
   */
  async function show(from, line, count = line.length) {
    game = await panel.ask("/reversi-game", { ...from, moves: line.slice(0, count).join("") });
    if (game.legal) [origin, moves] = [from, line];
    report(game);
  }

  /** @returns {Promise<void>} */
  async function load() {
    const text = panel.field("text", HTMLTextAreaElement).value;
    const turn = panel.field("turn", HTMLSelectElement).value === "W" ? "W" : "B";
    const position = positionIn(text, turn);
    if (position) return show(position, []);
    game = await panel.ask("/reversi-game", { ...opening(), moves: text });
    [origin, moves] = [opening(), movesIn(text).slice(0, game.moveCount)];
    report(game);
  }

  /** @param {Schemas["GameVerdict"]} verdict */
  function report({ discs, fault, moveCount, passed, score, turn, winner }) {
    draw();
    const [canUndo, canRedo] = [moveCount > 0, moveCount < moves.length];
    panel.enable({ first: canUndo, undo: canUndo, redo: canRedo, last: canRedo });
    const progress = `move ${moveCount}${canRedo ? ` of ${moves.length}` : ""}`;
    panel.tally(`Black ${discs.B} · White ${discs.W} · ${progress}`);
    if (fault) {
      panel.say(board.withNames(fault.message), "bad");
    } else if (turn) {
      panel.say(
        `${passed ? `${NAMES[turn === "B" ? "W" : "B"]} has no move and passes. ` : ""}${NAMES[turn]} to move.`,
      );
    } else if (winner && score) {
      const result = winner === "draw" ? "A draw" : `${NAMES[winner]} wins`;
      panel.say(`The game is over. ${result}, ${score.B}–${score.W}.`, "good");
    }
  }

  /** @returns {void} */
  function draw() {
    if (!game) return;
    const { board: rows, fault, last, legalMoves, turn } = game;
    const previewed = legalMoves.find((move) => same(move.square, pointedAt))?.flips ?? [];
    board.draw(rows.length, rows[0].length, (square) => {
      const cell = rows[square[0]][square[1]];
      const legal = legalMoves.find((move) => same(move.square, square));
      return {
        label: legal ? `legal, flips ${legal.flips.length}` : CELLS[cell],
        classes: {
          [cell]: cell !== ".",
          [`turn-${turn}`]: legal,
          offered: legal,
          flips: previewed.some((flip) => same(flip, square)),
          last: same(last?.square, square),
          fault: same(fault?.square, square),
        },
      };
    });
  }

  panel.bind({
    first: () => show(origin, moves, 0),
    undo: () => show(origin, moves, Math.max(played() - 1, 0)),
    redo: () => show(origin, moves, played() + 1),
    last: () => show(origin, moves),
    reset: () => show(opening(), []),
    size: () => show(opening(), []),
    load,
  });
  panel.act(() => show(opening(), []));
}
