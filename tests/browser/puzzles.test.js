import assert from "node:assert/strict";

import { pageTest, prefixed, puzzle } from "./harness.js";

const home = `${prefixed}/`;

pageTest("Reversi is played to its end", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  assert.deepEqual(await reversi.marked("offered"), ["d3", "c4", "f5", "e6"]);
  await reversi.square("e6").hover();
  assert.deepEqual(await reversi.marked("flips"), ["e5"]);

  await reversi.play("a1");
  assert.match(await reversi.text("status"), /black disc on a1 flips nothing/);
  assert.deepEqual(await reversi.marked("fault"), ["a1"]);

  await reversi.play("e6 f6 c4 c5 c6 e3 e2 d6 g6");
  assert.match(await reversi.text("status"), /Black wins, 64–0/);
  await reversi.press("undo");
  assert.equal(await reversi.text("status"), "Black to move.");
  await reversi.choose("size", "4");
  assert.equal(await reversi.root.getByRole("gridcell").count(), 16);
});

pageTest("a transcript is stepped through, and a position played on", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.paste('[Event "b2"]\n1. e6 f6 2. c4 e7 3. e8 d8 4. g7 f8 pass');
  assert.equal(await reversi.text("status"), "Black has no move and passes. White to move.");
  await reversi.press("first");
  await reversi.press("redo");
  assert.equal(await reversi.text("tally"), "Black 4 · White 1 · move 1 of 8");

  await reversi.paste("BW.\n...");
  await reversi.play("c1");
  assert.match(await reversi.text("status"), /Black wins, 6–0/);
});

pageTest("a pasted position keeps the side to move that it names", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  const run = `${"-".repeat(27)}OX------XO${"-".repeat(27)}`;
  for (const gap of [" ", "\n"]) {
    await reversi.paste(`${run}${gap}O`);
    assert.equal(await reversi.text("status"), "White to move.");
  }
});

pageTest("a tour is warned of, hinted at and finished", home, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.play("b6 d5 c7");
  assert.deepEqual(await knight.marked("offered"), ["a8", "e8", "a6", "e6", "b5"]);
  await knight.play("e8");
  assert.match(await knight.text("status"), /cannot be finished.*a8/);
  await knight.press("reset");

  await knight.part("closed").check();
  await knight.play("a8 a7");
  assert.deepEqual(await knight.marked("fault"), ["a7"]);
  await knight.press("hint");
  await knight.play((await knight.marked("hinted"))[0]);
  assert.equal(await knight.text("tally"), "2 of 64 squares");
  await knight.press("finish");
  assert.equal(await knight.text("status"), "That is a closed knight’s tour.");
  assert.equal((await knight.marked("visited")).length, 64);
});

pageTest("a pasted tour is drawn up to its first bad step", home, async (page) => {
  const knight = await puzzle(page, "knight");
  for (const text of [
    "My tour\n   a  b  c  d\n3 | 1 4 7 10\n--+---------\n2 | 12 9 2 6\n1 | 3 5 11 8",
    "[[1, 4, 7, 10], [12, 9, 2, 6], [3, 5, 11, 8]]",
    "1. a3 2. c2 3. a1 4. b3 5. b1",
    "[[0, 0], [1, 2], [2, 0], [0, 1], [2, 1]]",
  ]) {
    await knight.paste(text);
    assert.match(await knight.text("status"), /goes from b3 to b1/);
    assert.deepEqual(await knight.marked("visited"), ["a3", "b3", "c2", "a1"]);
    assert.deepEqual(await knight.marked("fault"), ["b1"]);
  }
});

pageTest("rooks are placed, slid, and brought to peace by the plan", home, async (page) => {
  const rooks = await puzzle(page, "rooks");
  await rooks.choose("size", "3");
  await rooks.press("place");
  await rooks.play("a3 a2 b2");
  assert.equal(await rooks.text("tally"), "0 moves made · the fewest is 3");
  await rooks.play("a3 a1");
  assert.match(await rooks.text("status"), /blocked by the rook on a2/);
  await rooks.play("c3 a2 a1");
  assert.equal(await rooks.text("status"), "Peaceful, in the fewest moves.");

  await rooks.press("reset");
  await rooks.press("plan");
  assert.equal(await rooks.text("tally"), "3 moves made · the fewest is 3");
  assert.equal(await rooks.text("status"), "Peaceful, in the fewest moves.");
});
