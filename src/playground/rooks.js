// Peaceful rooks. The page keeps the start and the slides, and the API replays them.

import { Board, element, same, times } from "./board.js";

/** @import { Schemas, Square } from "./api.js" */
/** @import { Panel } from "./panel.js" */

/** @typedef {Schemas["RookMove"]} Move */

const PLAN_PAUSE_MS = 500;

/** @param {Panel} panel */
export function startRooks(panel) {
  let side = 0;
  /** @type {Square[]} */
  let start = [];
  /** @type {Move[]} */
  let moves = [];
  /** @type {Square[]} Where the rooks stand; fewer than `side` while they are being placed. */
  let rooks = [];
  /** @type {Square | undefined} */
  let selected;

  const board = new Board(panel.part("board"), {
    firstRank: "bottom",
    onPick: (square) => panel.act(() => (rooks.length < side ? place(square) : pick(square))),
  });

  /** @returns {number} */
  const chosenSide = () => Number(panel.field("size", HTMLSelectElement).value);

  /**
   * Shows where `line` leads from `from`. A slide that is refused changes nothing.
   * @param {Square[]} from
   * @param {Move[]} line
   * @returns {Promise<void>}
   */
  async function show(from, line) {
    const verdict = await panel.ask("/peaceful-board/replay", { rooks: from, moves: line });
    const { distance, fault, minMoves, optimal, peaceful, remaining } = verdict;
    if (!fault)
      [side, start, moves, rooks, selected] = [from.length, from, line, verdict.rooks, undefined];
    draw({ wrong: fault?.square, peaceful });
    panel.tally(`${count(distance, "move")} made · the fewest is ${minMoves}`);
    if (fault) panel.say(board.withNames(fault.message), "bad");
    else if (optimal) panel.say("Peaceful, in the fewest moves.", "good");
    else if (peaceful)
      panel.say(`Peaceful, with ${count(distance - minMoves, "move")} more than needed.`, "good");
    else panel.say(`Peace is ${count(remaining, "move")} away.`);
  }

  /**
   * @param {Square} square
   * @returns {Promise<void>}
   */
  async function pick(square) {
    if (rooks.some((rook) => same(rook, square))) {
      selected = same(selected, square) ? undefined : square;
      draw({});
      panel.say(selected ? `Pick the square to slide ${board.name(selected)} to.` : "Pick a rook.");
    } else if (selected) {
      await show(start, [...moves, { from: selected, to: square }]);
    } else {
      panel.say("Pick a rook first.");
    }
  }

  /**
   * @param {Square} square
   * @returns {Promise<void>}
   */
  async function place(square) {
    const others = rooks.filter((rook) => !same(rook, square));
    const placed = others.length < rooks.length ? others : [...rooks, square];
    if (placed.length === side) await show(placed, []);
    else showPlacing(side, placed);
  }

  /**
   * @param {number} wanted
   * @param {Square[]} placed
   */
  function showPlacing(wanted, placed) {
    [side, moves, rooks, selected] = [wanted, [], placed, undefined];
    draw({});
    panel.tally(`${placed.length} of ${side} rooks placed`);
    panel.say("Pick a square to put a rook on, or a rook to take it off.");
  }

  /** @returns {Promise<void>} */
  function shuffle() {
    const n = chosenSide();
    const squares = times(n * n, (index) => [Math.floor(index / n), index % n]);
    return show(
      times(n, () => squares.splice(Math.floor(Math.random() * squares.length), 1)[0]),
      [],
    );
  }

  /** @returns {Promise<void>} */
  async function playPlan() {
    const { plan = [] } = await panel.ask("/peaceful-board", { rooks, plan: true });
    for (const slide of plan) {
      await new Promise((resolve) => setTimeout(resolve, PLAN_PAUSE_MS));
      if (panel.isInterrupted) return;
      await show(start, [...moves, slide]);
    }
  }

  /** @param {{ wrong?: Square, peaceful?: boolean }} marks */
  function draw({ wrong, peaceful = false }) {
    panel.enable({
      plan: rooks.length === side && !peaceful,
      undo: moves.length > 0,
      reset: moves.length > 0,
    });
    board.draw(side, side, (square) => {
      const [hasRook, isSelected] = [
        rooks.some((rook) => same(rook, square)),
        same(selected, square),
      ];
      return {
        label: isSelected ? "rook, selected" : hasRook ? "rook" : "empty",
        classes: { selected: isSelected, fault: same(wrong, square) },
      };
    });
    // The pieces are kept from one position to the next, so that they slide.
    const layer = board.overlay;
    if (layer.children.length !== rooks.length)
      layer.replaceChildren(...rooks.map(() => element("div", "rook")));
    layer.classList.toggle("peaceful", peaceful);
    layer.querySelectorAll("div").forEach((piece, index) => {
      piece.style.setProperty("--row", String(rooks[index][0]));
      piece.style.setProperty("--col", String(rooks[index][1]));
    });
  }

  panel.bind({
    plan: playPlan,
    undo: () => show(start, moves.slice(0, -1)),
    reset: () => show(start, []),
    place: () => showPlacing(chosenSide(), []),
    size: shuffle,
    shuffle,
  });
  panel.act(shuffle);
}

/**
 * @param {number} amount
 * @param {string} noun
 * @returns {string}
 */
function count(amount, noun) {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
