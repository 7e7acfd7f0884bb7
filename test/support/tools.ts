import { isAbsolute } from "node:path";
import { programPaths } from "../../src/run/process/system.ts";
import { isProgram } from "../../src/run/process/tools.ts";

const pathsOf = (program) =>
  isAbsolute(program) ? [program] : programPaths(program, process.platform, process.env);

/** For `it.skipIf`: true when a program is not installed. Under CI nothing is ever skipped. */
export const lacks = (...programs) =>
  process.env.CI !== "true" && programs.some((program) => !pathsOf(program).some(isProgram));
