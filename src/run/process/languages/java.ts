import { existsSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, join, parse } from "node:path";
import { outline } from "../../../source/java-outline.ts";
import { attempt, CompileError, runTool, STEM } from "../build.ts";
import type { Build, Recipe, Shortcut } from "../build.ts";
import { writeFiles } from "../folders.ts";
import proof from "../proofs/Proof.java?raw";
import server from "../servers/SharkServer.java?raw";
import { executable, STACK_BYTES } from "../system.ts";
import { TEXT } from "../text.ts";
import { Workspace } from "../workspace.ts";

/** What the JVM keeps resident beside its heap. */
const OVERHEAD_MB = 72;
const JVM_FLAGS = [
  "-XX:+UseSerialGC",
  // Performance data would be a file outside our folder.
  "-XX:-UsePerfData",
  // Since JDK 19 the first of these no longer covers the standard streams.
  ...["file", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`),
];
const JAVAC_FLAGS = [
  ...[...JVM_FLAGS, "-XX:TieredStopAtLevel=1", "-Xss64m"].map((flag) => `-J${flag}`),
  ..."-encoding UTF-8 -nowarn -proc:none -Xmaxerrs 5 -cp . -d .".split(" "),
  // Joining strings by invokedynamic would add a third to a start.
  "-XDstringConcat=inline",
];

/** A heap that fits the limit, so that the JVM collects its garbage before the limit is passed. */
function heapFlags(memoryKb: number): string[] {
  const limitMb = memoryKb / 1024;
  const heapMb = Math.ceil(Math.max(limitMb - OVERHEAD_MB, limitMb / 2, 8));
  const youngMb = Math.ceil(Math.min(heapMb / 6, 64));
  return [`-Xmx${heapMb}m`, `-Xms${Math.min(heapMb, 256)}m`, `-Xmn${youngMb}m`];
}

/** The `java` on the path may be older than `javac`. */
async function javaBeside(javac: string, { workspace }: Build): Promise<string> {
  const name = executable("java", process.platform);
  const sibling = join(dirname(realpathSync(javac)), name);
  const java = existsSync(sibling) ? sibling : join(dirname(javac), name);
  if (!/^javapath/i.test(basename(dirname(java)))) return java;
  // Oracle's installer puts stubs there. The JVM would be a child, which we could not measure or end.
  const ask = [java, "-XshowSettings:properties", "-version"];
  const { stderr } = await runTool(workspace, ask, { keepsErrors: true });
  const real = join(/^\s*java\.home = (.+?)\s*$/m.exec(stderr)?.[1] ?? "", "bin", name);
  return existsSync(real) ? real : java;
}

/** The working folder is on the class path, for a solution that reads its input as a resource. */
const classPath = (folder: string): string[] => ["-cp", `${folder}${delimiter}.`];

/** On Windows an English system turns a Korean argument into `???`. A manifest is always UTF-8. */
async function entryPoint(folder: string, className: string): Promise<string[]> {
  if (/^[\w.$]+$/.test(className)) return [...classPath(folder), className];
  const { strToU8, zipSync } = await import("fflate");
  const manifest = strToU8(`Main-Class: ${className}\nClass-Path: ./\n`);
  writeFiles(folder, { "start.jar": zipSync({ "META-INF/MANIFEST.MF": manifest }) });
  return ["-Xbootclasspath/a:.", "-jar", join(folder, "start.jar")];
}

/** From JDK 13 on, javac can start from an archive of its own classes. */
function classArchive(javac: string): Shortcut {
  const product = "javac.jsa";
  const command = [javac, `-J-XX:ArchiveClassesAtExit=${product}`, ...JAVAC_FLAGS, "Proof.java"];
  return {
    making: { command, files: { "Proof.java": proof } },
    product,
    flags: [`-J-XX:SharedArchiveFile=${product}`, "-J-Xlog:disable"],
    isCommon: true,
  };
}

/** The folder of the compiled server. */
async function compileServer(build: Build): Promise<string | undefined> {
  const workspace = new Workspace({ signal: build.signal });
  const command = [build.tool.command[0], ...JAVAC_FLAGS, "SharkServer.java"];
  const step = { command, files: { "SharkServer.java": server } };
  const complaint = await attempt({ ...build, workspace, files: {} }, step);
  return complaint === null ? workspace.buildFolder : undefined;
}

export async function compileJava(build: Build): Promise<Recipe> {
  const [javac] = build.tool.command;
  const { buildFolder } = build.workspace;
  const { text, main } = outline(build.text, parse(build.fileName).name);
  const canRunWarm = !build.cold && main?.isClassic;
  const serverFolder = canRunWarm ? compileServer(build).catch(() => undefined) : undefined;
  const source = `${STEM}.java`;
  const helpers = Object.keys(build.files).filter((name) => name.endsWith(".java"));
  const command = [javac, ...JAVAC_FLAGS, source, ...helpers];
  const step = { command, files: { [source]: text } };
  const complaint = await attempt(build, step, classArchive(javac));
  if (complaint !== null) throw new CompileError(complaint);
  if (!main) throw new CompileError(TEXT.noMain(build.fileName));

  const flags = [...JVM_FLAGS, ...heapFlags(build.memoryKb), `-Xss${STACK_BYTES}`];
  const java = [await javaBeside(javac, build), ...flags, "-DONLINE_JUDGE=1", "-DBOJ=1"];
  const className = main.className ?? STEM;
  const entry = await entryPoint(buildFolder, className);
  // Whether any other form of main can be started depends on the version, so Java decides.
  const dryRun = [...java, "--dry-run", ...entry];
  if (!main.isClassic && (await runTool(build.workspace, dryRun, { cwd: buildFolder })).crash)
    throw new CompileError(TEXT.noMain(build.fileName));
  return {
    command: [...java, ...entry],
    async server() {
      const folder = await serverFolder;
      if (!folder) return undefined;
      writeFiles(buildFolder, { "main-class": className });
      return [...java, ...classPath(folder), "SharkServer", buildFolder];
    },
  };
}
