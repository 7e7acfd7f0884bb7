import { describe, expect, it, vi } from "vitest";
import { OUTPUT_LIMIT_BYTES } from "../../src/core/run.ts";
import { watch } from "../../src/run/process/watch.ts";
import { lacks } from "../support/tools.ts";
import { CLEAN, expectSum, LIMITS, programOf, runCommand, runSource } from "./support.ts";

const java = (body, members = "") =>
  `class A { ${members} public static void main(String[] args) { ${body} } }`;

describe("time", () => {
  it.each([
    ["a loop", "while :; do :; done"],
    ["a loop in a grandchild", "(while :; do :; done) & wait"],
    ["a sleeper", "sleep 1000"],
    ["a program that stopped itself", "kill -s STOP $$"],
  ])("ends %s", async (_, command) => {
    expect(await runCommand(command, { timeMs: 150.5 })).toMatchObject({
      ...CLEAN,
      overTime: true,
    });
  });

  it("has the system end a loop that nobody watches", async () => {
    expect((await runCommand("ulimit -t", { timeMs: 1500 })).stdout).toBe("16\n");
  });

  it("counts CPU time, not a short wait", async () => {
    expect(await runCommand("sleep 0.5", { timeMs: 300 })).toMatchObject(CLEAN);
  });

  it("runs on after a timeout, with a fresh clock", async () => {
    const { run } = await programOf({ command: "read n; while [ $n = 0 ]; do :; done; echo $n" });
    const limits = { ...LIMITS, timeMs: 200 };
    expect((await run("0\n", limits)).overTime).toBe(true);
    expect(await run("1\n", limits)).toMatchObject({ ...CLEAN, stdout: "1\n" });
  });

  it.skipIf(process.platform !== "linux").each([
    ["spares a program that waits for a core", false],
    ["ends a program that sleeps as long", true],
  ])("%s", async (_, asleep) => {
    let finish;
    let looks = 0;
    const launcher = {
      launch: () => new Promise((resolve) => (finish = resolve)),
      usage() {
        if (++looks === 20) finish({ status: 0, cpuMs: 0, peakKb: 1 });
        return { cpuMs: 0, memoryKb: 1, asleep };
      },
      kill: vi.fn(() => finish({ status: 137, cpuMs: null, peakKb: null })),
    };
    const launch = { stdout: "no-file", stderr: "no-file", limits: { ...LIMITS, timeMs: 10 } };
    expect((await watch(launcher, launch, 30)).outwaited).toBe(asleep);
    expect(launcher.kill).toHaveBeenCalledTimes(asleep ? 1 : 0);
  });
});

describe("memory", () => {
  for (const [tool, name, source] of [
    [
      "g++",
      "hoard.cpp",
      "#include <list>\nint main() { for (std::list<int> l;;) l.push_back(1); }",
    ],
    ["g++", "bad-alloc.cpp", "char *volatile p; int main() { p = new char[1ULL << 60]; }"],
    ["python3", "hoard.py", "a = []\nwhile True: a.append([0] * 100000)"],
    ["python3", "error.py", "a = [0] * 2 ** 58"],
    ["node", "typed.js", "for (const a = []; ; ) a.push(new Uint8Array(1e7).fill(1));"],
    ["node", "heap.js", "for (const a = []; ; ) a.push(new Array(1e5).fill(1));"],
    ["javac", "Heap.java", java("System.out.println(new long[100_000_000].length);")],
  ]) {
    it.skipIf(lacks(tool))(`is over the limit for ${name}`, async () => {
      expect(await runSource(name, source)).toMatchObject({ overMemory: true, overTime: false });
    });
  }

  it("adds up the processes of a run", async () => {
    const hold = `"${process.execPath}" -e "a = Buffer.alloc(1e8, 1); setTimeout(() => a, 60000)"`;
    const result = await runCommand(`${hold} & ${hold} & wait`, { memoryKb: 200 * 1024 });
    expect(result).toMatchObject({ ...CLEAN, overMemory: true });
  });

  it.skipIf(lacks("gcc", "/usr/bin/time"))("is the program's own peak, however short", async () => {
    const source = `volatile char a[20 << 20];
      int main() { for (int i = 0; i < sizeof a; i += 999) a[i] = 1; }`;
    const { memoryKb } = await runSource("a.c", source);
    expect(memoryKb).toBeGreaterThan(19 * 1024);
    expect(memoryKb).toBeLessThan(30 * 1024);
  });

  it.skipIf(lacks("javac"))("does not count Java's garbage", async () => {
    const churn = "for (int i = 0; i < 2000; i++) kept[i % 100] = new int[250_000];";
    await expectSum(
      "A.java",
      java(`${churn} System.out.println(42);`, "static int[][] kept = new int[100][];"),
    );
  });

  for (const [tool, name, source] of [
    [
      "gcc",
      "a.c",
      `#include <stdio.h>
      int f(int n) { volatile int a[16] = { 42 }; if (n) f(n - 1); return a[0]; }
      int main() { printf("%d", f(1000000)); }`,
    ],
    ["node", "a.js", "const f = (n) => (n ? f(n - 1) + 0 : 42); console.log(f(300000));"],
    [
      "javac",
      "A.java",
      java(
        "System.out.println(f(1000000));",
        "static int f(int n) { return n > 0 ? f(n - 1) : 42; }",
      ),
    ],
  ]) {
    it.skipIf(lacks(tool))(`leaves room for deep recursion in ${name}`, async () => {
      await expectSum(name, source);
    });
  }
});

describe("output", () => {
  it("ends a flood", async () => {
    const { stdout, ...result } = await runCommand("yes");
    expect(result).toMatchObject({ ...CLEAN, overOutput: true });
    expect(stdout.length).toBe(OUTPUT_LIMIT_BYTES);
  });

  it.each([0, 1])("is over the limit only past it: %i bytes more", async (more) => {
    const { overOutput } = await runCommand(`head -c ${OUTPUT_LIMIT_BYTES + more} /dev/zero`);
    expect(overOutput).toBe(more > 0);
  });

  it("keeps both ends of a flood on stderr, which is no failure", async () => {
    const flood = "echo first; yes debug | head -n 9000000; sleep 0.1; echo last";
    const result = await runCommand(`(${flood}) >&2; echo 42`);
    expect(result).toMatchObject({ ...CLEAN, stdout: "42\n" });
    expect(result.stderr).toMatch(/^first\n[^]{1,4000}last\n$/);
  });

  it("may be written to /dev/stdout, by a program that never reads its input", async () => {
    const { run } = await programOf({ command: "echo 42 > /dev/stdout" });
    expect(await run("1 ".repeat(1e6), LIMITS)).toMatchObject({ ...CLEAN, stdout: "42\n" });
  });
});
