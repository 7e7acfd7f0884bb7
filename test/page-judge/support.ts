import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect } from "vitest";
import { findChromium, launchChromium } from "../../scripts/browser.ts";
import { chooseProblem, openSource, resultShown } from "../../scripts/judge-tab.ts";
import { lacks } from "../support/tools.ts";
import { HEAD_ON } from "../web/support.ts";

export const WRONG_PYTHON = readFileSync("examples/blizzard-wrong.py", "utf8");
/** It leaves the rest of the board as it was. */
export const WRONG_PYTHON_LINE = "board[r][c] = marble";
export const RIGHT_JAVASCRIPT = readFileSync(
  "eval/accuracy/programs/blizzard/run-lengths.js",
  "utf8",
);

/** Like `describe`, with one tab for all the tests in it, since a runtime takes seconds to start. */
export function inOneTab(name, address, tests) {
  describe.skipIf(lacks(findChromium() ?? "chromium"))(name, () => {
    const tab = { errors: [] };
    beforeAll(async () => {
      tab.browser = await launchChromium();
      const context = await tab.browser.newContext({ locale: "en-US", reducedMotion: "reduce" });
      tab.page = await context.newPage();
      tab.page.setDefaultTimeout(120_000);
      tab.page.on("pageerror", (error) => tab.errors.push(error.stack));
      await tab.page.goto(await address());
    });
    afterAll(async () => {
      await tab.browser.close();
      expect(tab.errors).toEqual([]);
    });
    tests(tab);
  });
}

/** Runs a source on a Fireball input whose answer is 16. */
export async function runOnce(page, name, code, input = HEAD_ON) {
  await chooseProblem(page, 20056);
  await openSource(page, name, code);
  await page.$eval(".own-input", (details) => (details.open = true));
  await page.fill("#own-input", input);
  await page.click(".own-input .row button");
  // Experiments add nothing to what these runs are about.
  await page.waitForSelector(".progress:has-text('Trying edits'), .status[aria-busy=false]");
  await page.evaluate("document.querySelector('.stop')?.click()");
  return resultShown(page);
}

export const markedLines = (page) => page.locator(".cm-line.suspect").allTextContents();

export const SAME = "Same answer on this input";
