// A seeded random walk over each panel's controls. After every action, the page must be what a fresh
// load of its address shows. WALK_SEED and WALK_STEPS give other walks.

import assert from "node:assert/strict";

import { home, pageTest, puzzle } from "./harness.js";

const SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 40);
const PASTES = {
  reversi: ["f5 d6 c3 a1", "e6 f6 c4 c5 c6 e3 e2 d6 g6 30-34", "e6 f6 c4 e7 e8 d8 g7", "?"],
  knight: ["a1 b3 c1", "a1 c2 c3", "1 4 7 10\n12 9 2 5\n3 6 11 8", "0 3 6\n5 8 1\n2 7 4", "?"],
  rooks: ["a3 a2 b2", "a1 b1", "a1 a1"],
};

/** A linear congruential generator, which gives its seed to the page too. */
function generator(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * All that a panel shows of its game. Undo and Redo depend on the browser's history; the paste box,
 * the last request and a failure tell of what was done to the game, not of the game.
 */
function snapshot(root) {
  const other = "details *, .failure, [data-part=undo], [data-part=redo]";
  const shown = [...root.querySelectorAll("*")].filter((it) => !it.matches(other));
  return shown.map((it) => {
    const classes = [...it.classList].filter((name) => name !== "affected");
    const text = it.childElementCount ? "" : it.textContent;
    const drawing = ["style", "points", "d", "x", "data-tone"].map((name) => it.getAttribute(name));
    const states = [it.hidden, it.disabled, it.ariaDisabled, it.ariaPressed, it.checked, it.value];
    return [it.localName, ...classes, it.ariaLabel, text, ...drawing, ...states].join(" ");
  });
}

/** Every kind of action, each of which gives what it did, or nothing if it cannot be done now. */
function actionsOf(board, id, pick) {
  const among = async (selector) => pick(await board.root.locator(selector).all());
  const click = async (selector) => {
    const square = await among(selector);
    const label = await square?.getAttribute("aria-label");
    return square?.click().then(() => label);
  };
  const press = async (area) => {
    const skipped = "[aria-disabled=true], [data-part=share], [data-part=save], details *";
    const control = await among(
      `${area} :is(button, [type=checkbox]):not(${skipped}):visible:enabled`,
    );
    const name = await control?.getAttribute("data-part");
    return name && board.press(name).then(() => name);
  };
  const choose = async () => {
    const option = await among(".setup select:enabled option");
    const [name, value] = await option.evaluate((it) => [it.parentNode.dataset.part, it.value]);
    return board.choose(name, value).then(() => `${name} = ${value}`);
  };
  const type = async () => {
    const name = await (await among("[type=number]"))?.getAttribute("data-part");
    return name && board.type(name, pick(["3", "5", "6", "99"])).then(() => name);
  };
  const play = async () => (await click(".square.offered")) ?? click('.square[aria-label*="rook"]');
  return [
    play,
    play,
    play,
    () => click(".square"),
    () => press(".side > .controls"),
    () => press(".side > .controls"),
    () => press(".verdict"),
    () => press(".setup"),
    () => press(".setup"),
    () => press(".setup .controls:first-child"),
    async () =>
      (await among("[type=range]:visible"))
        ?.press(pick(["ArrowLeft", "ArrowRight", "Home"]))
        .then(() => "graph"),
    choose,
    type,
    () => board.paste(pick(PASTES[id])).then(() => "paste"),
    async () => (await board.isEnabled("undo")) && board.back().then(() => "Back"),
    () => board.reload().then(() => "reload"),
  ];
}

for (const id of Object.keys(PASTES)) {
  pageTest(
    `on a random walk, the ${id} panel always equals a fresh load of its address`,
    "about:blank",
    async (page) => {
      const random = generator(SEED);
      const pick = (items) => items[Math.floor(random() * items.length)];
      await page.addInitScript(`Math.random = (${generator})(${SEED})`);
      await page.clock.setFixedTime(new Date(2031, 4, 17, 12));
      await page.goto(`${home}#${id}`);
      const board = await puzzle(page, id);
      const actions = actionsOf(board, id, pick);
      const other = await page.context().newPage();
      const done = [];
      while (done.length < STEPS) {
        const action = await pick(actions)();
        if (!action) continue;
        done.push(action);
        await board.settle();
        const address = await page.evaluate(() => location.href);
        await other.goto("about:blank");
        await other.goto(address);
        const fresh = await puzzle(other, id);
        const story = `after ${done.join("; ")}, at ${address}`;
        const [walked, loaded] = await Promise.all(
          [board, fresh].map((it) => it.root.evaluate(snapshot)),
        );
        assert.deepEqual([story, ...walked], [story, ...loaded]);
        assert.equal(await other.evaluate(() => location.href), address, story);
      }
    },
    { expects: /status of 422/ },
  );
}
