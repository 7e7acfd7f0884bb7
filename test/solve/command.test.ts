import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, shark } from "../support/shark.ts";

const inOneCell = (count: number) => `50 ${count} 1\n${"1 1 5 1 0\n".repeat(count)}`;

test.each([
  [1001, "(and 999 more places;"],
  [2500, "(and at least 1000 more places;"],
])("the note on %i fireballs in one cell counts only so far", (count, words) => {
  const { stdout, stderr } = shark(["solve", "fireball"], { input: inOneCell(count) });
  expect(stdout).toBe(`${4 * count}\n`);
  expect(stderr).toContain(words);
});

test("the answer is added to a file that stdout appends to", () => {
  const path = join(scratchFolder(), "answers.txt");
  writeFileSync(path, "earlier\n");
  const file = openSync(path, "a");
  shark(["solve", "fireball"], { input: inOneCell(1), stdio: ["pipe", file, "pipe"] });
  closeSync(file);
  expect(readFileSync(path, "utf8")).toBe("earlier\n5\n");
});

test("an answer that cannot be written is an error", () => {
  const path = join(scratchFolder(), "read-only.txt");
  writeFileSync(path, "");
  const file = openSync(path, "r");
  const { status, stderr } = shark(["solve", "fireball"], {
    input: inOneCell(1),
    stdio: ["pipe", file, "pipe"],
  });
  closeSync(file);
  expect(stderr).toContain("cannot write stdout");
  expect(status).toBe(2);
});
