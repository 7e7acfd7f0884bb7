import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parse } from "csv-parse/sync";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { unpack } from "../../src/cli/judging/class/archive.ts";
import { shareMachine } from "../../src/cli/judging/class/machine.ts";
import { studentsOf } from "../../src/cli/judging/class/students.ts";
import { openOutputs } from "../../src/cli/judging/outputs.ts";
import { problemInPath } from "../../src/cli/judging/which-problem.ts";
import { entryOf } from "../../src/report/class.ts";
import { bareReport } from "../../src/report/report.ts";
import { gradeSheet } from "../../src/report/sheet.ts";
import { shark } from "../support/shark.ts";
import { folderWith, objectsOf, rainSolution, start, TORNADO_SOLUTION } from "./support.ts";

const BROKEN = "console.log(";
const QUICK = ["--search=0", "--explain=0"];

const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === "string" ? strToU8(content) : content,
      ]),
    ),
  );

it.each([
  ["김/Main.java|이/src/Main.java|박.py", "김|이|박"],
  ["김/a.py|김/b.py|이/a.py", "김|김|이"],
  ["1반/김.py|1반/이.py|2반/김/a.c|2반/최/a.c", "1반/김|1반/이|2반/김|2반/최"],
  ["a.cpp|b.py|main.py|main (1).py", "a|b|main.py|main (1).py"],
  [`${"김".normalize("NFD")}/a.py|이/a.py`, "김|이"],
  ["monday/kim.py|monday/lee.py", "monday/kim|monday/lee"],
  ["monday/kim.py|tuesday/lee.py", "monday/kim|tuesday/lee"],
  ["kim/clouds.py|lee/clouds.py", "kim|lee"],
  ["lee.py|lee (1).py|lee - 복사본.py|lee_v2.py|lee_최종.py", "lee|lee|lee|lee|lee"],
  ["s2.py|s10.py|student-1.py|student-2.py|20231234.py", "s2|s10|student-1|student-2|20231234"],
  ["kim_rain.py|BOJ_20057_kim.cpp|rain/lee.py|3주차/김수정비바라기.py", "kim|kim|lee|김수정"],
  ["kim/clouds_21610.py|kim/sand_20057.py", "kim|kim"],
  ["choi.zip/choi/whatever.py|all.zip/kim.py|all.zip/lee.py", "choi|all/kim|all/lee"],
  ["clouds - Kim Hana.py|clouds - Kim Hana(1).py|mine - Lee Duri.py", "Kim Hana|Kim Hana|Lee Duri"],
  ["Kim - Clouds.py|Lee - Clouds.py|Park - Clouds.py", "Kim|Lee|Park"],
  ["Kim Hana_41_assignsubmission_file/x.py|Lee_42_assignsubmission_file_y.py", "Kim Hana|Lee"],
  ["Default group_assignsubmission_file/x.py|A_7_assignsubmission_file/x.py", "Default group|A"],
  ["Kim_41_assignsubmission_file/x.py|Kim_42_assignsubmission_file/x.py", "Kim (41)|Kim (42)"],
  ["rain/Kim_41_assignsubmission_file/x.py|copy/Kim_77_assignsubmission_file/x.py", "Kim|Kim"],
])("the students of %s are %s", (paths, students) => {
  const files = paths.split("|").map((path) => ({
    parts: path.split("/"),
    problem: problemInPath(path)?.problem.id ?? "rain",
    isSource: true,
  }));
  expect(studentsOf(files)).toEqual(students.split("|"));
});

