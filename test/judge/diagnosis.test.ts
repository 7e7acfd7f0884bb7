import { describe, expect, it } from "vitest";
import { playTo } from "../../src/kit/driver.ts";
import { blizzard } from "../../src/problems/blizzard/index.ts";
import * as marbles from "../../src/problems/blizzard/rules.ts";
import { fireball } from "../../src/problems/fireball/index.ts";
import * as balls from "../../src/problems/fireball/rules.ts";
import { CRASH, judgeFake, namesOf, withForms } from "./fakes.ts";

/** A program that plays the rules with some of them replaced. */
const playing =
  ({ ruleset, rules }, replace) =>
  (input) =>
    rules.answer(playTo({ ...ruleset, rules: { ...rules, ...replace(rules) } }, input).state);

describe("a known mistake", () => {
  it.each([
    [fireball, "speed-reduced-early/stored", "WA", "merge"],
    [fireball, "parity-by-sum/even-sum", "WA", "merge"],
    [fireball, "negative-wrap/crash-from-0", "RE", "move"],
    [fireball, "speed-direction-swapped/read-checked", "RE", "start"],
    [blizzard, "stale-tail/over-exploded", "WA", "regroup"],
    [blizzard, "runs-explode-one-by-one/innermost-first", "WA", "explode"],
    [blizzard, "empty-line-crash/empty-regroup", "RE", "regroup"],
  ])(
    "case %# is named, with the phase at which it shows",
    async (problem, form, verdict, phase) => {
      const result = await judgeFake(problem, await withForms(problem, form));
      expect(namesOf(result)).toEqual([form.split("/")[0]]);
      expect(result.failures[0]).toMatchObject({ verdict, divergence: { phase }, lead: null });
      expect(result.failures[0].remarks[0].en).toMatch(/on (1\d) of \1 inputs built to test it/);
    },
  );

  it("is named through debug prints, which are a failure of their own", async () => {
    const wrong = await withForms(blizzard, "no-chain/once");
    const result = await judgeFake(blizzard, (input) => `1 2 3\n${wrong(input)}`);
    expect(namesOf(result)).toEqual(["no-chain", null]);
  });
});

describe("two mistakes", () => {
  it.each([
    [blizzard, "lone-marble-dropped/dropped", "cleared-board-kept/regrouped"],
    [blizzard, "stale-tail/over-exploded", "last-run-spared/always"],
    [fireball, "pieces-move-at-once/full-move", "zero-mass-survives/always"],
  ])("each get an input that shows only that one (%#)", async (problem, ...forms) => {
    const { failures, runs } = await judgeFake(problem, await withForms(problem, ...forms));
    expect(failures).toHaveLength(2);
    expect(runs).toBeLessThanOrEqual(300);
    for (const [index, form] of forms.entries()) {
      const failure = failures.find(({ mistake }) => mistake?.id === form.split("/")[0]);
      const input = problem.engine.parse(failure.input);
      expect(problem.engine.validate(input)).toEqual([]);
      expect(`${(await withForms(problem, form))(input)}`).toBe(failure.actual);
      expect(`${(await withForms(problem, forms[1 - index]))(input)}`).toBe(failure.expected);
    }
  });
});

describe("a fault that only resembles a known mistake gets no name", () => {
  it.each([
    [
      "runs of three explode, but only of marble 2",
      blizzard,
      playing(marbles, () => ({
        longRuns: ({ cells }) =>
          marbles.runsOf(cells).filter(({ length, marble }) => length >= (marble === 2 ? 3 : 4)),
      })),
    ],
    [
      "a lone marble is dropped, but only a 1",
      blizzard,
      playing(marbles, ({ describe }) => ({
        describe: (runs) => (describe(runs).join() === "1,1" ? [] : describe(runs)),
      })),
    ],
    [
      "lines of one or two marbles are dropped",
      blizzard,
      playing(marbles, ({ describe }) => ({
        describe: (runs) =>
          runs.reduce((n, { length }) => n + length, 0) <= 2 ? [] : describe(runs),
      })),
    ],
    [
      "a line of one run is dropped, however long",
      blizzard,
      playing(marbles, ({ describe }) => ({
        describe: (runs) => (runs.length === 1 ? [] : describe(runs)),
      })),
    ],
    [
      "the parity goes by the sum, but only for three",
      fireball,
      playing(balls, ({ merge }) => ({
        merge: (cell) => ({
          ...merge(cell),
          ...(cell.length === 3 && {
            sameParity: cell.reduce((n, b) => n + b.direction, 0) % 2 === 0,
          }),
        }),
      })),
    ],
    ["it always prints 0", blizzard, () => 0],
    ["it always crashes", blizzard, () => CRASH],
    [
      "it crashes on any fast fireball",
      fireball,
      (input, answer) => (input.fireballs.some(({ speed }) => speed > input.size) ? CRASH : answer),
    ],
  ])("%s", async (_, problem, behave) => {
    expect(namesOf(await judgeFake(problem, behave))).toEqual([null]);
  });
});

describe("a failure with no name", () => {
  it("is shrunk, and comes with a lead", async () => {
    const heavyLosesOne = playing(balls, ({ split }) => ({
      split: (merged) => split(merged).slice(merged.count >= 3 ? 1 : 0),
    }));
    const [failure] = (await judgeFake(fireball, heavyLosesOne)).failures;
    const input = fireball.engine.parse(failure.input);
    expect([input.size, input.fireballs.length, input.steps]).toEqual([
      4,
      expect.any(Number),
      failure.lead.step,
    ]);
    expect(input.fireballs.length).toBeLessThanOrEqual(3);
    expect(`${heavyLosesOne(input)}`).toBe(failure.actual);
    expect(failure.divergence).toBeNull();
  });

  it("stands beside a named one, and is said to be unexplained", async () => {
    const wrong = await withForms(blizzard, "three-explode/from-three");
    const result = await judgeFake(blizzard, (input) => (input.size > 40 ? CRASH : wrong(input)));
    expect(namesOf(result)).toEqual(["three-explode", null]);
    expect(result.failures[1].input).toMatch(/^41 1\n/);
    expect(result.failures[1].remarks[0].en).toContain("do not explain");
  });
});
