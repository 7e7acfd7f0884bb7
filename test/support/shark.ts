import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const SHARK = resolve("dist/cli/shark.cjs");

/** Runs the built command, in English unless the test says otherwise. */
export function shark(args, { env = {}, ...options } = {}) {
  return spawnSync(process.execPath, [SHARK, ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, LC_ALL: "en_US.UTF-8", ...env },
    ...options,
  });
}

/** An empty folder that lasts until the end of the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "shark-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
