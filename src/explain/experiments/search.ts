/** Tries edits, the likeliest first, then more on top of the best, until the judge accepts one. */
import { count, lowestFirst, sum } from "../../core/lists.ts";
import { applyChanges, type Trials, type Variant } from "../../core/trials.ts";
import { type Edit, linesOf } from "../../source/edits/edit.ts";
import type { Flips } from "../../source/edits/flips.ts";
import { overlaps } from "../../source/edits/index.ts";
import type { Lead } from "../location.ts";
import type { Mend } from "../pinpointing.ts";
import { type Attempt, countOf, editsOf, type Examiner, gainsOf, type Run } from "./attempts.ts";
import { type Check, type Example, passes } from "./examples.ts";
import { type Flipped, tryFlips } from "./flips.ts";
import { type Findings, type Prior, priorOf, priorOfEdit, weigher } from "./ranking.ts";

const MOST_EDITS = 3;
/** Of the time. The rest is for second and third edits, if there is something to build on. */
const SHARE_FOR_FIRST_EDITS = 0.35;
const MOST_FOLLOWERS = 1000;
const CONFIRMED = 12;
const MOST_CONFIRMING_ROUNDS = 3;
/** A fault that shows on so little work is not one of room. */
const SMALL_WORK = 100;
/** Judging takes seconds, so after so many refusals the search goes on. */
const MOST_JUDGED_IN_A_ROW = 3;

export type JudgeMend = (source: string) => Promise<{ passed: number } | { failed: Check | null }>;

interface Setup {
  readonly text: string;
  readonly edits: readonly Edit[];
  readonly flips: readonly Flips[];
  readonly leads: readonly (readonly Lead[])[];
  readonly examiner: Examiner;
  readonly trials: Trials;
  readonly judgeMend: JudgeMend;
  /** Edits to a build, and builds at a time. */
  readonly batch: number;
  readonly lanes: number;
  /** From 0 to 1. */
  readonly timeSpent: () => number;
}

const variantOf = (attempt: Attempt): Variant => editsOf(attempt).flatMap(({ changes }) => changes);

export class Search implements Findings {
  readonly attempts: Attempt[] = [];
  readonly flipped: Flipped[] = [];
  readonly conditions: ReadonlySet<number>;
  proved: Attempt | null = null;
  mend: Mend | null = null;
  private readonly setup: Setup;
  private readonly runs = new Map<Attempt, Run>();
  private readonly judged = new Set<Attempt>();
  private readonly extended = new Set<Attempt>();
  private readonly priors: readonly Prior[];
  private readonly edits: readonly Edit[];
  private waiting: Edit[];
  private hasFlipped = false;
  private judging: Promise<void> = Promise.resolve();

  constructor(setup: Setup) {
    this.setup = setup;
    this.conditions = new Set(setup.flips.map(({ line }) => line));
    this.priors = this.leads.map((_, fault) => priorOf(this, fault));
    const mayNeedRoom =
      this.leads.flat().some(({ why }) => why === "declaration") ||
      this.leads.some((_, fault) =>
        this.examples.every(
          (each) =>
            each.fault !== fault || each.work > SMALL_WORK || each.before.ending === "crash",
        ),
      );
    // Each of these takes a compile of its own, and helps only a program that runs out of room.
    this.edits = setup.edits.filter(({ kind }) => kind !== "size" || mayNeedRoom);
    this.waiting = [...this.edits];
  }

  get examples(): readonly Example[] {
    return this.setup.examiner.examples;
  }

  get leads(): Setup["leads"] {
    return this.setup.leads;
  }

  /** Ends when a mend is proved, or nothing is left to try. */
  async run(): Promise<void> {
    const { lanes } = this.setup;
    const lane = async (): Promise<void> => {
      for (let work; !this.mend && (work = this.nextWork());) {
        await work;
        await (this.judging = this.judging.then(() => this.judgeBest()));
      }
    };
    const all = Array.from({ length: lanes }, lane);
    // The others are cut short when the trials are closed.
    await Promise.race([
      Promise.all(all),
      ...all.map((each) => each.then(() => this.mend ?? new Promise(() => {}))),
    ]);
  }

  private nextWork(): Promise<void> | undefined {
    const { batch, timeSpent } = this.setup;
    const isLate = this.waiting.length === 0 || timeSpent() > SHARE_FOR_FIRST_EDITS;
    const flipping = isLate && this.flip();
    if (flipping) return flipping;
    const base = isLate && this.nextBase();
    if (base) return this.tryAll(this.followers(base).slice(0, MOST_FOLLOWERS), base);
    if (this.waiting.length === 0) return undefined;

    // Where one edit has mended something, even by luck, a better one is likely.
    const warm = new Set([
      ...this.attempts.filter((each) => gainsOf(each).length > 1).map(({ edit }) => edit.line),
      ...this.flipped.filter(({ mended }) => mended.length > 1).map(({ line }) => line),
    ]);
    this.waiting = lowestFirst(
      this.waiting,
      (edit) => this.rankOf(edit) - (warm.has(edit.line) ? 1.5 : 0),
    );
    return this.tryAll(this.waiting.splice(0, batch), null);
  }

