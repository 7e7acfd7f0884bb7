import { describe, expect, onTestFinished, test } from "vitest";
import { openTrials } from "../../src/run/trials/index.ts";
import { bundledWasm } from "../../src/source/bundled-wasm.ts";
import { wayOut } from "../../src/source/reach.ts";
import { lacks } from "../support/tools.ts";
import { programOf, saved } from "./support.ts";

// Each adds up 0 to n - 1, times a weight from a table, and keeps the total in a global.
const C = `#include <stdio.h>
#define SIZE 3
int weights[SIZE] = {1, 2, 3};
int total;
int twice(int x) { return 2 * x; }
int main() {
  int n, i = 0;
  scanf("%d", &n);
  int weight = weights[1];
  while (i < n) {
    total += i * weight;
    i += 1;
  }
  printf("%d\\n", twice(total) + SIZE);
}
`;
const PROGRAMS = {
  "a.c": C,
  "a.cpp": C,
  "A.java": `package boj;
import java.util.*;
public class A {
  static final int SIZE = 3;
  static final int[] weights = {1, 2, 3};
  static int total;
  static int twice(int x) { return 2 * x; }
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt(), i = 0;
    int weight = weights[1];
    while (i < n) {
      total += i * weight;
      i += 1;
    }
    System.out.println(twice(total) + SIZE);
    System.exit(0);
  }
}
`,
  "a.py": `import sys
SIZE = 3
weights = [1, 2, 3]
total = 0
def twice(x): return 2 * x
n, i = int(sys.stdin.readline()), 0
weight = weights[1]
while (i < n):
    total += i * weight;
    i += 1;
print(twice(total) + SIZE)
`,
  "a.js": `const SIZE = 3, weights = [1, 2, 3];
total = globalThis.total ?? 0;
const twice = (x) => 2 * x;
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  let n = Number(line), i = 0;
  const weight = weights[1];
  while (i < n) {
    total += i * weight;
    i += 1;
  }
  console.log(twice(total) + SIZE);
  process.exit();
});
`,
};

