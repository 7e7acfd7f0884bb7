/** Runs an edited copy on just as many inputs as it deserves. */
import { count, first, lowestFirst } from "../../core/lists.ts";
import type { Task, Trial, Trials, Variant } from "../../core/trials.ts";
import type { Edit } from "../../source/edits/edit.ts";
import { type Check, costOf, type Effect, effectOf, type Example, exampleOf } from "./examples.ts";

/** Failing inputs that an edit must change, or be dropped. */
const SCREENED = 4;
/** Then it meets so many more passing and failing inputs, for as long as it shows promise. */
const ROUNDS = [
  [3, 3],
  [8, 8],
] as const;
const AFTER_BASE = { closer: 0, changed: 0, same: 1, broken: 1, unfinished: 1, mended: 2 };
/** Most trials are of the first failing inputs, so those that take longer than this come later. */
const QUICK_MS = 1;
/** A few trials on a larger input would take all the time. */
const MOST_WORK_LEARNT = 5000;
/** The passing inputs are sorted again once in so many uses. */
const ASKED_A_SORTING = 100;

/** One edit, alone or on top of an attempt that showed promise. */
export interface Untried {
  readonly edit: Edit;
  readonly base: Attempt | null;
}

export interface Attempt extends Untried {
  /** On the inputs that it was tried on. */
  readonly effects: Map<Example, Effect>;
  readonly run: (tasks: readonly Task[]) => Promise<Trial[]>;
}

export const editsOf = ({ edit, base }: Untried): Edit[] => [...(base ? editsOf(base) : []), edit];

export const variantOf = (untried: Untried): Variant =>
  editsOf(untried).flatMap(({ changes }) => changes);

export const countOf = ({ effects }: Attempt, effect: Effect): number =>
  count([...effects.values()], (each) => each === effect);

export const mendedBy = ({ effects }: Attempt): Example[] =>
  [...effects.keys()].filter((example) => effects.get(example) === "mended");

/** The failing inputs that its own edit mends, and its base did not. */
export const gainsOf = (attempt: Attempt): Example[] =>
  mendedBy(attempt).filter((example) => attempt.base?.effects.get(example) !== "mended");

/** So many mended inputs are seldom luck. */
export const SURE_GAIN = 3;

export const isSure = (attempt: Attempt): boolean =>
  countOf(attempt, "mended") >= SURE_GAIN && countOf(attempt, "broken") === 0;

/** It has been right on every input that it has met. */
export const isFaultless = ({ effects }: Attempt): boolean =>
  [...effects].every(([{ fault }, effect]) => effect === (fault === null ? "same" : "mended"));

/** It changes wrong answers, and nothing else. */
const isQuiet = (attempt: Attempt): boolean =>
  !attempt.base &&
  countOf(attempt, "changed") + countOf(attempt, "closer") > 0 &&
  countOf(attempt, "broken") + countOf(attempt, "unfinished") === 0;

/** Where two faults cancel out, the mend of one breaks an input. More often it is luck. */
function showsPromise(attempt: Attempt): boolean {
  const gain = gainsOf(attempt).length + (attempt.base ? 0 : countOf(attempt, "closer") / 2);
  return gain >= 1 && gain >= countOf(attempt, "broken") * 3 + countOf(attempt, "unfinished");
}

export class Examiner {
  readonly examples: Example[];
  /** The attempts that mend some input, or are quiet. */
  readonly notable: Attempt[] = [];
  readonly alone = new Map<Edit, Attempt>();
  /** How many single edits have changed each failing input. */
  readonly changes = new Map<Example, number>();
  private readonly trials: Trials;
  /** The passing input that last broke an edit of each line. */
  private readonly breakers = new Map<number, Example>();
  private readonly tallies = new Map<Example, { runs: number; breaks: number }>();
  private readonly linesSeen: ReadonlySet<number>;
  private readonly failing: Example[];
  private passing: readonly Example[] = [];
  private asked = 0;

  constructor(examples: Example[], trials: Trials) {
    this.trials = trials;
    this.examples = examples;
    this.failing = lowestFirst(
      examples.filter(({ fault }) => fault !== null),
      ({ before }) => (before.ending === "limit" ? 0 : Math.max(before.ms, QUICK_MS)),
    );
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
    return (breaks + 1) / (runs + 2) / costOf(example);
  }