  /** Once, for the faults that no edit has done much for. */
  private flip(): Promise<void> | undefined {
    if (this.hasFlipped) return undefined;
    this.hasFlipped = true;
    const sound = this.sound();
    const open = this.leads
      .map((_, fault) =>
        this.examples
          .filter((each) => each.fault === fault)
          .sort((one, other) => one.work - other.work),
      )
      .filter(
        (own) =>
          own.length > 0 &&
          !sound.some(
            ({ effects }) => count(own, (each) => effects.get(each) === "mended") * 2 >= own.length,
          ),
      );
    const flips = this.setup.flips.filter(({ line }) =>
      open.some(([first]) => first!.lines?.has(line) ?? true),
    );
    if (flips.length === 0) return undefined;
    return tryFlips(flips, open, this.setup.trials, (found) => this.flipped.push(found));
  }

  private nearness(edit: Edit): number {
    return Math.max(...this.priors.map((prior) => priorOfEdit(prior, edit)));
  }

  /** The lower, the sooner it is tried. */
  private rankOf(edit: Edit): number {
    return edit.cost - this.nearness(edit) / 2.5;
  }

  private async tryAll(edits: readonly Edit[], base: Attempt | null): Promise<void> {
    const attempts = edits.map((edit): Attempt => ({ edit, base, effects: new Map() }));
    const runTrial = await this.setup.trials.build(attempts.map(variantOf));
    await Promise.all(
      attempts.map(async (attempt, index) => {
        const run: Run = (tasks) => runTrial(index, tasks);
        await this.setup.examiner.examine(attempt, run);
        this.runs.set(attempt, run);
        this.attempts.push(attempt);
      }),
    );
  }

  private confirm(attempt: Attempt): Promise<void> {
    return this.setup.examiner.confirm(attempt, this.runs.get(attempt)!);
  }

  /** The best attempts meet every input, and those that then take their places do too. */
  private async confirmBest(): Promise<void> {
    for (let round = 0; round < MOST_CONFIRMING_ROUNDS; round++) {
      const best = this.sound().slice(0, CONFIRMED);
      const open = best.filter(({ effects }) => effects.size < this.examples.length);
      if (open.length === 0) return;
      await Promise.all(open.map((each) => this.confirm(each)));
    }
  }

  /** Those that mend something and break nothing, the best first. */
  private sound(): Attempt[] {
    const weigh = weigher(this);
    const worth = (attempt: Attempt): number =>
      weigh(attempt, null)! +
      this.nearness(attempt.edit) +
      (attempt.base ? weigh(attempt.base, null)! : 0);
    const sound = this.attempts.filter(
      (each) => countOf(each, "broken") === 0 && gainsOf(each).length > 0,
    );
    return lowestFirst(sound, (each) => -worth(each));
  }

  private nextBase(): Attempt | undefined {
    const mendsOf = (attempt: Attempt): string =>
      this.examples.map((each) => Number(attempt.effects.get(each) === "mended")).join("");
    const done = new Set([...this.extended].map(mendsOf));
    const base = this.sound().find(
      (each) =>
        editsOf(each).length < MOST_EDITS &&
        !this.setup.examiner.mendsAll(each) &&
        countOf(each, "mended") > 1 &&
        !done.has(mendsOf(each)),
    );
    if (base) this.extended.add(base);
    return base;
  }

  /** The edits to try on top of a base, by what each did alone. */
  private followers(base: Attempt): Edit[] {
    const alone = new Map(
      this.attempts.filter((each) => !each.base).map((each) => [each.edit, each]),
    );
    const changes = variantOf(base);
    const rankOf = (edit: Edit): number => {
      const attempt = alone.get(edit);
      const isNear = Math.abs(edit.line - base.edit.line) <= 2;
      const isTwin =
        edit.kind === base.edit.kind &&
        edit.changes.at(-1)!.text.trim() === base.edit.changes.at(-1)!.text.trim();
      const cost = this.rankOf(edit) - (isNear ? 1.5 : 0) - (isTwin ? 2 : 0);
      if (!attempt) return cost + 1;
      if (countOf(attempt, "broken") > 0) return cost + 3;
      if (gainsOf(attempt).some((each) => base.effects.get(each) !== "mended")) return cost - 5;
      return countOf(attempt, "same") < attempt.effects.size ? cost - 2 : cost + 1;
    };
    return lowestFirst(
      this.edits.filter((edit) => !overlaps([...changes, ...edit.changes])),
      rankOf,
    );
  }

  private async judgeBest(): Promise<void> {
    const { examiner, judgeMend, text } = this.setup;
    for (let round = 0; round < MOST_JUDGED_IN_A_ROW && !this.mend; round++) {
      await this.confirmBest();
      const whole = this.sound().filter((each) => examiner.mendsAll(each));
      // They all mend alike, so the one that a person would write goes first.
      const [best] = lowestFirst(
        whole.filter((each) => !this.judged.has(each)),
        (each) => sum(editsOf(each), (edit) => edit.cost + 1) - this.nearness(each.edit) / 4,
      );
      if (!best) return;
      this.judged.add(best);
      const source = applyChanges(text, variantOf(best));
      const result = await judgeMend(source);
      if ("passed" in result) {
        const lines = [...new Set(editsOf(best).flatMap(linesOf))].sort((a, b) => a - b);
        [this.proved, this.mend] = [best, { source, lines, inputs: result.passed }];
      } else if (result.failed) await this.learn(result.failed, whole);
    }
  }

  /** Takes in an input that a mend failed, and tries the other mends on it. */
  private async learn(check: Check, mends: readonly Attempt[]): Promise<void> {
    if (this.examples.some(({ input }) => input === check.input)) return;
    const before = await this.setup.trials.original(check.input);
    const example = { ...check, before, lines: null, fault: passes(check, before) ? null : 0 };
    this.setup.examiner.examples.push(example);
    await Promise.all(mends.map((each) => this.confirm(each)));
  }
}
