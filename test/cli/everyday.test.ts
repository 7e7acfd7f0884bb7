/** What a learner does dozens of times: no problem's name, one input, and a watched file. */
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { changes } from "../../src/cli/judging/watch.ts";
import { problemInPath } from "../../src/cli/judging/which-problem.ts";
import { shark } from "../support/shark.ts";
import { folderWith, objectsOf, rainSolution, start } from "./support.ts";

const INPUT = "2 1\n5 5\n5 5\n1 2\n";
const DRIES = "3 1\n4 0 0\n0 0 0\n0 0 0\n1 3\n";

describe("the problem", () => {
  it.each([
    ["/w/BOJ_21611.java", "blizzard", true],
    [`/w/${"마법사 상어와 파이어스톰".normalize("NFD")}/Main.java`, "firestorm", true],
    ["/w/20056/main copy.py", "fireball", true],
    ["/tornado/rain.py", "rain", true],
    ["/w/main_copy.py", "copy", false],
    ["/w/main - Copy.py", undefined, undefined],
    ["/rain/main.py", "rain", false],
    ["/w/KimRain (1).py", "rain", false],
    ["/w/Kim_21610_assignsubmission_file/a.py", undefined, undefined],
    ["/training/1200567.py", undefined, undefined],
  ])("in %s is %s", (path, id, isSure) => {
    const guess = problemInPath(path);
    expect([guess?.problem.id, guess?.isSure]).toEqual([id, isSure]);
  });

  it("is the one whose examples it answers, whatever a word in the path suggests", () => {
    const cwd = folderWith({ "main_copy.js": rainSolution(), "a.in": INPUT });
    const result = shark(["judge", "main_copy.js", "--input", "a.in", "--json"], { cwd });
    expect(objectsOf(result)).toMatchObject([{ problem: "rain", verdict: "AC" }]);
  });

  it("is the one whose number the source holds, where its answers tell nothing", () => {
    const cwd = folderWith({ "a.js": "// acmicpc.net/problem/21610\nconsole.log(" });
    const result = shark(["judge", "a.js", "--json"], { cwd });
    expect(objectsOf(result)).toMatchObject([{ problem: "rain", verdict: "CE" }]);
  });

  it("is asked for where nothing tells", () => {
    const result = shark(["judge", "a.js"], { cwd: folderWith({ "a.js": "" }) });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("which problem") });
  });
});

it("--input shows both answers, the prints and the line", () => {
  const cwd = folderWith({ "a.js": `console.error("my note");${rainSolution(1)}` });
  const { status, stdout } = shark(["judge", "rain", "a.js", "--input", "-", "--explain=0"], {
    cwd,
    input: DRIES,
  });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Right answer +11\nYour output +12\n +my note\n[^]*a\.js:\d+/);

  const [, task] = /```json\n([^]*?)```/.exec(readFileSync("docs/editors.md", "utf8"));
  const { regexp } = JSON.parse(task).tasks[0].problemMatcher.pattern;
  const linked = [...stdout.matchAll(new RegExp(regexp, "gm"))].map(([, ...parts]) => parts);
  expect(linked).toEqual([["a.js", "19", "Look at this line first."]]);
});

it("--input and --tests read several cases in one file", () => {
  const cwd = folderWith({
    "a.js": rainSolution(1),
    "b.js": rainSolution(),
    "two.in": `2\n${DRIES}${INPUT}`,
    "two.out": "#1 11\n#2 0\n",
  });
  const wrong = shark(["judge", "rain", "a.js", "--input", "two.in", "--explain=0"], { cwd });
  expect(wrong.stdout).toContain(`Input\n${DRIES}\nRight answer  11\n`);
  const right = shark(["judge", "rain", "b.js", "--tests", "two.in", "--search=0"], { cwd });
  expect(right).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/but the answer is 11 \d+/),
  });
});

it("keeps its status when the reader of its report leaves", async () => {
  const { child, closed } = start(
    ["judge", "rain", "a.js", "--explain=0"],
    folderWith({ "a.js": "" }),
  );
  child.stdout.destroy();
  expect(await closed).toEqual([1, null]);
});

it("--watch tries the last counterexample first, and says what is fixed", async () => {
  const cwd = folderWith({ "21610.js": rainSolution(1) });
  const path = join(cwd, "21610.js");
  const { until } = start(["judge", "21610.js", "--watch", "--search", "0", "--explain=0"], cwd);
  const report = await until(/Waiting/);
  expect(report).toMatch(/^21610\.js: Wrong answer on a test\. Looking[^]*── Counterexample/);

  // This judging would not end for minutes, so the next report shows that it was dropped.
  writeFileSync(path, `${rainSolution(1)}if (n > 9) for (;;);`);
  expect(await until(/fails/)).toContain("The last counterexample still fails");

  writeFileSync(`${path}.tmp`, rainSolution());
  renameSync(`${path}.tmp`, path);
  const mended = await until(/passes[^]*Waiting/);
  expect(mended).toMatch(/The last counterexample passes\.\n21610\.js: Accepted/);
  expect(mended).not.toContain("New:");
});

it("--watch calls a named mistake fixed only once its counterexample passes", () => {
  const named = { mistake: "slip", title: { en: "A slip" }, verdict: "WA", input: "1" };
  const unnamed = { mistake: null, verdict: "RE", input: "2" };
  const said = (...passing) =>
    changes({ findings: [named] }, { findings: [unnamed] }, new Set(passing)).map(({ en }) => en);
  expect(said("1")).toEqual(["Fixed: A slip", "New: another counterexample"]);
  expect(said()).toEqual(["New: another counterexample"]);
});
