// Shows the puzzle and the game that the address names, and keeps the address up to date.

import { fromQuery, readAddress, readQueries, toQuery, writeAddress } from "./address.js";
import { find } from "./dom.js";
import { startKnight } from "./knight.js";
import { Panel } from "./panel.js";
import { startReversi } from "./reversi.js";
import { startRooks } from "./rooks.js";

/** @import { Game } from "./address.js" */
/** @import { Change } from "./session.js" */

const puzzles = Object.entries({
  reversi: startReversi,
  knight: startKnight,
  rooks: startRooks,
}).map(([id, start]) => {
  const panel = new Panel(id);
  return {
    id,
    panel,
    session: start(panel),
    tab: find(document, `nav [href="#${id}"]`, HTMLElement),
  };
});
const queries = readQueries();
let inView = puzzles[0];

for (const { id, session } of puzzles) {
  /** @type {(game: Game, change: Change) => void} */
  session.onChange = (game, change) => {
    queries[id] = toQuery(game);
    // The player may have gone to another puzzle while this one waited for a reply.
    writeAddress(inView.id, queries, id === inView.id ? change : "amend");
  };
}

function followAddress() {
  const { id, query } = readAddress();
  inView = puzzles.find((puzzle) => puzzle.id === id) ?? puzzles[0];
  for (const puzzle of puzzles) {
    puzzle.panel.root.hidden = puzzle !== inView;
    puzzle.tab.ariaCurrent = puzzle === inView ? "page" : null;
  }
  document.title = `${inView.tab.textContent} · boardcheck`;

  const wanted = query || queries[inView.id];
  if (inView.session.state && wanted === queries[inView.id]) {
    writeAddress(inView.id, queries, "amend");
  } else {
    inView.session.open(wanted ? fromQuery(wanted) : undefined);
  }
}

addEventListener("hashchange", followAddress);
followAddress();
