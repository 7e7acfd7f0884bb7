/** Runs many edited copies of one program, far faster than a build and a start for each. */
import type { Text } from "./text.ts";

/** Puts `text` in place of `Source.text.slice(start, end)`. */
export interface Change {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The changes that make one edited copy. They do not overlap. With none, it is the original. */
export type Variant = readonly Change[];

export function applyChanges(text: string, changes: Variant): string {
  let changed = "";
  let from = 0;
  for (const change of changes.toSorted((one, other) => one.start - other.start)) {
    changed += text.slice(from, change.start) + change.text;
    from = change.end;
  }
  return changed + text.slice(from);
}

export interface Trial {
  /** `limit`: it ran far longer than the original does, or took too much memory or output. */
  readonly ending: "exit" | "crash" | "limit" | "uncompiled";
  readonly stdout: string;
  /** Roughly, in whole milliseconds. */
  readonly ms: number;
}

export interface Task {
  readonly input: string;
  /** If the variant does not do on this input as the original does, the rest are left out. */
  readonly isGate?: boolean;
  /** The original is not run on it. It has long limits, and its gate asks only for some answer. */
  readonly isFresh?: boolean;
}

/** Runs the variant of that index on each in turn. Ask for many at once: they share the cores. */
export type RunTrials = (variant: number, tasks: readonly Task[]) => Promise<Trial[]>;

export interface Trials {
  original(input: string): Promise<Trial>;
  /** Without `fork`, each trial of C or C++ is a process. It is known once a trial has run. */
  isSlow(): boolean;
  /** In C, C++ and Java each call compiles, so give it hundreds of variants at a time. */
  build(variants: readonly Variant[]): RunTrials;
  /** Leaves the cores to other work until it ends. */
  pauseFor<Result>(work: Promise<Result>): Promise<Result>;
  /** Ends every process. Trials that still wait are rejected. */
  close(): void;
}

/** Gives the reason, as a whole sentence, where a program gets no experiments. */
export type OpenTrials = () => Promise<Trials | { readonly refused: Text }>;
