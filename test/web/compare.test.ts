import { expect, it } from "vitest";
import { problems } from "../../src/problems/index.ts";
import {
  axeViolations,
  HEAD_ON,
  inBrowser,
  inputOf,
  momentOf,
  open,
  pageFile,
  pixelsOf,
  settled,
  textOf,
} from "./support.ts";

const MARKUP = "</script><b id=injected>$& <!--";
const finding = {
  verdict: "WA",
  input: HEAD_ON,
  expected: "16",
  form: null,
  leadStep: null,
  remarks: [],
};
const judged = [
  { source: "right.cpp", verdict: "AC", message: null, findings: [] },
  {
    source: "wrong.py",
    verdict: "WA",
    message: null,
    findings: [
      {
        ...finding,
        actual: "20",
        form: "mass-divided-wrongly/by-four",
        remarks: [{ en: "It matched on 14 of 14 inputs.", ko: "14개 모두 일치합니다." }],
      },
      { ...finding, actual: MARKUP, leadStep: 2 },
    ],
  },
  { source: MARKUP, verdict: "CE", message: MARKUP, findings: [] },
];

inBrowser("comparing", () => {
  it("opens a verdict on its counterexample, where the runs part", async () => {
    const page = await open(pageFile({ judged }));
    await momentOf(page).toBe("step 1, split");
    await textOf(page, ".evidence").toBe(
      "Right answer16Your output20It matched on 14 of 14 inputs.",
    );
    expect(await page.locator(".panel .gauge").allTextContents()).toEqual([
      "total mass 16",
      "total mass 20",
    ]);
    expect(new Set(await pixelsOf(page)).size).toBe(2);
    await page.keyboard.press("ArrowLeft");
    await momentOf(page).toBe("step 1, merge");
    expect(new Set(await pixelsOf(page)).size).toBe(1);

    await page.click("text=no known cause");
    await momentOf(page).toBe("step 2, move");
    await textOf(page, ".actual pre").toBe(MARKUP);
    await page.click("text=Compile error");
    await textOf(page, ".brief pre").toBe(MARKUP);
    expect(await page.locator("#injected").count()).toBe(0);
    await page.click("text=wrong.py");
    await page.click("text=Open it for editing");
    await inputOf(page).toBe(HEAD_ON);
  });

  it.each(problems.map((problem) => [problem.id, problem]))(
    "shows every mistake of %s in the gallery",
    async (id, problem) => {
      const page = await open(pageFile({ problem: id }));
      await page.click(".tabs >> text=Mistakes");
      for (const [order, { title }] of (await problem.mistakes()).mistakes.entries()) {
        await page.locator(".list button").nth(order).dispatchEvent("click");
        await textOf(page, ".brief h2").toBe(title.en);
        await settled(page);
        expect(await page.locator("canvas").count()).toBe(2);
      }
    },
  );

  it("finds the first wrong board among printed ones", async () => {
    const page = await open(pageFile({ input: HEAD_ON }));
    const first = "[(3, 5, 4, 1, 0), (3, 5, 4, 1, 2), (3, 5, 4, 1, 4), (3, 5, 4, 1, 6)]";
    const second = "[(2, 5, 4, 1, 0), (3, 1, 4, 1, 2), (4, 5, 4, 1, 4), (3, 4, 4, 1, 6)]";
    await page.click("text=Your prints");
    await page.fill("#printed", "hello");
    await textOf(page, "#printed-state .notice").toContain("Print the board");
    await page.fill("#printed", `${first}\n${second}\n`);
    await textOf(page, "#printed-state .notice").toContain("All 2 boards are right");
    await page.fill("#printed", `${first}\n${second.replace("3, 1,", "3, 5,")}\n`);
    await page.getByLabel("split").check();
    await textOf(page, "#printed-state .notice").toContain("step 2, split");
    expect(new Set(await pixelsOf(page)).size).toBe(2);
    await page.click("text=Watch this moment");
    await momentOf(page).toBe("step 2, split");
  });

  it.each([
    ["light, English, wide", "en", { colorScheme: "light" }],
    [
      "dark, Korean, on a phone",
      "ko",
      { colorScheme: "dark", viewport: { width: 340, height: 700 } },
    ],
  ])("passes axe and fits the width in every view: %s", async (_, language, options) => {
    const page = await open(pageFile({ judged, language }), options);
    async function check() {
      expect(await axeViolations(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
    }
    await check();
    await page.click(".tabs button:nth-child(2)");
    await page.click(".editor button");
    await page.fill("#input", "5 x");
    await check();
    await page.click(".tabs button:nth-child(3)");
    await settled(page);
    await check();
    await page.click(".share");
    await check();
    await page.keyboard.press("Escape");
    await page.click(".tabs button:nth-child(4)");
    await check();
  });
});
