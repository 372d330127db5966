// Reversi. The page keeps only where the game began and the moves; the API says the rest.

import { parseJson } from "./api.js";
import { advanced, isAtEnd, listOf, played, steppedTo } from "./line.js";
import { ReversiView, canSolve, isComputersTurn, playerOf } from "./reversi-view.js";
import { Session, pause } from "./session.js";
import { countedFromZero, nameOf, same } from "./squares.js";
import { randomSeed, today } from "./words.js";

/** @import { RequestOf, Square } from "./api.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Game, State, Verdict } from "./reversi-view.js" */

const FIRST_LEVEL = "2";
const BEST_LEVEL = "5";

/**
 * @param {Panel} panel
 * @returns {Session<Game, Verdict>}
 */
export function startReversi(panel) {
  const view = new ReversiView(panel, (square) => session.act((state) => pick(state, square)));
  /** @type {Session<Game, Verdict>} */
  const session = new Session(panel, {
    firstGame: () => ({ you: "B", level: FIRST_LEVEL }),
    judge,
    show,
    fields: (state) => ({
      size: `${state.verdict.board.length} × ${state.verdict.board[0].length}`,
      you: playerOf(state),
      level: state.game.level ?? FIRST_LEVEL,
      margins: state.game.margins,
    }),
    picture: ({ game }) => {
      const asked = (isAtEnd(game) && parseJson(game.pasted)) || request(game);
      return panel.ask("/reversi-game", { ...asked, history: true, picture: "svg" });
    },
  });

  /**
   * @param {Game} game
   * @returns {Promise<Verdict>}
   */
  async function judge(game) {
    /** @type {RequestOf<"/reversi-game"> | undefined} */
    const pasted = parseJson(game.pasted);
    const whole =
      pasted && countedFromZero(await panel.ask("/reversi-game", pasted), pasted.countFrom);
    if (whole && isAtEnd(game)) return whole;
    return {
      ...(await panel.ask("/reversi-game", request(game))),
      laterFault: whole?.fault?.message,
    };
  }

  /** @param {State} state */
  function show(state) {
    const { game, verdict } = state;
    const [player, isSmall] = [playerOf(state), canSolve(verdict)];
    const canAdvise = isSmall && !verdict.over && !isComputersTurn(state);
    view.show(state);
    panel.enable({
      hint: canAdvise,
      you: isSmall,
      margins: isSmall,
      level: Boolean(player) && !game.puzzle,
    });
    if (isComputersTurn(state)) session.inBackground((signal) => reply(state, signal));
    if (canAdvise && game.margins) session.inBackground((signal) => showMargins(state, signal));
    if (game.puzzle && verdict.over && verdict.winner !== player) offerRestart();
  }

  function offerRestart() {
    const accept = () =>
      session.act(({ game }) => session.play({ ...game, moves: "", at: undefined }, "move"));
    panel.offer({ label: "Start the puzzle again", accept });
  }

  /**
   * @param {State} state
   * @param {Square} square
   * @returns {Promise<void>}
   */
  async function pick(state, square) {
    const { over, last, moveCount } = state.verdict;
    if (over || isComputersTurn(state) || same(last?.square, square)) return;
    // An address may hold bad moves, which the board does not show.
    const game = advanced(steppedTo(state.game, moveCount), nameOf(square));
    const verdict = await judge(game);
    if (verdict.moveCount > moveCount) return session.commit({ game, verdict }, "move");
    view.mark({ wrong: square });
    panel.say(verdict.fault?.message ?? "", "bad");
  }

  /**
   * The computer's move.
   * @param {State} state
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  async function reply({ game }, signal) {
    const asked = {
      ...request(game),
      level: Number(game.level ?? FIRST_LEVEL),
      seed: randomSeed(),
    };
    const [{ next, margin }] = await Promise.all([
      panel.ask("/reversi-game/solve", asked, signal),
      pause(),
    ]);
    if (!next) return;
    session.playOn(advanced(game, nameOf(next)), signal);
    if (game.puzzle && margin !== undefined) session.act((now) => judgePuzzle(now, game, -margin));
  }

  /**
   * Tells the player whether the win is still there, once the computer has answered `before`.
   * @param {State} state
   * @param {Game} before
   * @param {number} margin The player's, under best play.
   */
  function judgePuzzle({ game, verdict }, before, margin) {
    if (verdict.over || played(game).length !== played(before).length + 1) return;
    panel.note(margin > 0 ? "Right: the win is still yours." : "The win has gone.");
    if (margin <= 0) offerRestart();
  }

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  async function showMargins({ game }, signal) {
    const { options } = await panel.ask(
      "/reversi-game/solve",
      { ...request(game), all: true },
      signal,
    );
    view.mark({ options });
  }

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  async function hint({ game }, signal) {
    const asked = { ...request(game), all: true };
    const { next, margin, options } = await panel.ask("/reversi-game/solve", asked, signal);
    if (!next) return;
    view.mark({ hinted: next, options, wrong: undefined });
    const why = margin === undefined ? "" : `: with best play it ${outcome(margin)}`;
    panel.say(`Try ${nameOf(next)}${why}.`, "hint");
  }

  /**
   * @param {State} state
   * @param {string} size Such as `8 × 8`.
   * @returns {Promise<void>}
   */
  function newGame({ game: { you, level, margins, puzzle } }, size) {
    // Only a board with even sides has an opening.
    const [rows, cols] = size.split(" × ").map(Number);
    const sides = rows % 2 || cols % 2 ? { rows: "8" } : { rows: String(rows), cols: String(cols) };
    return session.play({ ...sides, you, level: puzzle ? FIRST_LEVEL : level, margins }, "new");
  }

  /**
   * @param {string} seed
   * @returns {Promise<void>}
   */
  async function newPuzzle(seed) {
    const { board, turn } = (await panel.ask("/reversi-game/puzzle", { seed })).puzzle;
    const game = { puzzle: seed, board: board.join(" "), turn, you: turn, level: BEST_LEVEL };
    await session.play(game, "new");
  }

  /**
   * @param {State} state
   * @returns {Promise<void>}
   */
  async function load({ game: { level, margins }, verdict: { board } }) {
    const text = panel.value("text");
    if (!text.trim()) return;
    /** @type {RequestOf<"/reversi-game">} */
    const asked = {
      text,
      history: true,
      names: true,
      turn: panel.value("turn") ? "W" : undefined,
      countFrom: parseJson(panel.value("count-from")),
      legend: parseJson(panel.value("legend")),
      ...(panel.value("on-board") && { rows: board.length, cols: board[0].length }),
    };
    const verdict = countedFromZero(await panel.ask("/reversi-game", asked), asked.countFrom);
    const { from, history = [], result, warnings = [] } = verdict;
    const game = {
      board: from?.board.join(" "),
      turn: from?.turn ?? "B",
      moves: history.map((move) => nameOf(move.square)).join(" "),
      pasted: verdict.legal ? undefined : JSON.stringify(asked),
      level,
      margins,
    };
    session.commit({ game, verdict }, "new");
    const remarks = warnings.map((warning) => warning.message);
    if (result?.agrees !== undefined)
      remarks.push(
        `The record’s result, ${result.written}, ${result.agrees ? "agrees" : "does not agree"} with the board.`,
      );
    if (remarks.length > 0) panel.note(...remarks);
  }

  session.bind({
    hint: (state) => session.inBackground((signal) => hint(state, signal)),
    reset: (state) => newGame(state, panel.value("size")),
    size: newGame,
    you: ({ game }, you) => session.play({ ...game, you, puzzle: undefined }, "move"),
    level: ({ game }, level) => session.play({ ...game, level }, "amend"),
    margins: ({ game }, margins) => session.play({ ...game, margins }, "amend"),
    daily: () => newPuzzle(today()),
    random: () => newPuzzle(randomSeed()),
    load,
  });
  return session;
}

/**
 * @param {Game} game
 * @returns {Pick<RequestOf<"/reversi-game">, "board" | "turn" | "rows" | "cols" | "moves" | "names">}
 */
function request(game) {
  const { board, turn, rows, cols } = game;
  const moves = { moves: played(game).join(""), names: true };
  if (board) return { board: listOf(board), turn: turn === "W" ? "W" : "B", ...moves };
  return { rows: parseJson(rows), cols: parseJson(cols), ...moves };
}

/**
 * @param {number} margin
 * @returns {string}
 */
function outcome(margin) {
  return margin === 0 ? "draws" : `${margin > 0 ? "wins" : "loses"} by ${Math.abs(margin)}`;
}
