import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadProblemFile } from "../../src/cli/problem-file.ts";
import { UserError } from "../../src/core/errors.ts";
import template from "../../src/kit/template.ts?raw";
import { scratchFolder, shark } from "../support/shark.ts";
import { folderWith } from "./support.ts";

const solution = (half) => `
const [n, k, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
for (let step = 0; step < k; step++) {
  for (let at = cells.length - 1; at >= 0; at--) {
    const moved = ${half};
    cells[at] -= moved;
    if ((at + 1) % n > 0) cells[at + 1] += moved;
  }
}
console.log(cells.reduce((a, b) => a + b));
console.log(Math.max(...cells));
`;

function changed(...pairs) {
  let text = template;
  for (let at = 0; at < pairs.length; at += 2) {
    expect(text).toMatch(pairs[at]);
    text = text.replace(pairs[at], pairs[at + 1]);
  }
  return text;
}

const lineOf = (part) => template.slice(0, template.indexOf(part)).split("\n").length;
const load = (files) => loadProblemFile(join(folderWith(files), Object.keys(files)[0]));

it("takes a teacher from a new problem to a verdict, and writes over nothing", () => {
  const cwd = scratchFolder();
  expect(shark(["new", "my-snow"], { cwd }).stdout).toContain("./my-snow.ts");
  expect(readFileSync(join(cwd, "my-snow.ts"), "utf8").split("\n").length).toBeLessThanOrEqual(80);
  expect(shark(["new", "my-snow"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already"),
  });
  expect(shark(["solve", "./my-snow.ts"], { cwd, input: "2 1\n8 3\n0 0" }).stdout).toBe("10\n6\n");
  expect(shark(["rules", "my-snow"], { cwd }).stderr).toContain("./my-snow.ts");

  const verdictOf = (half) => {
    writeFileSync(join(cwd, "a.js"), solution(half));
    const { stdout } = shark(
      ["judge", "my-snow.ts", "a.js", "--json", "--search=5", "--explain=0"],
      { cwd },
    );
    return JSON.parse(stdout);
  };
  expect(verdictOf("cells[at] >> 1")).toMatchObject({ problem: "my-snow", verdict: "AC" });
  expect(verdictOf("(cells[at] + 1) >> 1").verdict).toBe("WA");
});

it("loads files as Windows saves them, and the files that they import", async () => {
  const main = changed(/const half = .*/, "", /^/, 'import { half } from "./half.js";\n');
  const { engine } = await load({
    "p.ts": Buffer.from(`\uFEFF${main.replaceAll("\n", "\r\n")}`, "utf16le"),
    "half.ts": "export const half = (amount: number) => amount >> 1;",
  });
  expect(engine.solve(engine.parse("2 1 8 3 0 0"))).toEqual([10, 6]);
});

describe("a faulty definition", () => {
  const BLOW = "const half =";
  const inBlow = (code) => [BLOW, `${code} ${BLOW}`];
  const atBlow = (cause) => new RegExp(`^p\\.ts:${lineOf(BLOW)}: ${cause}`);
  it.each([
    ["has no export", ["export default ", ""], /^p\.ts: .*export default/],
    ["has bad syntax", inBlow("let = = 1;"), atBlow("there is a syntax error")],
    ["imports Node's modules", [/^/, 'import "node:fs";'], /^p\.ts: it imports "node:fs"/],
    ["lacks a part", [/ {2}limits:.*/, ""], /^p\.ts:\d+: `limits` is missing/],
    ["lacks a rule", ["blow, answer }", "blow }"], /`rules.answer` is missing/],
    ["takes a built-in id", ['"drift"', '"rain"'], /^p\.ts: "rain" is the id/],
    ["changes its state", inBlow("snow[0][0] = 1;"), atBlow("this changes the state")],
    ["throws", inBlow("snow.nothing.at(0);"), atBlow(".*TypeError[^]*The input was: 2 1 / 8 3")],
    ["throws on a random input", inBlow("if (snow.length > 2) throw 7;"), /^p\.ts: .*error: 7/],
    ["loops in a step", inBlow("while (true);"), atBlow("the run never ends")],
    ["takes steps for ever", ['{ steps: "steps" },', ""], /^p\.ts: .*has not ended after/],
    ["has a wrong example", ['"10\\n6"', '"10\\n7"'], /^p\.ts: example 1 .*"10 \/ 7".*"10 \/ 6"/],
    [
      "has an illegal example",
      ["8 3", "800 3"],
      /^p\.ts: the input of example 1 is not legal: line 2/,
    ],
    ["yields an unknown phase", ['phase: "blow"', 'phase: "wind"'], /^p\.ts: .*"wind"/],
    ["yields no state", ['"blow", state }', '"blow" }'], /^p\.ts: `step` gave no state/],
    ["has no number as its answer", ["totalOf(snow),", "NaN,"], /^p\.ts: `answer` gave NaN/],
    ["is random", ["totalOf(snow),", "Math.random(),"], /^p\.ts: one input got two different/],
    [
      "has constraints that no random input meets",
      [
        '{ steps: "steps" }',
        '{ steps: "steps", *constraints({ snow }) { if (snow.join() !== "8,3,0,0") yield { code: "x", text: "not ours" }; } }',
      ],
      /^p\.ts: no random input meets/,
    ],
  ])("that %s gets its file and the cause", async (_, change, message) => {
    const error = await load({ "p.ts": changed(...change) }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.text.en).toMatch(message);
    expect(error.text.ko).toMatch(/[가-힣]/);
  });

  it("that fails only on the largest input gives a student no verdict", () => {
    const definition = changed(...inBlow("if (snow.length === 20) throw new Error('rare');"));
    const cwd = folderWith({ "p.ts": definition, "a.js": solution("cells[at] >> 1") });
    expect(shark(["judge", "./p.ts", "a.js"], { cwd })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/error: p\.ts:\d+: .*rare/),
    });
  });
});

