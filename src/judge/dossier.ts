/** What looking inside a wrong solution starts from. It holds for any problem, format and line end. */
import type { Format } from "../core/cases.ts";
import type { Probe } from "../core/probes.ts";
import type { Run } from "../core/run.ts";
import type { Check } from "../explain/experiments/examples.ts";
import type { FailedRun } from "../explain/locate.ts";
import type { Problem } from "../kit/problem.ts";
import { randomTests } from "../kit/suite/random.ts";
import type { Failure } from "./judgement.ts";
import { accepts, hasFailed, hasPassed, type Observation, withoutMarks } from "./observation.ts";
import type { JudgeOptions } from "./options.ts";
import { Recorder } from "./recorder.ts";
import type { Fault } from "./run-failure.ts";
import { casesOf, isLight, type Sample, smallestFirst } from "./sample.ts";
import { severalCases } from "./several-cases.ts";
import type { Test } from "./test-set.ts";

/** Inputs that are not light are of use only where there are fewer than this. */
const LEAST_CHECKS = 4;
const MOST_UNTRIED = 30;
const FURTHER_FRESH_LISTS = 1;
/** Trials get drawn inputs of up to so much work. */
const DRAWN_WORK = 600;
const DRAWN_SEED = 50_000_000;

export interface Dossier {
  readonly problem: Problem | null;
  readonly options: JudgeOptions;
  readonly format: Format;
  readonly faults: readonly {
    readonly failure: Failure;
    /** The counterexample's run, as `probe` would see it. */
    readonly failed: FailedRun;
    /** The counterexample, and then the smallest other inputs that show this fault. */
    readonly failing: readonly Check[];
  }[];
  /** The smallest first. */
  readonly passing: readonly Check[];
  /** The first small tests that have no result, the smallest first. */
  readonly untried: () => Promise<Check[]>;
  /** Up to so many small random inputs that no earlier call gave. None without a problem. */
  readonly draw: (count: number) => Check[];
  /** Its copy takes one case in the official form, and prints the answer alone. */
  readonly probe: Probe | undefined;
  /**
   * Judges a mended source on every test and on fresh random inputs, and stops at the first that it
   * fails. Without such an input, it did not compile.
   */
  judgeMend(
    source: string,
    signal: AbortSignal,
  ): Promise<{ passed: number } | { failed: Check | null }>;
}

function checkOf(recorder: Recorder, sample: Sample): Check {
  const { cases, expected } = recorder.exampleOf(sample);
  return {
    input: recorder.given(cases),
    expected,
    work: sample.work,
    case: cases.length === 1 ? cases[0]! : null,
    accepts: (stdout) => accepts(sample, stdout, recorder.way.format),
  };
}

function probeInItsWay(recorder: Recorder, probe: Probe): Probe {
  return async () => {
    const program = await probe();
    if ("reason" in program) return program;
    const run: typeof program.run = async (input, ...rest) => {
      const result = await program.run(recorder.given([input]), ...rest);
      return { ...result, stdout: withoutMarks(result.stdout, recorder.way.format) };
    };
    return { ...program, run };
  };
}

type MendTest = Pick<Test, "load" | "slow" | "isTimed">;