it("judges a folder into a table, a grade sheet, cases and a page for each student", () => {
  const cwd = folderWith({
    "제출/김하나/main.js": `// by-hana${rainSolution()}`,
    "제출/월요일/이두리.js": "console.log(33); // by-duri",
    "제출/월요일/박세리.js": "console.log(34); // by-seri",
    "제출/김하나/메모.txt": "",
    "제출/__MACOSX/이두리/main.js": "",
  });
  const flags = [
    "--csv",
    "성적.csv",
    "--pages",
    "돌려줄 것",
    "--save",
    "반례",
    "--lang=ko",
    ...QUICK,
  ];
  const { status, stdout, stderr } = shark(["judge", "비바라기", "제출/", ...flags], { cwd });
  expect(status).toBe(1);
  expect(stderr).toMatch(/파일 1개는 건너뜁니다.*메모\.txt/);
  expect(stdout).toMatch(
    /\n김하나 +맞았습니다.*\n월요일.박세리 +틀렸습니다.*\n월요일.이두리 +틀렸/,
  );
  expect(stdout).toMatch(/3명 · 틀렸습니다 2명 · 맞았습니다 1명\n +2명 +\S/);
  expect(readdirSync(join(cwd, "반례")).filter((name) => name.endsWith(".in"))).toEqual([
    "월요일-박세리-wa.in",
    "월요일-이두리-wa.in",
  ]);

  const read = (path) => readFileSync(join(cwd, path), "utf8");
  expect(read("성적.csv")).toMatch(/^\ufeff"학생".*\r\n"김하나",".*","맞았습니다","AC",(\d+),\1,/);
  const page = read("돌려줄 것/월요일-이두리.html");
  expect(page.match(/by-(hana|duri|seri)|김하나|박세리/g)).toEqual(["by-duri"]);
  expect(readdirSync(join(cwd, "돌려줄 것"))).toHaveLength(3);
});

it("judges a week's mixed homework by student and problem, and loses no hand-in", () => {
  const cwd = folderWith({
    "in/choi.zip": zipOf({ "../../x.js": rainSolution(), "notes.txt": "" }),
    "in/han.zip": "not an archive",
    "in/choi.cjs": BROKEN,
    "in/jung.js": TORNADO_SOLUTION,
    "in/lee (1).js": rainSolution(),
    "in/lee.js": rainSolution().replace("> 0)", "> 1)"),
    "in/lee_20057.js": BROKEN,
    "in/park.txt": rainSolution(),
    "in/seo.js": "",
  });
  utimesSync(join(cwd, "in/lee (1).js"), 1000, 1000);
  const flags = ["--csv", "in/g.csv", "--pages", "back", ...QUICK];
  const { status, stdout } = shark(["judge", "in", ...flags], { cwd });
  expect(status).toBe(2);
  expect(stdout).toMatch(/\nlee +WA +CE\n[^]*\(rain\)\n2 students · [^]*\(tornado\)\n3 students/);

  const rows = parse(readFileSync(join(cwd, "in/g.csv")), { bom: true });
  const [students, sources] = [rows.slice(0, 7), rows.slice(9)];
  expect(students.map((row) => [row[0], row[2], row[5]])).toEqual([
    ["Student", "rain", "tornado"],
    ["choi", "Accepted", "Compile error"],
    ["han", "?", "?"],
    ["jung", "Not handed in", "Accepted"],
    ["lee", "Wrong answer", "Compile error"],
    ["park", "?", "?"],
    ["seo", "?", "?"],
  ]);
  const notes = Object.fromEntries(sources.map((row) => [row[1].slice(3), row[10]]));
  expect(Object.keys(notes)).toHaveLength(9);
  expect(notes).toMatchObject({
    "choi.cjs": expect.stringContaining("the only one"),
    "han.zip": expect.stringContaining("no ZIP file"),
    "lee (1).js": expect.stringContaining("lee.js counts"),
    "park.txt": expect.stringContaining(".txt file is no source"),
    "seo.js": expect.stringContaining("which problem"),
  });
  expect(readdirSync(join(cwd, "back")).sort()).toEqual(
    ["choi.rain", "choi.tornado", "jung.tornado", "lee.rain", "lee.tornado"].map(
      (name) => `${name}.html`,
    ),
  );
  expect(readdirSync(cwd).sort()).toEqual(["back", "in"]);
});

it("keeps apart two pages whose sources were named for one problem, also a second time", () => {
  const cwd = folderWith({ "in/kim_rain.js": TORNADO_SOLUTION, "in/kim_rain (1).js": BROKEN });
  for (const _ of [1, 2])
    expect(shark(["judge", "in", "--pages=back", "--csv=g.csv", ...QUICK], { cwd }).status).toBe(1);
  expect(readdirSync(join(cwd, "back")).sort()).toEqual(["kim.rain.html", "kim.tornado.html"]);
});

