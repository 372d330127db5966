import assert from "node:assert/strict";

import { home, pageTest, puzzle } from "./harness.js";

const expectsRefusals = { expects: /status of 422/ };

async function choose(page, board, content) {
  await board.openPasteBox();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    board.part("choose").click(),
  ]);
  await chooser.setFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(content) });
  await board.settle();
}

pageTest(
  "a file that holds a position is read as text, in UTF-16 too",
  home,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    await choose(page, reversi, Buffer.from("\ufeffBW.\n...\nBlack to move", "utf16le"));
    assert.deepEqual(await reversi.marked("offered"), ["c1"]);
    assert.ok(await reversi.part("list").isHidden());
  },
  expectsRefusals,
);

pageTest("a file is dropped on a puzzle", `${home}#rooks`, async (page) => {
  const rooks = await puzzle(page, "rooks");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["a3 a2 b2"], "rooks.txt"));
    return transfer;
  });
  await rooks.part("board").dispatchEvent("drop", { dataTransfer }).then(rooks.settle);
  assert.equal(await rooks.text("status"), "Peace is 3 moves away.");
  assert.equal(await rooks.value("text"), "a3 a2 b2");
});
