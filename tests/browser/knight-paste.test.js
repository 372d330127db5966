import assert from "node:assert/strict";

import { ask, home, names, pageTest, puzzle } from "./harness.js";

const start = `${home}#knight`;
const FROM_ONE = "1 4 7 10\n12 9 2 5\n3 6 11 8";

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

/** Opens the puzzle of a fixed day, and gives its solution. */
async function openPuzzle(page, knight) {
  await page.clock.setFixedTime(new Date(2031, 4, 17, 12));
  await knight.press("daily");
  return (await ask("/knight-tour/puzzle", { seed: "2031-05-17", rows: 6 })).solution;
}

pageTest("a puzzle’s tour pasted backwards keeps its wrong start", start, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.paste(names((await openPuzzle(page, knight)).reverse(), 6));
  assert.match(await knight.text("status"), /but must start on/);
  assert.equal(await knight.isEnabled("finish"), false);
  await knight.press("back back finish");
  assert.match(await knight.text("status"), /but must start on/);
  await knight.press("offer finish");
  assert.equal(await knight.tone(), "good");
});

pageTest("a path that stops short is judged on the board shown", start, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.paste(names((await openPuzzle(page, knight)).slice(0, 4), 6));
  assert.equal(await knight.text("tally"), "4 of 27 squares");
  assert.equal((await knight.marked("hole")).length, 9);
  assert.match(await knight.says(), /^This path can still be finished.\s+Today’s puzzle/);

  await knight.type("rows", "5");
  await knight.type("cols", "5");
  await knight.paste("(0, 0) (1, 2) (0, 4)");
  assert.equal(await knight.text("tally"), "3 of 25 squares");
});

pageTest("a pasted path’s bad step has the number that the board gives it", start, async (page) => {
  const knight = await puzzle(page, "knight");
  const squares = names((await ask("/knight-tour/solve", {})).path, 8).split(" ");
  squares.splice(10, 2, squares[11], squares[10]);
  await knight.paste(squares.map((square, index) => `${index + 1}. ${square}`).join("\n"));
  assert.match(await knight.text("status"), /^Step 11 /);
  assert.equal(await knight.square(squares[9]).textContent(), "10");
  assert.equal(await knight.square(squares[10]).textContent(), "11");
});

pageTest("a good tour that is too large to draw is still called good", start, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.paste(JSON.stringify((await ask("/knight-tour/solve", { rows: 30 })).path));
  assert.match(await knight.text("outcome"), /^That is an? \w+ knight’s tour.*too large to draw/);
  assert.equal(await knight.part("outcome").getAttribute("data-tone"), "good");
  assert.equal(await knight.tone(), "plain");
});
