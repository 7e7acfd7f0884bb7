/** Compiles one text with one tool, and runs the result cold or warm. */
import { UserError } from "../../core/errors.ts";
import type { Copy, CopyResult, Files, Limits } from "../../core/run.ts";
import type { Text } from "../../core/text.ts";
import { findInputFiles, type InputFiles } from "../input-files.ts";
import { STEM, type Scope } from "./build.ts";
import { writeFiles } from "./folders.ts";
import type { Job } from "./slot.ts";
import { TEXT } from "./text.ts";
import type { Toolchain } from "./toolchains.ts";
import type { Tool } from "./tools.ts";
import { Workspace } from "./workspace.ts";

const COPY_NAME = new RegExp(`${STEM}\\.\\w+`, "g");
/** One server may die of what earlier runs left. After a second, the solution is the cause. */
const MOST_LOST_SERVERS = 2;
/** How Python, Node.js and Java say that a file is missing. */
const MISSING_FILE =
  /^FileNotFoundError: .*: '(.+)'\s*$|^(?:\[)?Error: ENOENT: .*?'(.+?)'|^.*java\.\S+\.(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \(.*\))?\s*$/m;

/** A solution has nothing to wait for, so a few seconds of that are enough. */
export const sleepLimitMs = ({ timeMs }: Limits): number => Math.min(2 * timeMs + 1000, 5000);

export interface Setting extends Scope {
  readonly toolchain: Toolchain;
  readonly tool: Tool;
  readonly fileName: string;
  readonly memoryKb: number;
}

type Execute = (
  input: string,
  limits: Limits,
  files?: Files,
  words?: readonly string[],
) => Promise<CopyResult>;

export interface Executable extends Pick<InputFiles, "reads" | "writes"> {
  readonly notes: Text[];
  readonly run: Execute;
  readonly runWarm: Execute;
}

/** A bare one gets its input only as a real judge gives it. */
export async function buildExecutable(
  setting: Setting,
  copy: Copy,
  isBare = false,
): Promise<Executable> {
  const { toolchain, tool, fileName, signal } = setting;
  const { files = {}, flags = [], isForTrials = false } = copy;
  const inputs = findInputFiles(copy.text, toolchain.language, process.platform);
  const reword = (message: string): string =>
    message.replace(toolchain.noise ?? "", "").replace(COPY_NAME, () => fileName);
  const workspace = new Workspace({ reword, env: { ...tool.env, ...copy.env }, signal });
  writeFiles(workspace.buildFolder, files);
  const recipe = await toolchain.compile({
    ...setting,
    text: isBare ? copy.text : inputs.text,
    files,
    flags,
    isForTrials,
    workspace,
  });

  const jobOf = (
    input: string,
    limits: Limits,
    ownFiles?: Files,
    words?: readonly string[],
  ): Job => ({
    command: recipe.command,
    words,
    hidesInput: isBare,
    files: {
      ...Object.fromEntries((isBare ? [] : inputs.names).map((name) => [name, input])),
      // An interpreter looks for modules beside the source.
      ...(recipe.files && { ...files, ...recipe.files }),
      ...ownFiles,
    },
    input,
    limits,
    sleepMs: sleepLimitMs(limits),
  });

  async function runJob(job: Job): Promise<CopyResult> {
    const result = await workspace.run(job);
    const missing = result.stdout === "" && MISSING_FILE.exec(result.stderr)?.slice(1).join("");
    if (missing && !isBare && !missing.startsWith("/dev/"))
      throw new UserError(TEXT.cannotProvide(missing));
    return result;
  }
  const run: Execute = (...call) => runJob(jobOf(...call));

  let server: Promise<readonly string[] | undefined> | undefined;
  let lost = 0;
  const runWarm: Execute = async (...call) => {
    const command = lost < MOST_LOST_SERVERS && (await (server ??= recipe.server?.()));
    if (!command) return runJob({ ...jobOf(...call), skipsPeak: true });
    const result = await workspace.run({ ...jobOf(...call), command, warm: true });
    // A server's memory is not the solution's alone.
    if (result.isLost || result.overMemory) lost++;
    else if (!MISSING_FILE.test(result.stderr)) return result;
    return run(...call);
  };

  const { reads, writes } = inputs;
  return { notes: recipe.notes ?? [], reads, writes, run, runWarm: setting.cold ? run : runWarm };
}
