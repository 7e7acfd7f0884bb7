import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { usualTable } from "../../src/explain/tables/difference.ts";
import { sightedShot } from "../../src/explain/sighted-shot.ts";
import { contrastsOf } from "../../src/kit/shot.ts";
import { readReport } from "../../src/report/saved.ts";
import { readVerdicts } from "../../src/web/verdicts/saved.ts";
import {
  axeViolations,
  drop,
  eventually,
  HEAD_ON,
  inBrowser,
  inputOf,
  loadAllParts,
  momentOf,
  offScreen,
  open,
  pageFile,
  pixelsOf,
  settled,
  textOf,
} from "./support.ts";

const all = await loadAllParts();
const MARKUP = "</script><b id=injected>$& <!--";
const BY_FOUR = { mistake: "mass-divided-wrongly", form: "mass-divided-wrongly/by-four" };

const sighting = (phase, line, rows, right) => ({
  moment: { step: 1, phase, round: 0 },
  variable: "balls",
  table: "fireballs",
  line,
  rows,
  right,
});
const moved = sighting(
  "move",
  2,
  [
    [3, 5, 14, 2, 6],
    [3, 5, 9, 1, 2],
  ],
  true,
);
const split = sighting(
  "split",
  4,
  [0, 2, 4, 6].map((direction) => [3, 5, 5, 1, direction]),
  false,
);
const difference = {
  cell: { row: 3, column: 5 },
  theirs: split.rows,
  right: split.rows.map((row) => row.with(2, 4)),
};
const location = {
  lines: [[3, 4]],
  step: 1,
  phase: "split",
  variable: "balls",
  kind: "state",
  writers: [3],
  focus: 3,
  lastRight: moved,
  firstWrong: { ...split, difference },
  sightings: [moved, split],
  crash: null,
  loop: null,
};

const both = (words) => ({ en: words, ko: words });
const pinpointing = {
  suspects: [3, 4].map((line) => ({ line, evidence: both(`About \`${line}\`.`) })),
  values: [["total", "23"]],
  note: null,
};
const PARK = `# ${MARKUP}\nmove()\nmass = total // 4\nsplit(mass)\nprint(answer)\n`;

const finding = (fields) => ({
  verdict: "WA",
  input: HEAD_ON,
  expected: "16",
  actual: "20",
  mistake: null,
  form: null,
  location: null,
  leadStep: null,
  remarks: [],
  ...fields,
});
const solution = (student, verdict, fields) => ({
  source: `class/${student}/main.py`,
  student,
  verdict,
  code: null,
  message: null,
  unsafe: null,
  notes: [],
  findings: [],
  ...fields,
});
const judged = [
  solution("kim", "AC", {
    code: "int a[2];\na[2] = 1;\n",
    unsafe: {
      input: HEAD_ON,
      line: 2,
      message: { en: "It writes past `a`.", ko: "범위 밖입니다." },
    },
  }),
  solution("lee", "WA", {
    findings: [
      finding({ ...BY_FOUR, remarks: [{ en: "It matched 14 times.", ko: "14번 일치합니다." }] }),
      finding({ actual: MARKUP, leadStep: 2 }),
    ],
  }),
  solution("park", "WA", {
    code: PARK,
    findings: [finding({ ...BY_FOUR, location, pinpointing })],
    mend: { source: PARK.replace("// 4", "// 5"), lines: [3], inputs: 200 },
  }),
  solution(MARKUP, "CE", { message: MARKUP }),
].map((saved) => readReport(saved, "fireball"));

