import assert from "node:assert/strict";

import { ask, home, pageTest, puzzle } from "./harness.js";

const RED = /#d11a2a/;

pageTest("each board is saved as SVG", home, async (page) => {
  for (const id of ["reversi", "knight", "rooks"]) {
    const svg = await (await puzzle(page, id)).saved();
    assert.match(svg, /^<svg [^]*<\/svg>\n$/);
    assert.doesNotMatch(svg, RED);
  }
});

pageTest("a review is saved with its graph", `${home}#reversi?rows=4&moves=b1+c1`, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.press("review back");
  const request = { rows: 4, moves: "b1 c1", review: true, history: true, picture: "svg" };
  assert.equal(await reversi.saved(), (await ask("/reversi-game", request)).picture);
});

pageTest(
  "a fault on screen is in the saved picture",
  `${home}#rooks?rooks=a3+a2+b2`,
  async (page) => {
    for (const [id, act] of [
      ["rooks", (it) => it.play("a3 a1")],
      ["reversi", (it) => it.play("a1")],
      ["reversi", (it) => it.paste("f5 d6 a1")],
      ["knight", (it) => it.play("a8 a7")],
      ["knight", (it) => it.paste("a1 b3 c4")],
      ["knight", (it) => it.paste("a1 b3 a1")],
      ["knight", (it) => it.paste("h1 i3")],
      ["knight", (it) => it.paste("1 4 7 10\n12 9 2 5\n3 6 5 8")],
    ]) {
      const board = await puzzle(page, id);
      await act(board);
      assert.match(await board.saved(), RED, String(act));
      assert.equal(await board.tone(), "bad");
    }
  },
);

pageTest(
  "a rook that ends where another began is drawn",
  `${home}#rooks?rooks=a3+a2+b2`,
  async (page) => {
    const rooks = await puzzle(page, "rooks");
    await rooks.play("a2 a1 a3 a2");
    assert.equal((await rooks.saved()).match(/z" fill="#fffdf8"/g).length, 2);
  },
);
