import assert from "node:assert/strict";

import { home, pageTest, puzzle, seriousFindings } from "./harness.js";

const WRONG_LOG = "....\n.OX.\n.XO.\n....\n\n.X..\n.OX.\n.XO.\n....";
/** Each puzzle, and a move that is refused at length. */
const GAMES = { reversi: "c3", knight: "a7", rooks: "a3 a1" };
const ADDRESSES = { reversi: "moves=f5+d6+c5+f4", knight: "moves=a8", rooks: "rooks=a3+a2+b2" };

async function* refusals(page) {
  for (const [id, moves] of Object.entries(GAMES)) {
    await page.goto(`${home}#${id}?${ADDRESSES[id]}`);
    await page.locator(`#${id} .square`).first().waitFor();
    const board = await puzzle(page, id);
    await board.play(moves);
    assert.equal(await board.tone(), "bad");
    yield board;
  }
}

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [568, 320],
  [844, 340],
  [1280, 720],
]) {
  const viewport = { width, height };
  pageTest(
    `board and verdict are in view together on ${width} × ${height}`,
    "about:blank",
    async (page) => {
      for await (const board of refusals(page)) {
        for (const part of ["board", "status"]) {
          const box = await board.part(part).boundingBox();
          assert.ok(box.y >= 0 && box.y + box.height <= height, `${part}: ${JSON.stringify(box)}`);
        }
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }
    },
    { viewport },
  );
}

pageTest(
  "on a phone, a load brings its board and verdict back into view",
  home,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    await reversi.paste("f5 d6 c3 d9");
    for (const part of ["board", "status"]) {
      const { y, height } = await reversi.part(part).boundingBox();
      assert.ok(y >= 0 && y + height <= 664, part);
    }
  },
  { viewport: { width: 390, height: 664 } },
);

pageTest(
  "on a phone, changing Rows moves nothing under the finger",
  `${home}#knight`,
  async (page) => {
    const knight = await puzzle(page, "knight");
    await knight.part("rows").evaluate((field) => field.scrollIntoView({ block: "center" }));
    const before = await knight.part("rows").boundingBox();
    for (const rows of ["7", "12", "3"]) {
      await knight.type("rows", rows);
      assert.deepEqual(await knight.part("rows").boundingBox(), before, `${rows} rows`);
    }
  },
  { viewport: { width: 390, height: 664 } },
);

pageTest(
  "forced colours leave every board its squares and pieces",
  "about:blank",
  async (page) => {
    const colours = (all) => new Set(all.map((it) => getComputedStyle(it).backgroundColor)).size;
    for await (const board of refusals(page)) {
      const parts = board.root.locator(".square, .square span, .rook");
      assert.ok((await parts.evaluateAll(colours)) >= 5);
    }
  },
  { forcedColors: "active" },
);

for (const colorScheme of ["light", "dark"]) {
  pageTest(
    `axe finds nothing serious in the ${colorScheme} page`,
    "about:blank",
    async (page) => {
      for await (const board of refusals(page)) {
        await board.root.locator("details:has(textarea) summary").click();
        await board.press("daily hint");
        await board.root
          .locator(".square:not(.offered, .visited)")
          .first()
          .click()
          .then(board.settle);
        assert.deepEqual(await seriousFindings(page), []);
      }
    },
    { colorScheme },
  );
}

pageTest(
  "nothing scrolls sideways on 320 pixels",
  home,
  async (page) => {
    const name = "Wolfeschlegelsteinhausenbergerdorff".repeat(3);
    const moves = "f5d6c3d3c4f4c5b3c2e6c6b4";
    for (const [id, act] of [
      ["reversi", (it) => it.choose("size", "12 × 12")],
      ["reversi", (it) => it.chooseFile(`black,white,moves\n${`${name},Bo,${moves}\n`.repeat(2)}`)],
      ["reversi", (it) => it.press("review back")],
      ["reversi", (it) => it.paste(WRONG_LOG)],
      ["knight", (it) => it.type("cols", "26")],
      ["knight", (it) => it.paste(`${name}: a1 b3 c4`)],
      ["rooks", (it) => it.choose("size", "12 × 12").then(() => it.press("hint"))],
      ["rooks", (it) => it.paste(Array.from({ length: 26 }, (_, row) => `${row} 0`).join("\n"))],
    ]) {
      const board = await puzzle(page, id);
      await board.openPasteBox();
      await act(board);
      const widths = await page.evaluate(() => [document.documentElement.scrollWidth, innerWidth]);
      assert.deepEqual(widths, [320, 320], String(act));
    }
  },
  { viewport: { width: 320, height: 568 }, isMobile: true },
);