describe("a program's own variable", () => {
  it.each(all.map((parts) => [parts.problem.id, parts]))(
    "in any table of %s is marked and told only where it differs",
    (_, parts) => {
      const input = parts.problem.engine.parse(parts.presentation.examples[0].input);
      const frames = [...parts.simulation.trace(input)];
      for (const table of parts.tables.filter(({ constant }) => !constant)) {
        const frame = frames.findLast((each) => table.rows(input, each)?.length > 0);
        if (!frame) continue;
        const rows = table.rows(input, frame);
        const shotOf = (theirs) =>
          sightedShot(parts, input, [{ variable: "v", table: table.id, rows: theirs }], frame);
        expect(contrastsOf(shotOf(rows), Infinity), table.id).toEqual([]);
        const pictured = usualTable(table, parts.tables).rows(input, frame).map(String);
        const lost = rows.findIndex((row) => pictured.includes(String(row)));
        const [contrast, ...others] = contrastsOf(shotOf(rows.toSpliced(lost, 1)), Infinity);
        expect(others, table.id).toEqual([]);
        expect(contrast.wrong, table.id).not.toEqual(contrast.right);
        for (const { right, wrong } of contrastsOf(shotOf([]), Infinity))
          expect(wrong, table.id).not.toEqual(right);
      }
    },
  );
});

describe("saved verdicts", () => {
  it("are read from a page, from its data and from a page of version 0.1", () => {
    const page = readFileSync(fileURLToPath(pageFile({ judged })), "utf8");
    expect(readVerdicts(page)).toEqual(judged);
    const indented = JSON.stringify({ problem: "fireball", judged }, null, 2);
    expect(readVerdicts(indented)).toEqual(judged);
    const old = `<!doctype html><script type="application/json" id="data">{"problem":"fireball","language":"en","judged":[{"source":"a.py","verdict":"WA","message":null,"findings":[{"verdict":"WA","input":"4 0 1\\n","expected":"0","actual":"1","form":null,"leadStep":1,"remarks":[]}]}]}</script>`;
    expect(readVerdicts(old)).toMatchObject([
      { source: "a.py", code: null, notes: [], findings: [{ lead: { step: 1 }, location: null }] },
    ]);
  });

  it("are read from the lines of --json", () => {
    const failure = {
      ...finding(BY_FOUR),
      remarks: ["Seen."],
      location: {
        lines: [
          [3, 4],
          [9, 9],
        ],
      },
    };
    const line = (fields) => JSON.stringify({ source: "a.py", problem: "fireball", ...fields });
    const lines = [
      line({ verdict: "WA", failures: [failure] }),
      line({ verdict: "AC", failures: [] }),
    ];
    const read = readVerdicts(`${lines.join("\r\n\r\n")}\r\n`);
    expect(read.map(({ verdict }) => verdict)).toEqual(["WA", "AC"]);
    expect(readVerdicts(`[\n${lines.join(",\n")}\n]`)).toEqual(read);
    expect(read[0].findings[0]).toMatchObject({
      remarks: [{ en: "Seen." }],
      hints: [{ en: "Suspect lines: 3–4, 9" }],
    });
  });

  it.each([
    "{}",
    '{"problem":"fireball"',
    '{"problem":"fireball","judged":[]}',
    '{"problem":"fireball","judged":[{"verdict":"toString"}]}',
    '{"problem":"fireball","verdict":"WA","failures":7}',
    "<!doctype html><p>hello",
  ])("are refused in %s", (source) => {
    expect(() => readVerdicts(source)).toThrow("holds no verdicts");
  });
});

