// The main flows, in Firefox and by touch. The other tests use Chromium and a mouse.

import assert from "node:assert/strict";

import { goBack, home, pageTest, puzzle } from "./harness.js";

const WIPE_OUT = "e6f6c4c5c6e3e2d6g6";

for (const [where, gesture, options] of [
  ["in Firefox", "click", { engine: "firefox", reducedMotion: undefined }],
  ["by touch", "tap", { hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } }],
]) {
  const flow = (name, body) => pageTest(`${where}, ${name}`, home, body, options);

  flow("a game is played, undone and reloaded", async (page) => {
    const reversi = await puzzle(page, "reversi", gesture);
    await reversi.play("f5");
    assert.match(await reversi.text("tally"), /move 2$/);
    await reversi.press("undo");
    await reversi.reload();
    assert.match(await reversi.text("tally"), /move 0$/);
    await puzzle(page, "rooks", gesture);
    await goBack(page).then(reversi.settle);
    await reversi.press("redo");
    assert.match(await reversi.text("tally"), /move 2$/);
  });

  flow("a tour is begun and finished", async (page) => {
    const knight = await puzzle(page, "knight", gesture);
    await knight.play("a8 b6 b5");
    assert.deepEqual(await knight.marked("fault"), ["b5"]);
    await knight.press("finish");
    assert.equal(await knight.tone(), "good");
  });

  flow("rooks are pasted and slid", async (page) => {
    const rooks = await puzzle(page, "rooks", gesture);
    await rooks.paste("a3 a2 b2");
    await rooks.play("a3 c3 a2 a1");
    assert.equal(await rooks.text("status"), "Peaceful, in the fewest moves.");
  });

  flow("a file is reviewed, and a game of it stepped through on its graph", async (page) => {
    const reversi = await puzzle(page, "reversi", gesture);
    await reversi.chooseFile(`f5d6\n${WIPE_OUT}\n`);
    await reversi.press("review-all");
    await reversi.part("progress").getByText("2 of 2 games reviewed.").waitFor();
    await reversi.choose("entries", "1");
    assert.match(await reversi.text("status"), /^The turning point/);
    const { width, height } = await reversi.part("graph").boundingBox();
    await reversi.part("graph")[gesture]({ position: { x: width / 9, y: height / 2 } });
    await reversi.settle();
    assert.match(await reversi.text("tally"), /move 1 of 9$/);
  });
}
