import { DEFAULT_SEARCH, randomTests } from "../kit/suite/random.ts";
import type { InputKind, TestCase } from "../kit/testing.ts";
import type { JudgeOptions } from "./options.ts";

export const SEARCH_AFTER_FAILURE = 20;
/** A mend is tried on inputs that played no part in finding it. */
export const FRESH_SEARCH = { count: 50, seed: 1_000_003 };

/** The random tests that follow the suite. */
export function searchTests(
  kinds: readonly InputKind[],
  { search, seed = 0 }: Pick<JudgeOptions, "search" | "seed">,
): TestCase[] {
  if (search !== undefined) return randomTests(kinds, search, seed);
  // A seed adds to the usual inputs, so that no seed accepts what the plain command rejects.
  return [...new Set([0, seed])].flatMap((each) => randomTests(kinds, DEFAULT_SEARCH, each));
}