inBrowser("a page of verdicts", () => {
  it("opens on a counterexample, where the runs part, and keeps the user's place", async () => {
    const page = await open(pageFile({ judged }), {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await momentOf(page).toBe("step 1, split");
    await textOf(page, ".result").toMatch(/Right answer 16Your output 20It matched 14 times/);
    expect(await page.locator(".panel .gauge").allTextContents()).toEqual([
      "total mass 16",
      "total mass 20",
    ]);
    expect(new Set(await pixelsOf(page)).size).toBe(2);
    await page.keyboard.press("ArrowLeft");
    await momentOf(page).toBe("step 1, merge");
    expect(new Set(await pixelsOf(page)).size).toBe(1);
    await page.click(".counterexample >> text=Copy");
    await eventually(() => page.evaluate("navigator.clipboard.readText()")).toBe(HEAD_ON);

    await page.click(".findings button >> nth=1");
    await momentOf(page).toBe("step 2, move");
    await page.keyboard.press("ArrowRight");
    await page.click(".tabs >> text=Watch");
    await page.click(".tabs >> text=Verdict");
    await page.reload();
    await momentOf(page).toBe("step 2, merge");
    await textOf(page, ".actual pre").toBe(MARKUP);
    await page.click("text=Compile error");
    await textOf(page, ".result pre").toBe(MARKUP);
    expect(await page.locator("#injected").count()).toBe(0);
    await page.goBack();
    await page.click("text=Open it for editing");
    await inputOf(page).toBe(HEAD_ON);
  });

  it("takes a saved class, counts its mistakes, and plays a student's own variable", async () => {
    const page = await open();
    await drop(page, JSON.stringify({ problem: "fireball", judged }));
    await textOf(page, ".side h2").toBe("Solutions 1 of 4 accepted");
    const { title } = all[0].catalogue.mistakes.find(({ id }) => id === BY_FOUR.mistake);
    expect(await page.locator(".tally summary").allTextContents()).toEqual([
      `${title.en} 2`,
      "A memory error 1",
      "Wrong answer 1",
    ]);

    await page.click(".tally summary");
    await page.click(".tally >> text=park");
    await textOf(page, ".panel + .panel h3").toContain("balls");
    await momentOf(page).toBe("step 1, split");
    await textOf(page, ".contrasts").toMatch(/^\(3, 5\)✓ mass 4, speed 1.*✗ mass 5, speed 1/);
    expect(await page.locator(".source pre mark").allTextContents()).toEqual([
      "mass = total // 4\n",
      "split(mass)\n",
    ]);
    expect(await page.locator(".suspects button").allTextContents()).toEqual([
      "Line 3 mass = total // 4About 3.Values there: total = 23",
      "Line 4 split(mass)About 4.",
    ]);
    expect(await page.innerText("main")).not.toContain("// 5");
    await page.click("text=Show the mend");
    await textOf(page, ".mend ins").toBe("+mass = total // 5\n");
    await page.keyboard.press("ArrowLeft");
    await textOf(page, ".source [aria-current=true]").toBe("move()\n");
    await textOf(page, ".contrasts").toContain("the same");

    await page.click(".list >> text=kim");
    await page.reload();
    await textOf(page, ".result .notice").toContain("Line 2");
    await textOf(page, ".source pre mark").toBe("a[2] = 1;\n");
  });

  it("opens a long source at its suspect line, and needs no problem", async () => {
    const code = `${"# a line above\n".repeat(300)}print(1)\n${"# below\n".repeat(300)}`;
    const suspects = [{ line: 301, evidence: both("Seen.") }];
    const findings = [finding({ input: "abc\n", pinpointing: { ...pinpointing, suspects } })];
    const saved = solution(null, "WA", { code, findings, reference: "right.cpp" });
    const page = await open(pageFile({ problem: null, judged: [readReport(saved, null)] }));
    await textOf(page, ".result").toMatch(
      /^✗ Output differs from right.cpp.*right.cpp 16Your output 20/,
    );
    await textOf(page, ".counterexample pre").toBe("abc\n");
    expect(await offScreen(page, ".source mark")).toEqual([]);
    expect(await page.locator(".problems, canvas, .notice").count()).toBe(0);
  });

  it.each([
    ["light, English, wide", "en", { colorScheme: "light" }],
    [
      "dark, Korean, on a phone",
      "ko",
      { colorScheme: "dark", viewport: { width: 340, height: 700 } },
    ],
  ])("passes axe and fits the width in every view: %s", async (_, language, options) => {
    const page = await open(pageFile({ judged: judged.toReversed(), language }), options);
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
