/** Experiments from end to end, on inputs and answers alone. No test runs out of time for them. */
import { describe, expect, test } from "vitest";
import { range } from "../../src/core/lists.ts";
import { seeded } from "../../src/core/random.ts";
import { Examiner } from "../../src/explain/experiments/attempts.ts";
import { judge } from "../../src/judge/index.ts";
import { copiesOf, inspect } from "../../src/run/process/inspect.ts";
import { LIMITS, programOf, saved } from "../run/support.ts";
import { lacks } from "../support/tools.ts";

// On a ring, each pile moves by its size. Piles of 5 or more score half their size, and go.
function answerTo(piles, steps) {
  let score = 0;
  for (let step = 0; step < steps; step++) {
    const moved = piles.map(() => 0);
    piles.forEach((pile, at) => (moved[(at + pile) % piles.length] += pile));
    for (const pile of moved) score += pile >= 5 ? pile >> 1 : 0;
    piles = moved.map((pile) => (pile >= 5 ? 0 : pile));
  }
  return `${score} ${Math.max(...piles)}`;
}

function caseOf(seed) {
  const random = seeded(seed);
  const piles = range(1, random.int(1, 7)).map(() => random.int(0, 6));
  const steps = random.int(1, 4);
  return {
    input: `${piles.length} ${steps}\n${piles.join(" ")}\n`,
    expected: answerTo(piles, steps),
  };
}

const PYTHON = `n, k = map(int, input().split())
a = list(map(int, input().split()))
score = 0
for step in range(k):
    b = [0] * n
    for i in range(n):
        j = (i + a[i]) % n
        b[j] += a[i]
    for i in range(n):
        if b[i] >= 5:
            score += b[i] // 2  # half
            b[i] = 0
    a = b
best = 0
for x in a:
    if x > best:
        best = x
print(score, best)
`;

/** `moved` is not cleared. */
const BODY = `
  for (int step = 0; step < k; step++) {
    for (int i = 0; i < n; i++) moved[(i + a[i]) % n] += a[i];
    for (int i = 0; i < n; i++) {
      a[i] = moved[i] >= 5 ? 0 : moved[i];
      if (moved[i] >= 5) score += moved[i] / 2;
    }
  }
  for (int i = 0; i < n; i++) if (a[i] > best) best = a[i];
`;
const C = `#include <stdio.h>
int n, k, score, best, a[9], moved[9];
int main() { scanf("%d %d", &n, &k); for (int i = 0; i < n; i++) scanf("%d", &a[i]);${BODY}  printf("%d %d\\n", score, best);
}
`;
const UNCLEARED = {
  "a.c": C,
  "a.cpp": C,
  "Main.java": `public class Main { public static void main(String[] args) {
  var in = new java.util.Scanner(System.in); int n = in.nextInt(), k = in.nextInt(), score = 0, best = 0;
  int[] a = new int[n], moved = new int[n]; for (int i = 0; i < n; i++) a[i] = in.nextInt();${BODY}  System.out.println(score + " " + best);
}}
`,
  "a.js": `const [n, k, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
let score = 0, best = 0;
let moved = Array(n).fill(0);${BODY.replaceAll("int ", "let ").replace("/ 2", ">> 1")}console.log(score, best);
`,
};

async function judged(
  fileName,
  text,
  { fresh = () => range(100, 115).map(caseOf), ...options } = {},
) {
  const program = await programOf(
    { source: saved(fileName, text) },
    { cold: fileName.endsWith(".cpp") },
  );
  const tests = (isFresh) =>
    [...range(1, 25).map(caseOf), ...(isFresh ? fresh() : [])].map((each, at) => ({
      name: `case-${at}`,
      description: { en: "", ko: "" },
      load: async () => each,
    }));
  const { failures, mend } = await judge({ reference: null, tests }, program.run, {
    limits: LIMITS,
    runWarm: program.runWarm,
    jobs: 2,
    probe: inspect(program),
    copies: copiesOf(program, 2),
    explainMs: 1e7,
    ...options,
  });
  const { suspects = [], note = null, values = [] } = failures[0].pinpointing ?? {};
  return { suspects, lines: suspects.map(({ line }) => line), note, values, mend };
}

function python(...replacements) {
  return replacements.reduce((text, [right, wrong]) => {
    expect(text).toContain(right);
    return text.replace(right, wrong);
  }, PYTHON);
}

