/** An input with its answer, which is all that the judge needs of a problem. */
import { sum } from "../core/lists.ts";
import { seeded } from "../core/random.ts";
import type { Alternative, Engine, Problem } from "../kit/problem.ts";
import { compareSizes } from "../kit/shrinking.ts";
import type { InputKind, Reshaping } from "../kit/testing.ts";
import { type Nearness, tokensOf } from "./answers.ts";

/** Up to this much work, a solution needs milliseconds, and every form can be played in-process. */
const LIGHT_WORK = 1500;
/** So many random inputs tell whether a problem's answers differ in length. */
const DRAWS_FOR_LENGTH = 8;

export interface Sample {
  /** Parsed, where there is a schema. */
  readonly input: unknown;
  /** The input in the official form. */
  readonly text: string;
  readonly expected: string;
  /** Accepted too, where the statement does not settle the answer. */
  readonly alternative?: Alternative<string> | undefined;
  readonly isNear?: Nearness | undefined;
  /** Every answer has as many tokens as this one, so the answer can be told from debug prints. */
  readonly hasFixedLength?: boolean;
  /** See `Reshaping.work`. */
  readonly work: number;
  /** See `TestMarks.slow`. */
  readonly slow?: boolean;
  /** See `Reshaping.size`. */
  readonly size: () => readonly number[];
  /** It stands for these, given in one run. */
  readonly cases?: readonly Sample[];
}

/** A problem's inputs: how to get more of them, and their samples. */
export interface Inputs {
  readonly engine: Engine;
  readonly reshaping: Reshaping;
  readonly kinds: readonly InputKind[];
  readonly sample: (input: unknown) => Sample;
}

/** An answer as it is printed, with the other one that is accepted for it. */
export function printed(engine: Engine, answer: unknown): Pick<Sample, "expected" | "alternative"> {
  const other = engine.alternative(answer);
  return {
    expected: engine.print(answer),
    alternative: other ? { ...other, answer: engine.print(other.answer) } : undefined,
  };
}

export async function inputsOf(problem: Problem): Promise<Inputs> {
  const { engine } = problem;
  const [reshaping, kinds] = await Promise.all([problem.reshaping(), problem.generators()]);
  const [random, small] = [seeded(1), kinds.filter(({ scale }) => scale === "small")];
  const lengths = Array.from({ length: small.length && DRAWS_FOR_LENGTH }, (_, draw) => {
    const input = small[draw % small.length]!.generate(random);
    return tokensOf(engine.print(engine.solve(input))).length;
  });
  const hasFixedLength = new Set(lengths).size === 1 && lengths[0]! > 0;

  function sample(input: unknown): Sample {
    // Most samples are only looked at in-process, and need neither.
    let text: string | undefined;
    let size: readonly number[] | undefined;
    return {
      input,
      ...printed(engine, engine.solve(input)),
      hasFixedLength,
      work: reshaping.work(input),
      size: () => (size ??= reshaping.size(input)),
      get text() {
        return (text ??= engine.format(input));
      },
    };
  }
  return { engine, reshaping, kinds, sample };
}

/** Several cases in one run. One case stays itself. */
export function together(cases: readonly Sample[]): Sample {
  if (cases.length === 1) return cases[0]!;
  return {
    input: null,
    text: cases.map(({ text }) => text).join(""),
    expected: cases.map(({ expected }) => expected).join("\n"),
    work: sum(cases, ({ work }) => work),
    size: () => [cases.length, ...cases.flatMap(({ size }) => size())],
    cases,
  };
}

export const casesOf = (sample: Sample): readonly Sample[] => sample.cases ?? [sample];

export const isLight = ({ work }: Pick<Sample, "work">): boolean => work <= LIGHT_WORK;

/** What it costs to look at an input in-process. Budgets count this, not time, to be repeatable. */
export const effortOf = (work: number): number => work + 30;

/** The budget of one in-process search: about a tenth of a second. */
export const SEARCH_EFFORT = 200_000;

export const byWork = (one: Sample, other: Sample): number => one.work - other.work;

export const bySize = (one: Sample, other: Sample): number =>
  compareSizes(one.size(), other.size());

/** Only the light ones. */
export const lightestFirst = <Item extends Sample>(samples: readonly Item[]): Item[] =>
  samples.filter(isLight).sort(byWork);

export const smallestFirst = <Item extends Sample>(samples: readonly Item[]): Item[] =>
  samples.toSorted(bySize);
