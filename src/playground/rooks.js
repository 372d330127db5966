// Peaceful rooks. The page keeps the start and the slides, and the API replays them.

import { BadRequest, parseJson } from "./api.js";
import { advanced, continued, isAtEnd, listOf, played, steppedTo } from "./line.js";
import { RooksView } from "./rooks-view.js";
import { Session, pause } from "./session.js";
import { MAX_SIDE, countedFromZero, includes, mapSquares, nameOf, same } from "./squares.js";
import { count, puzzleTitle, randomSeed, today } from "./words.js";

/** @import { ReplyOf, RequestOf, Square } from "./api.js" */
/** @import { Line } from "./line.js" */
/** @import { Panel, Tone } from "./panel.js" */
/** @import { Marks, Position } from "./rooks-view.js" */

/**
 * A move is written `a1-a3`.
 * @typedef {object} Setup
 * @property {string} [rooks] Where they start.
 * @property {string} [size] Set while they are being placed, and are fewer than this.
 * @property {string} [puzzle] The seed, if they are a puzzle.
 */
/** @typedef {Line & Setup} Game */
/** @typedef {ReplyOf<"/peaceful-board/replay">} Replay */
/** @typedef {Position & { replay?: Replay }} Verdict */
/** @typedef {{ game: Game, verdict: Verdict }} State */

const DAILY_SIZE = 6;

/**
 * @param {Panel} panel
 * @returns {Session<Game, Verdict>}
 */
