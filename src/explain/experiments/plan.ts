/** Says what to try next: single edits, the likeliest first, and further edits on top of the best. */
import { groups, lowestFirst } from "../../core/lists.ts";
import { type Edit } from "../../source/edits/edit.ts";
import { overlaps } from "../../source/edits/index.ts";
import {
  type Attempt,
  countOf,
  editsOf,
  type Examiner,
  gainsOf,
  isSure,
  mendedBy,
  SURE_GAIN,
  type Untried,
  variantOf,
} from "./attempts.ts";
import type { Ranking } from "./ranking.ts";

const MOST_EDITS = 3;
/** After this share of the time, every other batch builds on a base however weak. */
const SHARE_FOR_SINGLE_EDITS = 0.45;
const MOST_BASES = 24;
/** Of bases that mend the same inputs, or that mend none and change the same line. */
const MOST_ALIKE = 2;
const MOST_FOLLOWERS = 2500;
/** A search of a small program ends after so many, well before its time. */
const MOST_COMBINED = 30_000;
/** What speaks for a further edit, on the scale of `ranking.ts`. */
const FOLLOWER = { untried: -2, idle: -1.5, broken: -5, near: 1.5, twin: 2.5, base: 0.6 };

interface Setup {
  readonly edits: readonly Edit[];
  readonly examiner: Examiner;
  readonly ranking: () => Ranking;
  /** Edits at a time. */
  readonly batch: number;
  /** From 0 to 1. */
  readonly timeSpent: () => number;
}

/** A slip is often made twice, or has a second part close by. */
function affinity(one: Edit, other: Edit): number {
  const isTwin = one.kind === other.kind && one.changes.at(-1)!.text === other.changes.at(-1)!.text;
  return (Math.abs(one.line - other.line) <= 2 ? FOLLOWER.near : 0) + (isTwin ? FOLLOWER.twin : 0);
}

export class Plan {
  private readonly setup: Setup;
  private readonly numbers: ReadonlyMap<Edit, number>;
  private readonly combined = new Set<string>();
  private waiting: readonly Edit[];
  private wasSingle = false;

  constructor(setup: Setup) {
    this.setup = setup;
    this.waiting = setup.edits;
    this.numbers = new Map(setup.edits.map((edit, at) => [edit, at]));
  }

  /** None if there is nothing left, for now. */
  next(): Untried[] {
    const ranking = this.setup.ranking();
    const bases = this.bases(ranking);
    const { batch, timeSpent } = this.setup;
    const early = timeSpent() > SHARE_FOR_SINGLE_EDITS ? batch : bases.some(isSure) ? batch / 2 : 0;
    const count = this.waiting.length === 0 ? 2 * batch : this.wasSingle ? early : 0;
    const combinations = count > 0 ? this.combinations(bases, ranking, count) : [];
    this.wasSingle = combinations.length === 0;
    return this.wasSingle ? this.singles(ranking) : combinations;
  }

  private singles({ promise, attempts }: Ranking): Untried[] {
    // Where one edit has done well, even by luck, a better one is likely.
    const warm = new Set(attempts.slice(0, 20).map(({ edit }) => edit.line));
    const ordered = lowestFirst(
      this.waiting,
      (edit) => -promise(edit) - Number(warm.has(edit.line)),
    );
    this.waiting = ordered.splice(this.setup.batch);
    return ordered.map((edit) => ({ edit, base: null }));
  }

  private bases({ attempts }: Ranking): Attempt[] {
    const { examiner } = this.setup;
    const usable = attempts.filter(
      (each) =>
        editsOf(each).length < MOST_EDITS &&
        countOf(each, "broken") * SURE_GAIN <= gainsOf(each).length &&
        !examiner.mendsAll(each),
    );
    const kindOf = (attempt: Attempt): unknown =>
      mendedBy(attempt)
        .map((each) => examiner.examples.indexOf(each))
        .sort((a, b) => a - b)
        .join() || attempt.edit.line;
    const varied = new Set(groups(usable, kindOf).flatMap((alike) => alike.slice(0, MOST_ALIKE)));
    return usable.filter((each) => varied.has(each)).slice(0, MOST_BASES);
  }

  /** The likeliest pairs of a base and one more edit, by what each did alone. */
  private combinations(
    bases: readonly Attempt[],
    { promise, scoreOf }: Ranking,
    count: number,
  ): Untried[] {
    const { edits, examiner } = this.setup;
    if (this.combined.size > MOST_COMBINED) return [];
    const scored = edits.map((edit) => {
      const alone = examiner.alone.get(edit);
      const idle = promise(edit) + FOLLOWER.idle;
      if (!alone) return { edit, idle, score: promise(edit) + FOLLOWER.untried, mends: [] };
      const quiet = countOf(alone, "broken") > 0 ? promise(edit) + FOLLOWER.broken : idle;
      return {
        edit,
        idle,
        score: Math.max(quiet, scoreOf(alone) ?? quiet),
        mends: mendedBy(alone),
      };
    });
    const likely = lowestFirst(scored, ({ score }) => -score).slice(0, MOST_FOLLOWERS);
    const pairs = bases.flatMap((base) => {
      const own = FOLLOWER.base * scoreOf(base)!;
      return likely.map(({ edit, idle, score, mends }) => {
        // It mends the same fault as the base does.
        const isRival =
          mends.length > 0 && mends.every((each) => base.effects.get(each) === "mended");
        return { base, edit, score: own + (isRival ? idle : score) + affinity(base.edit, edit) };
      });
    });
    const chosen: Untried[] = [];
    for (const { base, edit } of pairs.sort((one, other) => other.score - one.score)) {
      const key = String(
        [...editsOf(base), edit].map((each) => this.numbers.get(each)!).sort((a, b) => a - b),
      );
      if (this.combined.has(key) || overlaps(variantOf({ base, edit }))) continue;
      this.combined.add(key);
      if (chosen.push({ base, edit }) >= count) break;
    }
    return chosen;
  }
}
