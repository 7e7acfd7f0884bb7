/** What the languages share to compile a source. */
import type { Files, Limits } from "../../core/run.ts";
import { inBoth, type Text } from "../../core/text.ts";
import { stampOf, type Cache } from "./cache.ts";
import { listFiles, writeFiles } from "./folders.ts";
import type { Command } from "./launcher.ts";
import type { Job, SlotResult } from "./slot.ts";
import { isPosix } from "./system.ts";
import { TEXT } from "./text.ts";
import type { Tool } from "./tools.ts";
import { Workspace } from "./workspace.ts";

/** The name of the source's copy. It hides no module, and is easy to find in a message. */
export const STEM = "shark_solution";

/** Windows has only the wall clock, which a busy machine stretches. */
const COMPILE_LIMITS: Limits = {
  timeMs: isPosix(process.platform) ? 30_000 : 120_000,
  memoryKb: 2 * 1024 * 1024,
};

/** Variables that change what a compiler makes of the same words and files. */
const COMPILER_SETTING =
  /^(\w*INCLUDE\w*|CPATH|LIBRARY_PATH|LIB|SDKROOT|_?CL_?|JDK_JAVAC_OPTIONS)$/i;

/** A source that does not compile. */
export class CompileError extends Error {
  readonly text: Text;

  /** The compiler's own words, or ours where it has none. */
  constructor(cause: string | Text) {
    const text = typeof cause === "string" ? inBoth(() => cause) : cause;
    super(text.en);
    this.text = text;
  }
}

/** How to start a compiled solution. */
export interface Recipe {
  readonly command: readonly string[];
  /** The command of a server that can run it warm, if there is one. */
  readonly server?: () => Promise<readonly string[] | undefined>;
  /** What must lie in the working folder. */
  readonly files?: Files;
  readonly notes?: Text[];
}

/** What lasts for one solution and its copies. */
export interface Scope {
  /** Null when judging cold, or where it cannot be written. */
  readonly cache: Cache | null;
  readonly cold: boolean;
  readonly signal: AbortSignal;
  /** Work for later judgings, which this one finishes before it ends. */
  readonly chores: Promise<unknown>[];
  /** The standard of C++ that the solution compiled under, once it has. Its copies get the same. */
  readonly found: { standard?: string };
}

/** What a language is given to compile. */
export interface Build extends Scope {
  readonly tool: Tool;
  readonly text: string;
  /** The user's name for the file, without its folder. */
  readonly fileName: string;
  readonly memoryKb: number;
  /** What a changed copy needs beside its text. */
  readonly files: Files;
  readonly flags: readonly string[];
  readonly isForTrials: boolean;
  readonly workspace: Workspace;
}

/** One call of a compiler. It names its files by relative path. */
export interface Step extends Pick<Job, "encoding" | "keepsErrors"> {
  readonly command: readonly string[];
  readonly files: Files;
}

/** A file that makes a step faster, and changes nothing else. */
export interface Shortcut {
  /** The step that makes it. */
  readonly making: Step;
  readonly product: string;
  /** What the faster step adds after the compiler's name. */
  readonly flags: readonly string[];
  /** Otherwise it is made only when a second build wants it. */
  readonly isCommon: boolean;
}

export function runTool(
  workspace: Workspace,
  command: Command,
  options: Pick<Job, "cwd" | "encoding" | "keepsErrors">,
): Promise<SlotResult> {
  return workspace.run({ ...options, command, input: "", limits: COMPILE_LIMITS, sleepMs: 15_000 });
}

/** Runs a compiler in the build folder, and returns its complaint if it fails. */
async function complaintOf(workspace: Workspace, step: Step): Promise<string | null> {
  const { command, encoding, keepsErrors } = step;
  const options = { cwd: workspace.buildFolder, encoding, keepsErrors };
  const result = await runTool(workspace, command, options);
  if (result.overTime) throw new CompileError(TEXT.compileTooLong(COMPILE_LIMITS.timeMs / 1000));
  if (result.overMemory || result.overOutput) throw new CompileError(TEXT.compileTooLarge);
  if (!result.crash) return null;
  // Microsoft's tools complain on standard output.
  return (
    (workspace.forUser(result.stdout, keepsErrors) + result.stderr).trimEnd() || result.crash.en
  );
}

