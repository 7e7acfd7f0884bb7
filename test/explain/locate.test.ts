import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, it } from "vitest";
import { describeLocation } from "../../src/explain/location-text.ts";
import { locator } from "../../src/explain/locate.ts";
import { storesOf } from "../../src/explain/probes/stores.ts";
import { range } from "../../src/core/lists.ts";
import { problems } from "../../src/problems/index.ts";
import { inspect } from "../../src/run/process/inspect.ts";
import { bundledWasm } from "../../src/source/bundled-wasm.ts";
import { instrument } from "../../src/source/probes/index.ts";
import { LIMITS, programOf, saved } from "../run/support.ts";
import { lacks } from "../support/tools.ts";

const shipped = (id, ending) => `src/problems/${id}/programs/solution.${ending}`;
const ONE_GRID = "eval/accuracy/programs/fireball/one-grid.js";
const TOTALS = "eval/accuracy/programs/fireball/cell-totals.java";
const CELL_SUMS = "test/explain/programs/cell-sums.py";
const TWO_MEET = "4 2 2\n1 2 8 3 0\n2 1 7 1 2\n";
const problemOf = (id) => problems.find((problem) => problem.id === id);

/** Puts a slip into a program, and asks where it goes wrong on the input. */
async function locateSlip(id, path, [right, wrong], input, ran) {
  const original = readFileSync(path, "utf8");
  expect(original).toContain(right);
  const text = original.replace(right, wrong);
  const program = await programOf({ source: saved(basename(path), text) });
  const result = ran ?? (await program.runWarm(input, LIMITS));
  const { engine } = problemOf(id);
  expect(result.stdout.trim()).not.toBe(engine.print(engine.solve(engine.parse(input))));
  const { locate, valuesAt } = locator(problemOf(id), inspect(program), LIMITS);
  const located = await locate({ input, result });
  return {
    ...located,
    valuesAt: (line) => valuesAt({ input, result }, line),
    text,
    lines: located.location?.lines.flatMap(([first, last]) => range(first, last)),
    faulty: original.slice(0, original.indexOf(right)).split("\n").length,
    lineOf: (code) => text.slice(0, text.indexOf(code)).split("\n").length,
  };
}

const SLIPS = [
  {
    name: "a wrong direction in JavaScript's grid of objects",
    run: ["fireball", ONE_GRID, ["[0, 2, 4, 6]", "[0, 0, 4, 6]"], TWO_MEET],
    found: { step: 1, phase: "split", variable: "map", kind: "state" },
    innocent: "const ny = wrap",
  },
  {
    name: "a constant table",
    run: ["fireball", ONE_GRID, ["dx = [0, 1, 1,", "dx = [0, 1, 0,"], TWO_MEET],
    found: { step: 1, phase: "move" },
    innocent: "const same",
  },
  {
    name: "a wrong mass in Java's list of objects",
    needs: "javac",
    run: ["fireball", TOTALS, ["massSum[r][c] / 5", "massSum[r][c] / 9"], TWO_MEET],
    found: { step: 1, phase: "split", kind: "state" },
    innocent: "answer += f.m",
  },
  {
    name: "a write through a second name for a row",
    needs: "python3",
    run: [
      "rain",
      shipped("rain", "py"),
      ["[column] -= 2", "[column] -= 1"],
      "3 1\n3 4 0\n5 6 7\n1 2 9\n1 1\n",
    ],
    found: { step: 1, phase: "evaporate", kind: "state" },
    innocent: "wet = {",
  },
  {
    name: "the sum of the answer",
    needs: "python3",
    run: [
      "rain",
      shipped("rain", "py"),
      ["map(sum, water)", "map(max, water)"],
      "2 1\n3 4\n5 6\n1 1\n",
    ],
    found: { step: null, phase: null, kind: "answer" },
    innocent: "clouds.append",
  },
  {
    name: "a phase that is wrong whenever it does anything",
    needs: "g++",
    run: [
      "firestorm",
      shipped("firestorm", "cpp"),
      ["[left + side - 1 - i]", "[left + j]"],
      "2 1\n0 5 5 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1\n",
    ],
    found: { step: 1, phase: "rotate" },
    innocent: "neighbours < 3",
  },
  {
    name: "a step of Tornado, whose input counts none",
    needs: "g++",
    run: [
      "tornado",
      shipped("tornado", "cpp"),
      ["{0, -1, 7}", "{0, -1, 27}"],
      "5\n0 0 0 0 0\n0 0 0 0 0\n0 900 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n",
    ],
    found: { step: 1, phase: "scatter", kind: "state" },
    innocent: "std::printf",
  },
  {
    name: "fish kept as counts in a map",
    needs: "python3",
    run: [
      "copy",
      shipped("copy", "py"),
      ["(direction - turns)", "(direction + turns)"],
      "1 1\n2 1 1\n4 2\n",
    ],
    found: { step: 1, phase: "swim" },
    innocent: "print(sum(",
  },
  {
    name: "a field that a parameter hides in Java's constructor",
    needs: "javac",
    run: ["fireball", TOTALS, ["this.d = d;", "this.d = d % 7;"], "4 2 1\n2 2 1 1 7\n1 2 1 1 6\n"],
    found: { kind: "state" },
    innocent: "answer += f.m",
  },
  {
    name: "a later step of a program that keeps the last row as row 0",
    needs: "python3",
    run: ["fireball", CELL_SUMS, ["// 5,", "// 4,"], "4 2 2\n1 1 4 1 0\n3 3 4 1 6\n"],
    found: { step: 2, kind: "state" },
    innocent: "print(sum(",
  },
];

