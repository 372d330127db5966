import assert from "node:assert/strict";

import { direct, home, pageTest, prefixed, puzzle, seriousFindings } from "./harness.js";

const { paths } = await (await fetch(`${direct}/openapi.json`)).json();

pageTest("the API reference leads back to the same game", `${home}#knight`, async (page) => {
  await (await puzzle(page, "knight")).play("a8 b6");
  await page.getByRole("link", { name: "API reference" }).click();
  await page.locator(".opblock").first().waitFor();
  await page.getByRole("link", { name: "Back to the playground" }).click();
  await page.getByText("2 of 64 squares").waitFor();
});

pageTest(
  "on a phone, “Try it out” works on every route, after a look at its schema",
  `${prefixed}/docs`,
  async (page) => {
    for (const [path, { post }] of Object.entries(paths)) {
      const operation = page.locator(`.opblock:has([data-path="${path}"])`);
      const checkWidth = async () =>
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, path);
      await operation.locator(".opblock-summary-control").click();
      await operation.getByRole("tab", { name: "Schema" }).first().click();
      await checkWidth();
      await operation.getByRole("button", { name: "Try it out" }).click();
      const replied = page.waitForResponse(
        (reply) => reply.url().split("?")[0] === prefixed + path,
      );
      await operation.getByRole("button", { name: "Execute" }).click();
      assert.deepEqual(
        await (await replied).json(),
        post.responses[200].content["application/json"].example,
      );
      await operation.locator(".live-responses-table").getByText("200", { exact: true }).waitFor();
      await checkWidth();
      await operation.locator(".opblock-summary-control").click();
    }
  },
  { viewport: { width: 360, height: 700 } },
);

for (const colorScheme of ["light", "dark"]) {
  pageTest(
    `the reference follows a ${colorScheme} system, and axe finds nothing serious in it`,
    `${prefixed}/docs`,
    async (page) => {
      const operation = page.locator('.opblock:has([data-path="/knight-tour/file"])');
      await operation.locator(".opblock-summary-control").click();
      await operation.getByRole("tab", { name: "Schema" }).nth(1).click();
      assert.deepEqual(await seriousFindings(page), []);
      await operation.getByRole("button", { name: "Try it out" }).click();
      await operation.getByRole("button", { name: "Execute" }).click();
      await operation.locator(".live-responses-table").waitFor();
      assert.deepEqual(await seriousFindings(page), []);
      const ink = await page.locator(".info .title").evaluate((it) => getComputedStyle(it).color);
      assert.equal(Number(ink.match(/\d+/)[0]) > 127, colorScheme === "dark");
    },
    { colorScheme },
  );
}

pageTest("a field shows its own description, and its type’s", `${prefixed}/docs`, async (page) => {
  const operation = page.locator('.opblock:has([data-path="/reversi-game"])');
  await operation.locator(".opblock-summary-control").click();
  await operation.getByRole("tab", { name: "Schema" }).first().click();
  await operation.getByRole("button", { name: "moves", exact: true }).click();
  await operation.getByText("The moves, in playing order.").waitFor();
  await operation.getByText("Squares, or a transcript such as").waitFor();
});
