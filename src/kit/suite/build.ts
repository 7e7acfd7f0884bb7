/** Puts a problem's suite together from what the problem has. */
import { isAlike, range } from "../../core/lists.ts";
import type { Problem } from "../problem.ts";
import { eventsOf } from "../simulation.ts";
import type { StatedLimits, TestCase, Testing } from "../testing.ts";
import { withAllowance } from "./allowances.ts";
import { oppositeEnds, sparseRuns } from "./corners.ts";
import { drawn, labelOfEvent, labelOfMistake, numbered } from "./labels.ts";
import { findPeaks, type Peak, peakTests } from "./peaks.ts";

/** What `npm run suite` found by a long search, for a built-in problem. Inputs are in the official form. */
export interface Stored {
  /** By form id. */
  readonly witnesses: Readonly<Record<string, string>>;
  readonly tests: readonly TestCase<string>[];
  readonly peaks: readonly Peak[];
}

export interface SuiteSource<Input> {
  readonly limits: StatedLimits;
  readonly examples: readonly TestCase<string>[];
  readonly tests: readonly TestCase<Input>[];
  readonly stored: Stored | undefined;
}

/** Without stored tests: the draws of each kind that become tests, and that are searched for events. */
const DRAWS_KEPT = 4;
const DRAWS_SEARCHED = 40;
const LAYOUTS_TRIED = 30;

/** Stands in for stored tests: a few draws of each kind, each rare event, each mistake's witness. */
async function improvised<Input>(problem: Problem<Input>): Promise<TestCase<Input>[]> {
  const [kinds, simulation, { mistakes }] = await Promise.all([
    problem.generators(),
    problem.simulation(),
    problem.mistakes(),
  ]);
  const quick = kinds.filter(({ scale }) => scale !== "large");
  // The random search has the first seeds.
  const draws = (seed: number): TestCase<Input>[] => quick.map((kind) => drawn(kind, 1000 + seed));

  const tests = range(1, DRAWS_KEPT).flatMap(draws);
  const missing = new Set(simulation.events);
  for (let seed = DRAWS_KEPT + 1; seed <= DRAWS_SEARCHED && missing.size > 0; seed++) {
    for (const { input } of draws(seed)) {
      const steps = eventsOf(simulation, input);
      for (const event of [...missing].filter(({ id }) => steps.has(id))) {
        missing.delete(event);
        const endingThere = simulation.cutShort?.(input, steps.get(event.id)![0]!) ?? input;
        tests.push(...[endingThere, input].map((input) => ({ ...labelOfEvent(event), input })));
      }
    }
  }
  for (const mistake of mistakes) {
    for (const { witness } of mistake.forms.filter((form) => form.witness !== "")) {
      tests.push({ ...labelOfMistake(mistake), input: problem.engine.parse(witness) });
    }
  }
  return tests;
}

export async function buildTesting<Input, State>(
  problem: Problem<Input, State>,
  { limits, examples, tests, stored }: SuiteSource<Input>,
): Promise<Testing<Input>> {
  const { engine } = problem;
  const [kinds, reshaping] = await Promise.all([problem.generators(), problem.reshaping()]);
  const standIns = stored ? [] : await improvised(problem);
  const peaks = stored?.peaks ?? (await findPeaks(problem, LAYOUTS_TRIED));
  const parsed = (test: TestCase<string>): TestCase<Input> => ({
    ...test,
    input: engine.parse(test.input),
  });

  function suite(): TestCase<Input>[] {
    const own = [...tests, ...(stored?.tests ?? []).map(parsed)];
    const large = kinds
      .filter(({ name, scale }) => scale === "large" && !own.some((test) => test.name === name))
      .map((kind) => drawn(kind, 1));
    const derived = [
      ...standIns.filter(({ input }) => engine.isLegal(input)),
      ...examples.map(parsed),
      ...oppositeEnds(engine.schema),
      ...sparseRuns(engine, reshaping),
      ...peakTests(engine.schema, peaks),
    ];

    // Only inputs of equal work can be equal, so few are compared.
    const byWork = new Map<number, TestCase<Input>[]>();
    for (const test of [...own, ...large, ...derived]) {
      const work = reshaping.work(test.input);
      const others = byWork.get(work) ?? [];
      const isRepeat = others.some(({ input }) => isAlike(input, test.input));
      if (!isRepeat) byWork.set(work, [...others, test]);
    }
    const sorted = [...byWork].sort(([one], [other]) => one - other).flatMap(([, same]) => same);
    return numbered(sorted).map((test, at) => (at === 0 ? { ...test, boundary: true } : test));
  }

  const stated = { timeMs: 1000 * limits.seconds, memoryKb: 1024 * limits.megabytes };
  return {
    limits(runtime) {
      const allowed = withAllowance(stated, runtime);
      return limits.extraTime === false ? { ...allowed, timeMs: stated.timeMs } : allowed;
    },
    suite,
  };
}