describe("locating a slip", () => {
  for (const { name, needs, run, found, innocent } of SLIPS) {
    it.skipIf(needs && lacks(needs))(`finds ${name}`, async () => {
      const { location, lines, faulty, lineOf } = await locateSlip(...run);
      expect(location).toMatchObject(found);
      expect(lines).toContain(faulty);
      expect(lines).not.toContain(lineOf(innocent));
    });
  }
});

describe("a location", () => {
  it("has the cell, the line that stored the wrong value, and what that line read", async () => {
    const slip = ["0) / 5)", "0) / 4)"];
    const input = "4 2 1\n1 2 9 3 0\n2 1 7 1 2\n";
    const { location, leads, lineOf, valuesAt } = await locateSlip(
      "fireball",
      ONE_GRID,
      slip,
      input,
    );
    const writer = lineOf("push({ m, s, d, turn })");
    expect(location.firstWrong.difference.cell).toEqual({ row: 2, column: 2 });
    expect(location.writers).toEqual([writer]);
    expect(leads[0]).toEqual({ line: writer, why: "stored" });
    expect(leads.slice(1, 5)).toContainEqual({ line: lineOf(slip[1]), why: "feeds" });
    expect(await valuesAt(writer)).toContainEqual(["m", "4"]);
    const { phases } = await problemOf("fireball").simulation();
    expect(describeLocation(location, phases)[0].en).toBe(
      "Your `map` is right after the move phase of step 1 (line 45), and wrong after the split phase of step 1 (line 48).",
    );
  });

  it.skipIf(lacks("python3"))(
    "stays narrow where only one loop ran after a right value",
    async () => {
      const path = "examples/blizzard-wrong.py";
      const { leads } = await locateSlip(
        "blizzard",
        path,
        ["", ""],
        "3 2\n0 0 0\n1 0 0\n3 3 3\n3 1\n1 1\n",
      );
      expect(leads.slice(0, 2).map(({ line }) => line)).toEqual([36, 35]);
    },
  );

  it.skipIf(lacks("python3"))("gives a crash its line, index and length", async () => {
    const slip = ["0 <= r < size and", "0 <= r <= size and"];
    const { location, faulty } = await locateSlip(
      "rain",
      shipped("rain", "py"),
      slip,
      "2 1\n3 4\n5 6\n1 1\n",
    );
    expect(location).toMatchObject({
      kind: "crash",
      crash: { line: faulty, access: { array: "water", index: 2, length: 2 } },
    });
    expect(location.crash.values).toContainEqual(["r", "2"]);
  });

  it("gives an endless loop its line", async () => {
    const slip = ["return ((v % N) + N) % N;", "while (v < 0) v += 0 * N;\n  return v % N;"];
    const ran = { stdout: "", crash: null, overTime: true };
    const { location, faulty } = await locateSlip("fireball", ONE_GRID, slip, TWO_MEET, ran);
    expect(location).toMatchObject({ kind: "loop", loop: faulty, isEndless: true });
  });

  it("says that a program stops too early, and not that its answer is added up wrongly", async () => {
    const slip = ["move < moves;", "move < Math.min(moves, 4);"];
    const input = `2 5\n3 4\n5 6\n${"1 1\n".repeat(5)}`;
    const { location } = await locateSlip("rain", "test/explain/programs/rain.js", slip, input);
    expect(location).toMatchObject({ length: "shorter", step: 5, firstWrong: null });
  });

  it("does not call a loop endless because it is long", async () => {
    const slip = ["// @start", "let spent = 0;\nwhile (spent < 3e6) spent++;\nwater[0][0]++;"];
    const ran = { stdout: "", crash: null, overTime: true };
    const path = "test/explain/programs/rain.js";
    const { location, faulty } = await locateSlip("rain", path, slip, "2 1\n3 4\n5 6\n1 1\n", ran);
    expect(location).toMatchObject({ loop: faulty + 1, isEndless: false });
  });

  it("is not claimed when the copy crashes in another way than the program", async () => {
    const slip = ["// @start", "water[9][0] = 0;"];
    const ran = { stdout: "", crash: { en: "exit status 1" }, stderr: "RangeError: too deep" };
    const path = "test/explain/programs/rain.js";
    const { location } = await locateSlip("rain", path, slip, "2 1\n3 4\n5 6\n1 1\n", ran);
    expect(location).toBeNull();
  });

  it.skipIf(lacks("gcc"))(
    "names the declaration of an array that is overrun, with no problem",
    async () => {
      const text =
        '#include <stdio.h>\nint list[4], rest[64];\nint main(void) {\n  for (int i = 0; i < 6; i++)\n    list[i] = i;\n  printf("%d", list[0]);\n}\n';
      const program = await programOf({ source: saved("main.c", text) });
      const { locate, linesRun } = locator(null, inspect(program), LIMITS);
      const { location, leads } = await locate({ input: "", result: { stdout: "0", crash: null } });
      expect(location.overrun).toMatchObject({
        line: 5,
        declaration: 2,
        access: { index: 4, length: 4 },
      });
      expect(leads.slice(0, 2).map(({ why }) => why)).toEqual(["overrun", "declaration"]);
      expect(await linesRun("")).toEqual(new Set([2, 4, 5, 6]));
    },
  );

  it("is not claimed when the copy prints something else", async () => {
    const ran = { stdout: "77", crash: null };
    const { location, reason } = await locateSlip(
      "fireball",
      ONE_GRID,
      ["/ 5)", "/ 4)"],
      TWO_MEET,
      ran,
    );
    expect(location).toBeNull();
    expect(reason.en).toContain("did not do what the program does");
  });

  it.skipIf(lacks("python3"))("is not claimed when no variable holds the board", async () => {
    const guess = [
      readFileSync(shipped("rain", "py"), "utf8"),
      "size = len(input())\nprint(size)\n",
    ];
    const { location, reason } = await locateSlip(
      "rain",
      shipped("rain", "py"),
      guess,
      "2 1\n3 4\n5 6\n1 1\n",
    );
    expect(location).toBeNull();
    expect(reason.en).toContain("no variable");
  });
});

it("takes no loop's counter for a part of the state", async () => {
  const text = "let d = 0;\nfor (let i = 0; i < 4; i++) d = i;\nconsole.log(d);\n";
  const { outline } = await instrument({ language: "javascript", text }, bundledWasm);
  const names = storesOf(outline, new Set()).map(({ name }) => name);
  expect([names.includes("d"), names.includes("i")]).toEqual([true, false]);
});
