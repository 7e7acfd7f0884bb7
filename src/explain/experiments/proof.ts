/** Puts the best attempts to every known input, and one that passes them to fresh ones and the judge. */
import pLimit from "p-limit";
import { inParts, lowestFirst, sum } from "../../core/lists.ts";
import { applyChanges } from "../../core/trials.ts";
import { linesOf } from "../../source/edits/edit.ts";
import type { Mend } from "../pinpointing.ts";
import {
  type Attempt,
  countOf,
  editsOf,
  type Examiner,
  isFaultless,
  variantOf,
} from "./attempts.ts";
import { type Check, passes } from "./examples.ts";
import type { Ranking } from "./ranking.ts";

/** So many of the best meet every input, and then those that have taken their places. */
const CONFIRMED = 8;
const MOST_CONFIRMING_ROUNDS = 3;
/** An edit can hide a fault on all but one input in hundreds. Most are exposed by the first few. */
const FRESH = { usual: [100, 1900], slow: [50, 150] };
const FRESH_AT_A_TIME = 250;
/** After so many refusals the search goes on. */
const MOST_REFUSED_IN_A_ROW = 5;

export type JudgeMend = (source: string) => Promise<{ passed: number } | { failed: Check | null }>;

interface Setup {
  readonly text: string;
  /** See `Trials.isSlow`. */
  readonly isSlow: boolean;
  readonly examiner: Examiner;
  readonly ranking: () => Ranking;
  /** Up to so many small inputs that no earlier call gave. */
  readonly draw: (count: number) => Check[];
  readonly judgeMend: JudgeMend;
}

export class Prover {
  /** It has passed the fresh inputs, and is before the judge or is the `mend`. */
  best: Attempt | null = null;
  mend: Mend | null = null;
  private readonly setup: Setup;
  private readonly refused = new Set<Attempt>();
  private readonly fresh: Check[][] = [];
  private readonly inTurn = pLimit(1);
  private waiting: Promise<void> | undefined;

  constructor(setup: Setup) {
    this.setup = setup;
  }

  /** Calls that wait for the same turn share it. */
  proveBest(): Promise<void> {
    return (this.waiting ??= this.inTurn(async () => {
      // Attempts that end together are weighed together.
      await new Promise((resolve) => setTimeout(resolve));
      this.waiting = undefined;
      await this.proveInTurn();
    }));
  }

  private async proveInTurn(): Promise<void> {
    const { examiner, text } = this.setup;
    for (let round = 0; round < MOST_REFUSED_IN_A_ROW && !this.mend; round++) {
      await this.confirmBest();
      const whole = examiner.notable.filter((each) => examiner.mendsAll(each));
      const [best] = this.likeliestFirst(whole);
      if (!best) return;
      const source = applyChanges(text, variantOf(best));
      const result = await this.prove(best, source);
      if ("passed" in result) {
        const lines = [...new Set(editsOf(best).flatMap(linesOf))].sort((a, b) => a - b);
        this.mend = { source, lines, inputs: result.passed };
      } else {
        this.refused.add(best);
        this.best = null;
        if (result.failed) await examiner.learn(result.failed, whole);
      }
    }
  }

  /** Of those that mend alike, the one that a person would write goes first. */
  private likeliestFirst(attempts: readonly Attempt[]): Attempt[] {
    const { nearness } = this.setup.ranking();
    return lowestFirst(
      attempts.filter((each) => !this.refused.has(each)),
      (each) => sum(editsOf(each), (edit) => edit.cost + 1.5 - nearness(edit) / 6),
    );
  }

  private async confirmBest(): Promise<void> {
    const { examiner, ranking } = this.setup;
    for (let round = 0; round < MOST_CONFIRMING_ROUNDS; round++) {
      const faultless = this.likeliestFirst(examiner.notable.filter(isFaultless));
      const best = [ranking().attempts, faultless].flatMap((each) => each.slice(0, CONFIRMED));
      const open = [...new Set(best)].filter(
        (each) => each.effects.size < examiner.examples.length && countOf(each, "broken") < 2,
      );
      if (open.length === 0) return;
      await Promise.all(open.map((each) => examiner.confirm(each)));
    }
  }

  private async prove(attempt: Attempt, source: string): ReturnType<JudgeMend> {
    async function failureAmong(checks: readonly Check[]): Promise<Check[]> {
      const trials = await attempt.run(
        checks.map(({ input }) => ({ input, isGate: true, isFresh: true })),
      );
      return checks.filter((check, at) => trials[at] && !passes(check, trials[at]));
    }
    for (const [round, count] of FRESH[this.setup.isSlow ? "slow" : "usual"].entries()) {
      const checks = (this.fresh[round] ??= this.setup.draw(count));
      const parts = inParts(checks, FRESH_AT_A_TIME);
      const failures = (await Promise.all(parts.map(failureAmong))).flat();
      if (failures.length > 0) return { failed: lowestFirst(failures, ({ work }) => work)[0]! };
    }
    this.best = attempt;
    const result = await this.setup.judgeMend(source);
    return "passed" in result ? { passed: result.passed + this.fresh.flat().length } : result;
  }
}
