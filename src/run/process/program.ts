import { setMaxListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type { BuildCopy, Files, Run, Runtime, Source } from "../../core/run.ts";
import type { Text } from "../../core/text.ts";
import { CompileError, type Scope } from "./build.ts";
import { openCache } from "./cache.ts";
import { commandProgram } from "./command-program.ts";
import { sourceProgram } from "./source-program.ts";

/** `files` lie beside the source when it is built, such as a generator's `testlib.h`. */
export type Target = { source: string; toolchain?: string; files?: Files } | { command: string };

/** A solution that is ready to run. */
export interface Program {
  runtime: Runtime;
  /** One of `TOOLCHAIN_IDS`, or "cmd". */
  toolchain: string;
  /** What it gets away with here, but would not on a real judge. Its runs can add to them. */
  notes: Text[];
  /** In a process of its own, as on a real judge. */
  run: Run;
  /** In a fresh copy inside a runtime that is already started, or else as `run`. */
  runWarm: Run;
  /** Both are null for a command. */
  source: Source | null;
  buildCopy: BuildCopy | null;
  /**
   * Ends its processes and removes its folders, those of its copies too. It first finishes what it
   * is making for the cache, which can take seconds, so show the result before waiting for it.
   */
  dispose(): Promise<void>;
}

/** `text` is `compileError` in every language, for the few messages that are ours. */
type Prepared = { program: Program } | { compileError: string; text: Text };

interface Options {
  /** The memory limit that its runs will get. Heaps are sized by it. */
  memoryKb: (runtime: Runtime) => number;
  /** No warm runs, and no cache. */
  cold?: boolean;
  /** Disposes of the program at once. Builds and runs then reject with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * A judging is short, and Node 20 spends a quarter of it optimising code that is about to end, on
 * the cores that the solution needs. Later versions have no such flag.
 */
function optimiseLater(): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1000000");
}

/** Compiles a solution in a temporary folder. What the user must mend first is a `UserError`. */
export async function prepare(target: Target, options: Options): Promise<Prepared> {
  const { memoryKb, cold = false, signal } = options;
  signal?.throwIfAborted();
  optimiseLater();
  const life = new AbortController();
  setMaxListeners(0, life.signal);
  const cancel = (): void => life.abort(signal?.reason);
  signal?.addEventListener("abort", cancel);
  const cache = cold || "command" in target ? null : openCache();
  const scope: Scope = { cache, cold, signal: life.signal, chores: [], found: {} };
  const end = (): void => {
    signal?.removeEventListener("abort", cancel);
    life.abort(new Error("A solution was run after it was disposed of."));
  };
  try {
    const program = await ("command" in target
      ? commandProgram(target.command, scope)
      : sourceProgram(target, memoryKb, scope));
    // Cleaning up blocks, so it waits for the turn in which the result is shown.
    const dispose = (): Promise<void> => Promise.all([...scope.chores, setImmediate()]).then(end);
    return { program: { ...program, dispose } };
  } catch (error) {
    end();
    if (error instanceof CompileError) return { compileError: error.message, text: error.text };
    throw error;
  }
}
