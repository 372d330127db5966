// Draws a Reversi game, and puts its verdict into words.

import { Board } from "./board.js";
import { element } from "./dom.js";
import { isAtEnd, listOf } from "./line.js";
import { includes, same } from "./squares.js";
import { count, puzzleTitle } from "./words.js";

/** @import { ReplyOf, Square } from "./api.js" */
/** @import { Line } from "./line.js" */
/** @import { Panel, Tone } from "./panel.js" */

/**
 * @typedef {object} Setup
 * @property {string} [rows] The size of the usual opening.
 * @property {string} [cols]
 * @property {string} [board] Or a position, and who moves in it.
 * @property {string} [turn]
 * @property {string} [you] The player's colour against the computer; none to play both sides.
 * @property {string} [level]
 * @property {string} [margins] Set to show each move's margin.
 * @property {string} [puzzle] The seed, if the position is a puzzle.
 */
/** @typedef {Line & Setup} Game */
/** @typedef {ReplyOf<"/reversi-game">} Position */
/** @typedef {Position & { laterFault?: string }} Verdict */
/** @typedef {{ game: Game, verdict: Verdict }} State */
/** @typedef {ReplyOf<"/reversi-game/solve">["options"]} Options */
/** @typedef {{ wrong?: Square, hinted?: Square, options?: Options }} Marks */

const NAMES = { B: "Black", W: "White" };
/** @type {Record<string, string>} */
const CELLS = { B: "black", W: "white", ".": "empty" };
/** The largest board that the API will search. */
const MAX_SOLVED_SIDE = 8;

/**
 * @param {Position} position
 * @returns {boolean}
 */
export function canSolve({ board }) {
  return Math.max(board.length, board[0].length) <= MAX_SOLVED_SIDE;
}

/**
 * @param {State} state
 * @returns {string | undefined} The player's colour, if the computer has the other.
 */
export function playerOf({ game, verdict }) {
  return canSolve(verdict) && (game.you === "B" || game.you === "W") ? game.you : undefined;
}

/**
 * @param {State} state
 * @returns {boolean} Whether the computer moves now. It leaves moves that were stepped back alone.
 */
export function isComputersTurn(state) {
  const [player, { legal, turn }] = [playerOf(state), state.verdict];
  return Boolean(player && legal && turn && turn !== player && isAtEnd(state.game));
}

export class ReversiView {
  #panel;
  /** @type {Position | undefined} */
  #position;
  /** @type {Marks} */
  #marks = {};
  /** @type {Square | undefined} */
  #pointedAt;

  /**
   * @param {Panel} panel
   * @param {(square: Square) => void} onPick
   */
  constructor(panel, onPick) {
    this.#panel = panel;
    const onPoint = (/** @type {Square | undefined} */ square) => {
      this.#pointedAt = square;
      this.#draw();
    };
    this.board = new Board(panel.part("board"), { firstRank: "top", onPick, onPoint });
  }

  /** @param {State} state */
  show(state) {
    const { game, verdict } = state;
    [this.#position, this.#marks] = [verdict, { wrong: verdict.fault?.square }];
    this.#draw();
    this.#panel.part("board").dataset.turn = isComputersTurn(state) ? "computer" : verdict.turn;

    const total = isAtEnd(game) ? "" : ` of ${listOf(game.moves).length}`;
    const [black, white] = /** @type {const} */ (["B", "W"]).map((side) =>
      element("span", `count ${side}`, `${NAMES[side]} ${verdict.discs[side]}`),
    );
    this.#panel.tally(black, " · ", white, ` · move ${verdict.moveCount}${total}`);
    this.#panel.say(...describe(state));
    this.#panel.note(
      verdict.laterFault ? `Later in this game: ${verdict.laterFault}` : describeOpponent(state),
      game.puzzle &&
        verdict.moveCount === 0 &&
        "Only one move wins: find it, and play the win out.",
    );
  }

  /** @param {Marks} marks To add to those on the board. */
  mark(marks) {
    this.#marks = { ...this.#marks, ...marks };
    this.#draw();
  }

  #draw() {
    if (!this.#position) return;
    const { board: rows, last, legalMoves } = this.#position;
    const { wrong, hinted, options } = this.#marks;
    const previewed = legalMoves.find((move) => same(move.square, this.#pointedAt))?.flips;
    this.board.draw(rows.length, rows[0].length, (square) => {
      const cell = rows[square[0]][square[1]];
      const legal = legalMoves.find((move) => same(move.square, square));
      const margin = options?.find((option) => same(option.square, square))?.margin;
      const label = legal ? `legal, flips ${legal.flips.length}` : CELLS[cell];
      const text = margin?.toLocaleString("en", { signDisplay: "exceptZero" }).replace("-", "−");
      return {
        label: text ? `${label}, margin ${text}` : label,
        text,
        classes: {
          [cell]: cell !== ".",
          offered: legal,
          margin: margin !== undefined,
          winning: margin !== undefined && margin > 0,
          flips: includes(previewed, square),
          last: same(last?.square, square),
          hinted: same(hinted, square),
          fault: same(wrong, square),
        },
      };
    });
  }
}

/**
 * @param {State} state
 * @returns {[string, Tone]}
 */
function describe(state) {
  const { fault, passed, turn } = state.verdict;
  if (fault) return [fault.message, "bad"];
  if (!turn) return describeEnd(state);
  const pass = passed ? `${NAMES[turn === "B" ? "W" : "B"]} has no move and passes. ` : "";
  if (isComputersTurn(state)) return [`${pass}The computer is thinking…`, "plain"];
  const next =
    playerOf(state) === turn ? `Your move, as ${CELLS[turn]}.` : `${NAMES[turn]} to move.`;
  return [pass + next, "plain"];
}

/**
 * @param {State} state
 * @returns {[string, Tone]}
 */
function describeEnd(state) {
  const { discs, score = discs, winner = "draw" } = state.verdict;
  const player = playerOf(state);
  const [high, low] = [Math.max(score.B, score.W), Math.min(score.B, score.W)];
  const result = `${winner === "draw" ? "A draw" : `${NAMES[winner]} wins`}, ${high}–${low}`;
  const empty = score.B + score.W - discs.B - discs.W;
  const share = winner === "draw" ? "shared" : "for the winner";
  const ending = `${result}${empty ? `, with ${count(empty, "empty square")} ${share}` : ""}.`;
  if (!player) return [`The game is over. ${ending}`, "good"];
  if (player !== winner) return [`The game is over. ${ending}`, "plain"];
  return [`${state.game.puzzle ? "Puzzle solved" : "You have won"}! ${ending}`, "good"];
}

/**
 * @param {State} state
 * @returns {string}
 */
function describeOpponent(state) {
  const player = playerOf(state);
  if (player && state.game.puzzle) return puzzleTitle(state.game.puzzle);
  if (player) return `The computer plays ${CELLS[player === "B" ? "W" : "B"]}.`;
  if (canSolve(state.verdict)) return "You play both sides.";
  return "You play both sides: the computer plays on boards of up to 8 × 8.";
}
