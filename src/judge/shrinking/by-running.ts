/** Shrinks a failure that has no name. Only the solution can say what still fails, so runs are rationed. */
import type { Simulation } from "../../kit/simulation.ts";
import type { Wanted } from "../diagnosis/input-builder.ts";
import type { Tools } from "../diagnosis/suspicion.ts";
import { correlatesOf } from "./correlates.ts";
import { type Observation, says } from "../observation.ts";
import { bySize, effortOf, type Sample, SEARCH_EFFORT } from "../sample.ts";

/** A few seconds of cold runs. The time is for a command that is slow to start. */
const MOST_RUNS = 220;
const MOST_RUN_MS = 20_000;
/** Later ones mostly say the same as the first. */
const CORRELATES_FOLLOWED = 3;
/** Fixed, so that the result does not depend on the number of cores. */
const BATCH = 2;

/** The failures that count as the same one. */
export interface FailureKind {
  /** Whether an input could show it, as far as we know without a run. */
  readonly admits: Wanted;
  readonly isShownBy: (seen: Observation) => boolean;
}

export class Shrinker {
  private readonly tools: Tools;
  private readonly simulation: Simulation;
  private readonly kind: FailureKind;
  private readonly deadline: { runs: number; wallMs: number };
  private best: Observation;
  /** Spent in this descent on candidates that turned out not to be worth a run. */
  private idleEffort = 0;

  constructor(tools: Tools, simulation: Simulation, kind: FailureKind, start: Observation) {
    this.tools = tools;
    this.simulation = simulation;
    this.kind = kind;
    this.best = start;
    const { runs, wallMs } = tools.recorder.spent;
    // A run that floods its output is slow, and its input tells little.
    const allowedMs = start.verdict === "OLE" ? MOST_RUN_MS / 8 : MOST_RUN_MS;
    this.deadline = { runs: runs + MOST_RUNS, wallMs: wallMs + allowedMs };
  }

  /** The failures that it finds stay in the recorder. */
  async shrink(): Promise<void> {
    await this.cutSteps();
    const { recorder, builder } = this.tools;
    const runs = {
      failed: recorder.observations.filter(this.kind.isShownBy),
      passed: recorder.observations.filter((seen) => says(seen, seen.expected)),
    };
    const correlates = correlatesOf(this.best, runs, this.tools, this.simulation).slice(
      0,
      CORRELATES_FOLLOWED,
    );
    for (const { holds, example } of correlates) {
      if (example) await this.accepts([example]);
      const wanted: Wanted = (sample) => holds(sample) && this.kind.admits(sample);
      if (holds(this.best)) await this.bisect(builder.descent(this.best, wanted));
    }
    // One that holds on every failure saves most runs. It may be chance, so a pass without follows.
    const [best] = correlates;
    if (best && recorder.observations.filter(this.kind.isShownBy).every(best.holds))
      await this.descend(best.holds);
    await this.descend(() => true);
    await this.cutSteps(true);
  }

  private get isSpent(): boolean {
    const { runs, wallMs } = this.tools.recorder.spent;
    return runs >= this.deadline.runs || wallMs >= this.deadline.wallMs;
  }

  /** Runs the candidates, and moves to the first that is smaller and still fails. */
  private async accepts(candidates: readonly Sample[]): Promise<boolean> {
    const { recorder } = this.tools;
    const worthy = candidates.filter(
      (sample) => bySize(sample, this.best) < 0 && this.kind.admits(sample),
    );
    const failure = (await recorder.tryAll(worthy)).find(this.kind.isShownBy);
    this.best = failure ?? this.best;
    return failure !== undefined;
  }

  /** Finds a late failure on a path of ever smaller inputs that begins at the best so far. */
  private async bisect(path: readonly Sample[]): Promise<void> {
    let [fails, passes] = [0, path.length];
    for (let at = passes - 1; at > fails && !this.isSpent; at = (fails + passes) >> 1) {
      if (await this.accepts([path[at]!])) fails = at;
      else passes = at;
    }
  }

  /** Ends the input at a step that fails while the step before passes. */
  private async cutSteps(isLast = false): Promise<void> {
    const { simulation, best } = this;
    if (!simulation.cutShort) return;
    const failsAt = (steps: number): Promise<boolean> =>
      this.accepts([this.tools.inputs.sample(simulation.cutShort!(best.input, steps))]);
    let [passes, fails] = [0, simulation.stepCount(best.input)];
    while (fails - passes > 1 && (isLast || !this.isSpent)) {
      // The last step but one comes first: after shrinking, it usually settles the matter.
      const at =
        isLast && this.best === best ? fails - 1 : Math.min(2 * passes + 1, (passes + fails) >> 1);
      if (await failsAt(at)) fails = at;
      else passes = at;
    }
  }

  /** Goes round the problem's candidates. After a success it carries on where it was in the list. */
  private async descend(wanted: Wanted): Promise<void> {
    this.idleEffort = 0;
    for (let skip = 0; !this.isSpent;) {
      const at = await this.nextSuccess(wanted, skip);
      if (at === null && skip === 0) return;
      skip = at ?? 0;
    }
  }

  private async nextSuccess(wanted: Wanted, skip: number): Promise<number | null> {
    const { inputs } = this.tools;
    let batch: Sample[] = [];
    let [at, batchAt] = [-1, 0];
    for (const input of inputs.reshaping.shrink(this.best.input)) {
      if (++at < skip) continue;
      if (this.isSpent || this.idleEffort > SEARCH_EFFORT) return null;
      const sample = inputs.sample(input);
      if (!wanted(sample) || !this.kind.admits(sample)) {
        this.idleEffort += effortOf(sample.work);
        continue;
      }
      if (batch.length === 0) batchAt = at;
      if (batch.push(sample) < BATCH) continue;
      if (await this.accepts(batch)) return batchAt;
      batch = [];
    }
    return (await this.accepts(batch)) ? batchAt : null;
  }
}
