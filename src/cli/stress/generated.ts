/** Tests from a generator, with the reference's answers. */
import { createHash } from "node:crypto";
import { UserError } from "../../core/errors.ts";
import { range } from "../../core/lists.ts";
import type { Answered, GivenTest } from "../../judge/test-set.ts";
import { answerOf, asInput, outputOf, type Trusted } from "./programs.ts";
import { text } from "./text.ts";

export const DEFAULT_SEARCH = { count: 1000, seconds: 10 };
/** After a failure, the usual search goes only this far for a shorter one. */
const SEARCH_AFTER_FAILURE = 300;
const FRESH_SEARCH = 300;
/** So many seeds show whether the generator varies, and whether the reference prints. */
const SEEDS_TO_PROVE = 20;
/** Tests are kept for a mend and for the next save, up to this many characters. */
const MOST_KEPT = 32_000_000;

/** `srand(time(0))` gives a new input once a second. */
const CLOCK = /\b(?:std::)?time\s*\(\s*(?:0|NULL|nullptr)\s*\)/g;
const SEED_FROM_INPUT = `#include <stdio.h>
static long shark_seed(void) { static long seed; if (scanf("%ld", &seed) != 1) seed++; return seed; }
#line 1
`;

/** The seed is its first argument, and its standard input too. */
async function inputOf(generator: Trusted, seed: number): Promise<string> {
  const output = await outputOf(
    generator,
    (run) => run(`${seed}\n`, generator.limits, [`${seed}`]),
    (trouble) => text.withSeed(trouble, seed),
  );
  if (output.trim() !== "") return asInput(output);
  throw new UserError(text.withSeed(text.printsNothing(generator), seed));
}

/** A C or C++ generator that seeds itself from the clock gets the seed in place of the time. */
async function withoutClock(generator: Trusted): Promise<Trusted> {
  const { source, buildCopy } = generator.program;
  const seeds = /\bs?rand\b|\bmt19937|_engine\b/;
  if (generator.program.runtime !== "native" || !seeds.test(source!.text)) return generator;
  const copy = source!.text.replace(CLOCK, "shark_seed()");
  const built = copy === source!.text ? null : await buildCopy!({ text: SEED_FROM_INPUT + copy });
  if (!built || "compileError" in built) return generator;
  const run: Trusted["program"]["run"] = (input, limits) => built.run(input, limits);
  return { ...generator, program: { ...generator.program, run, runWarm: run } };
}

export interface Search {
  /** Exactly this many, however long they take. */
  readonly count: number | undefined;
  readonly firstSeed: number;
}

export async function generatedTests(
  given: Trusted,
  reference: Trusted,
  { count, firstSeed }: Search,
): Promise<(isFresh: boolean) => GivenTest[]> {
  const generator = await withoutClock(given);
  const kept = new Map<number, Answered>();
  let keptCharacters = 0;
  let nextFreshSeed = firstSeed + (count ?? DEFAULT_SEARCH.count);

  async function testOf(seed: number, isNew: (input: string) => boolean): Promise<Answered | null> {
    const input = kept.get(seed)?.input ?? (await inputOf(generator, seed));
    if (!isNew(input)) return null;
    if (kept.has(seed)) return kept.get(seed)!;
    const test = { input, expected: await answerOf(reference, input, `${generator.path} ${seed}`) };
    keptCharacters += input.length + test.expected.length;
    if (keptCharacters <= MOST_KEPT) kept.set(seed, test);
    return test;
  }

  function listOf(seeds: readonly number[], isBounded: boolean, seen: Set<string>): GivenTest[] {
    const isNew = (input: string): boolean =>
      seen.size < seen.add(createHash("sha1").update(input).digest("base64")).size;
    let deadline: number | undefined;
    return seeds.map((seed, at) => ({
      name: `seed-${seed}`,
      description: text.madeBy(generator.path),
      isSpare: isBounded && at >= SEARCH_AFTER_FAILURE,
      async load() {
        deadline ??= performance.now() + 1000 * DEFAULT_SEARCH.seconds;
        return isBounded && performance.now() > deadline ? null : testOf(seed, isNew);
      },
    }));
  }

  const seedsFrom = (first: number, many: number): number[] => range(first, first + many - 1);
  const proofs: Answered[] = [];
  const prints = (): boolean => proofs.some(({ expected }) => expected.trim() !== "");
  for (const { load } of listOf(seedsFrom(firstSeed, SEEDS_TO_PROVE), false, new Set())) {
    if (proofs.length > 1 && prints()) break;
    proofs.push(...[(await load()) ?? []].flat());
  }
  if (proofs.length < 2) throw new UserError(text.alwaysSame(generator, SEEDS_TO_PROVE));
  if (!prints()) throw new UserError(text.printsNothing(reference));

  return (isFresh) => {
    const seen = new Set<string>();
    const usual = seedsFrom(firstSeed, count ?? DEFAULT_SEARCH.count);
    const fresh = isFresh ? seedsFrom((nextFreshSeed += FRESH_SEARCH), FRESH_SEARCH) : [];
    return [...listOf(usual, count === undefined, seen), ...listOf(fresh, true, seen)];
  };
}