it.each([false, true])("hands back a mend only with --fix: %s", async (hasFix) => {
  const cwd = folderWith({});
  const paths = { pages: cwd, html: join(cwd, "class.html") };
  const has = (option) => option === "fix" && hasFix;
  const call = { value: (option) => paths[option], has, terminal: { note() {} } };
  const subject = { source: "kim.py", student: "kim", problem: "rain" };
  const entry = entryOf({ ...bareReport(subject, "WA"), mend: { source: "the-mended-text" } });
  (await openOutputs([entry], call, null)).write([entry]);
  const holdsMend = (name) => readFileSync(join(cwd, name), "utf8").includes("the-mended-text");
  expect([holdsMend("class.html"), holdsMend("kim.html")]).toEqual([true, hasFix]);
});

it("says of a solution to another problem that it is one", () => {
  const cwd = folderWith({ "in/jung.js": TORNADO_SOLUTION, "in/jung (1).js": BROKEN });
  const alone = shark(["judge", "rain", "in/jung.js"], { cwd });
  expect(alone.status).toBe(1);
  expect(alone.stdout).toMatch(/^in.jung.js: Solves another problem\n[^]*shark judge tornado in/);
  const inClass = shark(["judge", "rain", "in", "--json", "--csv", "g.csv"], { cwd });
  expect(objectsOf(inClass)[1]).toMatchObject({ solves: "tornado", failures: [] });
  expect(readFileSync(join(cwd, "g.csv"), "utf8")).toMatch(/"Solves another problem","".*"no"/);
});

describe("an archive", () => {
  const unpacked = (content) => unpack(join(folderWith({ "a.zip": content }), "a.zip"), 0);
  const replaced = (zip, from, to) =>
    Buffer.from(Buffer.from(zip).toString("latin1").replaceAll(from, to), "latin1");

  it("has its names read as Korean Windows writes them, also inside another", async () => {
    const inner = replaced(zipOf({ "XX.py": "print(1)" }), "XX", "\xb1\xe8");
    const [file] = await unpacked(zipOf({ "in/kim.zip": inner, "__MACOSX/a.py": "" }));
    expect(file.source).toMatch(/a\.zip.in.kim\.zip.김\.py$/);
    expect(readFileSync(file.path, "utf8")).toBe("print(1)");
  });

  it.each([
    ["too large", () => replaced(zipOf({ "a.py": "#".repeat(777) }), "\x09\x03\0\0", "\0\0\0\x70")],
    // Method 14 is LZMA, in place of Deflate's 8.
    [
      "such as LZMA",
      () => replaced(zipOf({ "a.py": "#" }), "\x14\0\0\0\x08\0", "\x14\0\0\0\x0e\0"),
    ],
    ["is empty", () => zipOf({})],
    ["inside two others", () => zipOf({ "b.zip": zipOf({ "c.zip": zipOf({ "a.py": "" }) }) })],
    // It declares 7 bytes, and holds 777.
    ["damaged", () => replaced(zipOf({ "a.py": "#".repeat(777) }), "\x09\x03\0\0", "\x07\0\0\0")],
  ])("is refused with a reason: %s", async (reason, make) => {
    expect(await unpacked(make())).toMatchObject([
      { path: null, trouble: { en: expect.stringContaining(reason) } },
    ]);
  });
});

