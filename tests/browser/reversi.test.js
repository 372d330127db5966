import assert from "node:assert/strict";

import { home, pageTest, puzzle } from "./harness.js";

const bothSides = `${home}#reversi?rows=8`;
/** One of the shortest games, and one in which black must pass after the last move. */
const WIPE_OUT = "e6 f6 c4 c5 c6 e3 e2 d6 g6";
const BEFORE_A_PASS = "e6 f6 c4 e7 e8 d8 g7 f8";

pageTest("Reversi is played to its end, on both sides", bothSides, async (page) => {
  const reversi = await puzzle(page, "reversi");
  assert.equal(await reversi.text("note"), "You play both sides.");
  assert.deepEqual(await reversi.marked("offered"), ["d3", "c4", "f5", "e6"]);
  await reversi.square("e6").hover();
  assert.deepEqual(await reversi.marked("affected"), ["e5"]);

  await reversi.play("a1");
  assert.match(await reversi.text("status"), /black disc on a1 flips nothing/);
  assert.deepEqual(await reversi.marked("fault"), ["a1"]);

  await reversi.play(WIPE_OUT);
  assert.match(
    await reversi.text("status"),
    /Black wins, 64–0, with 51 empty squares for the winner/,
  );
  await reversi.press("undo");
  assert.equal(await reversi.text("status"), "Black to move.");
});

pageTest("a pasted game is judged on its own board, and the size follows", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.choose("size", "4 × 4");
  await reversi.paste("f5 d6 c3");
  assert.deepEqual(
    [await reversi.text("status"), await reversi.value("size")],
    ["White to move.", "8 × 8"],
  );
  await reversi.press("undo");
  assert.equal(await reversi.value("size"), "4 × 4");

  await reversi.paste("b1 a1", { "on-board": true });
  assert.equal(await reversi.text("tally"), "Black 3 · White 3 · move 2");

  await reversi.paste("  a b c\n1 B W .\n2 . . .", { "on-board": false });
  assert.equal(await reversi.value("size"), "2 × 3");
  await reversi.play("c1");
  assert.match(await reversi.text("status"), /Black wins, 6–0/);
  await reversi.press("reset");
  assert.equal(await reversi.value("size"), "8 × 8");
});

pageTest(
  "a bad move is named and numbered for as long as it is in the game",
  home,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    for (const [text, ...parts] of [
      ["f5 d6 c3 d9", /d9/, /\b4\b/],
      [`${WIPE_OUT} a1`, /a1/, /\b10\b/],
    ]) {
      await reversi.paste(text);
      const message = await reversi.text("status");
      for (const part of parts) assert.match(message, part);
      await reversi.press("undo redo");
      assert.equal(await reversi.text("status"), message);
      await reversi.press("back");
      assert.ok((await reversi.text("note")).includes(message));
      await page.reload();
      await reversi.settle();
      await reversi.press("forward");
      assert.equal(await reversi.text("status"), message);
    }
    await reversi.press("first");
    await reversi.play("d3");
    assert.equal(await reversi.text("note"), "You play both sides.");
  },
);

pageTest("a pasted game goes on when its own next move is clicked", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.paste('[Event "b2"]\n1. e6 f6 2. c4 e7 3. e8 d8 4. g7 f8 pass');
  await reversi.press("first forward");
  await reversi.play("f6");
  assert.equal(await reversi.text("tally"), "Black 3 · White 3 · move 2 of 8");
  await reversi.press("last");
  assert.equal(await reversi.text("status"), "Black has no move and passes. White to move.");
});

pageTest(
  "a pass or a win outlasts a double-click, and a click after the end",
  home,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    for (const [moves, notice] of [
      [BEFORE_A_PASS, /passes/],
      [WIPE_OUT, /Black wins/],
    ]) {
      await reversi.paste(moves.slice(0, -2));
      await reversi.square(moves.slice(-2)).dblclick();
      await reversi.settle();
      assert.match(await reversi.text("status"), notice);
    }
    await reversi.play("a1");
    assert.match(await reversi.text("status"), /Black wins/);
  },
);

pageTest("the disc played last says why it cannot be played", bothSides, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.play("f5 f5");
  assert.match(await reversi.text("status"), /f5.*(already|occupied)/);
});

pageTest("a record’s wrong result is still told after a reload", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.paste(`${WIPE_OUT} 30-34`);
  await reversi.reload();
  assert.match(await reversi.text("note"), /30-34, does not agree/);
});

pageTest("the paste box has the settings that messages advise", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  const run = `${"-".repeat(27)}OX------XO${"-".repeat(27)}`;
  for (const gap of [" ", "\n"]) {
    await reversi.paste(`${run}${gap}O`);
    assert.equal(await reversi.text("status"), "White to move.");
  }
  await reversi.paste("38 44", { "count-from": "1" });
  assert.deepEqual(await reversi.marked("last"), ["d6"]);
  await reversi.press("back");
  assert.deepEqual(await reversi.marked("last"), ["f5"]);

  await reversi.paste("[[-1, 1, 0], [0, 0, 0]]", {
    "count-from": "",
    legend: "1 black, −1 white",
    turn: "white",
  });
  assert.equal(await reversi.text("status"), "White to move.");
  assert.deepEqual(await reversi.marked("offered"), ["c1"]);
});
