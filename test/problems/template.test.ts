/** A problem with nothing but its required parts gets every command. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { readArguments } from "../../src/cli/arguments.ts";
import { commands } from "../../src/cli/commands/index.ts";
import { openTerminal } from "../../src/cli/terminal.ts";
import drift from "../../src/kit/template.ts";
import { scratchFolder } from "../support/shark.ts";

// The one line that a new problem adds outside its own file.
vi.mock("../../src/problems/list.ts", async (original) => {
  const { default: drift } = await import("../../src/kit/template.ts");
  const listed = [...(await original()).listed, { ...drift, load: async () => drift }];
  return { listed, loadAll: () => Promise.all(listed.map((each) => each.load())) };
});

async function call(...args) {
  const lines = [];
  const print = async (...more) => void lines.push(...more);
  const terminal = {
    ...openTerminal("en"),
    paint: (_, text) => text,
    print,
    printOnly: print,
    note() {},
  };
  const { command } = await commands[args[0]]();
  const status = await command.run({ ...readArguments(args[0], command, args), terminal });
  return { status, output: lines.join("\n") };
}

function saved(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

const INPUT = "Example 1\n2 2\n9 3\n0 5\n";

const solution = (
  rounding,
) => `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [size, steps] = lines[0].split(" ").map(Number);
let snow = lines.slice(1).map((line) => line.split(" ").map(Number));
for (let step = 0; step < steps; step++) {
  const next = snow.map((row) => row.slice());
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const share = Math.${rounding}(snow[row][column] / 2);
      next[row][column] -= share;
      if (column + 1 < size) next[row][column + 1] += share;
    }
  }
  snow = next;
}
console.log(snow.flat().reduce((total, amount) => total + amount));
console.log(Math.max(...snow.flat()));
`;

it("solves, validates, traces, explains and generates it", async () => {
  const input = saved("a.in", INPUT);
  expect(await call("solve", "drift", input)).toEqual({ status: 0, output: "10\n5" });
  expect((await call("trace", "drift", input)).output).toMatch(/step 1, blow[^]*1 \*5\*6/);
  expect((await call("rules", "drift")).output).toContain("half of its snow");
  expect((await call("validate", "drift", saved("b.in", "2 1 1 1 101 1"))).output).toMatch(
    /101.*0 to 100/,
  );
  const { output } = await call("gen", "drift", "--kind", "largest", "--seed", "1");
  expect(output).toMatch(/^20 20\n/);
  expect((await call("validate", "drift", saved("c.in", output))).status).toBe(0);
});

it("accepts its right solution", async () => {
  const { status, output } = await call(
    "judge",
    "drift",
    saved("right.js", solution("floor")),
    "--json",
  );
  expect([status, JSON.parse(output).verdict]).toEqual([0, "AC"]);
});

it("shrinks and locates the fault of a wrong one", async () => {
  const { output } = await call(
    "judge",
    "drift",
    saved("wrong.js", solution("ceil")),
    "--json",
    "--explain=0",
  );
  const [{ verdict, input, location }] = JSON.parse(output).failures;
  expect([verdict, input.split(/\s/).map(Number).sort().join("")]).toEqual(["WA", "0000112"]);
  expect(location.lines.some(([first, last]) => first <= 8 && 8 <= last)).toBe(true);
});

it("finds the first wrong board among prints", async () => {
  const prints = saved("a.txt", "5 6\n0 3\n\n3 4\n0 2\n");
  const { status, output } = await call("diff", "drift", saved("a.in", INPUT), prints);
  expect([status, output]).toEqual([1, expect.stringMatching(/step 2/i)]);
});

it("draws it, and edits it as the page does", async () => {
  const [input, folder] = [saved("a.in", INPUT), scratchFolder()];
  expect((await call("draw", "drift", input, "-o", join(folder, "a.svg"))).status).toBe(0);
  expect(readFileSync(join(folder, "a.svg"), "utf8")).toContain("Every cell gives");
  const editor = await drift.editor();
  const clicked = editor.click(drift.engine.parse(INPUT), { row: 2, column: 1 }, true);
  const [size] = editor.groups(clicked, undefined)[0].settings;
  expect(drift.engine.format(size.set(3))).toBe("3 2\n9 3 0\n1 5 0\n0 0 0\n");
});

it("exports it", async () => {
  const folder = join(scratchFolder(), "drift");
  expect((await call("export", "drift", "--format", "icpc", "-o", folder)).status).toBe(0);
  expect(readFileSync(join(folder, "data/sample/1-example-1.ans"), "utf8")).toBe("10\n6\n");
  expect(readFileSync(join(folder, "input_validators/validator.cpp"), "utf8")).toContain(
    'strict::number("K", 1, 20)',
  );
});