/** What to find, what to put there, and the outcome for n = 4. */
const EDITS: [string, [RegExp, string][], string][] = [
  ["the original", [], "27"],
  ["a condition", [[/<(?= n)/, "<="]], "43"],
  ["a statement", [[/\+=(?= i)/, "="]], "15"],
  ["a first value", [[/(?<=weights\[)1/, "2"]], "39"],
  ["an item of a table", [[/2(?=, 3)/, "5"]], "63"],
  ["a constant", [[/(?<=SIZE =? ?)3/, "4"]], "28"],
  ["another function", [[/2(?= \* x)/, "3"]], "39"],
  ["an added statement", [[/(?=i \+= 1)/, "total += 1; "]], "35"],
  [
    "a move",
    [
      [/(?=total \+= i)/, "i += 1; "],
      [/i \+= 1;/, ""],
    ],
    "43",
  ],
  [
    "two functions",
    [
      [/2(?= \* x)/, "3"],
      [/<(?= n)/, "<="],
    ],
    "63",
  ],
  ["an endless loop", [[/(?<=i \+= )1/, "0"]], "limit"],
  ["bad syntax", [[/(?<=total \+= )i/, "/ i"]], "uncompiled"],
];

async function trialsOf(name, text, flags: string[] = []) {
  const { source, buildCopy } = await programOf({ source: saved(name, text) });
  const trials = await openTrials({
    source,
    buildCopy: (copy) => buildCopy({ ...copy, flags: [...(copy.flags ?? []), ...flags] }),
    loadWasm: bundledWasm,
    jobs: 2,
  });
  onTestFinished(() => trials.close?.());
  return trials;
}

const changesOf = (text, edits) =>
  edits.map(([pattern, added]) => {
    const { index, 0: found } = pattern.exec(text);
    return { start: index, end: index + found.length, text: added };
  });

const outcomeOf = ([{ ending, stdout }]) => (ending === "exit" ? stdout.trim() : ending);

describe("trials", () => {
  const tools = { "a.c": "gcc", "a.cpp": "g++", "A.java": "javac", "a.py": "python3" };
  const cases = [...Object.keys(PROGRAMS).map((name) => [name, []]), ["a.c", ["-DWZS_NO_FORK"]]];
  for (const [name, flags] of cases) {
    test.skipIf(tools[name] && lacks(tools[name]))(
      `each runs as its own program: ${String([name, flags])}`,
      async () => {
        const text = PROGRAMS[name];
        const trials = await trialsOf(name, text, flags);
        const run = trials.build(EDITS.map(([, edits]) => changesOf(text, edits)));
        const outcomes = await Promise.all(
          EDITS.map(async ([what], at) => [what, outcomeOf(await run(at, [{ input: "4\n" }]))]),
        );
        expect(outcomes).toEqual(EDITS.map(([what, , outcome]) => [what, outcome]));
        expect(outcomeOf(await run(0, [{ input: "2\n" }]))).toBe("7");
        expect(trials.isSlow()).toBe(flags.length > 0);
        // A changed condition shows for n = 1, and not for n = -1.
        const tasks = ["-1", "4", "1", "4"].map((n) => ({ input: `${n}\n`, isGate: n !== "4" }));
        const printed = async (at) => (await run(at, tasks)).map(({ stdout }) => Number(stdout));
        expect(await Promise.all([1, 0].map(printed))).toEqual([
          [3, 43, 7],
          [3, 27, 3, 27],
        ]);
      },
    );
  }

  test.skipIf(lacks("python3"))(
    "a crash, a flood and a loop over a growing list each end",
    async () => {
      const text = "a = [int(input())]\npass\nprint(a[0])\n";
      const added = [
        "a[1]",
        "for x in a: a.append(x)",
        "for _ in range(10**9): print(a)",
        "a[0] += 1",
      ];
      const trials = await trialsOf("a.py", text);
      const run = trials.build(added.map((each) => changesOf(text, [[/pass/, each]])));
      const outcomes = await Promise.all(
        added.map((_, at) => run(at, [{ input: "4\n" }]).then(outcomeOf)),
      );
      expect(outcomes).toEqual(["crash", "limit", "limit", "5"]);
    },
  );

  test.skipIf(lacks("gcc"))(
    "a statement at the end of a block sees what the block declared",
    async () => {
      const text = '#include <stdio.h>\nint main() {\n  int a = 1;\n  printf("%d", a);\n}';
      const trials = await trialsOf("a.c", text);
      const edits = [
        [/int a/, "char a"],
        [/(?=\}$)/, 'printf("%d", a);'],
      ];
      const run = trials.build(edits.map((edit) => changesOf(text, [edit])));
      expect([
        outcomeOf(await run(0, [{ input: "" }])),
        outcomeOf(await run(1, [{ input: "" }])),
      ]).toEqual(["1", "11"]);
    },
  );

  test.skipIf(lacks("gcc"))("a global may have the name of a function of the library", async () => {
    const names = [
      "time",
      "index",
      "y1",
      "step",
      "link",
      "signal",
      "clock",
      "error",
      "brk",
      "stat",
    ];
    const text = `#include <stdio.h>\nint ${names.map((name) => `${name} = 1`).join()};
int main() { int n; scanf("%d", &n); printf("%d", n + ${names.join("+")}); }\n`;
    expect(await (await trialsOf("a.c", text)).original("5\n")).toMatchObject({ stdout: "15" });
  });

  test.skipIf(lacks("python3"))("a tight limit of recursion leaves the same room", async () => {
    const text =
      "import sys\nsys.setrecursionlimit(55)\nf = lambda n: n and f(n - 1)\nprint(f(50))\n";
    expect(await (await trialsOf("a.py", text)).original("")).toMatchObject({ stdout: "0\n" });
  });

  test.skipIf(lacks("g++"))("a first value of another type takes no other with it", async () => {
    const text =
      '#include <cstdio>\nstruct P { int a; } p;\nint main() {\n  int v = p.a;\n  printf("%d", v);\n}';
    const trials = await trialsOf("a.cpp", text);
    const values = ["1", "2", "3", "4", "5", "6", "p", "7"];
    const run = trials.build(values.map((value) => changesOf(text, [[/p\.a/, value]])));
    const outcomes = await Promise.all(values.map((_, at) => run(at, [{ input: "" }])));
    expect(outcomes.map(outcomeOf)).toEqual(values.with(6, "uncompiled"));
  });

  test("a program that can delete a file is told why it gets none", async () => {
    const trials = await trialsOf("a.js", 'if (false) require("fs").unlinkSync("x");');
    expect(trials.refused.en).toContain("unlinkSync");
  });
});

test.each([
  ["python", "import os\nos.remove('x')", "os.remove"],
  ["python", "from os import remove", "from os import"],
  ["python", "import sys, subprocess as s", "subprocess"],
  ["python", "open('out.txt', 'w')", "open"],
  [
    "python",
    "import sys, os\nsys.stdin = open('input.txt', 'r')\na.remove(1) # os.system",
    undefined,
  ],
  ["cpp", 'int main() { system("pause"); }', "system"],
  ["cpp", "#include <unistd.h>", "unistd.h"],
  ["cpp", 'int main() { fopen("x", "w"); }', "fopen"],
  ["cpp", "int main() { remove(name); }", "remove"],
  ["cpp", "int main() { std::ofstream f(name); }", "ofstream"],
  [
    "cpp",
    '#include <fstream>\nvoid kill(int x) {}\nint main() { freopen("a", "r", stdin); kill(1); l.remove(1); remove(a, b, 0); }',
    undefined,
  ],
  ["java", 'class A { void f() { new File("x").delete(); } }', "delete"],
  ["java", "class A { void f() { new ProcessBuilder(); } }", "ProcessBuilder"],
  [
    "java",
    "import java.net.URL; class A { PrintWriter w = new PrintWriter(System.out); }",
    undefined,
  ],
  ["javascript", 'require("node:child_process")', "child_process"],
  ["javascript", "require(name)", "require"],
  ["javascript", 'const fs = require("fs"); fs.readFileSync(0); Array.from("abc")', undefined],
])("the way out of %s: %s", (language, text, word) => {
  expect(wayOut({ language, text, fileName: "a" })).toBe(word);
});
