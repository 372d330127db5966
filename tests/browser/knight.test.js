import assert from "node:assert/strict";

import { ask, holdBack, home, pageTest, puzzle } from "./harness.js";

const start = `${home}#knight`;
const FROM_ONE = "1 4 7 10\n12 9 2 5\n3 6 11 8";

/** The names of a path's squares. */
const names = (path, rows) => path.map(([row, col]) => `${"abcdefgh"[col]}${rows - row}`).join(" ");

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

pageTest("a pasted path is judged on its own board", start, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.paste(names((await ask("/knight-tour/solve", { rows: 5 })).path, 5));
  assert.equal(await knight.text("status"), "That is an open knight’s tour.");
  assert.deepEqual([await knight.value("rows"), await knight.value("cols")], ["5", "5"]);
  await knight.press("undo");
  assert.deepEqual([await knight.value("rows"), await knight.value("cols")], ["8", "8"]);
});

pageTest(
  "a pasted tour is drawn up to its first bad step",
  `${start}?rows=3&cols=4`,
  async (page) => {
    const knight = await puzzle(page, "knight");
    for (const text of [
      "My tour\n   a  b  c  d\n3 | 1 4 7 10\n--+---------\n2 | 12 9 2 6\n1 | 3 5 11 8",
      "[[1, 4, 7, 10], [12, 9, 2, 6], [3, 5, 11, 8]]",
      "1. a3 2. c2 3. a1 4. b3 5. b1",
      "[[0, 0], [1, 2], [2, 0], [0, 1], [2, 1]]",
    ]) {
      await knight.paste(text, { "on-board": true });
      assert.match(await knight.text("status"), /goes from b3 to b1/);
      assert.deepEqual(await knight.marked("visited"), ["a3", "b3", "c2", "a1"]);
      assert.deepEqual(await knight.marked("fault"), ["b1"]);
    }
  },
);

pageTest("both squares of a repeated number are marked", start, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.paste(FROM_ONE.replace("11", "5"));
  assert.deepEqual(await knight.marked("fault"), ["d2", "c1"]);
  await knight.press("back forward");
  assert.deepEqual(await knight.marked("fault"), ["d2", "c1"]);
});

pageTest(
  "a pasted tour keeps its numbers, and a clicked one counts from 1",
  start,
  async (page) => {
    const knight = await puzzle(page, "knight");
    for (const [text, first] of [
      [FROM_ONE, "1"],
      [FROM_ONE.replace(/\d+/g, (step) => step - 1), "0"],
    ]) {
      await knight.paste(text);
      for (const control of ["back", "undo redo"]) {
        await knight.press(control);
        assert.equal(await knight.square("a3").textContent(), first);
      }
    }
    await knight.press("reset");
    await knight.play("a3");
    assert.equal(await knight.square("a3").textContent(), "1");
  },
);

pageTest("a finished tour outlasts a double-click, and a click after it", start, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.paste(FROM_ONE.replace("12", "."));
  await knight.square("a2").dblclick();
  await knight.play("b2");
  assert.equal(await knight.text("status"), "That is an open knight’s tour.");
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
  assert.match(await knight.text("status"), /from 1 to 26/);
  assert.deepEqual([await knight.value("rows"), await knight.value("cols")], ["5", "12"]);
});

pageTest("the knight’s paste box has the settings that messages advise", start, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.paste("(1, 1) (2, 3)", { "count-from": true });
  assert.deepEqual(await knight.marked("visited"), ["a8", "c7"]);
  await knight.paste("1 4 7\n6 0 2\n3 8 5", {
    "count-from": false,
    "zero-blank": true,
    "blank-holes": true,
  });
  assert.equal(await knight.text("status"), "That is a closed knight’s tour.");
  assert.deepEqual(await knight.marked("hole"), ["b2"]);
});
