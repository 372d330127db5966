import assert from "node:assert/strict";

import { home, pageTest, puzzle, seriousFindings } from "./harness.js";

const expectsRefusals = { expects: /status of 422/ };
const WIPE_OUT = "e6 f6 c4 c5 c6 e3 e2 d6 g6";
const TOUR = "1 4 7 10\n12 9 2 5\n3 6 11 8";

const pgn = (black, moves) => `[Black "${black}"]\n[White "Bo"]\n${moves}\n\n`;

pageTest("a game is picked from a file of several", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await reversi.chooseFile(
    pgn("<i>Ada", `${WIPE_OUT} 30-34`) + pgn("Cy", "f5 d6 a1") + pgn("Di", "f5 what"),
  );
  assert.deepEqual(await reversi.entries(), [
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
  await reversi.chooseFile("f5d6c3\nf5f6\n");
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
  await reversi.chooseFile(Buffer.concat([header, game(64), game(20)]));
  assert.match(await reversi.text("note"), /agrees with the board/);
  await reversi.choose("entries", "1");
  assert.match(await reversi.text("note"), /does not agree/);
});

pageTest(
  "a file that holds a position is read as text, in UTF-16 too",
  home,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    await reversi.chooseFile(Buffer.from("\ufeffBW.\n...\n...\nBlack to move", "utf16le"));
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
    for (const load of [() => knight.chooseFile(text), () => knight.paste(text)]) {
      await load();
      assert.deepEqual(await knight.entries(), [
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

pageTest(
  "a second file’s entries name their players, and open their own games",
  home,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    await reversi.openPasteBox();
    await Promise.all([page.waitForEvent("filechooser"), reversi.part("choose").click()]);
    await reversi.chooseFile(
      pgn("Ada", "1. f5 *") + pgn("Cy", "1. f5 d6 *") + pgn("Di", "1. e6 *"),
    );
    await reversi.choose("entries", "2");
    await reversi.chooseFile(
      "date,black,white,moves\n1 May,Ed,Flo,f5d6c3\n2 May,Gus,Hal,f5f6e6a1\n",
    );
    assert.deepEqual(await reversi.entries(), [
      "Line 2 · Ed – Flo · 3 moves",
      "Line 3 · Gus – Hal · move 4 is illegal",
    ]);
    assert.match(await reversi.text("tally"), /move 3$/);
    await reversi.choose("entries", "1");
    assert.match(await reversi.text("status"), /^Move 4: .*a1/);
    assert.equal(await reversi.text("lines"), "2 May,Gus,Hal,f5f6e6a1");

    await reversi.press("reset");
    await reversi.part("entries").locator("option").last().click().then(reversi.settle);
    assert.match(await reversi.text("status"), /^Move 4: /, "the same entry can be picked again");
    await reversi.chooseFile("");
    assert.ok(await reversi.part("list").isHidden());
  },
);

pageTest("a file is reviewed as a whole, and fills in as results arrive", home, async (page) => {
  const long =
    "d3c3c4e3f4d6c6f5f3b4f6c5e2f1b6b5d2e1c2b3c1g4g3f2a6e6a5d1g1b2d7g6a4c8e8c7e7d8f8g8h4f7g5a2g2h1h2a3b7h3b8a8a7h5h7g7h6h8b1a1";
  const reversi = await puzzle(page, "reversi");
  await reversi.chooseFile(
    pgn("Ada", WIPE_OUT) + pgn("Cy", "f5 what") + pgn("Di", long).repeat(200),
  );
  await reversi.press("review-all");
  await reversi
    .part("progress")
    .getByText(/^[1-9]\d* of 202 games reviewed/)
    .waitFor();
  const entries = await reversi.entries();
  assert.match(entries[0], /Ada – Bo · 64–0 · white lost it at move \d+$/);
  assert.match(entries[1], /not read$/);
  assert.match(entries.at(-1), /Di – Bo · \d+–\d+$/);
  await reversi.press("review-all");
  await reversi.part("review-all").getByText("Review them all").waitFor();
  await reversi.choose("entries", "0");
  assert.match(await reversi.text("status"), /^The turning point/);

  await reversi.chooseFile(pgn("Ada", WIPE_OUT) + pgn("Cy", "1. f5 d6 *"));
  await reversi.press("review-all");
  await reversi.part("progress").getByText("2 of 2 games reviewed.").waitFor();
  assert.match((await reversi.entries())[1], /no turning point$/);
});
