// The recipes for a shell, each on input that a careless version would get wrong.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ask, folderOf, recipe, run } from "./harness.mjs";

const { grid } = await ask("/knight-tour/solve", { start: "a8", closed: true, format: "grid" });
const table = (renumber) => grid.map((row) => `${row.map(renumber).join(" ")}\n`).join("");
const TOUR = table((step) => step + 1);
const FROM_ELSEWHERE = table((step) => 64 - step);

/** Grades one file for each student, and checks the row that each gets after their name. */
function checkGrades(heading, puzzle, students) {
  const files = students.map(({ name, output }) => [`${puzzle}/${name}.txt`, output]);
  const script = recipe("Grade a class", "sh") + recipe(heading, "sh") + `cat ${puzzle}.csv`;
  const rows = run(folderOf(Object.fromEntries(files)), "sh", "-c", script);
  assert.equal(rows.length, students.length);
  for (const { name, cell = name, grade } of students) {
    const row = rows.find((row) => row.startsWith(`"${cell}",`));
    assert.match(row ?? `${name} has no row`, grade);
  }
}

test("a program's tour is held to the size that was asked for", () => {
  const check = (output) => {
    const folder = folderOf({ my_solver: "#!/bin/sh\ncat output", output });
    return JSON.parse(run(folder, "sh", "-c", recipe("Check a program's tour", "sh")))[0];
  };
  assert.equal(check(TOUR).valid, true);
  assert.equal(check("1 4 7 10\n12 9 2 5\n3 6 11 8\n").fault.code, "wrong_size");
});

test("only whole tours from the square that was set are right", () => {
  const squares = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));
  const holes = squares.filter((square) => !["a8", "b6", "c4"].includes(square));
  checkGrades("Tours", "tours", [
    { name: "with chatter", output: `Size: 8\n${TOUR}Time: 0.003 s\n`, grade: /"right"/ },
    { name: "twice", output: `${TOUR}\n${TOUR}`, grade: /"right"/ },
    { name: "elsewhere", output: FROM_ELSEWHERE, grade: /"wrong",.*must start on a8/ },
    { name: "0 left over", output: table((step) => (step + 1) % 64), grade: /"wrong"/ },
    { name: "right, then wrong", output: `${TOUR}\n${FROM_ELSEWHERE}`, grade: /"wrong"/ },
    { name: "wrong, then right", output: `${FROM_ELSEWHERE}\n${TOUR}`, grade: /"wrong"/ },
    { name: "own holes", output: `a8 b6 c4\nHoles: ${holes.join(" ")}\n`, grade: /"wrong"/ },
    { name: "no tour", output: "No solution found.\n", grade: /"unreadable","Found no/ },
    { name: "silent", output: "", grade: /"unreadable"/ },
  ]);
});

test("a student's name never becomes a formula", () => {
  const names = ["=HYPERLINK(A1)", "+1", "-1", "@SUM(A1)", "\t=1"];
  const students = names.map((name) => ({ name, cell: `'${name}`, output: TOUR, grade: /right/ }));
  checkGrades("Tours", "tours", students);
});

test("a file that the service did not judge is not graded", () => {
  const busy = JSON.stringify({ status: 503, code: "overloaded", detail: "Busy." });
  const cutShort = '[{"valid": true}, {"error": {"code": "batch_exhausted", "detail": "Again."}}]';
  for (const reply of ["", "[]", busy, cutShort]) {
    const script = `${recipe("Grade a class", "sh")} grade ada.txt <reply`;
    assert.match(run(folderOf({ reply }), "sh", "-c", script)[0], /^"ada","not graded"/);
  }
});

