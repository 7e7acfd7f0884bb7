import { describe, expect, it } from "vitest";
import { readSanitizerReport } from "../../src/run/process/sanitize-report.ts";
import { checkMemory } from "../../src/run/process/sanitize.ts";
import { programOf, saved } from "../run/support.ts";
import { lacks } from "../support/tools.ts";

// One build serves every case: the input picks the line that runs.
const FAULTS = `#include <cstdio>
#include <vector>
int grid[5][5], line[8], *nowhere;
int forgets(int k) { if (k < 0) return 1; }
void clear(int *from, int *to) { while (from != to) *from++ = 0; }
int main() {
  int k; scanf("%d", &k);
  std::vector<int> v(3), none; int *p = line;
  if (k == 1) line[k + 7] = 1;
  if (k == 2) k = grid[1][-k];
  if (k == 3) p[k + 5] = 1;
  if (k == 4) v[k] = 1;
  if (k == 5) k = none.back();
  if (k == 6) { int &first = v[0]; v.resize(99); k = first; }
  if (k == 7) forgets(k);
  if (k == 8) *nowhere = 1;
  if (k == 9) { new int[9]; delete new int[2]; }
  if (k == 10) for (int i = 0; i < 99; i++) k = k * 31 + i;
  if (k == 11) clear(&grid[0][0], &grid[5][0]);
  if (k == 12) clear(&v[0], &v[3]);
  if (k == 13) throw k;
}`;

async function faultsOf(check) {
  const found = [];
  for (let k = 0; k <= 13; k++) {
    const fault = await check(`${k}\n`);
    if (fault) found.push(`${k}, line ${fault.line}: ${fault.message.en}`);
  }
  return found;
}

describe("memory checks", () => {
  it.skipIf(lacks("g++"))("finds each fault with its line, and nothing harmless", async () => {
    const check = checkMemory(await programOf({ source: saved("내 풀이.cpp", FAULTS) }));
    expect(await faultsOf(check)).toEqual([
      "1, line 9: Index 8 is outside an array of length 8.",
      "2, line 10: Index -2 is outside an array of length 5.",
      "3, line 11: It writes outside an array.",
      "4, line 12: An index is outside the size of a container.",
      "5, line 13: It reads or removes an element of an empty container.",
      expect.stringMatching(/^6, line 14: It uses memory that is gone/),
      "7, line 4: A function that should return a value ends without `return`.",
      "8, line 16: It uses an address outside its own memory.",
    ]);
  });

  it.skipIf(lacks("gcc"))("does not call a check clean that never started", async () => {
    const text = "int a[2], k = 2; int main() { a[k] = 1; }";
    const { source, buildCopy } = await programOf({ source: saved("a.c", text) });
    const hung = { run: async () => ({ overTime: true, report: "", stderr: "" }) };
    const hanging = async (copy) => (/-fsanitize/.test(copy.flags.join()) ? hung : buildCopy(copy));
    expect(await checkMemory({ source, buildCopy: hanging })("")).toMatchObject({ line: 1 });
    const refusing = async () => ({ compileError: "no" });
    await expect(checkMemory({ source, buildCopy: refusing })("")).rejects.toThrow(
      "checks indexes",
    );
  });

  it.skipIf(lacks("g++"))("checks the indexes itself where there are no sanitizers", async () => {
    const { source, buildCopy } = await programOf({ source: saved("a.cpp", FAULTS) });
    const likeMinGw = async (copy) =>
      copy.flags.join().includes("-fsanitize") ? { compileError: "no -lasan" } : buildCopy(copy);
    expect(await faultsOf(checkMemory({ source, buildCopy: likeMinGw }))).toEqual([
      "1, line 9: Index 8 is outside an array of length 8.",
      "2, line 10: Index -2 is outside an array of length 5.",
      "4, line 12: Index 4 is outside an array of length 3.",
    ]);
  });

  it.skipIf(lacks("gcc"))("checks C, and names the array", async () => {
    const text = "#include <string.h>\nint a[4], n = 5;\nint main() {\nmemset(a, 0, 4 * n); }";
    const check = checkMemory(await programOf({ source: saved("a.c", text) }));
    expect(await check("")).toEqual({
      line: 4,
      message: { en: "It writes outside the array `a`.", ko: "`a` 배열의 범위 밖에 값을 씁니다." },
    });
  });

  it("names the nearer of two arrays that a stray write lies between", () => {
    const report = `==1==ERROR: AddressSanitizer: global-buffer-overflow
WRITE of size 4
#0 a.c:1
0x1 is located 40 bytes to the left of global variable 'wet'
0x1 is located 0 bytes to the right of global variable 'cloud'`;
    const source = { language: "c", fileName: "a.c", text: "if (!wet[i]) cloud[n++] = i;" };
    expect(readSanitizerReport(report, source).message.en).toContain("`cloud`");
  });

  it("has nothing to check in other languages", async () => {
    expect(checkMemory(await programOf({ source: saved("a.js", "") }))).toBeNull();
  });

  it.each([
    "==1==Shadow memory range interleaves with an existing memory mapping. ASan cannot proceed",
    "AddressSanitizer:DEADLYSIGNAL\nAddressSanitizer:DEADLYSIGNAL\n",
    "==1==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n#0 <null>:0\n",
    "==1==ERROR: AddressSanitizer: stack-overflow on address 0x7f\n#0 a.c:1\n",
    "==1==ERROR: AddressSanitizer failed to allocate 0xdfff0001000 bytes",
  ])("does not blame the program for %j", (stderr) => {
    expect(readSanitizerReport(stderr, { language: "c", fileName: "a.c", text: "" })).toBeNull();
  });
});
