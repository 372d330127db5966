import assert from "node:assert/strict";

import { ask, home, pageTest, puzzle, seriousFindings } from "./harness.js";

const nameOf = ([row, col]) => `${"abcdefgh"[col]}${row + 1}`;

/** A whole game on 6 × 6, which is quick to review, between a weak and a stronger player. */
async function playGame() {
  const moves = [];
  for (let turn = "B"; turn;) {
    const level = turn === "B" ? 3 : 1;
    const { next, after } = await ask("/reversi-game/solve", { rows: 6, moves, level, seed: 1 });
    moves.push(nameOf(next));
    turn = after.turn;
  }
  return moves;
}

const moves = await playGame();
const { review } = await ask("/reversi-game", { rows: 6, moves, review: true });
const { turningPoint } = review;
const address = `${home}#reversi?rows=6&moves=${moves.join("+")}`;
const shown = async (reversi) => Number((await reversi.text("tally")).match(/move (\d+)/)[1]);

pageTest("a review opens on the turning point, with the better move", address, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.press("review");
  const better = nameOf(review.moves[turningPoint].best);
  assert.equal(await shown(reversi), turningPoint);
  assert.match(
    await reversi.text("status"),
    new RegExp(`^The turning point, move ${turningPoint + 1}: .* ${better} is better.$`),
  );
  assert.deepEqual(await reversi.marked("played"), [moves[turningPoint]]);
  assert.deepEqual(await reversi.marked("hinted"), [better]);
  assert.match(await reversi.text("summary"), new RegExp(`and white ${review.loss.W}\\.`));

  await reversi.play(better);
  assert.ok(await reversi.part("figure").isHidden(), "another game has another review");
  await reversi.press("undo");
  assert.ok(await reversi.part("figure").isVisible());
});

pageTest("moves tried in a reviewed game leave a way back to it", address, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.press("review");
  const before = [await reversi.says(), await reversi.text("tally")];
  await reversi.play(nameOf(review.moves[turningPoint].best));
  await reversi.play((await reversi.marked("offered"))[0]);
  await reversi.reload();
  assert.equal(await reversi.text("offer"), "Back to the reviewed game");
  await reversi.press("offer");
  assert.deepEqual([await reversi.says(), await reversi.text("tally")], before);
});

pageTest("all of the turning point’s band selects it", `${address}&review=1`, async (page) => {
  const reversi = await puzzle(page, "reversi");
  for (const share of [0.15, 0.5, 0.85]) {
    await reversi.press("first");
    const { x, y, width, height } = await reversi.root.locator(".turning").boundingBox();
    await page.mouse.click(x + share * width, y + height / 2).then(reversi.settle);
    assert.equal(await shown(reversi), turningPoint);
  }
});

pageTest(
  "the graph is clicked, and stepped through by keyboard",
  `${address}&review=1`,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    const { width, height } = await reversi.part("graph").boundingBox();
    await reversi
      .part("graph")
      .click({ position: { x: (width * 7) / moves.length, y: height / 4 } });
    await reversi.settle();
    assert.equal(await shown(reversi), 7);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
      await page.keyboard.press(key);
    await reversi.settle();
    assert.equal(await shown(reversi), 9);
    assert.match(await reversi.part("graph").getAttribute("aria-valuetext"), /^After 9 moves/);
    await page.keyboard.press("Home").then(reversi.settle);
    assert.equal(await shown(reversi), 0);
    await reversi.press("offer");
    assert.equal(await shown(reversi), turningPoint);
  },
);

pageTest("a pasted game is reviewed up to its bad move", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  assert.equal(await reversi.isEnabled("review"), false);
  await reversi.paste("f5 d6 c3 a1");
  await reversi.press("review");
  assert.match(await reversi.text("status"), /^Move 4: .*a1/);
  await reversi.press("back");
  assert.match(await reversi.text("status"), /^Next, move 3: black on c3/);
});

pageTest(
  "anti-Othello gets no winner, hint or review, and the page says why",
  home,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    await reversi.paste("(;GM[Othello]TY[8a]B[e6]W[f6]B[c4]W[c5]B[c6]W[e3]B[e2]W[d6];)");
    for (const act of [() => reversi.press("back"), () => reversi.play("d6 g6")]) {
      await act();
      assert.match(await reversi.text("note"), /anti-Othello, so there is no hint/);
      for (const name of ["hint", "review", "margins", "you"])
        assert.equal(await reversi.isEnabled(name), false, name);
    }
    assert.equal(await reversi.text("status"), "The game is over.");
  },
);

for (const [colorScheme, viewport] of [
  ["light", { width: 1280, height: 720 }],
  ["dark", { width: 390, height: 664 }],
]) {
  pageTest(
    `a ${colorScheme} review fits ${viewport.width} pixels, and axe finds nothing serious in it`,
    address,
    async (page) => {
      const reversi = await puzzle(page, "reversi");
      await reversi.press("review");
      for (const part of ["board", "graph", "status"]) {
        const { y, height } = await reversi.part(part).boundingBox();
        assert.ok(y >= 0 && y + height <= viewport.height, part);
      }
      assert.deepEqual(await seriousFindings(page), []);
    },
    { colorScheme, viewport },
  );
}
