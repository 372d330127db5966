// Starts the service, and runs code from the text of docs/recipes.md and the README against it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const binary = process.env.BOARDCHECK ?? join(root, "target/debug/boardcheck");
const service = spawn(binary, ["--host", "127.0.0.1", "--port", "0"], {
  stdio: ["ignore", "pipe", "ignore"],
});
const address = String(await once(service.stdout, "data")).match(/http:\/\/(\S+)/)[1];
const scratch = mkdtempSync(join(tmpdir(), "recipes-"));

after(() => {
  service.kill();
  rmSync(scratch, { recursive: true });
});

const sections = ["docs/recipes.md", "README.md"]
  .map((page) => readFileSync(join(root, page), "utf8"))
  .join("\n## ")
  .replaceAll(/(localhost|127\.0\.0\.1):8080/g, address)
  .split(/^##+ /m);

/** The code in one language under a heading, with the running service's address in it. */
export function recipe(heading, language) {
  const section = sections.find((text) => text.startsWith(`${heading}\n`)) ?? "";
  const blocks = [...section.matchAll(/^```(\w+)\n(.*?)^```/gms)];
  const code = blocks.filter((block) => block[1] === language).map((block) => block[2]);
  assert.ok(code.length, `There is no ${language} under "${heading}".`);
  return code.join("");
}

/** A new folder that holds `files`, which gives each path its text. Any of them can be run. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  return folder;
}

/** The lines that a command prints. It runs in `folder`, and finds programs there too. */
export function run(folder, command, ...args) {
  const env = { ...process.env, PATH: `${process.env.PATH}:${folder}`, NO_COLOR: "1" };
  const output = execFileSync(command, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
  return output.trimEnd().split("\n");
}

export async function ask(route, request) {
  const body = JSON.stringify(request);
  const response = await fetch(`http://${address}${route}`, { method: "POST", body });
  assert.equal(response.status, 200);
  return response.json();
}
