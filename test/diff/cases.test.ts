import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { shotOfDifference } from "../../src/explain/prints/shot.ts";
import { toGrid } from "../../src/problems/blizzard/spiral.ts";
import { problems } from "../../src/problems/index.ts";
import { scratchFolder, shark } from "../support/shark.ts";
import { FORMATS } from "./printers.ts";
import { blizzard, fireball, framesOf, inputOf, INPUTS, outcome } from "./support.ts";

const at = async (problem, ...phases) =>
  (await framesOf(problem)).filter(({ phase }) => phases.includes(phase)).map(({ state }) => state);
const print = (problem, format, states) =>
  states.map((state) => `${FORMATS[problem.id][format](state, inputOf(problem))}\n`).join("");
const rows = (states) => print(blizzard, "rows", states);
const tuples = (states) => print(fireball, "tuples", states);

const regrouped = await at(blizzard, "regroup");
const [moved, split] = [await at(fireball, "move"), await at(fireball, "split")];
/** The cell left of the shark gets another marble. */
const spoilt = ({ cells }) => ({ cells: cells.with(0, (cells[0] % 3) + 1) });
const spoil = (states, index) => states.with(index, spoilt(states[index]));

describe("a wrong board", () => {
  it("comes with its place, its cells, both scenes and the rules since the last right one", async () => {
    const { divergence, difference } = await outcome(blizzard, rows(spoil(regrouped, 1)));
    expect(divergence).toEqual({ step: 2, phase: "regroup", round: 0 });
    expect(difference).toMatchObject({ board: 2, line: 8, cells: [{ row: 4, column: 3 }] });
    const label = ({ pieces }) =>
      +pieces.find(({ row, column }) => row === 4 && column === 3).label;
    expect(label(difference.right)).toBe(regrouped[1].cells[0]);
    expect(label(difference.theirs)).toBe(spoilt(regrouped[1]).cells[0]);
    expect(difference.rules.map(({ id }) => id)).toEqual(["ice", "slide", "explode", "regroup"]);
  });

  it("has no phase when it is the only kind, until --after gives one", async () => {
    const dump = rows(regrouped.map(spoilt));
    expect((await outcome(blizzard, dump)).divergence).toEqual({
      step: 1,
      phase: null,
      round: null,
    });
    expect((await outcome(blizzard, dump, { after: "regroup" })).divergence).toEqual({
      step: 1,
      phase: "regroup",
      round: 0,
    });
  });

  it("can be an empty grid, unless the right answer follows", async () => {
    const dump = rows(regrouped.map(() => ({ cells: [] })));
    expect((await outcome(blizzard, dump)).divergence.step).toBe(1);
    const answer = blizzard.engine.print(blizzard.engine.solve(inputOf(blizzard)));
    expect((await outcome(blizzard, `${dump}${answer}\n`)).refusal).toMatch(/another array/);
  });

  it("is placed in its round of explosions", async () => {
    const frames = (await framesOf(blizzard)).slice(1);
    const index = frames.findIndex(({ phase, round }) => phase === "explode" && round === 2);
    const { divergence } = await outcome(
      blizzard,
      rows(
        spoil(
          frames.map(({ state }) => state),
          index,
        ),
      ),
    );
    expect(divergence).toEqual({ step: 1, phase: "explode", round: 2 });
  });

  it("is found in a dump that stops early, or that labels say begins late", async () => {
    expect((await outcome(blizzard, rows(spoil(regrouped, 1).slice(0, 2)))).divergence.step).toBe(
      2,
    );
    const late = `step 2\n${rows([regrouped[1]])}step 3\n${rows([spoilt(regrouped[2])])}`;
    expect((await outcome(blizzard, late)).divergence.step).toBe(3);
  });

  it("is placed by its label where steps are left out, and not at all without one", async () => {
    const [one, three] = [rows([regrouped[0]]), rows([spoilt(regrouped[2])])];
    expect((await outcome(blizzard, `step 1\n${one}step 3\n${three}`)).divergence.step).toBe(3);
    expect((await outcome(blizzard, `${one}${three}7777\n`)).refusal).toMatch(/which steps/);
  });

  it("is drawn with nothing that was not printed", async () => {
    const { difference } = await outcome(blizzard, rows(spoil(regrouped, 1)));
    const [right, theirs] = shotOfDifference(difference).panels;
    expect([right.hidesGauge, theirs.hidesGauge]).toEqual([false, true]);
    expect(theirs.scene.counters ?? []).toEqual([]);
    expect(difference.sentences[0].en).toMatch(
      /^At \(4, 3\), the marble should be \d, but yours is \d\.$/,
    );
  });

  it("can be a right board of another phase, which --after shows up", async () => {
    expect((await outcome(fireball, tuples(moved))).reading.en).toMatch(/after the move/);
    const { divergence, remarks } = await outcome(fireball, tuples(moved), { after: "split" });
    expect(divergence).toEqual({ step: 1, phase: "split", round: 0 });
    expect(remarks[0].en).toMatch(/Check the phase/);
  });
});

