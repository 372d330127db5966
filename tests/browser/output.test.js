// A program's whole output, in the paste box.

import assert from "node:assert/strict";

import { ask, home, pageTest, puzzle, seriousFindings } from "./harness.js";

const shell = (output) => `ada@secret:~$ ./run\nWelcome!\n${output}\nBye.\nada@secret:~$`;

/** A console game's boards. `spoil` may change the last. */
async function log(moves, spoil = (board) => board) {
  const boards = [];
  for (let count = 0; count <= moves.length; count++)
    boards.push((await ask("/reversi-game", { moves: moves.slice(0, count) })).board.join("\n"));
  return [...boards.slice(0, -1), spoil(boards.at(-1))].join("\nYour secret move?\n");
}

pageTest("the page shows the lines that it read, and what it assumed", home, async (page) => {
  for (const [id, output, outcome] of [
    [
      "knight",
      "a1 b3\nc5 d7",
      "The knight has visited 4 of the 64 squares of the 8 × 8 board. The path fills no board, so 8 × 8 is assumed. The page read lines 3 to 4:",
    ],
    ["knight", "1 4 7 10\n12 9 2 5\n3 6 11 8", "The page read lines 3 to 5:"],
    [
      "reversi",
      "f5d6c3",
      "Unless a text gives its own board, 8 × 8 is assumed. The page read line 3:",
    ],
    ["rooks", "a3 a2 b2", "The page read line 3:"],
  ]) {
    const board = await puzzle(page, id);
    await board.paste(shell(output));
    assert.equal(await board.text("outcome"), outcome);
    assert.equal(await board.part("lines").innerText(), output);
  }
  const rooks = await puzzle(page, "rooks");
  await rooks.paste(shell("(1, 1) (2, 1)"), { "count-from": true });
  assert.equal(await rooks.text("outcome"), "The page read line 3:");
});

pageTest("the link to a wrong answer holds its fault, and none of the text", home, async (page) => {
  const other = await page.context().newPage();
  for (const [id, output, fault] of [
    ["reversi", "f5 d6 a1", /^Move 3: .*a1 flips nothing/],
    ["reversi", "f5 d6 d9", /^Move 3: .*d9/],
    ["reversi", "f5 pass", /^The pass before move 2/],
    ["reversi", "(;GM[Othello]PB[secret]TY[8]B[f5]B[d6];)", /^Move 2, d6: /],
    [
      "reversi",
      "(;GM[Othello]PB[secret]TY[8]RE[+2.000]B[e6]W[f6]B[c4]W[c5]B[c6]W[e3]B[e2]W[d6]B[g6];)",
      /\+2.000, does not agree/,
    ],
    ["knight", "a1 b3 a1", /^Step 3 returns to a1/],
    ["knight", "h1 i3", /^Step 2 .*i3/],
    ["knight", "1 4 7 10\n12 9 2 6\n3 5 11 8", /^Step 5 goes from b3 to b1/],
    ["knight", "1 4 7 10\n12 9 2 5\n3 6 5 8", /step 5.* d2.* c1/i],
    ["knight", "1 4 7 10\n12 9 2 13\n3 6 11 8", /\b5\b/],
  ]) {
    const board = await puzzle(page, id);
    await board.paste(shell(output));
    const said = await board.says();
    assert.match(said, fault);
    assert.equal(await board.tone(), "bad");
    assert.doesNotMatch(page.url(), /secret|Welcome/);
    await other.goto("about:blank");
    await other.goto(page.url());
    assert.equal(await (await puzzle(other, id)).says(), said);
  }
});

pageTest(
  "the error of an unreadable text goes when play goes on",
  `${home}#knight`,
  async (page) => {
    const knight = await puzzle(page, "knight");
    for (const goOn of [() => knight.play("a8"), () => knight.press("undo")]) {
      await knight.paste("what?");
      assert.match(await knight.text("outcome"), /^Found no/);
      await goOn();
      assert.equal(await knight.text("outcome"), "");
    }
  },
  { expects: /status of 422/ },
);

pageTest(
  "a console log is stepped through, with its wrong board beside the right one",
  home,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    // The last move leaves d4 unflipped.
    const spoil = (board) => `${board.slice(0, 30)}W${board.slice(31)}`;
    await reversi.paste(shell(await log(["f5", "d6", "c3"], spoil)));
    assert.match(
      await reversi.text("outcome"),
      /^Move 3 \(the board on line 30\).*Not flipped: d4/,
    );
    assert.doesNotMatch(page.url(), /secret/);
    assert.deepEqual(await seriousFindings(page), []);
    await reversi.reload();
    assert.equal(await reversi.text("status"), "After move 3, the program’s board is wrong on d4.");
    assert.deepEqual(await reversi.marked("B.differs"), ["d4"]);
    assert.deepEqual(await reversi.marked("W.fault", "wrong-board"), ["d4"]);
    const [right, wrong] = await Promise.all(
      ["board", "wrong-board"].map((it) => reversi.part(it).boundingBox()),
    );
    assert.ok(right.y === wrong.y && right.x + right.width <= wrong.x);
    assert.match(await reversi.saved(), /d4/);

    await reversi.press("first forward");
    assert.equal(await reversi.text("tally"), "Black 4 · White 1 · move 1 of 3");
    assert.ok(await reversi.part("wrong").isHidden());
    assert.match(await reversi.text("note"), /the board after move 3 is wrong/);

    await reversi.paste(await log(["f5", "d6"]));
    assert.equal(await reversi.text("status"), "Black to move.");
  },
);
