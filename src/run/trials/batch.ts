/**
 * What passes between us and a driver: a copy that runs one trial after another in one process.
 *
 * `BATCH_FILE` holds fields that each end in a NUL. The first is the count of inputs. Each input has
 * three: its limits as "turns ms bytes", its text, and how its usual outcome starts. Each variant
 * then has two: the numbers of its inputs (from 1, negative for a gate), and its `Runnable.text`.
 * After a trial's own output the driver prints `\x1e ending turns ms place \x1e`: what it used, and
 * the variant's place in the batch. It may stop after any trial, and does once `SLICE_MS` have passed.
 */
import { type BuildCopy, type Copy, OUTPUT_LIMIT_BYTES, type RunCopy } from "../../core/run.ts";
import type { Trial, Variant } from "../../core/trials.ts";

export const BATCH_FILE = "shark-batch";
export const SLICE_MS = 800;

/** For a driver's start, and for a trial that it cannot stop itself. */
const SLACK_MS = 800;
/** More than one compile has room for. */
const MOST_SWITCHES = 30_000;
export const MEMORY_KB = 1024 * 1024;
const RECORD = /\x1e(exit|crash|limit|uncompiled|only) (\d+) (\d+) (\d+)\x1e/; // oxlint-disable-line no-control-regex

/** Turns of loops, CPU time and output. */
export interface Usage {
  readonly turns: number;
  readonly ms: number;
  readonly bytes: number;
}

/** A variant as its driver knows it. */
export interface Runnable {
  readonly driver: RunCopy;
  /** A script itself, or what to turn on in a compiled copy. */
  readonly text: () => string;
}

/** Null for a variant that does not compile. It is compiled when it is first asked for. */
export type Prepare = (variants: readonly Variant[]) => (at: number) => Promise<Runnable | null>;

/** An input as every variant gets it. */
export interface Setting {
  readonly input: string;
  readonly limits: Usage;
  /** A gate is passed by an outcome that starts so. */
  readonly usual: string;
}

export interface Order {
  readonly runnable: Runnable;
  readonly steps: readonly { readonly setting: Setting; readonly isGate: boolean }[];
}

export type Measured = Trial & Usage;

export const outcomeOf = ({ ending, stdout }: Trial): string =>
  `${ending}${ending === "exit" ? stdout : ""}\x1e`;

/** Builds a driver when it is first wanted. */
export function driverOf(buildCopy: BuildCopy, copy: Copy): () => Promise<RunCopy> {
  let building: Promise<RunCopy> | undefined;
  return () =>
    (building ??= buildCopy(copy).then((built) => {
      if ("compileError" in built) throw new Error(`The trials' driver: ${built.compileError}`);
      return built.runWarm;
    }));
}

/** Fills in the names that a driver's text shares with this file. */
export const withSettings = (driver: string): string =>
  driver
    .replaceAll("BATCH_FILE", `"${BATCH_FILE}"`)
    .replaceAll("SLICE_MS", String(SLICE_MS))
    .replaceAll("MOST_SWITCHES", String(MOST_SWITCHES))
    .replaceAll("MOST_BYTES", String(OUTPUT_LIMIT_BYTES));

function batchOf(orders: readonly Order[], settings: readonly Setting[]): string {
  const places = new Map(settings.map((setting, at) => [setting, at + 1]));
  const fields = [
    String(settings.length),
    ...settings.flatMap(({ input, limits: { turns, ms, bytes }, usual }) => [
      [turns, ms, bytes].map(Math.ceil).join(" "),
      input.replaceAll("\0", ""),
      usual.replaceAll("\0", ""),
    ]),
    ...orders.flatMap(({ runnable, steps }) => [
      steps.map(({ setting, isGate }) => places.get(setting)! * (isGate ? -1 : 1)).join(" "),
      runnable.text().replaceAll("\0", ""),
    ]),
  ];
  return `${fields.join("\0")}\0`;
}

interface Answer {
  readonly results: readonly (Measured & { readonly place: number })[];
  /** How the next trial ended the driver. */
  readonly died: Measured | null;
  /** The driver runs one trial in a process. */
  readonly isAlone: boolean;
}

/** The first few results of orders that share a driver. */
export async function runBatch(orders: readonly Order[]): Promise<Answer> {
  const settings = [...new Set(orders.flatMap(({ steps }) => steps.map(({ setting }) => setting)))];
  const timeMs = SLICE_MS + SLACK_MS + Math.max(...settings.map(({ limits }) => limits.ms));
  const run = await orders[0]!.runnable.driver(
    settings[0]!.input,
    { timeMs, memoryKb: MEMORY_KB },
    { [BATCH_FILE]: batchOf(orders, settings) },
  );

  const parts = run.stdout.split(RECORD);
  const results = [];
  for (let at = 0; at + 5 < parts.length; at += 5) {
    const [printed = "", ending, turns, ms, place, rest = ""] = parts.slice(at, at + 6);
    // The only trial of a process can still print while that ends.
    const stdout = ending === "only" ? printed + rest : printed;
    const own = ending === "only" ? (run.crash ? "crash" : "exit") : (ending as Trial["ending"]);
    const used = { turns: Number(turns), ms: Number(ms), bytes: stdout.length };
    // An edited copy can print anything, such as a piece of the batch from its memory.
    if (Number(place) < orders.length)
      results.push({
        ending: own,
        stdout,
        ...used,
        place: Number(place),
      });
  }
  const isOver = run.overTime || run.overMemory || run.overOutput;
  const ending = isOver ? "limit" : "crash";
  const hasDied = isOver || run.crash !== null || results.length === 0;
  const died: Measured = { ending, stdout: "", turns: 0, ms: 0, bytes: 0 };
  return { results, died: hasDied ? died : null, isAlone: parts[1] === "only" };
}
