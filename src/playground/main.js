// Shows the puzzle and the game that the address names.

import { readAddress } from "./address.js";
import { bindControls } from "./controls.js";
import { find } from "./dom.js";
import { knight } from "./knight/actions.js";
import { Panel } from "./panel.js";
import { reversi } from "./reversi/actions.js";
import { rooks } from "./rooks/actions.js";
import { Session } from "./session.js";

/** @import { Puzzle } from "./puzzle.js" */

/** @type {Puzzle<any, any, any>[]} */
const puzzles = [reversi, knight, rooks];

const tabs = puzzles.map((puzzle) => {
  const panel = new Panel(puzzle);
  const session = new Session(puzzle, panel);
  bindControls(puzzle, panel, session);
  const link = find(document, `nav [href="#${puzzle.id}"]`, HTMLAnchorElement);
  link.addEventListener("click", (event) => link.ariaCurrent && event.preventDefault());
  return { id: puzzle.id, link, panel, session };
});

function followAddress() {
  const { id, game } = readAddress();
  const inView = tabs.find((tab) => tab.id === id) ?? tabs[0];
  for (const tab of tabs) {
    tab.session.close();
    tab.session.timeline.restore();
    tab.panel.root.hidden = tab !== inView;
    tab.link.ariaCurrent = tab === inView ? "page" : null;
    tab.link.href = tab === inView ? `#${tab.id}` : tab.session.timeline.address;
  }
  document.title = `${inView.link.textContent} · boardcheck`;
  inView.session.open(game);
}

// The reference is given the game, so that its link back can open it again.
const reference = find(document, '[href="docs"]', HTMLAnchorElement);
for (const event of ["pointerdown", "click"])
  reference.addEventListener(event, () => (reference.hash = location.hash));

history.scrollRestoration = "manual"; // Each puzzle opens with its board in view.
addEventListener("popstate", followAddress);
// While the browser kept this page aside, another load of it may have played on.
addEventListener("pageshow", (event) => event.persisted && followAddress());
followAddress();
