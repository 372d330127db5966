// Starts the service behind a path prefix, and opens its pages in a browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import http from "node:http";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

const PREFIX = "/games/referee";
const binary =
  process.env.BOARDCHECK ??
  fileURLToPath(new URL("../../target/debug/boardcheck", import.meta.url));
const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const service = spawn(binary, ["--host", "127.0.0.1", "--port", "0"], {
  stdio: ["ignore", "pipe", "ignore"],
});
export const direct = String(await once(service.stdout, "data")).match(/http:\S+/)[0];

const proxy = http.createServer((request, response) => {
  if (!request.url.startsWith(`${PREFIX}/`)) {
    response.writeHead(200, { "content-type": "text/html" });
    return response.end("<!doctype html><title>Another site</title>");
  }
  const { method, headers } = request;
  const onward = http.request(
    direct + request.url.slice(PREFIX.length),
    { method, headers },
    (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
  );
  response.on("close", () => onward.destroy());
  request.pipe(onward.on("error", () => response.destroy()));
});
await once(proxy.listen(0, "127.0.0.1"), "listening");
export const otherSite = `http://127.0.0.1:${proxy.address().port}`;
export const prefixed = otherSite + PREFIX;
export const home = `${prefixed}/`;

const LAUNCHERS = {
  // Without a graphics card, emulating one only costs time.
  chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath("chromium"),
      args: ["--disable-gpu"],
    }),
  // This channel drives an ordinary Firefox, and not Playwright's own build. Playwright 1.66 sends it
  // a command that Debian's Firefox 153 does not know.
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox", "firefox-esr"),
    }),
};
const browsers = {};

after(async () => {
  for (const browser of Object.values(browsers)) await browser.close();
  proxy.close();
  proxy.closeAllConnections();
  service.kill();
});

/**
 * A test on the page at `url`. It fails on a request to another host, and on any console error but
 * the browser's own note of the failed requests that it `expects`.
 */
export function pageTest(name, url, body, { expects, engine = "chromium", ...options } = {}) {
  test(name, async () => {
    const browser = (browsers[engine] ??= await LAUNCHERS[engine]());
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("dialog", (dialog) => complaints.push(`a dialog: ${dialog.message()}`));
    page.on("console", (message) => {
      if (message.type() === "error" && !expects?.test(message.text()))
        complaints.push(message.text());
    });
    page.on("request", (request) => {
      const isOurs = ["data:", `${prefixed}/`, `${direct}/`, url].some((start) =>
        request.url().startsWith(start),
      );
      if (!isOurs) complaints.push(`a request to ${request.url()}`);
    });
    await page.goto(url);
    try {
      await body(page);
    } finally {
      await context.close();
    }
    assert.deepEqual(complaints, []);
  });
}

/** What the API answers. */
export async function ask(route, request) {
  return (await fetch(direct + route, { method: "POST", body: JSON.stringify(request) })).json();
}

/** The names of a path's squares, on a chessboard with `rows`. */
export const names = (path, rows) =>
  path.map(([row, col]) => `${"abcdefgh"[col]}${rows - row}`).join(" ");

/** Holds back the page's requests to `route`, until the function that it returns is called. */
export async function holdBack(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(prefixed + route, (held) => released.then(() => held.continue()));
  return release;
}

/** What axe finds wrong with the page, that is serious or worse. */
export async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Presses the browser's Back, within the page. */
export function goBack(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve());
        history.back();
      }),
  );
}

/** Goes to one puzzle of the playground. Each action waits until the page has dealt with it. */
export async function puzzle(page, id, gesture = "click") {
  const root = page.locator(`#${id}`);
  if (await root.isHidden()) await page.locator(`nav [href^="#${id}"]`)[gesture]();
  const settle = () =>
    page.locator(`#${id}:not([hidden], [data-busy]):has(.square)`).waitFor({ state: "attached" });
  const part = (name) => root.locator(`[data-part=${name}]`);
  const square = (name) => part("board").locator(`[aria-label^="${name},"]`);
  const openPasteBox = () =>
    root.locator("details:has(textarea)").evaluate((details) => (details.open = true));
  await settle();
  return {
    openPasteBox,
    root,
    part,
    square,
    settle,
    text: (name) => part(name).textContent(),
    value: (name) => part(name).inputValue(),
    /** What can be seen in the verdict's box. */
    says: () => part("verdict").innerText(),
    isEnabled: (name) => part(name).isEnabled(),
    tone: () => part("verdict").getAttribute("data-tone"),
    /** What a screen reader says of every square. */
    labels: () =>
      part("board")
        .locator(".square")
        .evaluateAll((all) => all.map((it) => it.ariaLabel)),
    /** The names of the squares that have a class. */
    marked: (name, board = "board") =>
      part(board)
        .locator(`.square.${name}`)
        .evaluateAll((all) => all.map((it) => it.ariaLabel.split(",")[0])),
    async press(names) {
      for (const name of names.split(" ")) await part(name)[gesture]().then(settle);
    },
    reload: () => page.reload().then(settle),
    async type(name, value) {
      await part(name).fill(value);
      await part(name).press("Enter").then(settle);
    },
    choose: (name, value) => part(name).selectOption(value).then(settle),
    async play(names) {
      for (const name of names.split(" ")) await square(name)[gesture]().then(settle);
    },
    /** `settings` has a value for each list to set, and a boolean for each checkbox. */
    async paste(text, settings = {}) {
      await openPasteBox();
      for (const [name, value] of Object.entries(settings))
        await (typeof value === "boolean"
          ? part(name).setChecked(value)
          : part(name).selectOption(value));
      await part("text").fill(text);
      await part("load")[gesture]().then(settle);
    },
    async chooseFile(content) {
      await openPasteBox();
      const file = { name: "file", mimeType: "text/plain", buffer: Buffer.from(content) };
      await root.locator("[type=file]").setInputFiles(file).then(settle);
    },
    entries: () => part("entries").locator("option").allTextContents(),
    /** The SVG that “Save” gives. */
    async saved() {
      const [download] = await Promise.all([page.waitForEvent("download"), part("save").click()]);
      return readFile(await download.path(), "utf8");
    },
  };
}
