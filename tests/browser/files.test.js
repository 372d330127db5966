import assert from "node:assert/strict";

import { home, pageTest, puzzle, seriousFindings } from "./harness.js";

const expectsRefusals = { expects: /status of 422/ };
const WIPE_OUT = "e6 f6 c4 c5 c6 e3 e2 d6 g6";
const TOUR = "1 4 7 10\n12 9 2 5\n3 6 11 8";

async function choose(page, board, content) {
  await board.openPasteBox();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    board.part("choose").click(),
  ]);
  await chooser.setFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(content) });
  await board.settle();
}

const entries = (board) => board.part("entries").locator("option").allTextContents();

pageTest("a game is picked from a file of several", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  const pgn = (black, moves) => `[Black "${black}"]\n[White "Bo"]\n${moves}\n\n`;
  await choose(
    page,
    reversi,
    pgn("<i>Ada", `${WIPE_OUT} 30-34`) + pgn("Cy", "f5 d6 a1") + pgn("Di", "f5 what"),
  );
  assert.deepEqual(await entries(reversi), [
    "Line 1 · <i>Ada – Bo · 64–0, but recorded as 30-34",
    "Line 5 · Cy – Bo · move 3 is illegal",
    "Line 9 · Di – Bo · not read",
  ]);
  assert.match(await reversi.text("note"), /30-34, does not agree/);
  assert.deepEqual(await seriousFindings(page), []);
  await reversi.choose("entries", "2");
  assert.match(await reversi.text("outcome"), /what/);
  await reversi.choose("entries", "1");
  await reversi.reload();
  assert.match(await reversi.text("status"), /^Move 3: .*a1/);
});

pageTest("a file’s transcripts are games of their own", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await choose(page, reversi, "f5d6c3\nf5f6\n");
  await reversi.choose("entries", "1");
  assert.match(await reversi.text("tally"), /move 2$/);
});

pageTest("a WTHOR file’s games keep their results", home, async (page) => {
  const header = Buffer.alloc(16);
  header.writeUInt32LE(2, 4);
  const moves = WIPE_OUT.split(" ").map(([file, rank]) => 10 * rank + file.charCodeAt(0) - 96);
  const game = (score) =>
    Buffer.concat([Buffer.from([0, 0, 1, 0, 2, 0, score, score, ...moves])], 68);
  const reversi = await puzzle(page, "reversi");
  await choose(page, reversi, Buffer.concat([header, game(64), game(20)]));
  assert.match(await reversi.text("note"), /agrees with the board/);
  await reversi.choose("entries", "1");
  assert.match(await reversi.text("note"), /does not agree/);
});

pageTest(
  "a file that holds a position is read as text, in UTF-16 too",
  home,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    await choose(page, reversi, Buffer.from("\ufeffBW.\n...\n...\nBlack to move", "utf16le"));
    assert.deepEqual(await reversi.marked("offered"), ["c1"]);
    assert.ok(await reversi.part("list").isHidden());
  },
  expectsRefusals,
);

pageTest(
  "a tour is picked from a file or a text of several",
  home,
  async (page) => {
    const knight = await puzzle(page, "knight");
    const text = `Tour:\n${TOUR}\n\nTour:\n1 4 7 10\n12 9 2 6\n3 5 11 8\n`;
    for (const load of [() => choose(page, knight, text), () => knight.paste(text)]) {
      await load();
      assert.deepEqual(await entries(knight), [
        "Line 2 · 3 × 4, a tour",
        "Line 7 · 3 × 4, no tour",
      ]);
      assert.equal(await knight.tone(), "good");
      await knight.choose("entries", "1");
      assert.match(await knight.text("status"), /^Step 5 /);
    }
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
