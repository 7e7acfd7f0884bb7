import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder, shark } from "../support/shark.ts";

const ANSWERED = { status: 0, stdout: "16\n", stderr: "" };
const solve = (cache) =>
  shark(["solve", "fireball", "examples/fireball-head-on.in"], { env: { SHARK_CACHE: cache } });

it("solve keeps its compiled code once, and makes again what is damaged", () => {
  const cache = scratchFolder();
  expect(solve(cache)).toMatchObject(ANSWERED);
  const folder = join(cache, readdirSync(cache)[0]);
  const paths = readdirSync(folder).map((name) => join(folder, name));
  const times = () => paths.map((path) => statSync(path).mtimeMs);
  const before = times();
  expect(solve(cache)).toMatchObject(ANSWERED);
  expect(times()).toEqual(before);

  const damaged = paths.map((path) => readFileSync(path).fill(255, 100, 600));
  paths.forEach((path, at) => writeFileSync(path, damaged[at]));
  expect(solve(cache)).toMatchObject(ANSWERED);
  paths.forEach((path, at) => expect(readFileSync(path).equals(damaged[at])).toBe(false));
});

it("solve needs no cache", () => {
  expect(solve("package.json")).toMatchObject(ANSWERED);
});