test("only the fewest rook moves to a peaceful board are right", () => {
  const pairs = "Move 1: (1, 1) -> (2, 1)\nMove 2: (2, 1) -> (2, 2)\nMove 3: (1, 0) -> (1, 1)\n";
  checkGrades("Rook moves", "rooks", [
    { name: "names", output: "b2-b1\nb1-c1\na2-b2\n", grade: /"right"/ },
    { name: "pairs", output: `${pairs}Total: 3\n`, grade: /"right"/ },
    { name: "detour", output: "b2-c2 c2-b2 b2-b1 b1-c1 a2-b2", grade: /"wrong","It takes 5/ },
    { name: "jump", output: "a3-a1\n", grade: /"wrong",.*blocked/ },
    { name: "bad last slide", output: "b2-b1 b1-c1 a2-b2 b2-a1", grade: /"wrong"/ },
    { name: "unfinished", output: "b2-b1\n", grade: /"wrong",.*not yet peaceful/ },
    { name: "silent", output: "", grade: /"wrong"/ },
    { name: "only a count", output: "3\n", grade: /"unreadable"/ },
  ]);
});

// Black takes every disc in nine moves.
const WIPEOUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

test("a Reversi program is right only if each board of a whole game is", async () => {
  const moves = WIPEOUT.split(" ");
  const after = (_, count) => ask("/reversi-game", { moves: moves.slice(0, count) });
  const games = await Promise.all(Array.from({ length: moves.length + 1 }, after));
  const boards = games.map(({ board }) => `${board.join("\n")}\n`);
  const log = (boards) => boards.join("\nYour move?\n\n");
  const unflipped = boards.with(1, boards[1].replace("...BB...", "...BW..."));
  checkGrades("Reversi programs", "reversi", [
    { name: "whole", output: log(boards), grade: /"right"/ },
    { name: "missed flip", output: log(unflipped), grade: /"wrong","Move 1 .*Not flipped: e5/ },
    { name: "unfinished", output: log(boards.slice(0, 4)), grade: /"not graded","Its 3 / },
    { name: "last board alone", output: boards.at(-1), grade: /"not graded"/ },
    { name: "own marks", output: log(boards).replaceAll("B", "#"), grade: /"unreadable".*legend/ },
    { name: "mirrored moves", output: "e3 f5\n", grade: /"wrong",.*mirrored opening/ },
  ]);
});

const pgn = (result, moves) => `[Black "Ada"]\n[White "Bo"]\n[Result "${result}"]\n${moves}\n\n`;

test("each wrong or unfinished record is listed, and no other", () => {
  const games = [
    pgn("64-0", WIPEOUT),
    pgn("30-34", WIPEOUT),
    pgn("40-24", "f5 d6 c3"),
    pgn("40-24", "f5 a1"),
    pgn("40-24", "f5 z"),
  ];
  const script = recipe("Find the wrong records in a season", "sh");
  const lines = run(folderOf({ "season.pgn": games.join("") }), "sh", "-c", script);
  assert.equal(lines.length, 4);
  assert.equal(lines[0], "line 6, Ada - Bo: recorded as 30-34, but it ended 64-0");
  assert.equal(lines[1], "line 11, Ada - Bo: unfinished, it stops after move 3");
  assert.match(lines[2], /^line 16, .*a1 flips nothing/);
  assert.match(lines[3], /^line 21, .*"z"/);

  assert.throws(() => run(folderOf({ "season.pgn": "" }), "sh", "-c", script), /is empty/);
});

test("a season's lists name the players of any format, without control characters", () => {
  const moves = WIPEOUT.split(" ").map((move, at) => `${"BW"[at % 2]}[${move}]`);
  const ggf = `(;GM[Othello]PB[Ada]PW[Bo\x1b]RE[-4.000]${moves.join("")};)\n`;
  const csv = `Black,White,Result,Moves\nAda,Bo\x1b,30-34,${WIPEOUT.replaceAll(" ", "")}\n`;
  for (const file of [ggf, csv]) {
    const list = (heading) =>
      run(folderOf({ "season.pgn": file }), "sh", "-c", recipe(heading, "sh"));
    assert.match(list("Find the wrong records in a season")[0], /Ada - Bo\?: recorded as .* 64-0$/);
    assert.match(list("List a season's losers")[0], /^line \d: Bo\? lost with move \d$/);
  }
});

test("the review that is drawn blames a move of the loser", async () => {
  const script = recipe("Find where a game was lost", "sh");
  const folder = folderOf({ "game.pgn": pgn("64-0", WIPEOUT) });
  run(folder, "sh", "-c", script);
  const request = { moves: WIPEOUT, review: true, picture: "svg" };
  const { review, picture } = await ask("/reversi-game", request);
  assert.equal(review.moves[review.turningPoint].color, "W");
  assert.equal(readFileSync(join(folder, "review.svg"), "utf8"), `${picture}\n`);

  const unreadable = folderOf({ "game.pgn": pgn("64-0", "f5 z") });
  assert.throws(() => run(unreadable, "sh", "-c", script), /Found "z"/);
});

const skip = spawnSync("pwsh", ["-Version"]).error && "PowerShell is not installed.";

test("PowerShell sends files and nested moves unharmed", { skip }, () => {
  const folder = folderOf({
    "curl.exe": '#!/bin/sh\ncurl "$@" && echo',
    "recipe.ps1": recipe("Windows", "powershell"),
    "request.json": '{"moves": "f5 d6"}\r\n',
    // Windows PowerShell's `>` writes UTF-16.
    "tour.txt": Buffer.from(`\ufeff${TOUR.replaceAll("\n", "\r\n")}`, "utf16le"),
  });
  const lines = run(folder, "pwsh", "-NoProfile", "-File", "recipe.ps1");
  const [game, tours, remaining] = lines.map((line) => JSON.parse(line));
  assert.equal(game.moveCount, 2);
  assert.equal(tours[0].valid, true);
  assert.equal(remaining, 2);
});
