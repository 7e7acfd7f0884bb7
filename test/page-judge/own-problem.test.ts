import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { submit } from "../../scripts/judge-tab.ts";
import { scratchFolder, shark } from "../support/shark.ts";
import { drop, eventually, inBrowser, open, PAGE, textOf } from "../web/support.ts";

const TITLE = "</script><b id=injected>Snow";
const SOLUTION = `const [n, k, ...rest] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
let snow = rest;
for (let step = 0; step < k; step++)
  snow = snow.map((here, at, all) => here - (here >> 1) + (at % n ? all[at - 1] >> 1 : 0));
console.log(snow.reduce((sum, each) => sum + each), Math.max(...snow));`;

inBrowser("a teacher's problem", () => {
  it("is watched and judged in its own page, and its code runs in no other", async () => {
    const cwd = scratchFolder();
    const template = readFileSync("src/kit/template.ts", "utf8");
    writeFileSync(
      join(cwd, "p.ts"),
      template.replace('title: "Drifting Snow"', `title: "${TITLE}"`),
    );
    expect(shark(["view", "./p.ts", "--judge", "-o", "p.html"], { cwd, input: "" }).status).toBe(0);
    const page = await open(pathToFileURL(join(cwd, "p.html")).href);
    await textOf(page, ".problems option:checked").toBe(TITLE);
    expect((await submit(page, "a.js", SOLUTION)).verdict).toBe("Accepted");
    await textOf(page, ".tabs").toBe("JudgeWatchYour prints");
    await page.click(".tabs >> text=Watch");
    await textOf(page, ".answer").toBe("Answer 10 / 6");
    await page.keyboard.press("End");
    await eventually(() => page.url()).toContain("at=1.blow");
    expect(await page.locator("#injected").count()).toBe(0);

    const { hash } = new URL(page.url());
    expect(hash.length).toBeLessThan(100);
    const plain = await open(PAGE + hash);
    await textOf(plain, ".trouble").toContain("teacher's own problem");
    const data = /id="data">([^<]*)/.exec(readFileSync(join(cwd, "p.html"), "utf8"))[1];
    await drop(plain, JSON.stringify({ ...JSON.parse(data), judged: [{ verdict: "AC" }] }));
    await textOf(plain, ".trouble").toContain("a problem that this page does not have");
  });
});