  /** Those that an attempt has yet to meet, the likeliest to break it for their cost first. */
  private passingFor({ edit, effects }: Attempt, most = Infinity): Example[] {
    if (this.asked++ % ASKED_A_SORTING === 0 || most === Infinity) {
      const passing = this.examples.filter(({ fault }) => fault === null);
      this.passing = lowestFirst(passing, (each) => -this.breakRate(each));
    }
    const breaker = this.breakers.get(edit.line);
    const all = breaker
      ? new Set([breaker, ...this.passing.slice(0, most + effects.size)])
      : this.passing;
    return first(most, all, (each) => !effects.has(each));
  }

  /** Those that it has yet to meet: the quick ones first, or what its base has changed but not mended. */
  private failingFor({ base, effects }: Attempt): Example[] {
    const unmet = this.failing.filter((each) => !effects.has(each));
    return !base
      ? unmet
      : lowestFirst(unmet, (each) => AFTER_BASE[base.effects.get(each) ?? "same"]);
  }

  private async tryOn(attempt: Attempt, gates: Example[], others: Example[]) {
    const examples = [...gates, ...others];
    const trials = await attempt.run(
      examples.map(({ input }, at) => ({ input, isGate: at < gates.length })),
    );
    for (const [at, trial] of trials.entries()) {
      const example = examples[at]!;
      const effect = effectOf(example, trial);
      attempt.effects.set(example, effect);
      if (example.fault !== null) {
        if (effect !== "same" && !attempt.base)
          this.changes.set(example, (this.changes.get(example) ?? 0) + 1);
        continue;
      }
      const { runs = 0, breaks = 0 } = this.tallies.get(example) ?? {};
      this.tallies.set(example, { runs: runs + 1, breaks: breaks + Number(effect === "broken") });
      if (effect === "broken") this.breakers.set(attempt.edit.line, example);
    }
  }

  async examine(attempt: Attempt): Promise<void> {
    const { base, effects } = attempt;
    const edits = editsOf(attempt);
    for (const example of this.examples)
      if (!edits.some((edit) => this.reaches(edit, example))) effects.set(example, "same");
    const unmet = this.failingFor(attempt).slice(0, SCREENED);
    // A run that does not end costs as much as many that do.
    const endless = unmet.filter(({ before }) => before.ending === "limit");
    const screened = unmet.filter((each) => endless.indexOf(each) < 1);
    if (screened.length === 0) return;
    if (base) await this.tryOn(attempt, [], screened.slice(0, SCREENED / 2));
    else await this.tryOn(attempt, [...this.passingFor(attempt, 1), ...screened], []);

    for (const [round, [passing, failing]] of ROUNDS.entries()) {
      if (!showsPromise(attempt) && !(round === 0 && isQuiet(attempt))) break;
      const gates = this.passingFor(attempt, passing);
      await this.tryOn(attempt, gates, this.failingFor(attempt).slice(0, failing));
    }
    if (!base) this.alone.set(attempt.edit, attempt);
    if (gainsOf(attempt).length > 0 || isQuiet(attempt)) this.notable.push(attempt);
  }

  /** Takes in an input that a mend failed, and tries the other mends on it. */
  async learn(check: Check, mends: readonly Attempt[]): Promise<void> {
    const isKnown = this.examples.some(({ input }) => input === check.input);
    if (isKnown || check.work > MOST_WORK_LEARNT) return;
    const example = exampleOf(check, await this.trials.original(check.input));
    await Promise.all(mends.map((each) => this.tryOn(each, [], [example])));
    this.examples.push(example);
    if (example.fault !== null) this.failing.push(example);
  }

  /** Runs it on all the rest, until it has broken two. */
  async confirm(attempt: Attempt): Promise<void> {
    await this.tryOn(attempt, [], this.failingFor(attempt));
    for (let left; countOf(attempt, "broken") < 2 && (left = this.passingFor(attempt))[0];)
      await this.tryOn(attempt, left, []);
  }
}
