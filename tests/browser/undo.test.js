import assert from "node:assert/strict";

import { ask, goBack, home, names, otherSite, pageTest, puzzle } from "./harness.js";

const start = `${home}#knight`;

pageTest(
  "Undo goes back through 60 moves, and Back still leaves",
  `${otherSite}/`,
  async (page) => {
    await page.goto(start);
    const knight = await puzzle(page, "knight");
    await knight.press("warn");
    await knight.play(names((await ask("/knight-tour/solve", {})).path.slice(0, 60), 8));
    await knight.reload();
    await knight
      .part("undo")
      .evaluate((button) => Array.from({ length: 60 }, () => button.click()));
    await knight.settle();
    assert.equal(await knight.text("tally"), "0 of 64 squares");
    await knight.press("redo");
    assert.equal(await knight.text("tally"), "1 of 64 squares");
    await page.goBack();
    assert.equal(await page.title(), "Another site");
  },
);

pageTest("Undo and Redo outlast a visit to another puzzle, and Back", start, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.play("a8 b6 c4");
  await knight.press("undo");
  await (await puzzle(page, "reversi")).play("f5");
  await (await puzzle(page, "knight")).press("redo");
  assert.equal(await knight.text("tally"), "3 of 64 squares");
  await goBack(page);
  await goBack(page).then(knight.settle);
  assert.equal(await knight.text("tally"), "3 of 64 squares", "Back takes no move back");
  await knight.press("undo undo");
  assert.match(page.url(), /moves=a8&/);
});

pageTest("Undo and Back both return from a link to the game before", start, async (page) => {
  const knight = await puzzle(page, "knight");
  assert.equal(await knight.isEnabled("undo"), false);
  await knight.play("a8");
  for (const leave of [() => knight.press("undo"), () => goBack(page).then(knight.settle)]) {
    await page.goto(`${start}?rows=5&cols=5`);
    await knight.part("tally").getByText("0 of 25 squares").waitFor();
    await leave();
    assert.equal(await knight.text("tally"), "1 of 64 squares");
  }
});

pageTest("without storage, Undo works and a reload keeps the game", "about:blank", async (page) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("The storage is full.");
    };
  });
  await page.goto(start);
  const knight = await puzzle(page, "knight");
  await knight.play("a8 b6 c4");
  await puzzle(page, "rooks");
  await (await puzzle(page, "knight")).press("undo");
  await knight.reload();
  assert.equal(await knight.text("tally"), "2 of 64 squares");
});

for (const [name, detour, expected] of [
  ["no help", (it) => it.press("undo redo back forward"), "Today’s puzzle."],
  ["a hint", (it) => it.press("hint undo redo"), "Today’s puzzle, solved with a hint."],
  ["the answer", (it) => it.press("finish undo"), /solved with a hint/],
  [
    "a wrong move",
    async (knight, path) => {
      await knight.press("undo");
      await knight.play((await knight.marked("offered")).find((name) => name !== path[1]));
      await knight.press("undo daily");
      await knight.play(path[1]);
    },
    "Today’s puzzle, solved on a second try.",
  ],
]) {
  pageTest(`a puzzle that took ${name} is shown so, whatever is undone`, start, async (page) => {
    await page.clock.setFixedTime(new Date(2031, 4, 18, 12));
    const { solution } = await ask("/knight-tour/puzzle", { seed: "2031-05-18", rows: 6 });
    const path = names(solution, 6).split(" ");
    const knight = await puzzle(page, "knight");
    await knight.press("daily");
    await knight.play(path[1]);
    await detour(knight, path);
    await knight.reload();
    await knight.paste(path.join(" "));
    const note = (await knight.text("note")).replace(" Hatched squares are holes.", "");
    assert[expected instanceof RegExp ? "match" : "equal"](note, expected);
  });
}