describe("a problem that counts from 0 and prints a line a step", () => {
  const walker = (shift) => `
    import { defineProblem, read, schema, show } from "wizard-shark/kit";
    export default defineProblem({
      id: "walker", title: "Walker", limits: { seconds: 1, megabytes: 128 },
      story: "He waits.", phases: { wait: "He waits." }, output: "Print 7 at each step.",
      examples: [{ input: "2 2\\n0 1" }],
      input: schema([
        { size: read.size("N", [2, 5]), steps: read.number("K", "the steps", [1, 5]) },
        { man: read.item("man", read.cell("N", "N", { first: 0 })) },
      ], { steps: "steps" }),
      state: { man: show.thing("man") },
      rules: {
        start: ({ man }) => ({ man: { row: man.row + ${shift}, column: man.column + ${shift} }, lines: [] }),
        answer: ({ lines }) => lines,
      },
      *step(state) { yield { phase: "wait", state: { ...state, lines: [...state.lines, 7] } }; },
    });`;

  it("is refused if its state counts from 0 too", async () => {
    await expect(load({ "p.ts": walker(0) })).rejects.toThrow(/p\.ts: .*add 1 in `start`/);
  });

  it("shows how many lines it has printed", async () => {
    const problem = await load({ "p.ts": walker(1) });
    const input = problem.engine.parse("2 2\n0 1");
    const shown = await problem.presentation();
    const gauges = [...problem.engine.trace(input)].map((frame) => shown.scene(input, frame).gauge);
    expect(gauges.map(({ label, value }) => `${label.en} ${value}`)).toEqual(
      [0, 1, 2].map((count) => `lines printed ${count}`),
    );
  });
});

it.each(["md", "ko.md"])("loads the problem that own-problem.%s shows", async (ending) => {
  const [, code] = /```ts\n([^]*?)```/.exec(readFileSync(`docs/own-problem.${ending}`, "utf8"));
  const { engine } = await load({ "miner.ts": code });
  expect(engine.solve(engine.parse("1 2\n1 1 0\n3 4"))).toBe(7);
});

it("makes a test of a generator that is a function alone", async () => {
  const worst = "generators: { worst: () => ({ size: 2, steps: 1, snow: [[7, 7], [7, 7]] }) },";
  const problem = await load({ "p.ts": changed(/^  input,/m, `input, ${worst}`) });
  const test = (await problem.testing()).suite().find(({ name }) => name === "worst");
  expect(problem.engine.format(test.input)).toBe("2 1\n7 7\n7 7\n");
});
