import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";

import { direct, otherSite, pageTest, prefixed, puzzle } from "./harness.js";

const home = `${prefixed}/`;

pageTest(
  "pasted markup stays text, and its curl line runs",
  home,
  async (page) => {
    for (const id of ["reversi", "knight"]) {
      const board = await puzzle(page, id);
      await board.paste(`<img src=x onerror=alert(1)> it's "$HOME" \`id\` \\`);
      assert.match(await board.text("status"), /Found "<img"|Found no row/);
      assert.equal(await board.root.locator("img").count(), 0);
      const { stdout } = await promisify(execFile)("sh", ["-c", await board.text("request")]);
      assert.deepEqual(JSON.parse(stdout), JSON.parse(await board.text("reply")));
    }
  },
  { expects: /status of 422/ },
);

pageTest("a board is played by keyboard", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await page.getByRole("link", { name: "API reference" }).focus();
  for (const key of "Tab ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight".split(" "))
    await page.keyboard.press(key);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "d3, legal, flips 1");
  await page.keyboard.press("Enter");
  await reversi.settle();
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "d3, black");
});

pageTest("quick clicks count in order when the first reply is slow", home, async (page) => {
  const reversi = await puzzle(page, "reversi");
  await page.route("**/reversi-game", (route) => setTimeout(500).then(() => route.continue()), {
    times: 1,
  });
  for (const name of ["f5", "d6", "c3"]) await reversi.square(name).click();
  await reversi.settle();
  assert.match(await reversi.text("request"), /f5d6c3/);
  assert.equal(await reversi.text("tally"), "Black 5 · White 2 · move 3");
});

pageTest(
  "an unreachable server is reported, and play goes on after it",
  home,
  async (page) => {
    const reversi = await puzzle(page, "reversi");
    await page.route("**/reversi-game", (route) => route.abort(), { times: 1 });
    await reversi.play("f5");
    assert.match(await reversi.text("status"), /cannot be reached/);
    await reversi.play("f5");
    assert.equal(await reversi.text("status"), "White to move.");
  },
  { expects: /ERR_FAILED/ },
);

pageTest(
  "the page fits a phone",
  home,
  async (page) => {
    await puzzle(page, "rooks");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  },
  { viewport: { width: 320, height: 640 } },
);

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

pageTest("“Try it out” works on every route", `${prefixed}/docs`, async (page) => {
  const { paths } = await (await fetch(`${direct}/openapi.json`)).json();
  for (const [path, { post }] of Object.entries(paths)) {
    const operation = page.locator(`.opblock:has([data-path="${path}"])`);
    await operation.locator(".opblock-summary-control").click();
    await operation.getByRole("button", { name: "Try it out" }).click();
    const replied = page.waitForResponse(prefixed + path);
    await operation.getByRole("button", { name: "Execute" }).click();
    assert.deepEqual(
      await (await replied).json(),
      post.responses[200].content["application/json"].example,
    );
    await operation.locator(".live-responses-table").getByText("200", { exact: true }).waitFor();
    await operation.locator(".opblock-summary-control").click();
  }
});
