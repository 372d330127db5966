// The recipes in JavaScript and TypeScript. They need the packages of tests/clients.

import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ask, folderOf, recipe, root, run } from "./harness.mjs";

const server =
  recipe("Play against the computer", "js") +
  recipe("A daily puzzle with a trusted leaderboard", "js");
const { takeTurn, puzzleOf, submit } = await import(
  `data:text/javascript,${encodeURIComponent(server)}`
);

const play = (game, square) => takeTurn(game, square, { level: 5 });

test("a game against the computer ends, and its seed repeats it", async () => {
  const finish = async (seed) => {
    let game = await ask("/reversi-game", {});
    while (!game.over) {
      game = await takeTurn(game, game.legalMoves[0].square, { level: 2, seed });
      assert.equal(game.moveCount, 1);
    }
    return game.board;
  };
  assert.deepEqual(await finish("a"), await finish("a"));
  assert.notDeepEqual(await finish("a"), await finish("b"));
});

test("a Reversi puzzle is won by its one winning move, and by no other", async () => {
  for (const seed of [1, 2, 3]) {
    const { puzzle, solution } = await ask("/reversi-game/puzzle", { seed, empties: 8 });
    const wins = [];
    for (const { square } of (await ask("/reversi-game", puzzle)).legalMoves) {
      let game = await play(puzzle, square);
      while (!game.over) {
        assert.equal(game.turn, puzzle.turn, "The player never moves for the other side.");
        const { next } = await ask("/reversi-game/solve", { board: game.board, turn: game.turn });
        game = await play(game, next);
      }
      if (game.winner === puzzle.turn) wins.push(square);
    }
    assert.deepEqual(wins, [solution[0]]);
  }
});

test("a Reversi player cannot send the other side's moves, or pass at will", async () => {
  const opening = await ask("/reversi-game", {});
  for (const moves of ["f5 d6", "f5d6", ["f5", "d6"], "pass", "a1", undefined]) {
    await assert.rejects(play(opening, moves));
  }
  assert.deepEqual((await play(opening, "f5")).discs, { B: 3, W: 3 });
});

test("the leaderboard takes only solutions of the day's puzzle", async () => {
  process.env.PUZZLE_SECRET = "a secret";
  const date = "2027-01-01";
  const puzzle = await puzzleOf(date);
  assert.deepEqual(Object.keys(puzzle), ["rooks"]);
  const { plan, minMoves } = await ask("/peaceful-board", { ...puzzle, plan: true });
  for (const moves of [[], plan.slice(0, -1), [...plan, plan[0]], { rooks: [[0, 0]] }]) {
    assert.deepEqual(await submit(date, "Bo", moves), []);
  }
  assert.deepEqual(await submit(date, "Ada", plan), [["Ada", minMoves]]);
});

test("the call for a browser prints whose turn it is", () => {
  const folder = folderOf({ "recipe.mjs": recipe("From a frontend", "js") });
  assert.equal(run(folder, "node", "recipe.mjs")[0], "B [");
});

// tests/clients checks its types.
test("the TypeScript client gets a hint and a batch's verdicts", () => {
  const folder = folderOf({ "recipe.mts": recipe("Generate a TypeScript client", "ts") });
  symlinkSync(join(root, "tests/clients/node_modules"), join(folder, "node_modules"));
  run(folder, "node_modules/.bin/tsc", "--noCheck", "--module", "nodenext", "recipe.mts");
  const [next, verdicts] = run(folder, "node", "recipe.mjs");
  assert.match(next, /^\[ \d, \d \]$/);
  assert.equal(verdicts, "[ true, false ]");
});
