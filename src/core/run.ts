import type { Text } from "./text.ts";

/** The groups of languages that get their own time and memory allowance. */
export type Runtime = "native" | "java" | "python" | "pypy" | "node" | "unknown";

export interface Limits {
  readonly timeMs: number;
  readonly memoryKb: number;
}

/** The user's machine is not the judge's, and our tests are likely harsher than its were. */
export const TIME_TOLERANCE = 3;

export const OUTPUT_LIMIT_BYTES = 8 * 1024 * 1024;

/** What one start of a solution did. Several of the flags can hold at once. */
export interface RunResult {
  /** It used more time than the limit, or waited until the wall-clock limit. */
  readonly overTime: boolean;
  /** Its peak resident size passed the limit, or its runtime reported running out of memory. */
  readonly overMemory: boolean;
  /** It wrote more than `OUTPUT_LIMIT_BYTES`. */
  readonly overOutput: boolean;
  /** How it ended, when that was not exit status 0: "segmentation fault (SIGSEGV)". */
  readonly crash: Text | null;
  /** As written, so not yet safe for a terminal. */
  readonly stdout: string;
  /** A few kB at most, with the temporary folder's path taken out. */
  readonly stderr: string;
  /** CPU time where the system reports it, else wall time. */
  readonly timeMs: number;
  /** From start to exit. */
  readonly wallMs: number;
  readonly memoryKb: number | null;
  /** It ran in a runtime that was already started, so its time and memory are not a judge's. */
  readonly warm?: boolean;
  /** If this run is not right, the cause may be ours: a browser is not the real runtime. */
  readonly doubt?: Text;
}

/**
 * Starts a solution on one input and stops it at the limits. Calls may overlap. `words` are its
 * arguments, such as a generator's seed, and hold no blanks.
 */
export type Run = (input: string, limits: Limits, words?: readonly string[]) => Promise<RunResult>;

export type SourceLanguage = "c" | "cpp" | "java" | "python" | "javascript";

/** A solution's source as its author sees it, with LF line ends. */
export interface Source {
  readonly language: SourceLanguage;
  /** Without its folder. */
  readonly fileName: string;
  readonly text: string;
}

/** Contents by relative path. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

/** The file in its working folder where a copy writes what it has to tell us. */
export const REPORT_FILE = "shark-report";
export const REPORT_LIMIT_BYTES = 64 * 1024 * 1024;

/** A changed copy of a source. It is built and run as the source itself is. */
export interface Copy {
  readonly text: string;
  /** Beside the source: headers, modules to import, and `.java` files, which are compiled too. */
  readonly files?: Files;
  /** For the C or C++ compiler, after the usual flags and in GCC's spelling. */
  readonly flags?: readonly string[];
  /** C or C++ that forks for each trial. The compiler's complaint is to hold every error. */
  readonly isForTrials?: boolean;
  /** Added to the environment of its runs. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface CopyResult extends RunResult {
  /** What it wrote to `REPORT_FILE`, however it ended. */
  readonly report: string;
}

/** As `Run`. `files` lie in the working folder for this run alone. */
export type RunCopy = (input: string, limits: Limits, files?: Files) => Promise<CopyResult>;

/** It lasts as long as the solution that it is a copy of. */
export type BuiltCopy =
  { readonly run: RunCopy; readonly runWarm: RunCopy } | { readonly compileError: string };

export type BuildCopy = (copy: Copy) => Promise<BuiltCopy>;
