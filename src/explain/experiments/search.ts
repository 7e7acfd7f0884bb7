/** Tries what the plan proposes, batch by batch, until the judge accepts a mend. */
import type { Trials } from "../../core/trials.ts";
import { type Attempt, type Examiner, type Untried, variantOf } from "./attempts.ts";
import type { Plan } from "./plan.ts";
import type { Prover } from "./proof.ts";

/** The other lanes leave the cores to a proof for so long. It may be of a mend that never ends. */
const PATIENCE_MS = 5000;

export interface Search {
  readonly trials: Trials;
  readonly examiner: Examiner;
  readonly plan: Plan;
  readonly prover: Prover;
  /** Batches at a time. */
  readonly lanes: number;
}

async function tryAll({ trials, examiner }: Search, batch: readonly Untried[]): Promise<void> {
  const run = trials.build(batch.map(variantOf));
  await Promise.all(
    batch.map((untried, at) => {
      const attempt: Attempt = { ...untried, effects: new Map(), run: (tasks) => run(at, tasks) };
      return examiner.examine(attempt);
    }),
  );
}

async function upTo(ms: number, work: Promise<void>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await Promise.race([work, new Promise((resolve) => (timer = setTimeout(resolve, ms)))]).finally(
    () => clearTimeout(timer),
  );
}

/** Ends when a mend is proved, or nothing is left to try. */
export function runSearch(search: Search): Promise<void> {
  const { plan, prover, lanes } = search;
  let proving = Promise.resolve();
  let busy = 0;
  return new Promise((resolve, reject) => {
    async function lane(): Promise<void> {
      for (let batch; !prover.mend && (batch = plan.next()).length > 0;) {
        await tryAll(search, batch);
        proving = proving.then(() => prover.proveBest());
        proving.then(() => prover.mend && resolve(), reject);
        await upTo(PATIENCE_MS, proving);
        // What this batch found can give work to lanes that had none.
        startLanes();
      }
      await proving;
    }
    function startLanes(): void {
      while (busy < lanes) {
        busy++;
        lane().then(() => --busy === 0 && resolve(), reject);
      }
    }
    startLanes();
  });
}