it("names no step where a phase that was left out makes a wrong board look right", async () => {
  const fishing = problems.find(({ id }) => id === "fishing");
  // The second and third sharks meet in step 1, and this program lets both live.
  const input = fishing.engine.parse("2 3 3\n1 1 0 1 9\n2 2 1 3 2\n2 3 0 1 5\n");
  const both = "[(2, 3, 1, 3, 2), (2, 3, 0, 1, 5)]\n";
  const dump = `${both}[(2, 2, 1, 4, 2), (2, 3, 0, 1, 5)]\n[(2, 1, 1, 4, 2)]\n`;
  expect((await outcome(fishing, dump, { input })).refusal).toMatch(/step 1 or 2/);
});

it("does not take a step's label for a row of a board with one column", async () => {
  const dice = problems.find(({ id }) => id === "dice");
  const input = dice.engine.parse("3 1 1 0 3\n7\n0\n0\n3 4 2\n");
  const boards = [1, 1, 2, 2, 3].map((step, at) => `turn ${step}\n${at ? 0 : 7}\n0\n0\n\n`);
  expect(await outcome(dice, boards.join(""), { input })).toMatchObject({ divergence: null });
});

describe("plain rows of fireballs", () => {
  // Two meet in (2, 3) and give four pieces of mass 2 and speed 1. The third stays where it is.
  const input = fireball.engine.parse("4 3 2\n2 2 6 1 2\n4 3 5 2 0\n4 4 9 4 0\n");
  const board = (step, change = (ball) => ball) =>
    fireball.engine
      .endOfStep(input, step)
      .state.fireballs.map(change)
      .map(({ row, column, mass, speed, direction }) => [
        row - 1,
        column - 1,
        mass,
        speed,
        direction,
      ]);
  const lines = (balls, width = 5) =>
    balls.map((ball) => `${ball.slice(0, width).join(" ")}\n`).join("");
  const compare = (dump) => outcome(fireball, dump, { input, after: "split" });
  const swapped = (ball) =>
    ball.mass < 9 ? { ...ball, row: ball.column, column: ball.row } : ball;

  it("blames an empty last board, and not the heading before the first", async () => {
    const { divergence, difference } = await compare(`turn 1\n${lines(board(1))}turn 2\n0\n`);
    expect(divergence.step).toBe(2);
    expect(difference).toMatchObject({ board: 2, line: 7, theirs: { pieces: [] } });
  });

  it("draws a wrong first board as it was printed when the last is empty, with both speeds", async () => {
    const faster = board(1, (ball) => (ball.mass < 9 ? { ...ball, speed: 2 } : ball));
    const { divergence, difference } = await compare(`turn 1\n${lines(faster)}turn 2\n0\n`);
    expect(divergence.step).toBe(1);
    expect(difference.theirs.pieces).toHaveLength(5);
    const [{ cell, right, theirs }] = difference.contents;
    expect([cell, right[0].en, theirs[0].en]).toEqual([
      { row: 2, column: 3 },
      "mass 2, speed 1, direction 0",
      "mass 2, speed 2, direction 0",
    ]);
  });

  it.each([5, 3])(
    "with %i figures, does not take swapped rows and columns for a style",
    async (width) => {
      const dump = `k=0\n${lines(board(1, swapped), width)}k=1\n${lines(board(2, swapped), width)}4\n`;
      const { divergence, difference } = await compare(dump);
      expect(divergence).toEqual({ step: 1, phase: "split", round: 0 });
      expect(difference.cells).toEqual([
        { row: 2, column: 3 },
        { row: 3, column: 2 },
      ]);
    },
  );
});

it("marks the stale marbles after the regroup, when no phase is named", async () => {
  const input = blizzard.engine.parse(readFileSync("examples/blizzard-shrinking-line.in", "utf8"));
  const frames = (await framesOf(blizzard, input)).filter(({ step }) => step === 1);
  const [iced, end] = [frames[0].state.cells, frames.at(-1).state.cells];
  const stale = end.map((marble, at) => marble || iced[at]);
  const grid = `${FORMATS.blizzard.rows({ cells: stale }, input)}\n\n`;
  const { difference } = await outcome(blizzard, grid.repeat(input.spells.length), { input });
  expect(difference.moment.phase).toBe("regroup");
  expect(difference.cells).toHaveLength(stale.filter((marble, at) => marble !== end[at]).length);
});

it("reads the numbers between labels in another encoding", async () => {
  const dump = regrouped
    .map((state, at) => `${at + 1}\ufffd\ufffd ${"\ufffd".repeat(4)}\n${rows([state])}`)
    .join("");
  expect(await outcome(blizzard, dump)).toMatchObject({ divergence: null, boards: 3 });
});

it("speaks of no dump and no flag, since the page shows the same words", () => {
  const source = readFileSync("src/explain/prints/text.ts", "utf8");
  expect(source).not.toMatch(/dump|--after|과정/);
});

it.each([
  ["stops early", rows(regrouped.slice(0, 2)), /step 2 of 3/],
  ["ends in a wrong answer", `${rows(regrouped)}7777\n`, /ends with 7777/],
])("says so when a right dump %s", async (_, dump, remark) => {
  const { divergence, remarks } = await outcome(blizzard, dump);
  expect(divergence).toBeNull();
  expect(remarks.map(({ en }) => en)).toEqual([expect.stringMatching(remark)]);
});

