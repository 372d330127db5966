import assert from "node:assert/strict";

import { home, pageTest, puzzle } from "./harness.js";

const look = async (board) => [await board.labels(), await board.text("tally")];

pageTest("a link reopens each game, with nothing else to go on", home, async (page) => {
  const plays = {
    reversi: (board) => board.play("f5"),
    knight: (board) => board.press("daily finish back"),
    rooks: (board) => board.paste("a3 a2 b2").then(() => board.play("a3 c3")),
  };
  for (const [id, play] of Object.entries(plays)) {
    const board = await puzzle(page, id);
    await play(board);
    const [link, before] = [page.url(), await look(board)];
    await page.goto("about:blank");
    await page.goto(link);
    await board.settle();
    assert.deepEqual(await look(board), before);
  }
});

pageTest("a reload keeps all three games", `${home}#reversi?moves=f5`, async (page) => {
  await puzzle(page, "reversi");
  await (await puzzle(page, "knight")).play("a8 b6");
  await puzzle(page, "rooks");
  await page.reload();
  assert.match(await (await puzzle(page, "reversi")).text("tally"), /move 1$/);
  assert.equal(await (await puzzle(page, "knight")).text("tally"), "2 of 64 squares");
});

pageTest("Back returns to the game from the reference", `${home}#knight`, async (page) => {
  const knight = await puzzle(page, "knight");
  await knight.play("a8 b6");
  await page.getByRole("link", { name: "API reference" }).click();
  await page.locator(".opblock").first().waitFor();
  await page.goBack({ waitUntil: "commit" });
  await knight.part("tally").getByText("2 of 64 squares").waitFor();
});

pageTest("a link to a finished game says who won", "about:blank", async (page) => {
  await page.goto(`${home}#reversi?you=B&moves=e6+f6+c4+c5+c6+e3+e2+d6`);
  const reversi = await puzzle(page, "reversi");
  await reversi.play("g6");
  await reversi.reload();
  assert.match(await reversi.text("status"), /^You have won! Black wins/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  assert.match(await (await puzzle(other, "reversi")).says(), /^The game is over. Black wins/);
});

pageTest("a link that holds a pasted text still opens", "about:blank", async (page) => {
  const pasted = JSON.stringify({ text: "$ ./play\nf5 d6 a1", history: true, names: true });
  await page.goto(`${home}#reversi?${new URLSearchParams({ moves: "f5 d6", pasted })}`);
  assert.match(await (await puzzle(page, "reversi")).says(), /^Move 3: .*a1/);
});

pageTest("#rooks lands on the rooks", `${home}#rooks`, async (page) => {
  const board = page.getByRole("grid", { name: "Peaceful rooks board" });
  await board.waitFor();
  const { y, height } = await board.boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height);
  assert.match(page.url(), /#rooks\?.*rooks=/);
});

pageTest(
  "an address that holds no possible game says so, and gives a board",
  "about:blank",
  async (page) => {
    for (const address of ["reversi?rows=7", "knight?rows=9999", "rooks?rooks=a1+a1"]) {
      await page.goto("about:blank");
      await page.goto(`${home}#${address}`);
      const board = await puzzle(page, address.split("?")[0]);
      assert.match(await board.says(), /could not be opened/);
    }
  },
  { expects: /status of 422/ },
);
