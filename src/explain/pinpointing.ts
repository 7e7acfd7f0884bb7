/** What experiments say of a wrong program. */
import type { BuildCopy, Source } from "../core/run.ts";
import type { Text } from "../core/text.ts";
import type { OpenTrials } from "../core/trials.ts";
import type { LoadWasm } from "../source/parse.ts";

export interface Suspect {
  readonly line: number;
  /** One sentence that claims no more than was run. */
  readonly evidence: Text;
}

export interface Pinpointing {
  /** At most five, the likeliest first. */
  readonly suspects: readonly Suspect[];
  /** What the first suspect line reads, at the visit that goes wrong on the counterexample. */
  readonly values: readonly (readonly [name: string, value: string])[];
  /** Why no experiments were made, or why they ended early. */
  readonly note: Text | null;
}

/** A copy with a few small edits, which the judge accepted. */
export interface Mend {
  readonly source: string;
  /** The original's lines that it changes. */
  readonly lines: readonly number[];
  /** How many inputs it passed. */
  readonly inputs: number;
}

export const DEFAULT_EXPLAIN_MS = 15_000;
export const MOST_SUSPECTS = 5;

/** What it takes to make edited copies of a program, and to run them. */
export interface Copies {
  readonly source: Source;
  readonly loadWasm: LoadWasm;
  readonly buildCopy: BuildCopy;
  readonly openTrials: OpenTrials;
}
