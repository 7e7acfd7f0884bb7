/** Tries what the plan proposes, batch by batch, until the judge accepts a mend. */
import type { Trials } from "../../core/trials.ts";
import {
  type Attempt,
  countOf,
  type Examiner,
  isFaultless,
  type Untried,
  variantOf,
} from "./attempts.ts";
import type { Plan } from "./plan.ts";
import type { Prover } from "./proof.ts";

export interface Search {
  readonly trials: Trials;
  readonly examiner: Examiner;
  readonly plan: Plan;
  readonly prover: Prover;
  /** Batches at a time. */
  readonly lanes: number;
}

/** So many failing inputs mended, and none left wrong, are worth a proof before the batch is over. */
const CONVINCING = 8;

const isConvincing = (attempt: Attempt): boolean =>
  countOf(attempt, "mended") >= CONVINCING && isFaultless(attempt);

/** Ends when a mend is proved, or nothing is left to try. */
export function runSearch({ trials, examiner, plan, prover, lanes }: Search): Promise<void> {
  return new Promise((resolve, reject) => {
    async function prove(): Promise<void> {
      await prover.proveBest();
      if (prover.mend) resolve();
    }

    /** A likelier mend may be in the `earlier` batch, so no proof starts before that is over. */
    async function tryAll(batch: readonly Untried[], earlier: Promise<void>): Promise<void> {
      const run = trials.build(batch.map(variantOf));
      await Promise.all(
        batch.map(async (untried, at) => {
          const attempt: Attempt = {
            ...untried,
            effects: new Map(),
            run: (tasks) => run(at, tasks),
          };
          await examiner.examine(attempt);
          if (isConvincing(attempt)) await earlier.then(prove);
        }),
      );
      await prove();
    }

    let busy = 0;
    let latest = Promise.resolve();
    /** What a batch finds can give work to lanes that had none. */
    function fillLanes(): void {
      for (let batch; !prover.mend && busy < lanes && (batch = plan.next()).length > 0; busy++)
        (latest = tryAll(batch, latest)).then(() => (busy--, fillLanes())).catch(reject);
      if (busy === 0) resolve();
    }
    fillLanes();
  });
}