it("replaces a sheet or page only if it is unedited, and nothing in it would be lost", () => {
  const cwd = folderWith({ "in/s10/a.js": BROKEN, "in/s2/a.js": BROKEN, "in/s2/b.py": "" });
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  const judged = (problem, pattern, ...flags) =>
    shark(["judge", problem, pattern, "--json", ...flags], { cwd });
  const both = ["--csv", "g.csv", "--html", "c.html"];
  expect(objectsOf(judged("rain", "in/*/*.js", ...both)).map(({ student }) => student)).toEqual([
    "s2",
    "s10",
  ]);
  writeFileSync(join(cwd, "in/s2/late.js"), BROKEN);
  expect(judged("rain", "in/*/*.js", ...both).status).toBe(1);
  expect(read("g.csv")).toContain("late.js");

  for (const [flag, path] of [both.slice(0, 2), both.slice(2)]) {
    const written = read(path);
    const refusal = (words) => ({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
    expect(judged("copy", "in/*/*.js", flag, path)).toMatchObject(refusal("(rain)"));
    expect(judged("rain", "in/s2/*.js", flag, path)).toMatchObject(refusal("s10"));
    expect(read(path)).toBe(written);
    const edited = written.replace("s10", "s10, see me");
    writeFileSync(join(cwd, path), edited);
    expect(judged("rain", "in/*/*.js", flag, path)).toMatchObject(refusal("was edited"));
    expect(read(path)).toBe(edited);
  }
});

it.each(["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\n=1"])("%j is no formula", (student) => {
  const entry = { source: student, student, problem: null, trouble: { en: student } };
  const sheet = gradeSheet(
    [entry, { ...entry, problem: "a" }, { ...entry, problem: "b" }],
    "en",
    "",
  );
  expect(sheet).toContain(`\r\n"'${student.trim()}","'${student.trim()}",`);
  expect(sheet).not.toMatch(/(^|,)"?\s*[-=+@]/m);
});

it.skipIf(process.platform === "win32")("judges a file with a newline in its name", () => {
  const cwd = folderWith({ "in/kim\nhana.js": BROKEN, "g.csv.shark-99999999.part": "" });
  const { stdout } = shark(["judge", "rain", "in", "--csv", "g.csv"], { cwd });
  expect(stdout).toMatch(/\nkim hana +Compile error/);
  // The draft of a process that was killed is gone.
  expect(readdirSync(cwd).sort()).toEqual(["g.csv", "in"]);
});

describe.skipIf(process.platform === "win32")("a signal", () => {
  it.each([
    ["SIGINT", 130],
    ["SIGQUIT", 131],
  ])("%s keeps the results that are finished", async (signal, status) => {
    const cwd = folderWith({ "in/a.js": BROKEN, "in/b.js": "for (;;);" });
    const flags = ["--csv", "g.csv", "--time-limit", "600"];
    const { child, closed, until, rest } = start(["judge", "rain", "in", ...flags], cwd);
    await until(/\(CE\)/);
    child.kill(signal);
    expect(await closed).toEqual([status, null]);
    expect(rest()).toMatch(/\na +Compile error.*\nb +Not judged/);
    expect(readFileSync(join(cwd, "g.csv"), "utf8")).toMatch(/"a",.*"CE".*\r\n"b",.*"Not judged"/);
    expect(readdirSync(cwd).sort()).toEqual(["g.csv", "in"]);
  });

  it("leaves an earlier sheet whole", async () => {
    const cwd = folderWith({ "in/a.js": BROKEN, "in/b.js": BROKEN });
    const args = ["judge", "rain", "in", "--csv", "g.csv", "--time-limit", "600"];
    shark(args, { cwd });
    const whole = readFileSync(join(cwd, "g.csv"), "utf8");
    writeFileSync(join(cwd, "in/b.js"), "for (;;);");
    const { child, closed, until } = start(args, cwd);
    await until(/\(CE\)/);
    child.kill("SIGINT");
    await closed;
    expect(readFileSync(join(cwd, "g.csv"), "utf8")).toBe(whole);
    expect(readFileSync(join(cwd, "g (2).csv"), "utf8")).toContain("Not judged");
  });
});

it("gives a run that must be alone the whole machine", async () => {
  const nextShare = shareMachine();
  let running = 0;
  const run = async () => {
    const atStart = ++running;
    await setTimeout(2);
    return Math.max(atStart, running--);
  };
  const solution = async (share) => {
    const crowds = [await share.together(run)];
    crowds.push(await share.alone(() => share.together(run)));
    return [...crowds, await share.together(run)];
  };
  const crowds = await Promise.all([1, 2, 3].map(() => solution(nextShare())));
  expect(crowds.map(([, alone]) => alone)).toEqual([1, 1, 1]);
  expect(crowds.at(-1)[0]).toBe(3);
});
