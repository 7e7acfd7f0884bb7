import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, TestRunner, vi } from "vitest";
import { prepare } from "../../src/run/process/program.ts";

export const LIMITS = { timeMs: 20_000, memoryKb: 256 * 1024 };

/** A folder that lasts for one test. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "runner-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function setEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export function pretend(platform) {
  const spy = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
}

/** Puts shell scripts first on the path, under the names of tools. */
export function fakeTools(scripts, rest = process.env.PATH) {
  if (process.platform === "win32") TestRunner.getCurrentTest().context.skip();
  const bin = scratch();
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(bin, name), `#!/bin/sh\n${String(script)}\n`, { mode: 0o755 });
  setEnv("PATH", `${bin}:${rest}`);
  return bin;
}

export const pathOf = (tool) => String(spawnSync("sh", ["-c", `command -v ${tool}`]).stdout).trim();

export const saved = (name, content) => join(scratch({ [name]: content }), name);

export async function prepared(target, options = {}) {
  const result = await prepare(target, {
    // Each set of headers would begin seconds of work for the cache.
    cold: /\.cpp$/i.test(target.source),
    memoryKb: () => LIMITS.memoryKb,
    ...options,
  });
  onTestFinished(() => result.program?.dispose());
  return result;
}

export async function programOf(target, options = {}) {
  const { program, compileError } = await prepared(target, options);
  expect(compileError).toBeUndefined();
  return program;
}

export async function runSource(name, content, limits = {}, toolchain?) {
  const program = await programOf({ source: saved(name, content), toolchain });
  return program.run("20 22\n", { ...LIMITS, ...limits });
}

export async function runCommand(command, limits = {}) {
  return (await programOf({ command })).run("20 22\n", { ...LIMITS, ...limits });
}

export const CLEAN = { overTime: false, overMemory: false, overOutput: false, crash: null };

/** The test programs add two numbers. Returns the English notes. */
export async function expectSum(name, content, toolchain?) {
  const program = await programOf({ source: saved(name, content), toolchain });
  const result = await program.run("20 22\n", LIMITS);
  expect({ ...result, stdout: result.stdout.trim() }).toMatchObject({
    ...CLEAN,
    stderr: "",
    stdout: "42",
  });
  return program.notes.map(({ en }) => en);
}

export function isAlive(pid) {
  expect(Number(pid)).toBeGreaterThan(1);
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", String(Number(pid))]);
  return /^\s*[^Z\s]/.test(String(stdout));
}
