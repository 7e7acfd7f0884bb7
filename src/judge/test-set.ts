/** The tests that a solution is held to: those of a problem, or any inputs with their answers. */
import type { Text } from "../core/text.ts";
import type { Problem } from "../kit/problem.ts";
import type { TestCase, TestMarks } from "../kit/testing.ts";
import { trimmed, within } from "./answers.ts";
import type { Failure } from "./judgement.ts";
import type { JudgeOptions } from "./options.ts";
import { type Inputs, inputsOf, isLight, type Sample, together } from "./sample.ts";
import { FRESH_SEARCH, SEARCH_AFTER_FAILURE, searchTests } from "./search.ts";
import { text } from "./text.ts";

/** So many of the heaviest tests run cold to give memory, and as many of those built to be slow. */
const TIMED_TESTS = 2;

export type Answered = Pick<Failure, "input" | "expected">;

export interface GivenTest extends Pick<Test, "name" | "description" | "isSpare"> {
  /** Null leaves the test out. */
  readonly load: () => Promise<Answered | null>;
}

/** Inputs with answers, for a problem of which we know nothing else. */
export interface GivenTests {
  /** The solution whose answers they are, where they come from one. */
  readonly reference: string | null;
  /** The error that is allowed in a decimal, absolute or relative. */
  readonly tolerance?: number | undefined;
  /** With `isFresh`, also inputs that no earlier list held, if more can be had. */
  tests(isFresh: boolean): readonly GivenTest[];
  /** Asked before a failure is told. It throws if the answer cannot be trusted. */
  readonly verify?: ((test: Answered) => Promise<void>) | undefined;
}

export interface Test extends TestMarks {
  readonly name: string;
  readonly description: Text;
  /** It runs cold, to give time and memory. */
  readonly isTimed?: boolean;
  /** A solution that has failed is better served by runs that test a suspicion. */
  readonly isSpare?: boolean;
  /** Made when it is run, so that a long search starts at once. */
  readonly load: () => Sample | Promise<Sample | null>;
}

export interface TestSet extends Pick<GivenTests, "reference" | "verify"> {
  /** With a problem, the judge can make inputs of its own. */
  readonly known: (Inputs & { readonly problem: Problem }) | null;
  /** The quick ones first. See `GivenTests.tests`. */
  tests(isFresh: boolean): readonly Test[];
  sampleOf(failure: Failure): Sample;
}

function ofGivenTests(given: GivenTests): TestSet {
  const isNear = given.tolerance === undefined ? undefined : within(given.tolerance);
  const sampleOf = ({ input, expected }: Answered): Sample => ({
    input,
    text: input,
    expected: trimmed(expected),
    isNear,
    work: (input.length + expected.length) / 2,
    size: () => [input.length, expected.length],
  });
  return {
    known: null,
    reference: given.reference,
    verify: given.verify,
    tests: (isFresh) =>
      given.tests(isFresh).map((test) => ({
        ...test,
        load: () => test.load().then((loaded) => loaded && sampleOf(loaded)),
      })),
    sampleOf,
  };
}

function testOf({ sample }: Inputs, test: TestCase): Test {
  const { name, description, slow = false, boundary = false } = test;
  return { name, description, slow, boundary, load: () => ({ ...sample(test.input), slow }) };
}

type SuiteTests = Record<"light" | "heavy", readonly Test[]>;

interface Suite {
  readonly inputs: Inputs;
  readonly tests: () => SuiteTests;
}

function suiteTests(inputs: Inputs, all: readonly TestCase[]): SuiteTests {
  const kept = (tests: readonly TestCase[]): Test[] =>
    tests.map((each, at) => {
      const test = testOf(inputs, each);
      let loaded: ReturnType<Test["load"]> | undefined;
      const isTimed = at >= tests.length - TIMED_TESTS;
      return { ...test, isTimed, load: () => (loaded ??= test.load()) };
    });
  const usual = all.filter(({ slow }) => !slow);
  const firstHeavy = usual.findIndex(
    ({ input }) => !isLight({ work: inputs.reshaping.work(input) }),
  );
  const light = kept(usual);
  const heavy = firstHeavy < 0 ? [] : light.splice(firstHeavy);
  return { light, heavy: [...heavy, ...kept(all.filter(({ slow }) => slow))] };
}

async function buildSuite(problem: Problem): Promise<Suite> {
  const [inputs, testing] = await Promise.all([inputsOf(problem), problem.testing()]);
  let tests: SuiteTests | undefined;
  return { inputs, tests: () => (tests ??= suiteTests(inputs, testing.suite())) };
}

/** Each answer is worked out once, for a class, a mend and every save. */
const suites = new WeakMap<Problem, Promise<Suite>>();

function suiteOf(problem: Problem): Promise<Suite> {
  if (!suites.has(problem)) suites.set(problem, buildSuite(problem));
  return suites.get(problem)!;
}

/** Works out the suite's answers while a compiler runs, until the signal says that the judging begins. */
export async function solveAhead(problem: Problem, signal: AbortSignal): Promise<void> {
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  // Building a suite blocks, so the compiler is started first.
  await pause();
  const { light, heavy } = (await suiteOf(problem)).tests();
  for (const test of [...heavy, ...light]) {
    await pause();
    if (signal.aborted) return;
    await test.load();
  }
}

async function ofProblem(problem: Problem, options: JudgeOptions): Promise<TestSet> {
  const { inputs, tests: ours } = await suiteOf(problem);
  const { engine, kinds, sample } = inputs;
  const asTest = (test: TestCase): Test => testOf(inputs, test);
  const isSpare = (at: number): boolean =>
    options.search === undefined && !options.seed && at >= SEARCH_AFTER_FAILURE;
  let freshLists = 0;

  function tests(isFresh: boolean): Test[] {
    const { light, heavy } = ours();
    const { count, seed } = FRESH_SEARCH;
    const fresh = isFresh ? searchTests(kinds, { search: count, seed: seed * ++freshLists }) : [];
    return [
      ...(options.ownTests ?? []).map(asTest),
      ...light,
      ...searchTests(kinds, options).map((test, at) => ({ ...asTest(test), isSpare: isSpare(at) })),
      ...fresh.map(asTest),
      ...heavy,
    ];
  }

  return {
    known: { ...inputs, problem },
    reference: null,
    tests,
    sampleOf: ({ cases }) => together(cases.map((each) => sample(engine.parse(each)))),
  };
}

export async function testSetOf(
  source: Problem | GivenTests,
  options: JudgeOptions,
): Promise<TestSet> {
  const set = "engine" in source ? await ofProblem(source, options) : ofGivenTests(source);
  // A fault that was found by luck must not drop out of sight.
  const earlier = (options.earlier?.failures ?? [])
    .filter(({ verdict, cases }) => verdict !== "TLE" && cases.length === 1)
    .map((failure) => ({
      name: "last-counterexample",
      description: text.earlierCounterexample,
      load: () => set.sampleOf(failure),
    }));
  return { ...set, tests: (isFresh) => [...earlier, ...set.tests(isFresh)] };
}
