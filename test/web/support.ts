import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findChromium, launchChromium, settled } from "../../scripts/browser.ts";
import { pageWith } from "../../src/cli/page.ts";
import { scratchFolder } from "../support/shark.ts";
import { lacks } from "../support/tools.ts";

export { exported, settled } from "../../scripts/browser.ts";

export const PAGE = pathToFileURL("dist/page.html").href;
/** Two fireballs that meet in (3, 5) after crossing the left edge: 14 + 9 becomes 4 × 4. */
export const HEAD_ON = "5 2 2\n3 2 14 2 6\n3 4 9 1 2\n";

let browser;

/** Like `describe`, with one browser for all the tests in it. */
export function inBrowser(name, tests) {
  describe.skipIf(lacks(findChromium() ?? "chromium"))(name, () => {
    beforeAll(async () => void (browser = await launchChromium()));
    afterAll(() => browser.close());
    tests();
  });
}

export function pageFile(data) {
  const path = join(scratchFolder(), "page.html");
  writeFileSync(path, pageWith({ problem: "fireball", language: "en", ...data }));
  return pathToFileURL(path).href;
}

/** Opens a page, paused unless told otherwise. The test fails if it logs anything or uses the network. */
export async function open(url = PAGE, options = {}) {
  const page = await browser.newPage({ locale: "en-US", reducedMotion: "reduce", ...options });
  const complaints = [];
  page.setDefaultTimeout(60_000);
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => {
    if (!/^(file|blob|data):/.test(request.url())) complaints.push(request.url());
  });
  onTestFinished(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(url);
  await settled(page);
  return page;
}

/** An assertion on an element's text that waits for the page. */
export const textOf = (page, selector) =>
  expect.poll(() => page.locator(selector).first().textContent(), { timeout: 60_000 });

export const momentOf = (page) =>
  expect.poll(() => page.getAttribute(".timeline input", "aria-valuetext"), { timeout: 60_000 });

export const inputOf = (page) => expect.poll(() => page.inputValue("#input"), { timeout: 60_000 });

export const pixelsOf = (page) =>
  page.$$eval("canvas", (all) => all.map((each) => each.toDataURL()));

/** The position of a cell on the canvas of a whole board with this many columns. */
export async function spotOf(page, side, row, column) {
  const { width, height } = await page.locator("canvas").first().boundingBox();
  const cell = (width - 24) / side;
  const back = (number) => 4 + (side - number + 0.5) * cell;
  return { position: { x: width - back(column), y: height - back(row) } };
}

export function paste(page, selector, text) {
  return page.$eval(
    selector,
    (area, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      area.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    text,
  );
}

export async function axeViolations(page) {
  await page.evaluate(
    readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
  );
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
  );
}
