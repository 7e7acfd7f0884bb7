/** Drives the page, for its tests, its benchmark and the pictures in the docs. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";

/** The browser that `CHROMIUM` names, or one on the PATH. The headless shell takes half the CPU time. */
export function findChromium(names = ["chromium-headless-shell", "chromium"]): string | undefined {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env["CHROMIUM"] ?? onPath.find((path) => existsSync(path));
}

/** The headless shell dies of a wild address in WebAssembly, which edited copies of C++ often have. */
export const FOR_WEBASSEMBLY = ["chromium"];

export function launchChromium(names?: string[]): Promise<Browser> {
  const executablePath = findChromium(names);
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to a Chrome's path");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

/** Waits until the board is drawn and its timeline is complete. */
export async function settled(page: Page): Promise<void> {
  await page.waitForSelector("main:not(:has([aria-busy=true])) canvas", { timeout: 170_000 });
}

/** Opens the share dialog, and returns the file that it saves in this format. */
export async function exported(page: Page, format: "PNG" | "SVG" | "GIF"): Promise<Buffer> {
  if (!(await page.isVisible("dialog"))) await page.click(".controls button.share");
  await page.selectOption("dialog select", format.toLowerCase());
  const saving = page.waitForEvent("download", { timeout: 170_000 });
  await page.click(`dialog button:has-text("${format}")`);
  const file = Buffer.concat(await (await (await saving).createReadStream()).toArray());
  await page.keyboard.press("Escape");
  await page.waitForSelector("dialog", { state: "detached" });
  return file;
}