/** Whether a compiler's first error is an ordinary one, at a line of the source. */
export function blamesLine(complaint: string, fileName: string): boolean {
  const first = /^.*\berror\b.*/m.exec(complaint)?.[0] ?? "";
  return first.startsWith(fileName) && /^(:\d+)+: error:/.test(first.slice(fileName.length));
}

function keyOf({ tool }: Build, step: Step, files: Files = {}): unknown {
  const settings = Object.entries({ ...process.env, ...tool.env });
  const relevant = settings.filter(([name]) => COMPILER_SETTING.test(name)).map(String);
  return [stampOf(step.command[0]!), step.command, step.files, files, relevant.sort()];
}

/** The shortcuts that this process is making. */
const underWay = new Set<string>();

const failureOf = (key: unknown): unknown => ["failed", new Date().toDateString(), key];

/** Making it takes seconds, so one that does not work is tried again only the next day. */
function dropShortcut(cache: Cache, key: unknown): void {
  cache.forget(key);
  cache.remember(failureOf(key), "yes");
}

function makeShortcut(build: Build, cache: Cache, { making, product, isCommon }: Shortcut): void {
  const key = keyOf(build, making);
  const id = JSON.stringify(key);
  if (underWay.has(id) || cache.recall(failureOf(key))) return;
  if (!isCommon && !cache.recall(["wanted", key])) return cache.remember(["wanted", key], "yes");
  underWay.add(id);
  const workspace = new Workspace({ env: build.tool.env, signal: build.signal });
  const make = async (): Promise<void> => {
    writeFiles(workspace.buildFolder, making.files);
    const isMade = (await complaintOf(workspace, making)) === null;
    if (isMade && listFiles(workspace.buildFolder).includes(product))
      cache.store(key, workspace.buildFolder, [product]);
    else dropShortcut(cache, key);
  };
  const end = (): void => {
    underWay.delete(id);
    workspace.close();
  };
  build.chores.push(make().then(end, end));
}

/** Takes a step, or its result from the cache. Returns the compiler's complaint if it fails. */
export async function attempt(
  build: Build,
  step: Step,
  shortcut?: Shortcut,
): Promise<string | null> {
  const { workspace, cache } = build;
  const folder = workspace.buildFolder;
  writeFiles(folder, step.files);
  if (!cache) return complaintOf(workspace, step);
  const key = keyOf(build, step, build.files);
  if (cache.restore(key, folder)) return null;

  const isAtHand = shortcut && cache.restore(keyOf(build, shortcut.making), folder);
  if (isAtHand) writeFiles(folder, shortcut.making.files);
  else if (shortcut) makeShortcut(build, cache, shortcut);
  const before = new Set(listFiles(folder));
  const command = step.command.toSpliced(1, 0, ...(isAtHand ? shortcut.flags : []));
  let complaint = await complaintOf(workspace, { ...step, command });
  // The shortcut may be damaged or outdated.
  if (
    complaint !== null &&
    isAtHand &&
    !step.keepsErrors &&
    !blamesLine(complaint, build.fileName)
  ) {
    complaint = await complaintOf(workspace, step);
    if (complaint === null) dropShortcut(cache, keyOf(build, shortcut.making));
  }
  const made = listFiles(folder).filter((name) => !before.has(name));
  if (complaint === null) cache.store(key, folder, made);
  return complaint;
}

/** What a tool prints when it is asked about itself, kept as long as `key` stays the same. */
export async function lookUp(
  { workspace, cache }: Pick<Build, "workspace" | "cache">,
  command: Command,
  key: unknown,
): Promise<string> {
  const known = cache?.recall([command, key]);
  if (known !== undefined) return known;
  // Asked in the user's folder, where a version manager makes its choice.
  const { crash, stdout, stderr } = await runTool(workspace, command, { cwd: process.cwd() });
  if (crash || stdout.trim() === "") throw new CompileError(stderr.trim() || (crash?.en ?? ""));
  cache?.remember([command, key], stdout.trim());
  return stdout.trim();
}
