import assert from "node:assert/strict";

import { home, pageTest, puzzle } from "./harness.js";

const three = `${home}#rooks?rooks=a3+a2+b2`;

pageTest("rooks are slid, and brought to peace by the plan", three, async (page) => {
  const rooks = await puzzle(page, "rooks");
  assert.match(await rooks.root.innerText(), /A move is one square/);
  await rooks.play("a3");
  assert.deepEqual(await rooks.marked("offered"), ["b3", "c3"]);
  await rooks.play("a1");
  assert.match(await rooks.text("status"), /blocked by the rook on a2/);
  await rooks.play("c3 a2 a1");
  assert.equal(await rooks.text("status"), "Peaceful, in the fewest moves.");

  await rooks.press("reset plan");
  assert.equal(await rooks.text("tally"), "3 moves made · the fewest is 3");
  assert.equal(await rooks.text("status"), "Peaceful, in the fewest moves.");
  await rooks.press("undo");
  assert.equal(await rooks.text("tally"), "0 moves made · the fewest is 3");
});

pageTest("today’s rooks are solved", three, async (page) => {
  await page.clock.setFixedTime(new Date(2031, 4, 17, 12));
  const rooks = await puzzle(page, "rooks");
  await rooks.press("daily");
  assert.match(await rooks.text("note"), /^Today’s puzzle/);
  while ((await rooks.tone()) !== "good") {
    await rooks.press("hint");
    await rooks.play((await rooks.marked("hinted"))[0]);
  }
  assert.equal(await rooks.text("status"), "Peaceful, in the fewest moves.");
});

pageTest("new rooks on 3 × 3 are always a puzzle", three, async (page) => {
  const rooks = await puzzle(page, "rooks");
  for (let round = 0; round < 5; round++) {
    // The API promises that no puzzle of its own is solved.
    await Promise.all([page.waitForResponse("**/peaceful-board/puzzle"), rooks.press("random")]);
    assert.match(await rooks.text("status"), /^Peace is \d moves? away/);
  }
  assert.equal(await rooks.value("size"), "3 × 3");
});

pageTest("the last rook placed can be taken back", three, async (page) => {
  const rooks = await puzzle(page, "rooks");
  await rooks.press("place");
  await rooks.play("a1 b1");
  await rooks.play("c1");
  await rooks.press("undo");
  assert.equal(await rooks.text("tally"), "2 of 3 rooks placed");
  await rooks.play("c3");
  assert.equal(await rooks.text("status"), "Peace is 1 move away.");
});

pageTest("placing goes on when the size changes", three, async (page) => {
  const rooks = await puzzle(page, "rooks");
  await rooks.press("place");
  await rooks.choose("size", "5 × 5");
  assert.equal(await rooks.text("tally"), "0 of 5 rooks placed");
});

pageTest("a hint is followed by clicking the two squares that it names", three, async (page) => {
  const rooks = await puzzle(page, "rooks");
  await rooks.press("hint");
  const [, from, to] = (await rooks.text("status")).match(/^Slide (..) to (..)/);
  await rooks.play(from);
  assert.deepEqual(await rooks.marked("hinted"), [to]);
  await rooks.play(to);
  assert.equal(await rooks.square(to).getAttribute("aria-label"), `${to}, rook`);
});

pageTest(
  "“Try again” makes the slide that failed, and goes when another rook is picked",
  three,
  async (page) => {
    const rooks = await puzzle(page, "rooks");
    const failNext = () => page.route("**/replay", (route) => route.abort(), { times: 1 });
    await failNext();
    await rooks.play("a3 c3 b2");
    assert.match(await rooks.says(), /^Pick the square to slide b2 to/);
    assert.ok(await rooks.part("retry").isHidden());
    await failNext();
    await rooks.play("c2");
    await rooks.press("retry");
    assert.equal(await rooks.square("c2").getAttribute("aria-label"), "c2, rook");
  },
  { expects: /ERR_FAILED/ },
);

pageTest("peace outlasts a double-click, and clicks after it", three, async (page) => {
  const rooks = await puzzle(page, "rooks");
  await rooks.play("a3 c3 a2");
  await rooks.square("a1").dblclick();
  await rooks.play("b2 c1");
  assert.equal(await rooks.text("status"), "Peaceful, in the fewest moves.");
});

pageTest(
  "a selected rook shows under the focus ring, and Escape lets it go",
  three,
  async (page) => {
    const rooks = await puzzle(page, "rooks");
    const colour = () => rooks.square("a3").evaluate((it) => getComputedStyle(it).backgroundColor);
    const plain = await colour();
    await rooks.square("a3").press("Enter").then(rooks.settle);
    assert.notEqual(await colour(), plain);
    await page.keyboard.press("Escape").then(rooks.settle);
    assert.deepEqual(await rooks.marked("selected"), []);
    assert.equal(await rooks.text("status"), "Peace is 3 moves away.");
  },
);

pageTest("pasted rooks set the size", three, async (page) => {
  const rooks = await puzzle(page, "rooks");
  await rooks.paste("1 1\n2 1", { "count-from": true });
  assert.deepEqual(await rooks.labels(), ["a2, rook", "b2, empty", "a1, rook", "b1, empty"]);
  assert.equal(await rooks.value("size"), "2 × 2");
});

pageTest("the rooks that share a row or a column are marked", three, async (page) => {
  const rooks = await puzzle(page, "rooks");
  assert.deepEqual(await rooks.marked("sharing"), ["a3", "a2", "b2"]);
  await rooks.play("a3 c3");
  assert.deepEqual(await rooks.marked("sharing"), ["a2", "b2"]);
  assert.equal(await rooks.text("note"), "Sharing a row or a column: a2, b2.");
});

pageTest(
  "a rook off the board is named as it was written",
  three,
  async (page) => {
    const rooks = await puzzle(page, "rooks");
    for (const [text, name] of [
      ["(0, 0) (1, 1) (3, 3)", "at [3, 3] is off"],
      ["a1 b2 d4", "at d4 is off"],
    ]) {
      await rooks.paste(text);
      assert.ok((await rooks.text("outcome")).includes(name), await rooks.text("outcome"));
    }
  },
  { expects: /status of 422/ },
);
