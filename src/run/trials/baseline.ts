/** What the original does on each input, from which the limits of its variants follow. */
import pLimit from "p-limit";
import type { SourceLanguage } from "../../core/run.ts";
import type { Trial } from "../../core/trials.ts";
import { type Measured, outcomeOf, type Runnable, type Setting, type Usage } from "./batch.ts";
import type { Queue } from "./queue.ts";

/** A trial gets this, and `TOLERANCE` times what the original uses. */
const LEAST: Usage = { turns: 5000, ms: 15, bytes: 20_000 };
/** Only its `while` loops are counted, and each turn is slow. */
const LEAST_PYTHON_TURNS = 1000;
const TOLERANCE = 6;
/** The original gets the short limits, and then the long ones until it has used those up so often. */
const SHORT: Usage = { turns: 500_000, ms: 60, bytes: 100_000 };
const LONG: Usage = { turns: 1e9, ms: 1000, bytes: 4_000_000 };
const MOST_ENDLESS = 2;

type Known = Setting & { readonly own: Trial };

export class Baseline {
  private readonly language: SourceLanguage;
  private readonly queue: Queue;
  private readonly original: () => Promise<Runnable | null>;
  private readonly known = new Map<string, Promise<Known>>();
  private readonly ended: Measured[] = [];
  private readonly inTurn = pLimit(1);
  private endless = 0;

  constructor(language: SourceLanguage, queue: Queue, original: () => Promise<Runnable | null>) {
    this.language = language;
    this.queue = queue;
    this.original = original;
  }

  /** For an input that the original is not to run on. Any answer passes its gate. */
  static unknown(input: string): Setting {
    return { input, limits: LONG, usual: "exit" };
  }

  on(input: string): Promise<Known> {
    if (!this.known.has(input)) this.known.set(input, this.measure(input));
    return this.known.get(input)!;
  }

  private async run(input: string, limits: Usage): Promise<Measured> {
    const runnable = await this.original();
    if (!runnable) return { ending: "uncompiled", stdout: "", turns: 0, ms: 0, bytes: 0 };
    const steps = [{ setting: { input, limits, usual: "" }, isGate: false }];
    return (await this.queue.run({ runnable, steps }))[0]!;
  }

  private async measure(input: string): Promise<Known> {
    let own = await this.run(input, SHORT);
    if (own.ending === "limit") {
      await this.inTurn(async () => {
        if (this.endless >= MOST_ENDLESS) return;
        own = await this.run(input, LONG);
        this.endless += Number(own.ending === "limit");
      });
    }
    if (own.ending === "exit") this.ended.push(own);
    // The original may crash early or never end on an input, so what it usually uses counts too.
    const limit = (key: keyof Usage, least = LEAST[key]): number => {
      const all = this.ended.map((each) => each[key]).sort((a, b) => a - b);
      const used = Math.max(
        own.ending === "limit" ? 0 : own[key],
        all[all.length >> 1] ?? least / 4,
      );
      return Math.min(least + TOLERANCE * used, 2 * LONG[key]);
    };
    const turns = limit("turns", this.language === "python" ? LEAST_PYTHON_TURNS : LEAST.turns);
    const limits = { turns, ms: limit("ms"), bytes: limit("bytes") };
    return { input, limits, usual: outcomeOf(own), own };
  }
}
