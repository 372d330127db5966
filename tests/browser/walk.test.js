// Seeded random walks over the page's controls, its tabs, Back and reloads. After every action, the page
// must show the game that a plain model expects, as a fresh load of its address shows it. WALK_SEED and
// WALK_STEPS give other walks.

import assert from "node:assert/strict";

import { goBack, home, otherSite, pageTest, puzzle } from "./harness.js";

const SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 40);
const PASTES = {
  reversi: [
    "f5 d6 c3 a1",
    "e6 f6 c4 c5 c6 e3 e2 d6 g6 30-34",
    "e6 f6 c4 e7 e8 d8 g7",
    "....\n.OX.\n.XO.\n....\n\n.X..\n.OX.\n.XO.\n....",
    "?",
  ],
  knight: ["a1 b3 c1", "a1 c2 c3", "1 4 7 10\n12 9 2 5\n3 6 11 8", "0 3 6\n5 8 1\n2 7 4", "?"],
  rooks: ["a3 a2 b2", "a1 b1", "a1 a1"],
};

/** A linear congruential generator, which gives its seed to the page too. */
function generator(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * All that a panel shows of its game. Undo and Redo depend on the games before; the paste box,
 * the last request and a failure tell of what was done to the game, not of the game.
 */
function snapshot(root) {
  const other = "details *, .failure, [data-part=undo], [data-part=redo], .wrong[hidden] *";
  const shown = [...root.querySelectorAll("*")].filter((it) => !it.matches(other));
  return shown.map((it) => {
    const classes = [...it.classList].filter((name) => name !== "affected");
    // Only the one who played is told so.
    const text = it.childElementCount
      ? ""
      : it.textContent.replace("You have won!", "The game is over.");
    const drawing = ["style", "points", "d", "x", "data-tone"].map((name) => it.getAttribute(name));
    const states = [it.hidden, it.disabled, it.ariaDisabled, it.ariaPressed, it.checked, it.value];
    return [it.localName, ...classes, it.ariaLabel, text, ...drawing, ...states].join(" ");
  });
}

/** Every kind of action, each of which gives what it did, or nothing if it cannot be done now. */
function actionsOf(board, id, pick) {
  const among = async (selector) => pick(await board.root.locator(selector).all());
  const click = async (selector) => {
    const square = await among(`[data-part=board] ${selector}`);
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
    ...["undo", "undo", "redo"].map(
      (name) => async () => (await board.isEnabled(name)) && board.press(name).then(() => name),
    ),
    () => board.reload().then(() => "reload"),
  ];
}

/** One puzzle's games, as a list with a place in it. */
class Model {
  games = [];
  at = -1;
  #isStepping = false;

  /** Takes in the `game` that an `action` led to, and gives the one that it should have. */
  expect(action, game) {
    const delta = { undo: -1, redo: 1 }[action];
    if (delta) [this.at, this.#isStepping] = [this.at + delta, false];
    const keepsGame = delta || ["reload", "tab", "Back"].includes(action);
    if ((keepsGame && this.at >= 0) || game === this.games[this.at]) return this.games[this.at];
    const isStep = ["first", "back", "forward", "last", "graph"].includes(action);
    if (!(isStep && this.#isStepping)) this.at++;
    this.games.splice(this.at, Infinity, game);
    this.#isStepping = isStep;
    return game;
  }
}

/** The game in an address, without the marks that Undo passes over. */
function gameIn(address) {
  const fields = new URLSearchParams(address.split("?")[1]);
  for (const mark of ["hint", "tried", "picked", "hinted", "retried"]) fields.delete(mark);
  return String(fields);
}

for (const [index, first] of Object.keys(PASTES).entries()) {
  pageTest(
    `a random walk from ${first} follows its model, and equals a fresh load of each address`,
    `${otherSite}/`,
    async (page) => {
      const random = generator(SEED + index);
      const pick = (items) => items[Math.floor(random() * items.length)];
      await page.addInitScript(`Math.random = (${generator})(${SEED})`);
      await page.clock.setFixedTime(new Date(2031, 4, 17, 12));
      await page.goto(`${home}#${first}`);
      const other = await page.context().newPage();
      await other.addInitScript("try { sessionStorage.clear() } catch {}");
      const models = { reversi: new Model(), knight: new Model(), rooks: new Model() };
      const [visits, done] = [[first], []];
      const changeTab = async () => {
        visits.push(pick(Object.keys(PASTES).filter((id) => id !== visits.at(-1))));
        return puzzle(page, visits.at(-1)).then(() => "tab");
      };
      const back = async () => visits.length > 1 && visits.pop() && goBack(page).then(() => "Back");

      for (let action = "tab"; done.length < STEPS;) {
        const id = visits.at(-1);
        const story = `after ${[...done, action].join("; ")}`;
        assert.ok(await page.locator(`#${id}`).isVisible(), story);
        const board = await puzzle(page, id);
        const address = await page.evaluate(() => location.href);
        const model = models[id];
        assert.equal(gameIn(address), model.expect(action, gameIn(address)), story);
        assert.equal(await board.isEnabled("undo"), model.at > 0, story);
        assert.equal(await board.isEnabled("redo"), model.at < model.games.length - 1, story);

        await other.goto("about:blank");
        await other.goto(address);
        const [walked, loaded] = await Promise.all(
          [board, await puzzle(other, id)].map((it) => it.root.evaluate(snapshot)),
        );
        assert.deepEqual([story, ...walked], [story, ...loaded]);
        assert.equal(await other.evaluate(() => location.href), address, story);
        done.push(action);
        const actions = [...actionsOf(board, id, pick), changeTab, back, back];
        do action = await pick(actions)();
        while (!action);
      }
      await page.evaluate((count) => void setTimeout(() => history.go(-count), 100), visits.length);
      await page.waitForURL(`${otherSite}/`);
    },
    { expects: /status of 422/ },
  );
}
