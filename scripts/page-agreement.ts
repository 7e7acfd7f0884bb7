// Judges solutions with the command and in the site, and counts where the two disagree.
// Usage, after `npm run build` and `npm run site`: node --import ./scripts/register.js scripts/page-agreement.ts FILE...
// Each file lies somewhere below a folder that is named for its problem, such as `blizzard`.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { problems } from "../src/problems/index.ts";
import { FOR_WEBASSEMBLY, launchChromium } from "./browser.ts";
import { chooseProblem, serveSite, submit } from "./judge-tab.ts";

const files = process.argv.slice(2);
const [browser, site] = [await launchChromium(FOR_WEBASSEMBLY), await serveSite()];
const page = await browser.newPage({ locale: "en-US" });
await page.goto(site.url);

const count = { agree: 0, "no verdict": 0, DISAGREE: 0 };
for (const file of files) {
  const { id, number } = problems.find((problem) => file.split(/[\\/]/).includes(problem.id))!;
  const command = ["dist/cli/shark.cjs", "judge", id, file, "--json"];
  const { stdout } = spawnSync(process.execPath, command, { encoding: "utf8", maxBuffer: 1 << 28 });
  const { verdict } = JSON.parse(stdout) as { verdict: string };
  await chooseProblem(page, number ?? id);
  const shown = await submit(page, basename(file), readFileSync(file));
  const isSame = (shown.verdict === "Accepted") === (verdict === "AC");
  const hasNone = ["No verdict", ""].includes(shown.verdict);
  const kind = hasNone ? "no verdict" : isSame ? "agree" : "DISAGREE";
  count[kind]++;
  console.log([kind, verdict, shown.verdict, file].join("\t"));
  if (kind !== "agree") console.log(shown.text.replaceAll("\n", " "));
}
await browser.close();
site.close();
console.log(`${files.length} solutions:`, count);
process.exitCode = count.DISAGREE > 0 ? 1 : 0;
