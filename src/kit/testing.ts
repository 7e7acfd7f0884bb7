import type { Random } from "../core/random.ts";
import type { Limits, Runtime } from "../core/run.ts";
import type { Text } from "../core/text.ts";
import type { Wording } from "./wording.ts";

/** What a test is for, beyond its answer. */
export interface TestMarks {
  /**
   * Built only to be slow: solutions that the original judge accepts can run out of time on it.
   * So it gets a longer limit. A wrong answer or a crash counts as on any test.
   */
  readonly slow?: boolean;
  /** Takes a size or a count to its end. Only these few are run in a build that checks memory. */
  readonly boundary?: boolean;
}

/** A family of legal inputs, named for what it provokes. Tests drawn from it get its marks. */
export interface InputKind<Input = unknown> extends TestMarks {
  readonly name: string;
  readonly description: Text;
  /** Small and medium inputs are quick in any language; only those are used in the search. */
  readonly scale: "small" | "medium" | "large";
  generate(random: Random): Input;
}

/**
 * A problem's own kinds, by name. A function alone draws the plain kind of that name, which is
 * `tiny`, `small`, `medium` or `largest`. Under any other name it makes one large test.
 */
export type Generators<Input> = Readonly<
  Record<
    string,
    | InputKind<Input>["generate"]
    | (Omit<InputKind<Input>, "name" | "description"> & { readonly description: Wording })
  >
>;

export interface TestCase<Input = unknown> extends TestMarks {
  /** Unique, of lower-case letters, digits and hyphens. It says what the test provokes. */
  readonly name: string;
  readonly description: Text;
  readonly input: Input;
}

/** The limits in the statement's header. */
export interface StatedLimits {
  readonly seconds: number;
  readonly megabytes: number;
  /** False where the header says that no language gets extra time. */
  readonly extraTime?: boolean;
}

/** A number of things for which a program might keep an array, beside those that the state shows. */
export interface Count<Input, State> {
  readonly id: string;
  /** In the plural: "lumps". */
  readonly name: Wording;
  of(state: State, input: Input): number;
}

export interface Testing<Input = unknown> {
  /** The official limits with the runtime's allowance; `unknown` gets the largest. */
  limits(runtime: Runtime): Limits;
  /** Deterministic and legal, the quickest tests first. */
  suite(): readonly TestCase<Input>[];
}

/** Ways to get from one legal input to others. Whatever they return is legal too. */
export interface Reshaping<Input = unknown> {
  /** How large the input is to a reader. Compared figure by figure, the first deciding. */
  size(input: Input): readonly number[];
  /** Roughly how many pieces a plain solution handles in the whole run. */
  work(input: Input): number;
  /** Strictly smaller inputs, the biggest jump first. */
  shrink(input: Input): Iterable<Input>;
  /** The input after one small random edit, which can also make it larger. */
  edit(input: Input, random: Random): Input;
}
