// Reversi against the computer: games, hints and puzzles.

import assert from "node:assert/strict";

import { ask, holdBack, home, pageTest, puzzle } from "./harness.js";

const nameOf = ([row, col]) => `${"abcdefgh"[col]}${row + 1}`;

/** The address of a puzzle, and its first moves that lose, by whether the computer must then pass. */
async function losingMoves(seed) {
  const { puzzle: position, solution } = await ask("/reversi-game/puzzle", { seed });
  const losing = { passing: [], answered: [] };
  for (const { square } of (await ask("/reversi-game", position)).legalMoves) {
    const { passed } = await ask("/reversi-game", { ...position, moves: [square] });
    if (nameOf(square) !== nameOf(solution[0]))
      losing[passed ? "passing" : "answered"].push(nameOf(square));
  }
  const query = `puzzle=${seed}&board=${position.board.join("+")}&turn=${position.turn}`;
  return { address: `${home}#reversi?${query}`, ...losing };
}

pageTest(
  "a game is played against the computer, at a chosen level and colour",
  home,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    await reversi.choose("size", "4 × 4");
    await reversi.choose("level", "5");
    await reversi.choose("you", "W");
    assert.equal(await reversi.text("status"), "Your move, as white.");
    assert.equal(await reversi.text("note"), "The computer plays black.");

    const before = await reversi.labels();
    await reversi.play((await reversi.marked("offered"))[0]);
    await reversi.press("undo");
    assert.deepEqual(await reversi.labels(), before, "Undo takes back the computer's answer too");

    // White wins on 4 × 4 with best play.
    while ((await reversi.marked("offered")).length > 0) {
      await reversi.press("hint");
      assert.equal(await reversi.tone(), "hint");
      await reversi.play((await reversi.marked("hinted"))[0]);
    }
    assert.match(await reversi.text("status"), /^You have won! White wins/);
  },
);

pageTest("nobody moves for the computer, and Undo does not wait for it", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await holdBack(page, "/reversi-game/solve");
  for (const name of ["f5", "d6"]) await reversi.square(name).click();
  await reversi.press("undo");
  assert.equal(await reversi.text("tally"), "Black 2 · White 2 · move 0");
});

pageTest("the computer leaves a large board to the player", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.choose("size", "10 × 10");
  await reversi.play("g6");
  assert.equal(await reversi.text("status"), "White to move.");
  assert.match(await reversi.text("note"), /^You play both sides/);
});

pageTest("in the ending, each move shows its margin", `${home}#reversi?rows=4`, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.press("margins");
  assert.deepEqual(await reversi.marked("margin"), await reversi.marked("offered"));
  assert.match(await reversi.square("b1").textContent(), /^−\d+$/);
  assert.match(await reversi.square("b1").getAttribute("aria-label"), /margin −\d+$/);
});

pageTest("today’s Reversi puzzle is lost, tried again and solved", home, async (page) => {
  await page.clock.setFixedTime(new Date(2031, 4, 17, 12));
  const reversi = await puzzle(page, "reversi");
  await reversi.press("daily");
  assert.match(page.url(), /puzzle=2031-05-17/);
  assert.match(await reversi.text("note"), /^Today’s puzzle. Only one move wins/);

  await reversi.press("hint");
  const [best] = await reversi.marked("winning");
  await reversi.play((await reversi.marked("offered")).find((name) => name !== best));
  assert.equal(await reversi.text("status"), "Puzzle failed: the win has gone.");
  await reversi.press("offer");

  while ((await reversi.marked("offered")).length > 0) {
    await reversi.press("hint");
    await reversi.play((await reversi.marked("hinted"))[0]);
  }
  assert.match(await reversi.text("status"), /^Puzzle solved with a hint and on a second try\./);
});

pageTest(
  "a lost game stays lost when the other colour is chosen",
  `${home}#reversi?you=W&moves=e6+f6+c4+c5+c6+e3+e2+d6+g6`,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    const result = await reversi.says();
    assert.match(result, /^The game is over. Black wins/);
    await reversi.choose("you", "B");
    assert.equal(await reversi.says(), result);
    await reversi.press("back");
    await reversi.play("g6");
    assert.equal(await reversi.says(), result);
  },
);

pageTest("the computer’s side of a puzzle cannot be played", "about:blank", async (page) => {
  const { address, answered } = await losingMoves("1");
  await page.goto(address);
  const reversi = await puzzle(page, "reversi");
  await reversi.play(answered[0]);
  const [answer] = await reversi.marked("last");
  await reversi.press("back");
  const before = await reversi.labels();
  assert.deepEqual(await reversi.marked("offered"), []);
  await reversi.play(answer);
  assert.deepEqual(await reversi.labels(), before);
  assert.match(await reversi.says(), /^Puzzle failed/);
  assert.equal(await reversi.isEnabled("you"), false);
});

pageTest("a failed puzzle says so after a reload or a pass", "about:blank", async (page) => {
  let moves;
  for (let seed = 1; !(moves?.passing.length && moves.answered.length); seed++)
    moves = await losingMoves(String(seed));
  await page.goto(moves.address);
  const reversi = await puzzle(page, "reversi");
  for (const move of [moves.answered[0], moves.passing[0]]) {
    await reversi.play(move);
    assert.match(await reversi.says(), /^Puzzle failed[^]*Try the puzzle again$/);
    await reversi.reload();
    assert.match(await reversi.says(), /^Puzzle failed/);
    await reversi.press("offer");
    assert.match(await reversi.text("note"), /Only one move wins/);
  }
});

pageTest("the computer answers a move that is played again", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.play("f5");
  await reversi.press("first");
  await reversi.play("f5");
  assert.match(await reversi.text("tally"), /move 2$/);
  await reversi.press("back offer");
  assert.equal(await reversi.text("status"), "Your move, as black.");
});

pageTest("the computer takes over a pasted game with a bad move", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.paste("f5 d6 c3 a1");
  await reversi.choose("you", "B");
  assert.match(await reversi.text("tally"), /move 4$/);
  assert.equal(await reversi.text("status"), "Your move, as black.");
});

pageTest(
  "the player’s own pass is told until the player moves",
  `${home}#reversi?you=B&moves=e6+f6+c4+e7+e8+d8+g7+f8`,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    assert.match(await reversi.text("status"), /^You had no move.*Your move, as black.$/);
  },
);

pageTest("a puzzle leaves the level and the colour as they were", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.choose("level", "4");
  await reversi.choose("you", "");
  await reversi.press("random reset");
  assert.deepEqual([await reversi.value("level"), await reversi.value("you")], ["4", ""]);
});

pageTest("the computer’s move and the position after it come in one reply", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  const asked = [];
  page.on(
    "request",
    (request) => request.postData() && asked.push(request.url().slice(home.length)),
  );
  await reversi.play("f5");
  assert.deepEqual(asked, ["reversi-game", "reversi-game/solve"]);
  assert.match(await reversi.text("tally"), /move 2$/);
});

pageTest("a margin that is not proven is shown as an estimate", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.press("margins");
  assert.match(await reversi.square("f5").textContent(), /^≈/);
});
