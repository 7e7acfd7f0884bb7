/** Gathers waiting trials into batches, and runs so many batches at a time. */
import { type Measured, type Order, outcomeOf, runBatch } from "./batch.ts";

/** Of scripts in one batch. A slice has no time for more. */
const MOST_CHARACTERS = 1_000_000;

interface Waiting extends Order {
  /** Those that have yet to run. */
  steps: Order["steps"];
  readonly results: Measured[];
  /** A driver died at it, perhaps of what earlier trials left. */
  isSuspect?: boolean;
  resolve(results: Measured[]): void;
  reject(error: unknown): void;
}

function advance(order: Waiting, result: Measured): void {
  const [step, ...rest] = order.steps;
  if (!step) return;
  order.results.push(result);
  order.steps = step.isGate && !outcomeOf(result).startsWith(step.setting.usual) ? [] : rest;
  if (order.steps.length === 0) order.resolve(order.results);
}

/** Runs a task once one of the cores is free. */
export type OnCore = <Result>(task: () => Promise<Result>) => Promise<Result>;

export class Queue {
  private waiting: Waiting[] = [];
  /** They go to the front when the next batch is taken. */
  private readonly urgent: Waiting[] = [];
  /** The driver ends after one trial, so a longer batch would be written for nothing. */
  isAlone = false;
  private workers = 0;
  private readonly jobs: number;
  private readonly onCore: OnCore;
  private readonly signal: AbortSignal;

  constructor(jobs: number, onCore: OnCore, signal: AbortSignal) {
    this.jobs = jobs;
    this.onCore = onCore;
    this.signal = signal;
  }

  run(order: Order, isUrgent = false): Promise<Measured[]> {
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      this.signal.onabort ??= () => {
        for (const each of [...this.urgent.splice(0), ...this.waiting.splice(0)])
          each.reject(this.signal.reason);
      };
      if (order.steps.length === 0) return resolve([]);
      (isUrgent ? this.urgent : this.waiting).push({ ...order, results: [], resolve, reject });
      if (this.workers < this.jobs) void this.work();
    });
  }

  private async work(): Promise<void> {
    this.workers++;
    do {
      // Those who have just got a result ask for their next trial first.
      await new Promise((resolve) => setTimeout(resolve));
      await this.onCore(() => this.runNext());
    } while (this.waiting.length + this.urgent.length > 0);
    this.workers--;
  }

  private take(): Waiting[] {
    this.waiting = [...this.urgent.splice(0), ...this.waiting];
    const first = this.waiting[0];
    if (!first || first.isSuspect || this.isAlone) return this.waiting.splice(0, 1);
    const { driver, text } = first.runnable;
    const most = Math.ceil(MOST_CHARACTERS / (text().length + 1));
    const share = Math.min(Math.ceil(this.waiting.length / this.jobs) + 8, most);
    const batch = new Set(
      this.waiting
        .filter((each) => each.runnable.driver === driver && !each.isSuspect)
        .slice(0, share),
    );
    this.waiting = this.waiting.filter((each) => !batch.has(each));
    return [...batch];
  }

  private async runNext(): Promise<void> {
    const batch = this.take();
    if (batch.length === 0) return;
    try {
      const { results, died, isAlone } = await runBatch(batch);
      this.isAlone ||= isAlone;
      this.signal.throwIfAborted();
      for (const result of results) advance(batch[result.place]!, result);
      const next = batch.find(({ steps }) => steps.length > 0);
      if (died && next) {
        if (results.length === 0 && batch.length === 1) advance(next, died);
        else next.isSuspect = true;
      }
      this.waiting = [...batch.filter(({ steps }) => steps.length > 0), ...this.waiting];
    } catch (error) {
      for (const each of batch) each.reject(error);
    }
  }
}
