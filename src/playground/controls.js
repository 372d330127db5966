// Ties a panel's controls to its puzzle's actions, and to those that all puzzles share.

import { copyOnClick, saveSvg } from "./dom.js";
import { played, steppedTo } from "./line.js";
import { PasteBox } from "./paste.js";

/** @import { Line } from "./line.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Action, Puzzle } from "./puzzle.js" */
/** @import { Session } from "./session.js" */

/**
 * @template {Line} G
 * @template V, A
 * @param {Puzzle<G, V, A>} puzzle
 * @param {Panel} panel
 * @param {Session<G, V, A>} session
 */
export function bindControls(puzzle, panel, session) {
  /** @type {Record<string, Action<G, V, string>>} */
  const actions = {
    first: ({ game }) => steppedTo(game, 0),
    back: ({ game }) => steppedTo(game, played(game).length - 1),
    forward: ({ game }) => steppedTo(game, played(game).length + 1),
    last: ({ game }) => steppedTo(game, Infinity),
    hint: ({ game }) => ({ ...game, hint: "1" }),
    save: async (context) => void saveSvg(puzzle.id, (await puzzle.picture(context)).picture ?? ""),
    ...puzzle.actions,
  };
  for (const [name, action] of Object.entries(actions)) {
    const { dataset } = panel.part(name);
    const manner = { isStep: "step" in dataset, scrolls: "scrolls" in dataset };
    panel.on(name, (value) => session.act((context) => action(context, value), manner));
  }

  panel.on("undo", () => session.travel(-1));
  panel.on("redo", () => session.travel(1));
  panel.board.onPick = (square) => session.act((context) => puzzle.pick(context, square));
  panel.onOffer = (game) => session.act(() => /** @type {G} */ (game));
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") session.act(({ game }) => game);
  });
  copyOnClick(
    panel.part("share"),
    () => new URL(session.timeline.address, location.href).href,
    () => "Copy the address bar",
  );
  new PasteBox(puzzle, panel, session);
}
