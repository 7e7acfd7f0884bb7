import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { shark } from "../support/shark.ts";

/** Runs `shark export` in a folder, and expects it to succeed. */
export function exported(cwd, args, env = {}) {
  const result = shark(["export", ...args], { cwd, env });
  expect(result, result.stderr).toMatchObject({ status: 0, stdout: "" });
  return result;
}

/** The text of every file below a folder. */
export function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
}

export function unpacked(archive) {
  const entries = Object.entries(unzipSync(readFileSync(archive)));
  return Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** The tests in a folder, in the order of their names, as the tools take them. */
export function testsIn(files, folder, answerEnding) {
  return Object.keys(files)
    .filter((name) => name.startsWith(folder) && name.endsWith(".in"))
    .toSorted()
    .map((name) => ({ input: files[name], output: files[name.replace(/\.in$/, answerEnding)] }));
}
