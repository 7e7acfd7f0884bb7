import { spawnSync } from "node:child_process";

/** For `it.skipIf`: true when a program is not installed. Under CI nothing is ever skipped. */
export function lacks(...programs) {
  if (process.env.CI === "true") return false;
  return programs.some((program) => spawnSync(program, ["--version"]).error !== undefined);
}
