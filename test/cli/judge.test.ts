import { execSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { blizzard } from "../../src/index.ts";
import { SHARK, shark } from "../support/shark.ts";
import { lacks } from "../support/tools.ts";
import { folderWith, objectsOf } from "./support.ts";

const RIGHT = resolve("src/problems/blizzard/programs/solution.cpp");
const CHAIN = resolve("examples/blizzard-chain.in");
const WRONG = resolve("examples/blizzard-wrong.py");

describe.skipIf(lacks("python3"))("a wrong solution (needs python3)", () => {
  it("gets its mistake in Korean, with files, a page and a command that works", () => {
    const cwd = folderWith({});
    copyFileSync(WRONG, join(cwd, "내 풀이.py"));
    const flags = [
      "--save",
      "내 반례",
      "--html",
      "r.html",
      "--lang",
      "ko",
      "--full",
      "--explain",
      "0",
    ];
    const { status, stdout, stderr } = shark(["judge", "21611", "내 풀이.py", ...flags], { cwd });
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /반례: 틀렸습니다.*\[stale-tail\][^]*똑같이 틀렸[^]*정답[^]*서로 다른 2칸/,
    );
    expect(stderr).toContain("r.html");
    expect(readFileSync(join(cwd, "r.html"), "utf8")).toContain('"form":"stale-tail/');

    const saved = (ending) =>
      readFileSync(join(cwd, `내 반례/내-풀이-stale-tail.${ending}`), "utf8");
    expect(`${blizzard.solve(blizzard.parse(saved("in")))}\n`).toBe(saved("out"));
    expect(stdout).toContain(`\n${saved("in")}`);
    const [, args] = /shark (trace .*)/.exec(stdout);
    const traced = execSync(`"${process.execPath}" "${SHARK}" ${args} --json`, { cwd });
    expect(traced.toString()).toContain('"phase":"regroup"');
    expect(readdirSync(cwd).sort()).toEqual(["r.html", "내 반례", "내 풀이.py"]);
  });
});

describe.skipIf(lacks("g++"))("several solutions (needs g++)", () => {
  const files = {
    "broken.cpp": "int main() { return undeclared; }",
    "noisy.cpp":
      '#include <cstdio>\nint main() { fputs("\\033[2Jboom", stderr); puts("\\033]0;x\\007"); return 3; }',
  };

  it("give a JSON line each, and one that does not compile stops none", () => {
    const args = ["judge", "blizzard", "broken.cpp", RIGHT, "noisy.cpp", "--json", "--explain=0"];
    const result = shark(args, { cwd: folderWith(files) });
    const [broken, right, noisy] = objectsOf(result);
    expect(result.status).toBe(1);
    expect(broken).toMatchObject({ source: "broken.cpp", problem: "blizzard", verdict: "CE" });
    expect(broken).toMatchObject({ timeMs: null, memoryKb: null, runs: 0, failures: [] });
    expect(broken.message).toMatch(/broken\.cpp:1.*undeclared/);
    expect(right).toMatchObject({ verdict: "AC", message: null, slow: false, unstable: false });
    expect(noisy).toMatchObject({ verdict: "RE", message: "\x1b[2Jboom" });
    expect(noisy.failures).toMatchObject([
      {
        verdict: "RE",
        input: expect.stringMatching(/^3 1\n/),
        expected: "0",
        mistake: null,
        divergence: null,
      },
    ]);
  });

  it("give a table, in which their output stays text", () => {
    const args = ["judge", "blizzard", "noisy.cpp", "gone.cpp", "broken.cpp", "--explain=0"];
    const { status, stdout, stderr } = shark(args, { cwd: folderWith(files) });
    expect([status, stderr]).toEqual([2, expect.stringContaining("gone.cpp")]);
    expect(stdout).toMatch(
      /Student +Verdict.*\nnoisy +Runtime.*\ngone +Not judged\nbroken +Compile/,
    );
    expect(stdout).toContain("\\u001b[2Jboom");
    expect(stdout).not.toContain("\x1b");
  });

  it("are also run on the user's own tests, by our answer", () => {
    const own = "5 1\n0 0 0 0 0\n0 0 0 0 0\n0 3 0 0 0\n0 1 3 0 0\n0 0 0 0 0\n4 2\n";
    const cwd = folderWith({ "a.in": `예제 1\r\n${own}`, "a.out": "7\n" });
    const judged = (...flags) =>
      shark(["judge", "blizzard", RIGHT, "--search", "0", "--json", ...flags], { cwd });
    const [plain, extended] = [judged(), judged("--tests", ".")];
    expect(extended.status).toBe(0);
    expect(objectsOf(extended)[0].runs).toBe(objectsOf(plain)[0].runs + 1);
    expect(extended.stderr).toContain('a.out says "7", but the answer is 0');
  });
});

it("never saves over a file that holds something else", () => {
  const cwd = folderWith({ "echo-1-wa.in": "mine" });
  for (const _ of [1, 2])
    shark(["judge", "blizzard", "--cmd", "echo 1", "--save", ".", "--input", CHAIN], { cwd });
  expect(readdirSync(cwd).sort()).toEqual(["echo-1-wa-2.in", "echo-1-wa-2.out", "echo-1-wa.in"]);
  expect(readFileSync(join(cwd, "echo-1-wa.in"), "utf8")).toBe("mine");
});

it.each([
  [[], "name a source file"],
  [["a.js", "--cmd", "node"], "--cmd takes the place"],
  [["a.js", "--time-limit", "0"], "--time-limit needs"],
  [["a.js", "--toolchain", "cobol"], "cobol"],
  [["a.js", "--tests", "loose.in"], "loose.in is outside the official constraints"],
  [["a.js", "--tests", "bad.in"], "bad.in: line 1"],
  [["a.js", "--html", "a.js"], "left as it is"],
  [["a.js", "--save", "a.js"], "cannot write a.js"],
  [["a.js", "--html", "nowhere/r.html"], "cannot write nowhere/r.html"],
  [["a.js", "--csv", "nowhere/r.csv"], "cannot write nowhere/r.csv"],
  [["a.js", "--csv", "bad.in"], "left as it is"],
  [["a.js", "--pages", "a.js"], "cannot write a.js"],
  [["a.js", "a.js", "--watch"], "--watch takes one"],
  [["a.js", "--input", "loose.in", "--seed", "1"], "--input runs one"],
  [["a.js", "--format", "exam"], "--format is single"],
  [["a.js", "--explain", "soon"], "--explain needs"],
  [["*.cpp"], "found no C, C++"],
])("refuses %j before it runs anything", (args, words) => {
  const cwd = folderWith({ "a.js": "console.log(0)", "loose.in": "3 0 1", "bad.in": "4 0 -1" });
  const result = shark(["judge", "fireball", ...args], { cwd });
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
  expect(readFileSync(join(cwd, "a.js"), "utf8")).toBe("console.log(0)");
});