export function startRooks(panel) {
  /** @type {Square | undefined} */
  let selected;
  /** @type {Game | undefined} The game, if it is one step of a plan that is being played out. */
  let playing;

  const view = new RooksView(panel.part("board"), (square) =>
    session.act((state) => (state.verdict.replay ? pick(state, square) : place(state, square))),
  );
  /** @type {Session<Game, Verdict>} */
  const session = new Session(panel, {
    firstGame: () => puzzle(today(), DAILY_SIZE),
    judge,
    show,
    fields: ({ verdict: { side } }) => ({ size: `${side} × ${side}` }),
    picture: ({ game }) =>
      panel.ask("/peaceful-board/replay", { ...request(game), picture: "svg" }),
  });

  /**
   * @param {Game} game
   * @returns {Promise<Verdict>}
   */
  async function judge(game) {
    const names = listOf(game.rooks);
    const side = Math.max(parseInt(game.size ?? "") || 0, names.length);
    if (side > MAX_SIDE) throw new BadRequest(`A board here has at most ${MAX_SIDE} rooks.`);
    if (names.length < side) {
      const squares = mapSquares(side, side, (square) => square).flat();
      return {
        side,
        rooks: names.flatMap((name) => squares.filter((at) => nameOf(at, side) === name)),
      };
    }
    const replay = await panel.ask("/peaceful-board/replay", { ...request(game), hint: true });
    return { side, ...replay, replay };
  }

  /** @param {State} state */
  function show({ game, verdict }) {
    const { replay, rooks, side } = verdict;
    mark(verdict, { wrong: replay?.fault?.square });
    const isUnsolved = replay?.peaceful === false;
    panel.enable({
      hint: isUnsolved,
      plan: isUnsolved,
      reset: Boolean(game.moves),
      save: Boolean(replay),
    });
    panel.note(
      puzzleTitle(game.puzzle),
      replay?.distance === 0 && isUnsolved && "Each square that a rook slides is one move.",
    );
    if (replay) {
      panel.tally(`${count(replay.distance, "move")} made · the fewest is ${replay.minMoves}`);
      panel.say(...describe(replay));
    } else {
      panel.tally(`${rooks.length} of ${side} rooks placed`);
      panel.say("Pick a square to put a rook on, or a rook to take it off.");
    }
    if (game === playing && !isAtEnd(game)) {
      const next = (playing = steppedTo(game, played(game).length + 1));
      session.inBackground((signal) => pause().then(() => session.playOn(next, signal)));
    }
  }

  /**
   * @param {Verdict} verdict
   * @param {Marks} marks
   */
  function mark(verdict, marks) {
    selected = marks.selected;
    view.draw(verdict, marks);
  }

  /**
   * @param {State} state
   * @param {Square | undefined} rook
   */
  function select({ verdict }, rook) {
    session.stopBackground();
    mark(verdict, { selected: rook });
    if (rook) panel.say(`Pick the square to slide ${view.board.name(rook)} to.`);
    else if (verdict.replay) panel.say(...describe(verdict.replay));
  }

  /**
   * @param {State} state
   * @param {Square} square
   * @returns {Promise<void>}
   */
  async function pick(state, square) {
    const { peaceful, replay, rooks } = state.verdict;
    if (peaceful) return;
    if (includes(rooks, square)) return select(state, same(selected, square) ? undefined : square);
    if (!selected) return panel.say("Pick a rook first.");
    // An address may hold bad moves, which the board does not show.
    const good = steppedTo(state.game, replay?.fault?.step ?? played(state.game).length);
    const game = advanced(good, slide({ from: selected, to: square }));
    const verdict = await judge(game);
    const fault = verdict.replay?.fault;
    if (!fault) return session.commit({ game, verdict }, "move");
    mark(state.verdict, { selected, wrong: fault.square ?? square });
    panel.say(fault.message, "bad");
  }

  /**
   * @param {State} state
   * @param {Square} square
   * @returns {Promise<void>}
   */
  async function place({ verdict: { rooks, side } }, square) {
    const others = rooks.filter((rook) => !same(rook, square));
    const placed = others.length < rooks.length ? others : [...rooks, square];
    await session.play(
      { ...startingOn(placed, side), size: placed.length < side ? String(side) : undefined },
      "move",
    );
    if (placed.length < side) return;
    const accept = () =>
      session.act(() => session.play({ ...startingOn(rooks, side), size: String(side) }, "move"));
    panel.offer({ label: "Take the last rook back", accept });
  }

  /**
   * @param {{ from: Square, to: Square }} move
   * @returns {string}
   */
  function slide({ from, to }) {
    return `${view.board.name(from)}-${view.board.name(to)}`;
  }

  /** @param {State} state */
  function hint({ verdict }) {
    const next = verdict.replay?.next;
    if (!next) return;
    session.stopBackground();
    mark(verdict, { selected: next.from, hinted: next.to });
    panel.say(`Slide ${view.board.name(next.from)} to ${view.board.name(next.to)}.`, "hint");
  }

  /**
   * @param {State} state
   * @returns {Promise<void>}
   */
  async function playPlan({ game, verdict: { rooks } }) {
    const { plan = [] } = await panel.ask("/peaceful-board", { rooks, plan: true });
    playing = steppedTo(continued(game, plan.map(slide)), played(game).length + 1);
    await session.play(playing, "new");
  }

  /**
   * @param {string} seed
   * @param {number} size
   * @returns {Promise<Game>}
   */
  async function puzzle(seed, size) {
    const { rooks } = (await panel.ask("/peaceful-board/puzzle", { seed, size })).puzzle;
    return { puzzle: seed, ...startingOn(rooks, size) };
  }

  /** @returns {Promise<void>} */
  async function load() {
    const [text, countFrom] = [panel.value("text"), parseJson(panel.value("count-from"))];
    if (!text.trim()) return;
    const asked = { text, moves: [], names: true, countFrom };
    const { rooks, minMoves } = countedFromZero(
      await panel.ask("/peaceful-board/replay", asked),
      countFrom,
    );
    if (rooks.length > MAX_SIDE)
      throw new BadRequest(
        `Peace is ${count(minMoves, "move")} away. The board is too large to draw here.`,
      );
    await session.play(startingOn(rooks, rooks.length), "new");
  }

  session.bind({
    hint,
    plan: playPlan,
    reset: ({ game }) => session.play(continued(steppedTo(game, 0), []), "move"),
    daily: async () => session.play(await puzzle(today(), DAILY_SIZE), "new"),
    random: async ({ verdict }) => session.play(await puzzle(randomSeed(), verdict.side), "new"),
    size: async (_, size) => session.play(await puzzle(randomSeed(), parseInt(size)), "new"),
    place: ({ verdict }) => session.play({ size: String(verdict.side) }, "new"),
    load,
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") session.act((state) => selected && select(state, undefined));
  });
  return session;
}

/**
 * @param {Square[]} rooks
 * @param {number} side
 * @returns {Game}
 */
function startingOn(rooks, side) {
  return { rooks: rooks.map((rook) => nameOf(rook, side)).join(" ") };
}

/**
 * @param {Game} game
 * @returns {RequestOf<"/peaceful-board/replay">}
 */
function request(game) {
  const moves = played(game)
    .map((move) => move.split("-"))
    .map(([from, to]) => ({ from, to }));
  return { rooks: listOf(game.rooks), moves, names: true };
}

/**
 * @param {Replay} replay
 * @returns {[string, Tone]}
 */
function describe({ distance, fault, minMoves, optimal, peaceful, remaining }) {
  if (fault) return [fault.message, "bad"];
  if (optimal) return ["Peaceful, in the fewest moves.", "good"];
  if (peaceful)
    return [`Peaceful, with ${count(distance - minMoves, "move")} more than needed.`, "good"];
  return [`Peace is ${count(remaining, "move")} away.`, "plain"];
}
