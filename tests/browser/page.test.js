import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";

import { direct, holdBack, home, otherSite, pageTest, puzzle } from "./harness.js";

const bothSides = `${home}#reversi?rows=8`;

pageTest(
  "pasted markup stays text, and its curl line runs",
  home,
  async (page) => {
    for (const id of ["reversi", "knight", "rooks"]) {
      const board = await puzzle(page, id);
      await board.paste(`<img src=x onerror=alert(1)> it's "$HOME" \`id\` \\`);
      assert.equal(await board.text("outcome"), JSON.parse(await board.text("reply")).detail);
      assert.equal(await board.root.locator("img").count(), 0);
      const { stdout } = await promisify(execFile)("sh", ["-c", await board.text("request")]);
      assert.deepEqual(JSON.parse(stdout), JSON.parse(await board.text("reply")));
    }
  },
  { expects: /status of 422/ },
);

pageTest("a board is played by keyboard", bothSides, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await page.getByRole("link", { name: "API reference" }).focus();
  for (const key of "Tab ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight".split(" "))
    await page.keyboard.press(key);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "d3, legal, flips 1");
  await page.keyboard.press("Enter");
  await reversi.settle();
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "d3, black");
});

pageTest("quick clicks count in order when the first reply is slow", bothSides, async (page) => {
  const reversi = await puzzle(page, "reversi");
  const release = await holdBack(page, "/reversi-game");
  for (const name of ["f5", "d6", "c3"]) await reversi.square(name).click();
  release();
  await reversi.settle();
  assert.match(await reversi.text("request"), /f5d6c3/);
  assert.equal(await reversi.text("tally"), "Black 5 · White 2 · move 3");
});

pageTest(
  "an unreachable server is reported, and play goes on after it",
  bothSides,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    await page.route("**/reversi-game", (route) => route.abort(), { times: 1 });
    await reversi.play("f5");
    assert.match(await reversi.says(), /^The server cannot be reached.*\s+Try again$/);
    await reversi.press("retry");
    assert.match(await reversi.says(), /^White to move.\s+You play both sides.$/);

    await page.route("**/reversi-game", (route) => route.abort(), { times: 1 });
    await reversi.play("d6 a1");
    assert.doesNotMatch(await reversi.says(), /reached|Try again/, "the failure has passed");
  },
  { expects: /ERR_FAILED/ },
);

pageTest(
  "while the server hangs, a sign of waiting takes the verdict’s place",
  bothSides,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    const release = await holdBack(page, "/reversi-game");
    await reversi.square("f5").click();
    await reversi.part("waiting").waitFor();
    assert.ok(await reversi.part("status").isHidden());
    release();
    await reversi.settle();
    assert.ok(await reversi.part("waiting").isHidden());
    assert.equal(await reversi.part("status").innerText(), "White to move.");
  },
);

pageTest(
  "a board that cannot follow its address is not shown",
  bothSides,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    await reversi.play("f5");
    await page.route("**/reversi-game", (route) => route.abort(), { times: 1 });
    await page.goto(`${home}#reversi?rows=6`).then(reversi.settle);
    assert.ok(await reversi.square("f5").isHidden());
    await reversi.press("retry");
    assert.equal(await reversi.part("tally").innerText(), "Black 2 · White 2 · move 0");
  },
  { expects: /ERR_FAILED/ },
);

pageTest("an empty paste box loads nothing", bothSides, async (page) => {
  for (const [id, moves] of [
    ["reversi", "f5"],
    ["knight", "a8"],
    ["rooks", "a1"],
  ]) {
    const board = await puzzle(page, id);
    await board.play(moves);
    const look = async () => [await board.labels(), await board.text("status"), page.url()];
    const before = await look();
    await board.paste(" \n");
    assert.deepEqual(await look(), before);
  }
});

pageTest("each paste box is monospace, and reads its own example", home, async (page) => {
  for (const [id, tally] of [
    ["reversi", /move 6$/],
    ["knight", /^12 of 12/],
    ["rooks", /fewest is 3$/],
  ]) {
    const board = await puzzle(page, id);
    assert.match(
      await board.part("text").evaluate((box) => getComputedStyle(box).fontFamily),
      /monospace/,
    );
    await board.paste((await board.part("text").getAttribute("placeholder")).split("\n\n")[1]);
    assert.match(await board.text("tally"), tally);
  }
});

pageTest("a page on another origin calls the API", `${otherSite}/`, async (page) => {
  const answer = await page.evaluate(async (api) => {
    const reply = await fetch(`${api}/peaceful-board`, {
      method: "POST",
      headers: { "content-type": "application/json", "x-request-id": "mine" },
      body: JSON.stringify({ rooks: ["a3", "a2", "b2"] }),
    });
    return [reply.headers.get("x-request-id"), (await reply.json()).minMoves];
  }, direct);
  assert.deepEqual(answer, ["mine", 3]);
});

pageTest(
  "advice names the page’s own setting, or nothing",
  bothSides,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    await reversi.play("e3");
    assert.doesNotMatch(await reversi.says(), /send|"|setting/i);
    for (const [id, text, setting] of [
      ["reversi", ".WB.\n.BW.\nBW..\n....", "First to move"],
      ["reversi", "0 0 0 0\n0 1 2 0\n0 2 1 0\n0 0 0 0", "Cells are"],
      ["knight", "1 4 7\n6 0 2\n3 8 5", "0 marks a blank"],
      ["rooks", "(1, 1) (2, 1)", "Rows and columns count from 1"],
    ]) {
      const board = await puzzle(page, id);
      await board.paste(text);
      assert.ok(
        (await board.text("outcome")).includes(`“${setting}”`),
        await board.text("outcome"),
      );
      assert.doesNotMatch(await board.text("outcome"), /send/i);
    }
  },
  { expects: /status of 422/ },
);
