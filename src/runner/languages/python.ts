import { readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, CompileError, installed, missing, runTool, STEM } from "../build.ts";
import type { Build, Recipe } from "../build.ts";

const PRINT_INTERPRETER = "import sys; assert sys.version_info[0] == 3; print(sys.executable)";
const COMPILE = `import py_compile, sys
try: py_compile.compile(sys.argv[1], sys.argv[2], doraise=True)
except py_compile.PyCompileError as error: sys.exit(error.msg)`;
const ENCODING_LINE = /^((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+/;

/** The interpreter itself: a shim such as pyenv's costs several starts, and a stub runs nothing. */
async function findInterpreter({ workspace }: Build, tool: "python" | "pypy"): Promise<string> {
  for (const command of installed(tool)) {
    // Asked in the user's folder, where a version manager makes its choice; -I ignores its files.
    const ask = [...command, "-I", "-X", "utf8", "-c", PRINT_INTERPRETER];
    const { crash, stdout } = await runTool(workspace, ask, process.cwd());
    if (!crash && stdout.trim() !== "") return stdout.trim();
  }
  throw missing(tool);
}

async function compile(build: Build, tool: "python" | "pypy"): Promise<Recipe> {
  const python = [await findInterpreter(build, tool), "-W", "ignore"];
  const source = `${STEM}.py`;
  const bytecode = `${STEM}.pyc`;
  const { buildFolder } = build.workspace;
  const complaint = await attempt(
    build,
    [...python, "-c", COMPILE, join(buildFolder, source), bytecode],
    { [source]: build.text.replace(ENCODING_LINE, "$1utf-8") },
  );
  if (complaint !== null) throw new CompileError(complaint);
  return {
    command: [...python, bytecode],
    files: { [bytecode]: readFileSync(join(buildFolder, bytecode)) },
  };
}

export const compilePython = (build: Build): Promise<Recipe> => compile(build, "python");
export const compilePypy = (build: Build): Promise<Recipe> => compile(build, "pypy");