it.each([
  ["the last board alone", rows(regrouped.slice(-1))],
  ["every other board", rows([regrouped[0], regrouped[2]])],
  ["a board that breaks off", print(blizzard, "nested", regrouped).slice(0, -30)],
  [
    "colours and no-break spaces",
    rows(regrouped).replaceAll("3", "\u001b[31m3\u001b[0m").replaceAll(" ", "\u00a0"),
  ],
  ["an empty line after every row", rows(regrouped).replaceAll("\n", "\r\n\r\n")],
])("accepts %s", async (_, dump) => {
  expect(await outcome(blizzard, dump)).toMatchObject({ divergence: null });
});

const lone = ({ fireballs }) => ({
  fireballs: fireballs.filter(
    (one) =>
      fireballs.filter(({ row, column }) => row === one.row && column === one.column).length === 1,
  ),
});

it.each([
  ["nothing", blizzard, "", /holds nothing/],
  ["the answer alone", fireball, "28\n", /holds nothing/],
  ["the input", blizzard, INPUTS.blizzard, /the input itself/],
  ["a shortened array", blizzard, inspect(Array(120).fill(1)), /20 more items/],
  [
    "a shortened numpy array",
    blizzard,
    "[[1 2 3 ... 0 0 0]\n ...\n [1 2 3 ... 0 0 0]]",
    /left out/,
  ],
  ["nesting that Node hides", fireball, inspect([[[[1, 2, 3]]]]), /\[Array\]/],
  ["Java's addresses", blizzard, "[[I@1b6d3586, [I@4554617c]", /address/],
  ["Python's addresses", fireball, "[<__main__.Ball object at 0x7f3a2c1d90>]", /address/],
  [
    "a missing row",
    blizzard,
    `step 1\n${rows(regrouped).split("\n").slice(1).join("\n")}step 4\n${rows(regrouped)}`,
    /breaks off/,
  ],
  ["two runs", blizzard, rows([...regrouped, ...regrouped]), /too many/],
  [
    "a step too many",
    fireball,
    tuples([...split, { fireballs: moved[0].fireballs.slice(1) }]),
    /too many/,
  ],
  ["one wrong board of an unknown step", blizzard, rows([spoilt(regrouped[2])]), /which steps/],
  ["a list that holds only the lone fireballs", fireball, tuples(split.map(lone)), /half done/],
  [
    "a grid of another size",
    blizzard,
    regrouped
      .map(
        ({ cells }) =>
          `${toGrid(11, cells)
            .map((row) => row.join(" "))
            .join("\n")}\n\n`,
      )
      .join(""),
    /./,
  ],
  ["a source file", blizzard, readFileSync("examples/blizzard-wrong.py", "utf8"), /source code/],
  [
    "a C++ source file",
    fireball,
    readFileSync("src/problems/fireball/programs/solution.cpp", "utf8"),
    /source code/,
  ],
  ["UTF-16 with no mark", blizzard, Buffer.from(rows(regrouped), "utf16le").toString(), /encoding/],
  ["200,000 carriage returns", blizzard, "\r".repeat(200_000), /holds nothing/],
  ["more lines than the limit", blizzard, "\n".repeat(1_000_001), /1,000,000 lines/],
  ["more than the limit", blizzard, " ".repeat(17 * 2 ** 20), /16 MB/],
])("gives no verdict on %s", async (_, problem, dump, cause) => {
  expect((await outcome(problem, dump)).refusal).toMatch(cause);
});

describe("shark diff", () => {
  function diff(dump, ...options) {
    const folder = scratchFolder();
    const [input, printed] = [join(folder, "input.txt"), join(folder, "printed.txt")];
    writeFileSync(input, INPUTS.blizzard);
    writeFileSync(printed, dump);
    return shark(["diff", "blizzard", input, printed, ...options]);
  }

  it("exits 0 on a right dump, also as PowerShell writes it", () => {
    const bytes = Buffer.from(`\ufeff${rows(regrouped).replaceAll("\n", "\r\n")}`, "utf16le");
    expect(diff(bytes)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("All 3 boards are right"),
    });
  });

  it("exits 1 with both boards and the rule, in either language or as JSON", () => {
    const dump = rows(spoil(regrouped, 2));
    expect(diff(dump)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/step 3, regroup[^]*By the rules +✗ Yours[^]*Every run/),
    });
    expect(diff(dump, "--lang", "ko").stdout).toMatch(/3턴 ‘구슬 변화’[^]*규칙대로 +✗ 내 출력/);
    expect(JSON.parse(diff(dump, "--json").stdout)).toMatchObject({
      divergence: { step: 3, phase: "regroup", round: 0 },
      boards: 3,
      board: 3,
      line: 15,
      cells: [{ row: 4, column: 3 }],
    });
  });

  it("exits 2 with the cause and statements to paste", () => {
    expect(diff("hello\n")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/holds nothing[^]*print\(\*row\)/),
    });
    expect(diff("", "--after", "explod")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("explode"),
    });
  });
});
