import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import {
  chooseProblem,
  JUDGE_PAGE,
  openSource,
  press,
  resultShown,
  submit,
} from "../../scripts/judge-tab.ts";
import { scratchFolder, shark } from "../support/shark.ts";
import { axeViolations, eventually, HEAD_ON, LONE, textOf } from "../web/support.ts";
import { inOneTab, markedLines, RIGHT_JAVASCRIPT, runOnce, SAME } from "./support.ts";
import { WRONG_PYTHON, WRONG_PYTHON_LINE } from "./support.ts";

it("shark view --judge writes one file of under 15 MB, and the plain page stays small", () => {
  const path = join(scratchFolder(), "judge.html");
  expect(shark(["view", "--judge", "-o", path], { input: "" }).status).toBe(0);
  expect(readFileSync(path, "utf8")).toContain('id="python-pyodide.asm.wasm"');
  expect(statSync(path).size).toBeLessThan(15e6);
  expect(statSync("dist/page.html").size).toBeLessThan(450e3);
});

const TOP = `const lines = [];
const rl = require("readline").createInterface({ input: process.stdin });`;

/** Each prints 16 only if it has read its input. */
const WAYS_TO_READ = {
  "a.py": `import sys, threading
def main():
    first = open(0).readline(), open("/dev/stdin").read(), open("C:/Users/me/input.txt").read()
    print(sum(int(text[0]) for text in first) + (sys.maxsize > 2**40))
    exit()
threading.stack_size(2**27)
threading.Thread(target=main).start()`,
  "a.js": `${TOP}
const { count } = require("console");
location = require("fs").readFileSync(require("path").join(__dirname, "input.txt"), "utf8");
rl.on("line", (line) => lines.push(line) === 1 && rl.close()).on("close", () => {
  console.log("%d", 11 + Number(lines[0][0]) * (location[0] === "5"));
  process.exit();
});`,
  "a.mjs": `import * as readline from "node:readline";
import { stdin as input,
  stdout } from "process";
let count = 13;
for await (const line of readline.createInterface({ input })) count++;
stdout.write(String(count));`,
};

/** By language, as changing it ends the other's workers. */
const FAILURES = [
  ["a.py", "x = 1\nif x\n", "Compile error", "line 2"],
  ["a.js", "let x;\nlet x;\n", "Compile error", "a.js:2"],
  ["a.py", "x = []\nprint(x[1])", "Runtime error", /line 2[^]*IndexError/],
  ["a.js", "(async () => {\nawait 0; [][0][0]; })()", "Runtime error", /a\.js:2[^]*TypeError/],
  ["a.py", "while True:\n try: print('x' * 9999)\n except: pass", "Output limit exceeded", "xxx"],
  [
    "a.js",
    "for (;;) try { console.log('x'.repeat(9999)) } catch {}",
    "Output limit exceeded",
    "xx",
  ],
  ["a.py", "a = []\nwhile True: a.append([0] * 15 * 10**7)", "Memory limit exceeded", ""],
  ["a.js", "a = [];\nfor (;;) a.push(new Float64Array(5e7));", "Memory limit exceeded", ""],
  ["a.py", "print('so far')\nwhile True: pass", "Time limit exceeded", /Your output\s+so far/],
  ["a.js", "console.log('so far');\nfor (;;);", "Time limit exceeded", /Your output\s+so far/],
  ["a.js", "console.log('debug\\n16')", "Wrong answer", /right answer/],
  ["a.js", "console.log('x'.repeat(2e5))", "Wrong answer", "first 100,000 of 200,000"],
  ["a.py", "import numpy", "No verdict", "It uses numpy"],
  ["a.js", "process.stdin.pipe(process.stdout)", "No verdict", "process.stdin.pipe"],
  ["a.js", "const down = (n) => n && down(n - 1);\ndown(2e5);", "No verdict", "browser's stack"],
].sort(([one], [other]) => other.localeCompare(one));

/** The next judging gives an endless loop about a second, where it would wait five for each run. */
const shortenLimit = (page) =>
  page.evaluate(() => {
    const post = Reflect.get(Worker.prototype, "postMessage");
    Worker.prototype.postMessage = function (order) {
      if (order.name === "judge") {
        order.values[0].limits.timeMs = 300;
        Worker.prototype.postMessage = post;
      }
      post.call(this, order);
    };
  });

