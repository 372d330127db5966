// The knight's tour. Each step is checked, and then the solver is asked whether it can be finished.

import { BadRequest, parseJson } from "./api.js";
import { asGrid, boardOf, keeping, pathOf, rulesOf, sizeOf } from "./knight-game.js";
import { KnightView } from "./knight-view.js";
import { advanced, continued, isAtEnd, steppedTo } from "./line.js";
import { Session } from "./session.js";
import { MAX_SIDE, countedFromZero, nameOf, same } from "./squares.js";
import { count, puzzleTitle, randomSeed, today } from "./words.js";

/** @import { ReplyOf, RequestOf, Square } from "./api.js" */
/** @import { Game } from "./knight-game.js" */
/** @import { Tour } from "./knight-view.js" */
/** @import { Panel } from "./panel.js" */

/** @typedef {Tour & { laterFault?: string }} Verdict */
/** @typedef {{ game: Game, verdict: Verdict }} State */

const DAILY_SIZE = { rows: 6, cols: 6 };

/**
 * @param {Panel} panel
 * @returns {Session<Game, Verdict>}
 */
export function startKnight(panel) {
  const view = new KnightView(panel.part("board"), (square) =>
    session.act((state) => pick(state, square)),
  );
  /** @type {Session<Game, Verdict>} */
  const session = new Session(panel, {
    firstGame: () => ({ rows: "8", cols: "8" }),
    judge,
    show,
    fields: ({ game, verdict }) => ({
      rows: String(verdict.rows),
      cols: String(verdict.cols),
      closed: game.closed,
    }),
    picture: ({ game }) => {
      const asked = (isAtEnd(game) && parseJson(game.pasted)) || asGrid(game);
      return panel.ask("/knight-tour", { ...asked, picture: "svg" });
    },
  });

  /**
   * @param {RequestOf<"/knight-tour">} asked
   * @returns {Promise<Tour>}
   */
  async function read(asked) {
    const tour = countedFromZero(await panel.ask("/knight-tour", asked), asked.countFrom);
    if (Math.max(tour.rows, tour.cols) <= MAX_SIDE) return tour;
    throw new BadRequest(
      `${tour.fault?.message ?? "That is a knight’s tour."} The board is too large to draw here.`,
    );
  }

  /**
   * @param {Game} game
   * @returns {Promise<Verdict>}
   */
  async function judge(game) {
    const pasted = parseJson(game.pasted);
    const whole = pasted && (await read(pasted));
    if (whole && isAtEnd(game)) return whole;
    return { ...(await read(asGrid(game))), laterFault: whole?.fault?.message };
  }

  /** @param {State} state */
  function show(state) {
    const { game, verdict } = state;
    const { closed, fault, laterFault, nextSquares, squareCount, visitedCount } = verdict;
    const isOpen = fault?.code === "incomplete";
    view.draw(verdict, { fault: isOpen ? undefined : fault });
    panel.enable({
      hint: !verdict.valid,
      finish: !verdict.valid,
      reset: Boolean(game.moves || game.pasted),
    });
    panel.tally(`${visitedCount} of ${count(squareCount, "square")}`);
    panel.note(
      laterFault ? `Later in this tour: ${laterFault}` : puzzleTitle(game.puzzle),
      game.holes && "Hatched squares are holes.",
    );
    if (!fault) panel.say(`That is ${closed ? "a closed" : "an open"} knight’s tour.`, "good");
    else if (!isOpen) panel.say(fault.message, "bad");
    else if (!panel.value("warn") && nextSquares?.length !== 0)
      panel.say(visitedCount ? "Pick the next square." : "Pick a square to start on.");
    else
      session.inBackground(async (signal) => {
        if (await solve(game, signal))
          panel.say(
            visitedCount ? "This path can still be finished." : "Pick a square to start on.",
          );
      });
  }

  /**
   * @param {State} state
   * @param {Square} square
   * @returns {Promise<void>}
   */
  async function pick({ game: before, verdict: { path = [], squareCount } }, square) {
    const visit = path.findIndex((step) => same(step, square));
    if (path.length === squareCount || (visit >= 0 && visit === path.length - 1)) return;
    if (visit >= 0) return session.play(keeping(before, visit + 1), "amend");
    const game = advanced(keeping(before, path.length), view.board.name(square));
    const verdict = await judge(game);
    if (verdict.visitedCount > path.length) return session.commit({ game, verdict }, "move");
    session.stopBackground();
    if (session.state) view.draw(session.state.verdict, { fault: verdict.fault });
    panel.say(verdict.fault?.message ?? "", "bad");
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} [signal]
   * @returns {Promise<ReplyOf<"/knight-tour/solve"> | undefined>} A tour, or nothing after saying why not.
   */
  async function solve(game, signal) {
    const path = pathOf(game);
    const solution = await panel.ask(
      "/knight-tour/solve",
      { ...sizeOf(game), ...rulesOf(game), path },
      signal,
    );
    const { fault, keep, outcome } = solution;
    if (outcome === "found") return solution;
    if (fault) panel.say(fault.message, "bad");
    else panel.say("The search could not tell whether this path can be finished.");
    if (keep !== undefined) {
      const label = keep
        ? `Go back to ${path[keep - 1]}, from where it can be finished`
        : "Start again";
      const accept = () =>
        session.act(() => session.play(continued(keeping(game, keep), []), "move"));
      panel.offer({ label, accept });
    }
    return undefined;
  }

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  async function hint({ game, verdict }, signal) {
    const hinted = (await solve(game, signal))?.next;
    if (!hinted) return;
    view.draw(verdict, { hinted });
    panel.say(`Try ${view.board.name(hinted)}.`, "hint");
  }

  /**
   * @param {State} state
   * @returns {Promise<void>}
   */
  async function finish({ game }) {
    session.stopBackground();
    const rest = (await solve(game))?.path?.slice(pathOf(game).length);
    if (rest)
      await session.play(
        continued(
          game,
          rest.map((square) => view.board.name(square)),
        ),
        "new",
      );
  }

  /**
   * @param {RequestOf<"/knight-tour/puzzle">} asked
   * @returns {Promise<void>}
   */
  async function newPuzzle(asked) {
    const { rows, cols, holes, start } = (await panel.ask("/knight-tour/puzzle", asked)).puzzle;
    const game = {
      puzzle: String(asked.seed),
      ...boardOf({ rows, cols, holes }),
      start: nameOf(start, rows),
    };
    await session.play(game, "new");
  }

  /**
   * @param {State} state
   * @returns {Promise<void>}
   */
  async function load({ game: before }) {
    const text = panel.value("text");
    if (!text.trim()) return;
    const isOnBoard = panel.value("on-board") !== "";
    /** @type {RequestOf<"/knight-tour">} */
    const asked = {
      text,
      history: true,
      ...rulesOf(isOnBoard ? before : { closed: before.closed }),
      ...(isOnBoard && { ...sizeOf(before), start: before.start }),
      ...(panel.value("blank-holes") && { holes: "blanks" }),
      firstStep: parseJson(panel.value("zero-blank")),
      countFrom: parseJson(panel.value("count-from")),
    };
    const tour = await read(asked);
    // A path has no numbers of its own. A message about a bad one counts its steps from 0.
    const { legal, path = [], firstStep = legal ? 1 : 0 } = tour;
    const game = {
      ...boardOf(tour),
      closed: before.closed,
      first: firstStep === 1 ? undefined : String(firstStep),
      moves: path.map((square) => nameOf(square, tour.rows)).join(" "),
      pasted: legal && tour.fault?.code !== "wrong_start" ? undefined : JSON.stringify(asked),
    };
    session.commit({ game, verdict: { ...tour, firstStep } }, "new");
    if (tour.fault?.code === "incomplete") panel.note(tour.fault.message);
  }

  session.bind({
    hint: (state) => session.inBackground((signal) => hint(state, signal)),
    finish,
    reset: ({ game }) =>
      session.play({ ...continued(steppedTo(game, 0), []), first: undefined }, "new"),
    rows: ({ game: { cols, closed } }, rows) => session.play({ rows, cols, closed }, "new"),
    cols: ({ game: { rows, closed } }, cols) => session.play({ rows, cols, closed }, "new"),
    closed: ({ game }, closed) => session.play({ ...game, closed }, "move"),
    warn: (state) => session.commit(state, "amend"),
    daily: () => newPuzzle({ seed: today(), ...DAILY_SIZE }),
    random: ({ game }) =>
      newPuzzle({
        seed: randomSeed(),
        ...sizeOf(game),
        difficulty: /** @type {"easy" | "hard"} */ (panel.value("difficulty")) || undefined,
      }),
    plain: ({ game: { rows, cols, closed } }) => session.play({ rows, cols, closed }, "new"),
    load,
  });
  return session;
}