describe.skipIf(lacks("python3"))("in Python", () => {
  test("a mend changes the faulty line alone, and the line's values are those that go wrong", async () => {
    const { suspects, values, mend } = await judged("a.py", python([">= 5", "> 5"]));
    expect(mend).toMatchObject({ source: PYTHON, lines: [10] });
    expect(mend.inputs).toBeGreaterThan(35);
    expect(suspects[0]).toMatchObject({
      line: 10,
      evidence: { en: "A change to this line makes every test pass." },
    });
    expect(
      suspects
        .slice(1)
        .map(({ evidence }) => evidence.en)
        .join(),
    ).not.toContain("every test");
    expect(values).toContainEqual(["b[i]", "5"]);
  });

  test("two faults get one mend", async () => {
    const { mend } = await judged("a.py", python(["b[j] +=", "b[j] ="], ["// 2", "// 3"]));
    expect(mend).toMatchObject({ source: PYTHON, lines: [8, 11] });
  });

  test("the faulty line is first for 4 of 6 programs, and among five for 5", async () => {
    // No single edit undoes the first three.
    const faults = [
      [[11], ["b[i] // 2", "(2 if b[i] < 7 else 3)"]],
      [[7], ["(i + a[i]) % n", "min(i + a[i], 2 * n - 1) % n"]],
      [[10], ["b[i] >= 5", "b[i] in (5, 6, 7, 8)"]],
      [[12], ["            b[i] = 0", "        b[i] = 0"]],
      [
        [11, 12],
        ["            b[i] = 0\n", ""],
      ],
      [[6], ["in range(n):\n        j", "in range(1, n):\n        j"]],
    ];
    const places = [];
    for (const [faulty, replacement] of faults) {
      const { lines } = await judged("a.py", python(replacement));
      expect(lines.length).toBeLessThanOrEqual(5);
      places.push(lines.findIndex((line) => faulty.includes(line)) + 1);
    }
    expect(places.filter((place) => place === 1).length, places.join()).toBeGreaterThanOrEqual(4);
    expect(places.filter((place) => place > 0).length, places.join()).toBeGreaterThanOrEqual(5);
  });

  test("an edit that mends every known input is no mend if a fresh one fails it", async () => {
    const fresh = () => [{ input: "1 1\n1\n", expected: "no program prints this" }];
    const { suspects, mend } = await judged("a.py", python([">= 5", "> 5"]), { fresh });
    expect(mend).toBeNull();
    expect(suspects[0].line).toBe(10);
    expect(suspects[0].evidence.en).toMatch(/^A change to this line mends \d+ of \d+ failing/);
  });

  test("a program that can delete files gets no experiments, and is told why", async () => {
    const text = `import os\n${python([">= 5", "> 5"])}if n < 0: os.remove("x")\n`;
    const { note, mend } = await judged("a.py", text);
    expect(mend).toBeNull();
    expect(note.en).toContain("No experiments were made");
  });

  test("no more probed copies run at a time than there are cores", async () => {
    const text = python([">= 5", "> 5"]);
    const probed = await inspect(await programOf({ source: saved("a.py", text) }))();
    let [running, most] = [0, 0];
    const run = (...given) => {
      most = Math.max(most, ++running);
      return probed.run(...given).finally(() => running--);
    };
    await judged("a.py", text, { probe: async () => ({ ...probed, run }) });
    expect(most).toBe(2);
  });

  test("no time, no experiments", async () => {
    const copies = { openTrials: () => expect.unreachable() };
    expect(
      (await judged("a.py", python([">= 5", "> 5"]), { explainMs: 0, copies })).mend,
    ).toBeNull();
  });

  test("a stop keeps what is known", async () => {
    const stop = new AbortController();
    const program = await programOf({ source: saved("a.py", python([">= 5", "> 5"])) });
    const copies = copiesOf(program, 2);
    // The user stops it just as the first mend is to be judged.
    const buildCopy = () => (stop.abort(), new Promise(() => {}));
    const options = { signal: stop.signal, copies: { ...copies, buildCopy } };
    const { lines, note, mend } = await judged("a.py", program.source.text, options);
    expect([lines[0], note.en, mend]).toEqual([10, "The experiments were stopped early.", null]);
  });
});

test("an input that a mend fails joins the others, unless it is large", async () => {
  const examiner = new Examiner([], {
    original: async () => ({ ending: "crash", stdout: "", ms: 0 }),
  });
  for (const work of [300, 600_000]) await examiner.learn({ input: String(work), work }, []);
  expect(examiner.examples).toMatchObject([{ input: "300", fault: 0 }]);
});

const TOOLS = { "a.c": "gcc", "a.cpp": "g++", "Main.java": "javac", "a.js": "node" };

for (const [fileName, text] of Object.entries(UNCLEARED)) {
  test.skipIf(lacks(TOOLS[fileName]))(`a missing reset is added to ${fileName}`, async () => {
    const { lines, mend } = await judged(fileName, text);
    const added = mend.source.split("\n").filter((line) => !text.split("\n").includes(line));
    expect(added).toEqual([expect.stringMatching(/^ {4,6}\S*\bmoved\b.*;$|^ {4}\w*memset\(moved/)]);
    expect(lines[0]).toBe(mend.lines[0]);
    expect([5, 6, 7, 8, 9]).toContain(lines[0]);
  });
}

test.skipIf(lacks("gcc"))("a short array is mended where only the real build fails", async () => {
  // It stands for a bad index that happens to do no harm in a copy.
  const text = C.replace("a[9], ", "a[9];\nint seen[4], ")
    .replace("step++) {", "step++) {\n    for (int i = 0; i < n; i++) moved[i] = 0;")
    .replace(
      '  printf("',
      '  seen[n] = 1;\n#ifdef __OPTIMIZE__\n  if (n >= sizeof seen / sizeof *seen) best = -1;\n#endif\n  printf("',
    );
  const { lines, mend, note } = await judged("a.c", text);
  expect([lines[0], mend?.lines, note]).toEqual([3, [3], null]);
});
