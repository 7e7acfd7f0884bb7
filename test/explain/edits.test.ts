import { expect, test } from "vitest";
import { applyChanges } from "../../src/core/trials.ts";
import { bundledWasm } from "../../src/source/bundled-wasm.ts";
import { listEdits } from "../../src/source/edits/index.ts";
import { parse } from "../../src/source/parse.ts";

const SOURCES = {
  python: `rows = [[0] * 3] * 3
seen = [[False] * 3 for _ in range(3)]
for x, y in queue:
\tnx = x + dx  # down
\tny = y + dy
\tif 0 <= nx < 3 and not seen[nx][ny]:
\t\tseen[x][y] = True
\t\tfor x in range(3):
\t\t\tprint(x)
\ttotal = rows[nx][ny]
\tif total: break
queue.pop()
ways = [(0, 1), (1, 0), (0, -1)]
def best():
	return 0
found = best()
if not found: pass`,
  cpp: `#include <cstring>
int n, cells[50], mark[9][9];
int main() {
  for (int i = 0; i < n; i++)
    mark[i][0] = (i - 5) % n;
  if (n > 1) cells[n] += n;
  if (n > 2) n--;
}
`,
  java: `class A {
  static int count;
  static void f(int[][] a, int[][] b) {
    int count = 0;
    a = b;
    for (int i = 0; i < q.size(); i++)
    if (i > count) {
      q.pop();
    }
  }
}
`,
  javascript: `const [a, b] = [1, 2];
let half = a / b;
const dx = [-1, 0, 1, 1, 0];
let moved = 0;
for (const d of dx) {
  half += d;
}
`,
};

async function copiesOf(language) {
  const text = SOURCES[language];
  const edits = await listEdits({ language, fileName: "a", text }, bundledWasm);
  return edits.map(({ line, changes }) => ({ line, text: applyChanges(text, changes) }));
}

test.each([
  ["python", 1, "[[0] * 3] * 3", "[[0] * 3 for _ in range(3)]"],
  ["python", 4, "\tnx = x + dx  # down\n\tny = y + dy\n", "\tny = y + dy\n\tnx = x + dx\n"],
  ["python", 4, "x + dx  # down\n\tny = y + dy", "x - dx  # down\n\tny = y - dy"],
  ["python", 6, "not seen[nx][ny]:", "not seen[nx][ny] and rows[nx][ny] != 0:"],
  ["python", 7, "seen[x][y]", "seen[nx][ny]"],
  ["python", 8, "x in range(3):\n\t\t\tprint(x)", "x_inner in range(3):\n\t\t\tprint(x_inner)"],
  ["python", 10, "\ttotal = rows", "\t\ttotal = rows"],
  ["python", 11, "break", "pass"],
  ["cpp", 2, "cells[50]", "cells[(50 * 50)]"],
  ["cpp", 5, "(i - 5) % n", "((i - 5) % n + n) % n"],
  [
    "cpp",
    5,
    "mark[i][0] = (i - 5) % n;",
    "{ memset(mark, 0, sizeof(mark)); mark[i][0] = (i - 5) % n; }",
  ],
  ["cpp", 7, "if (n > 2)", "else if (n > 2)"],
  ["cpp", 4, "i = 0; i < n; i++", "i = n - 1; i >= 0; i--"],
  ["java", 6, "i = 0; i < q.size();", "i = 0, iEnd = q.size(); i < iEnd;"],
  ["java", 8, "      q.pop();\n", "      q.pop();\n      count = i;\n"],
  ["python", 12, "pop()", "pop(0)"],
  ["python", 13, "(0, 1), (1, 0), (0, -1)", "(1, 0), (0, 1), (-1, 0)"],
  ["python", 17, "0\nfound = best()\nif not found", "None\nfound = best()\nif found is None"],
  ["javascript", 6, "+= d;\n", "+= d;\n  moved += 1;\n"],
  ["javascript", 3, "1, 1, 0", "1, 0"],
  ["java", 4, "int count = 0", "count = 0"],
  [
    "java",
    5,
    "= b",
    "= java.util.Arrays.stream(b).map(row_ -> row_.clone()).toArray(int[][]::new)",
  ],
  ["javascript", 1, "[a, b]", "[b, a]"],
  ["javascript", 2, "a / b", "Math.floor(a / b)"],
])("%s, line %i: %j becomes %j", async (language, line, before, after) => {
  expect(SOURCES[language]).toContain(before);
  const text = SOURCES[language].replace(before, after);
  expect(await copiesOf(language)).toContainEqual({ line, text });
});

test("two loops whose heads are the same word for word are changed together", async () => {
  const loop = (name, last) => `for i in range(1, ${last}):\n  ${name}[i] = i\n`;
  const program = (last) => `n = 5\n${loop("a", last)}${loop("b", "k - 1")}${loop("c", last)}`;
  const text = program("n - 1");
  const edits = await listEdits({ language: "python", fileName: "a", text }, bundledWasm);
  expect(edits.map(({ changes }) => applyChanges(text, changes))).toContain(program("n"));
});

test("no edit in C++ uses a name before its declaration, or returns a sum as a reference", async () => {
  const text = `int a[9], n;
void fill() { for (int i = 0; i < n; i++) if (n - i > 2) a[i] = i; }
int& at(int i) { return a[i]; }
int main() { for (int i = 0; i < n; i++) if (at(i) == 0) n--; }
`;
  const edits = await listEdits({ language: "cpp", fileName: "a", text }, bundledWasm);
  const copies = edits.map(({ changes }) => applyChanges(text, changes));
  expect(copies.length).toBeGreaterThan(100);
  expect(copies.filter((copy) => /void fill.*\bat\(|abs\(|return a\[i\] [-+]/.test(copy))).toEqual(
    [],
  );
});

test.each(Object.keys(SOURCES))(
  "every edit in %s changes the source, and parses",
  async (language) => {
    const broken = [];
    for (const { text } of await copiesOf(language)) {
      const { hasError } = await parse({ language, text }, bundledWasm);
      if (hasError || text === SOURCES[language]) broken.push(text);
    }
    expect(broken).toEqual([]);
  },
);