inOneTab(
  "judge.html, from a file and offline",
  () => JUDGE_PAGE,
  (tab) => {
    it("names and locates a fault, and keeps code and verdict out of the address", async () => {
      const { page } = tab;
      await page.context().setOffline(true);
      await chooseProblem(page, 21611);
      await openSource(page, "mine.py", WRONG_PYTHON);
      await page.click(".submit");
      // Stop keeps what is known. On a fast machine, the experiments may have ended before it.
      await page.waitForSelector(".progress:has-text('Trying edits'), .status[aria-busy=false]");
      await page.evaluate("document.querySelector('.stop')?.click()");
      const { verdict, text } = await resultShown(page);
      expect(verdict).toBe("Wrong answer");
      expect(text).toMatch(/Old marbles[^]*Line \d/);
      await eventually(() => page.locator("canvas").count()).toBe(2);
      await eventually(async () => (await markedLines(page)).join()).toContain(WRONG_PYTHON_LINE);
      expect(await axeViolations(page)).toEqual([]);
      expect(page.url().length).toBeLessThan(JUDGE_PAGE.length + 100);
      await page.context().setOffline(false);
    });

    it.each(Object.entries(WAYS_TO_READ))("gives %s its input", async (name, code) => {
      expect(await runOnce(tab.page, name, code)).toMatchObject({ verdict: SAME });
    });

    it.each(FAILURES)("%s %j: %s", async (name, code, verdict, words) => {
      if (verdict === "Time limit exceeded") await shortenLimit(tab.page);
      const shown = await runOnce(tab.page, name, code);
      expect(shown.verdict).toBe(verdict);
      expect(shown.text).toMatch(words);
    });

    it.each([
      [
        "a.js",
        `if (globalThis.seen || [].last || Math.max(1, 2) !== 2) throw "leak";
        if (require("fs").existsSync("left")) throw "leak";
        console.log(16);
        seen = Array.prototype.last = Math.max = 1;
        require("fs").writeFileSync("left", "");`,
      ],
      [
        "a.py",
        `import math, os, sys
assert math.pi > 3 and not os.path.exists("left") and sys.getrecursionlimit() < 2000
print(16)
math.pi = 3; open("left", "w"); sys.setrecursionlimit(9999); sys.stdout.close(); os.close(0)`,
      ],
    ])("leaves nothing of one run of %s for the next", async (name, code) => {
      const cases = `${HEAD_ON}\n${HEAD_ON.replace("5 2 2", "5 2 1")}`;
      const { verdict, text } = await runOnce(tab.page, name, code, cases);
      expect([verdict, text]).toEqual([SAME, expect.stringContaining("that of run 2")]);
    });

    it("gives a solution no network and no stored data, and keeps its words as text", async () => {
      let requests = 0;
      const server = createServer((_, response) => response.end(String(++requests)));
      await once(server.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => void server.close());
      const code = `const address = "http://127.0.0.1:${server.address().port}/";
        import(address).catch(() => {});
        new FontFace("f", "url(" + address + ")").load().catch(() => {});
        console.log(typeof indexedDB, typeof caches, typeof fetch, typeof navigator);
        console.log("<img src=x id=printed>");`;
      const { text } = await runOnce(tab.page, "<b id=named>.js", code);
      expect(text).toContain("undefined undefined undefined undefined\n<img src=x id=printed>");
      expect(await tab.page.locator("#printed, #named").count()).toBe(0);
      expect(await tab.page.frames()[1].evaluate("origin")).toBe("null");
      expect(requests).toBe(0);
    });

    it("gives the command for Java and for C++", async () => {
      const { page } = tab;
      await chooseProblem(page, 20057);
      await page.fill(".cm-content", "import java.util.*;\nclass Main {}");
      await textOf(page, ".use-command pre").toBe("shark judge tornado Main.java");
      expect(await page.isDisabled(".submit")).toBe(true);
      await openSource(page, "내 풀이.cpp", "int main() {}");
      await textOf(page, ".use-command pre").toBe('shark judge tornado "내 풀이.cpp"');
    });

    it("says what is wrong with an input of the learner's", async () => {
      expect((await runOnce(tab.page, "a.js", "1", "5 2")).text).toMatch(/line 1: /);
    });

    it("says when the code solves another problem, and takes it there", async () => {
      await chooseProblem(tab.page, "fireball");
      const { verdict } = await submit(tab.page, "other.js", RIGHT_JAVASCRIPT);
      expect(verdict).toBe("Solves another problem");
      await tab.page.click("text=Take this code to Wizard Shark and Blizzard");
      await textOf(tab.page, ".submit").toContain("21611");
      await textOf(tab.page, ".your-code code").toBe("other.js");
    });

    it("runs each of several cases in an input", async () => {
      const cases = `2\n${HEAD_ON}${LONE}`;
      const { text } = await runOnce(tab.page, "a.js", "console.log(16)", cases);
      expect(text).toMatch(/Right answer\s+7[^]*holds 2 cases/);
    });

    it("gives no verdict on an input that is not legal", async () => {
      const { verdict, text } = await runOnce(tab.page, "a.js", "console.log(1)", "2 0 1");
      expect(verdict).toBe("No verdict");
      expect(text).toMatch(/not legal.*line 1: /);
    });

    it("stops a judging, survives a reload during one, and keeps each problem's work", async () => {
      const { page } = tab;
      await chooseProblem(page, 21611);
      await openSource(page, "a.js", "for (;;);");
      await page.click(".submit");
      await page.waitForTimeout(1000);
      await page.click(".stop");
      await textOf(page, ".status .notice").toContain("Stopped");
      // A worker that was still in the loop would never answer.
      await Promise.allSettled(page.workers().map((worker) => worker.evaluate("1")));
      await eventually(() =>
        page.workers().filter((each) => each.url().startsWith("blob:")),
      ).toEqual([]);

      await page.click(".submit");
      await page.waitForSelector(".progress");
      await page.reload();
      await textOf(page, ".cm-content").toBe("for (;;);");
      await eventually(() => page.locator(".submissions .badge").allTextContents()).toEqual([
        "✗ Wrong answer",
      ]);
      await page.click(".submissions .list button:last-child");
      await page.click("text=Load that code");
      await eventually(async () => (await markedLines(page)).join()).toContain(WRONG_PYTHON_LINE);
      await chooseProblem(page, 20057);
      await textOf(page, ".cm-content").toBe("int main() {}");
      await chooseProblem(page, 20058);
      expect((await press(page)).text).toContain("no code to judge");
    });
  },
);
