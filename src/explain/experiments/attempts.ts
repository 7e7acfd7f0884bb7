/** Runs an edited copy on just as many inputs as it deserves. */
import { count, lowestFirst } from "../../core/lists.ts";
import type { Task, Trial } from "../../core/trials.ts";
import type { Edit } from "../../source/edits/edit.ts";
import { type Effect, effectOf, type Example } from "./examples.ts";

/** Failing inputs that an edit must change, or be dropped. */
const SCREENED = 4;
/** Then it meets so many more passing and failing inputs, for as long as it shows promise. */
const ROUNDS = [
  [3, 3],
  [8, 8],
] as const;
/** What a run costs however small its input is. */
const WORK_OF_A_START = 300;

/** One edit, alone or on top of an attempt that mended a part. */
export interface Attempt {
  readonly edit: Edit;
  readonly base: Attempt | null;
  /** On the inputs that it was tried on. */
  readonly effects: Map<Example, Effect>;
}

export type Run = (tasks: readonly Task[]) => Promise<Trial[]>;

export const editsOf = ({ edit, base }: Attempt): Edit[] => [...(base ? editsOf(base) : []), edit];

export const countOf = ({ effects }: Attempt, effect: Effect): number =>
  count([...effects.values()], (each) => each === effect);

/** The failing inputs that its own edit mends, and its base did not. */
export const gainsOf = ({ effects, base }: Attempt): Example[] =>
  [...effects.keys()].filter(
    (example) => effects.get(example) === "mended" && base?.effects.get(example) !== "mended",
  );

/** Where two faults cancel out, the mend of one breaks an input. More often it is luck. */
function showsPromise(attempt: Attempt): boolean {
  const gain = gainsOf(attempt).length + (attempt.base ? 0 : countOf(attempt, "closer") / 2);
  return gain >= 1 && gain >= countOf(attempt, "broken") * 3 + countOf(attempt, "unfinished");
}

export class Examiner {
  readonly examples: Example[];
  /** The passing input that last broke an edit of each line. */
  private readonly breakers = new Map<number, Example>();
  private readonly tallies = new Map<Example, { runs: number; breaks: number }>();
  private readonly linesSeen: ReadonlySet<number>;

  constructor(examples: Example[]) {
    this.examples = examples;
    this.linesSeen = new Set(examples.flatMap(({ lines }) => [...(lines ?? [])]));
  }

  /** A line that was never seen to run may be one that has no probe. */
  private reaches({ needs }: Edit, { lines }: Example): boolean {
    return needs === null || !lines || lines.has(needs) || !this.linesSeen.has(needs);
  }

  /** The judge, which gives a run its full time, settles what is unfinished. */
  mendsAll({ effects }: Attempt): boolean {
    return this.examples.every((each) => {
      const effect = effects.get(each);
      return each.fault === null
        ? effect !== "broken"
        : effect === "mended" || effect === "unfinished";
    });
  }

  private breakRate(example: Example): number {
    const { runs = 0, breaks = 0 } = this.tallies.get(example) ?? {};
    return (breaks + 1) / (runs + 2) / (example.work + WORK_OF_A_START);
  }

  /** Those that an attempt has yet to meet, the likeliest to break it for their cost first. */
  private passingFor({ edit, effects }: Attempt): Example[] {
    const breaker = this.breakers.get(edit.line);
    const unmet = this.examples.filter((each) => each.fault === null && !effects.has(each));
    return lowestFirst(unmet, (each) => (each === breaker ? -1 : -this.breakRate(each)));
  }

  /** Likewise, those that its base does not mend first. */
  private failingFor({ base, effects }: Attempt): Example[] {
    const unmet = this.examples.filter((each) => each.fault !== null && !effects.has(each));
    return lowestFirst(unmet, (each) => Number(base?.effects.get(each) === "mended"));
  }

  private async tryOn(attempt: Attempt, gates: Example[], others: Example[], run: Run) {
    const examples = [...gates, ...others];
    const trials = await run(examples.map(({ input }, at) => ({ input, isGate: at < gates.length })));
    for (const [at, trial] of trials.entries()) {
      const example = examples[at]!;
      const effect = effectOf(example, trial);
      attempt.effects.set(example, effect);
      if (example.fault !== null) continue;
      const { runs = 0, breaks = 0 } = this.tallies.get(example) ?? {};
      this.tallies.set(example, { runs: runs + 1, breaks: breaks + Number(effect === "broken") });
      if (effect === "broken") this.breakers.set(attempt.edit.line, example);
    }
  }

  async examine(attempt: Attempt, run: Run): Promise<void> {
    const { base, effects } = attempt;
    const edits = editsOf(attempt);
    for (const example of this.examples)
      if (!edits.some((edit) => this.reaches(edit, example))) effects.set(example, "same");
    const [vetted, screened] = [
      this.passingFor(attempt).slice(0, 1),
      this.failingFor(attempt).slice(0, SCREENED),
    ];
    if (screened.length === 0) return;
    if (base) await this.tryOn(attempt, vetted, screened.slice(0, SCREENED / 2), run);
    else await this.tryOn(attempt, [...vetted, ...screened], [], run);

    const isNews = !base && countOf(attempt, "changed") + countOf(attempt, "closer") > 0;
    for (const [round, [passing, failing]] of ROUNDS.entries()) {
      if (!showsPromise(attempt) && !(round === 0 && isNews)) return;
      const gates = this.passingFor(attempt).slice(0, passing);
      await this.tryOn(attempt, gates, this.failingFor(attempt).slice(0, failing), run);
    }
  }

  /** Runs it on all the rest, until it has broken two. */
  async confirm(attempt: Attempt, run: Run): Promise<void> {
    await this.tryOn(attempt, [], this.failingFor(attempt), run);
    for (let left; countOf(attempt, "broken") < 2 && (left = this.passingFor(attempt))[0]; )
      await this.tryOn(attempt, left, [], run);
  }
}
