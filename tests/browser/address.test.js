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

pageTest(
  "Back returns to the game before, and from the reference",
  `${home}#knight`,
  async (page) => {
    const knight = await puzzle(page, "knight");
    await knight.play("a8 b6");
    await knight.type("rows", "5");
    await page.goBack();
    await knight.part("tally").getByText("2 of 64 squares").waitFor();
    await knight.settle();
    assert.equal(await knight.value("rows"), "8");

    await page.getByRole("link", { name: "API reference" }).click();
    await page.locator(".opblock").first().waitFor();
    await page.goBack({ waitUntil: "commit" });
    await knight.part("tally").getByText("2 of 64 squares").waitFor();
  },
);

pageTest("after Back, Undo takes back a move of the game shown", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.choose("you", "");
  await reversi.play("f5 d6");
  await reversi.press("daily");
  await reversi.back();
  assert.equal(await reversi.text("tally"), "Black 3 · White 3 · move 2");
  await reversi.press("undo");
  assert.equal(await reversi.text("tally"), "Black 4 · White 1 · move 1");
  await reversi.reload();
  await reversi.press("redo redo");
  assert.match(await reversi.text("note"), /^Today’s puzzle/);
  assert.equal(await reversi.isEnabled("redo"), false);
});

pageTest("Undo never leaves the page", `${home}#knight`, async (page) => {
  const knight = await puzzle(page, "knight");
  assert.equal(await knight.isEnabled("undo"), false);
  await knight.play("a8");
  await knight.part("undo").evaluate((button) => [button.click(), button.click()]);
  await knight.part("tally").getByText("0 of 64 squares").waitFor();
  await knight.press("redo");
  assert.equal(await knight.text("tally"), "1 of 64 squares");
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
