import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findChromium, launchChromium } from "../../scripts/browser.ts";
import { pageWith } from "../../src/cli/page.ts";
import { loadParts } from "../../src/web/parts.ts";
import { offered } from "../../src/web/problems.ts";
import { scratchFolder } from "../support/shark.ts";
import { lacks } from "../support/tools.ts";

export { chooseProblem } from "../../scripts/judge-tab.ts";
export { exported, settled } from "../../scripts/browser.ts";

export const PAGE = pathToFileURL("dist/page.html").href;
/** Two fireballs that meet in (3, 5) after crossing the left edge: 14 + 9 becomes 4 × 4. */
export const HEAD_ON = "5 2 2\n3 2 14 2 6\n3 4 9 1 2\n";

export const LONE = "4 1 3\n1 1 7 1 2\n";
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const loadAllParts = () => Promise.all(offered.map(({ id }) => loadParts(id)));

let browser;

/** Like `describe`, with one browser for all the tests in it. */
export function inBrowser(name, tests) {
  describe.skipIf(lacks(findChromium() ?? "chromium"))(name, () => {
    beforeAll(async () => void (browser = await launchChromium()));
    afterAll(() => browser.close());
    tests();
  });
}

export function pageFile(data, path = join(scratchFolder(), "page.html")) {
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
  await page.waitForSelector("main:not(:has([aria-busy=true])) .card");
  return page;
}

/** An assertion that waits for the page. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

/** An assertion on an element's text. */
export const textOf = (page, selector) =>
  eventually(() => page.locator(selector).first().textContent());

export const momentOf = (page) =>
  eventually(() => page.getAttribute(".timeline input", "aria-valuetext"));

export const inputOf = (page) => eventually(() => page.inputValue("#input"));

export const pixelsOf = (page) =>
  page.$$eval(".board canvas", (all) => all.map((each) => each.toDataURL()));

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

export function openFile(page, content, selector = ".input [type=file]") {
  const buffer = Buffer.from(content);
  return page.setInputFiles(selector, { name: "file.txt", mimeType: "text/plain", buffer });
}

export async function drop(page, content) {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "file.txt"));
      return transfer;
    },
    [...Buffer.from(content)],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** The selectors, of those given, whose elements are not wholly on screen. */
export function offScreen(page, ...selectors) {
  return page.evaluate(
    (selectors) =>
      selectors.filter((selector) => {
        const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
        return top < 0 || bottom > innerHeight + 1;
      }),
    selectors,
  );
}

export async function axeViolations(page) {
  if (!(await page.evaluate("'axe' in window"))) {
    const path = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
    await page.evaluate(readFileSync(path, "utf8"));
  }
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
  );
}
