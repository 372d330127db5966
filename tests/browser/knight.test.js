import assert from "node:assert/strict";

import { ask, holdBack, home, names, pageTest, puzzle } from "./harness.js";

const start = `${home}#knight`;

pageTest(
  "a tour is hinted at and finished, and the finish undone in one step",
  start,
  async (page) => {
    const knight = await puzzle(page, "knight");
    await knight.press("closed");
    await knight.play("a8 a7");
    assert.deepEqual(await knight.marked("fault"), ["a7"]);
    assert.match(await knight.text("status"), /^Step 2 goes from a8 to a7/);
    await knight.press("hint");
    await knight.play((await knight.marked("hinted"))[0]);
    await knight.press("finish");
    assert.equal(await knight.text("status"), "That is a closed knight’s tour.");
    assert.equal((await knight.marked("visited")).length, 64);
    await knight.press("undo");
    assert.equal(await knight.text("tally"), "2 of 64 squares");
  },
);

pageTest("a dead end offers to go back to where the tour can be finished", start, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.play("b6 d5 c7");
  assert.deepEqual(await knight.marked("offered"), ["a8", "e8", "a6", "e6", "b5"]);
  await knight.play("e8");
  assert.match(await knight.text("status"), /cannot be finished.*a8/);
  assert.match(await knight.text("offer"), /^Go back to [a-h]\d/);
  await knight.press("offer");
  assert.equal(await knight.text("status"), "This path can still be finished.");
  assert.ok(await knight.part("offer").isHidden());
});

pageTest("every dead end has a way back", `${start}?rows=5&cols=5`, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.play("b5");
  assert.equal(await knight.tone(), "bad");
  await knight.press("offer");
  assert.equal(await knight.text("tally"), "0 of 25 squares");

  await knight.press("closed offer");
  assert.equal(await knight.part("closed").isChecked(), false);

  const { path } = await ask("/knight-tour/solve", { rows: 6, path: "a6 c5 d3 b4 c2 a1 b3" });
  await knight.paste(names(path, 6));
  assert.equal(await knight.text("status"), "That is an open knight’s tour.");
  await knight.press("closed");
  assert.match(await knight.says(), /^The tour is not closed[^]*Go back to/);
  await knight.press("offer finish");
  assert.equal(await knight.text("status"), "That is a closed knight’s tour.");
});

pageTest("Undo returns from an earlier step to the whole path", start, async (page) => {
  const path = names((await ask("/knight-tour/solve", {})).path.slice(0, 24), 8);
  const knight = await puzzle(page, "knight");
  await knight.play(path);
  await knight.play(path.split(" ")[9]);
  assert.equal(await knight.text("tally"), "10 of 64 squares");
  await knight.press("undo");
  assert.equal(await knight.text("tally"), "24 of 64 squares");
  await knight.press("back back back undo");
  assert.equal(await knight.text("tally"), "24 of 64 squares");
});

for (const width of [320, 1280]) {
  pageTest(
    `the buttons stay put on the way into a dead end, at ${width} pixels`,
    start,
    async (page) => {
      const knight = await puzzle(page, "knight");
      await knight.play("b6 d5 c7 e8 g7 h5");
      await knight.press("undo undo undo");
      const place = await knight.part("redo").boundingBox();
      for (let click = 0; click < 3; click++) {
        await knight.press("redo");
        assert.deepEqual(await knight.part("redo").boundingBox(), place);
      }
      assert.match(await knight.says(), /cannot be finished/);
      assert.equal(await knight.text("tally"), "6 of 64 squares");
    },
    { viewport: { width, height: 700 } },
  );
}

pageTest("dead ends stay untold after a reload", start, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.press("warn");
  await knight.play("b6 d5 c7 e8");
  await knight.reload();
  assert.equal(await knight.part("warn").isChecked(), false);
  assert.equal(await knight.text("status"), "Pick the next square.");
});

pageTest("today’s knight’s puzzle is solved", start, async (page) => {
  await page.clock.setFixedTime(new Date(2031, 4, 17, 12));
  const knight = await puzzle(page, "knight");
  await knight.press("daily");
  const { puzzle: board, solution } = await ask("/knight-tour/puzzle", {
    seed: "2031-05-17",
    rows: 6,
    cols: 6,
  });
  assert.equal((await knight.marked("hole")).length, board.holes.length);
  await knight.play(names(board.holes.slice(0, 1), 6));
  assert.match(await knight.text("status"), /is a hole/);
  await knight.play(names(solution.slice(1), 6));
  assert.match(await knight.text("status"), /^That is an? \w+ knight’s tour/);
});

pageTest("a size that is being typed outlasts a late reply", start, async (page) => {
  const knight = await puzzle(page, "knight");
  const release = await holdBack(page, "/knight-tour");
  await knight.part("rows").fill("5");
  await page.keyboard.press("Tab");
  await page.keyboard.type("1");
  release();
  await knight.settle();
  await page.keyboard.type("2");
  await page.keyboard.press("Tab");
  await knight.settle();
  assert.equal(await knight.text("tally"), "0 of 60 squares");

  await knight.type("rows", "40");
  assert.match(await knight.says(), /from 1 to 26/);
  assert.deepEqual([await knight.value("rows"), await knight.value("cols")], ["5", "12"]);
});