async function judgeMend(
  original: Recorder,
  faults: readonly Fault[],
  source: string,
  signal: AbortSignal,
): ReturnType<Dossier["judgeMend"]> {
  const { set, way } = original;
  const built = await original.options.copies!.buildCopy({ text: source });
  if ("compileError" in built) return { failed: null };
  const runWarm: Run = (input, limits) => built.runWarm(input, limits);
  const options = { ...original.options, runWarm, signal };
  const recorder = new Recorder(set, (input, limits) => built.run(input, limits), options, way);
  const passed = new Set<string>();
  let failed: Observation | undefined;

  async function take(tests: readonly MendTest[], heavy?: MendTest[]): Promise<void> {
    const waiting = tests.toReversed();
    const work = async (): Promise<void> => {
      for (let test; !failed && (test = waiting.pop());) {
        const sample = await test.load();
        if (!sample || (passed.has(sample.text) && !test.isTimed)) continue;
        if (heavy && !isLight(sample)) {
          heavy.push({ ...test, load: () => sample });
          continue;
        }
        const timeMs = recorder.time.final(sample);
        let seen = await recorder.run(sample, timeMs, test.isTimed ? { isWarm: false } : {});
        // A warm runtime has less room on its stack.
        if (seen.verdict === "RE") seen = await recorder.run(sample, timeMs, { isWarm: false });
        if (!hasPassed(seen)) failed ??= seen;
        else if (isLight(seen)) passed.add(recorder.record(seen).text);
        else passed.add(seen.text);
      }
    };
    await Promise.all(Array.from({ length: options.jobs ?? 1 }, work));
  }

  const known = [...faults.flatMap(({ runs }) => runs), ...original.observations.filter(hasFailed)];
  const heavy: MendTest[] = [];
  await take([...known.map((seen) => ({ load: () => seen })), ...set.tests(true)], heavy);
  // The longest comes last in a suite, where the other cores would wait for it.
  await take(heavy.toReversed());
  await take(severalCases(recorder));
  // Where no inputs can be drawn, its trials have met no fresh ones.
  for (let left = set.known ? 0 : FURTHER_FRESH_LISTS; left > 0 && !failed; left--)
    await take(set.tests(true));
  return failed ? { failed: checkOf(original, failed) } : { passed: passed.size };
}

function drawer(recorder: Recorder): Dossier["draw"] {
  const { known } = recorder.set;
  const seen = new Set(recorder.observations.map(({ text }) => text));
  let seed = DRAWN_SEED;
  return (count) =>
    (known ? randomTests(known.kinds, count, (seed += count) - count) : []).flatMap(({ input }) => {
      const sample = known!.reshaping.work(input) <= DRAWN_WORK && known!.sample(input);
      if (!sample || seen.has(sample.text)) return [];
      seen.add(sample.text);
      return checkOf(recorder, sample);
    });
}

export function dossierOf(recorder: Recorder, faults: readonly Fault[]): Dossier {
  const { options, set, way } = recorder;
  const checksOf = (runs: readonly Observation[]): Check[] =>
    runs
      .filter((seen, at) => at < LEAST_CHECKS || isLight(seen))
      .map((seen) => checkOf(recorder, seen));
  return {
    problem: set.known?.problem ?? null,
    options,
    format: way.format,
    faults: faults.map(({ failure, runs }) => {
      const { verdict, unmarked: stdout, stderr } = runs[0]!;
      const [overTime, overMemory] = [verdict === "TLE", verdict === "MLE"];
      const result = {
        stdout,
        stderr,
        crash: failure.crash,
        overTime,
        overMemory,
        overOutput: verdict === "OLE",
      };
      return {
        failure,
        failed: { input: casesOf(runs[0]!).at(-1)!.text, result },
        failing: checksOf(runs),
      };
    }),
    passing: checksOf(smallestFirst(recorder.observations.filter(hasPassed))),
    async untried() {
      const tests = set.tests(false).slice(0, MOST_UNTRIED);
      const samples = await Promise.all(tests.map(async (test) => (await test.load()) ?? []));
      const settled = new Set(
        recorder.observations
          .filter((seen) => hasPassed(seen) || hasFailed(seen))
          .map(({ text }) => text),
      );
      const open = samples.flat().filter((sample) => isLight(sample) && !settled.has(sample.text));
      return smallestFirst(open).map((sample) => checkOf(recorder, sample));
    },
    draw: drawer(recorder),
    probe: options.probe && probeInItsWay(recorder, options.probe),
    judgeMend: (...asked) => judgeMend(recorder, faults, ...asked),
  };
}
