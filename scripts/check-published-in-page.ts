// Judges other people's published solutions in Chromium. They are kept outside the project.
// Usage, after `npm run build` and `npm run site`: tsx scripts/check-published-in-page.ts FOLDER
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FOR_WEBASSEMBLY, launchChromium } from "./browser.ts";
import { chooseProblem, JUDGE_PAGE, serveSite, type Shown, submit } from "./judge-tab.ts";

const published = (name: string): string =>
  readFileSync(join(process.argv[2]!, "published", name), "utf8");

const [browser, site] = [await launchChromium(FOR_WEBASSEMBLY), await serveSite()];
const page = await browser.newPage({ locale: "en-US" });

async function judged(problem: number, name: string, code = published(name)): Promise<Shown> {
  await chooseProblem(page, problem);
  const shown = await submit(page, name, code);
  console.log(`published/${name} in the page: ${shown.verdict}`);
  return shown;
}

try {
  await page.context().setOffline(true);
  await page.goto(JUDGE_PAGE);
  assert.equal((await judged(20056, "fireball.py")).verdict, "Accepted");
  const { verdict, text } = await judged(21611, "blizzard.py");
  assert.equal(verdict, "Wrong answer");
  assert.match(text, /lone marble/i);
  assert.match(text, /cleared board/i);
  for (const finding of await page.locator(".findings button").all()) {
    await finding.click();
    assert.match(await page.innerText(".suspects"), /Line \d/);
  }

  await page.context().setOffline(false);
  await page.goto(site.url);
  assert.equal((await judged(20056, "fireball.cpp")).verdict, "Accepted");
  const wrong = published("fireball.cpp").replace(/\/ ?5\b/, "/ 4 /* slip */");
  assert.equal((await judged(20056, "fireball.cpp", wrong)).verdict, "Wrong answer");
  const line = wrong.split("\n").findIndex((each) => each.includes("slip")) + 1;
  assert.match(await page.innerText(".suspects"), new RegExp(`Line ${line}\\b`));
} finally {
  await browser.close();
  site.close();
}
