/** The inputs that edits are tried on, and what an edit does to each. */
import type { Trial } from "../../core/trials.ts";

/** An input with its right answer. */
export interface Check {
  /** Exactly as the program must get it. */
  readonly input: string;
  /** The same in the official form, as probes take it. Null for several cases in one run. */
  readonly case: string | null;
  readonly expected: string;
  /** Roughly how long a run takes, in any unit. */
  readonly work: number;
  readonly accepts: (stdout: string) => boolean;
}

export interface Example extends Check {
  /** The index of the fault that it shows, or null if the program passes it. */
  readonly fault: number | null;
  /** What the program does on it. */
  readonly before: Trial;
  /** The lines that run, where that is known. */
  readonly lines: ReadonlySet<number> | null;
}

/**
 * - `closer`: still wrong, but more of the answer is right.
 * - `broken`: wrong where the program was right, or a crash where it gave an answer.
 * - `unfinished`: it ran far longer than the wrong program did, as a right one might.
 */
export type Effect = "same" | "mended" | "closer" | "changed" | "broken" | "unfinished";

export const passes = ({ accepts }: Check, { ending, stdout }: Trial): boolean =>
  ending === "exit" && accepts(stdout);

/** `fault` is the one that it shows, should the program fail it. */
export const exampleOf = (check: Check, before: Trial, fault = 0): Example => ({
  ...check,
  before,
  fault: passes(check, before) ? null : fault,
  lines: null,
});

/** What a run costs however small its input is, and what a millisecond does, as work. */
const COST = { start: 300, ms: 400 };

/** A program can take long on an input that is little work for the rules. */
export const costOf = ({ work, before }: Example): number =>
  work + COST.start + COST.ms * before.ms;

function rightWords(expected: string, stdout: string): number {
  const [wanted, given] = [expected, stdout].map((text) => text.trim().split(/\s+/, 1000));
  return (
    wanted!.filter((word, index) => word === given![index]).length /
    Math.max(wanted!.length, given!.length)
  );
}

export function effectOf(example: Example, trial: Trial): Effect {
  const { before, fault, expected } = example;
  if (passes(example, trial)) return fault === null ? "same" : "mended";
  if (fault === null) return "broken";
  if (trial.ending !== "exit" && trial.ending === before.ending) return "same";
  if (trial.ending !== "exit") return trial.ending === "limit" ? "unfinished" : "broken";
  if (before.ending === "exit" && trial.stdout === before.stdout) return "same";
  const isCloser = rightWords(expected, trial.stdout) > rightWords(expected, before.stdout);
  return isCloser && before.ending === "exit" ? "closer" : "changed";
}

/**
 * So many of a list that has the smallest first: its first, and others of all sizes and as many
 * answers as there are. Small inputs show one fault alone, and large ones are not mended by luck.
 */
export function spread<Item extends Check>(checks: readonly Item[], count: number): Item[] {
  const varied = checks.filter(
    (check, index) => checks.findIndex(({ expected }) => expected === check.expected) === index,
  );
  const evenly = (items: readonly Item[], wanted: number): Item[] =>
    items.filter(
      (_, index) =>
        Math.floor((index * wanted) / items.length) >
        Math.floor(((index - 1) * wanted) / items.length),
    );
  const chosen = evenly(varied, Math.ceil(count * 0.75));
  const others = evenly(
    checks.filter((check) => !chosen.includes(check)),
    count - chosen.length,
  );
  return checks.filter((check) => chosen.includes(check) || others.includes(check));
}
