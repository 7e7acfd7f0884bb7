import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { writeFiles } from "../../src/run/process/folders.ts";
import { scratchFolder, shark } from "../support/shark.ts";
import { exported, filesIn } from "./support.ts";

// Gears has the suite that is quickest to make.
const ICPC = ["gears", "--format", "icpc", "-o", "out"];

function folderWith(files) {
  const folder = scratchFolder();
  writeFiles(folder, files);
  return folder;
}

/** Expects the export to fail and to leave the folder exactly as it was. */
function failed(cwd, args, env = {}) {
  const state = () => [readdirSync(cwd, { recursive: true }), filesIn(cwd)];
  const before = state();
  const result = shark(["export", ...args], { cwd, env });
  expect(state()).toEqual(before);
  expect(result.stderr).not.toMatch(/\n\s+at /);
  return result;
}

describe("what is there already", () => {
  it.each([
    ["cph", "a.json", "a.json"],
    ["icpc", "a.zip", "a.zip"],
    ["icpc", "out", "out/submissions/accepted/solution.cpp"],
  ])("is overwritten by %s -o %s only with --force", (format, path, name) => {
    const folder = folderWith({ [name]: "mine" });
    const args = ["gears", "--format", format, "-o", path];
    const { status, stderr } = failed(folder, args);
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`${name} already exists.*--force`));
    exported(folder, [...args, "--force"]);
    expect(filesIn(folder)[name]).not.toBe("mine");
    expect(Object.keys(filesIn(folder)).join()).not.toMatch(/\.(part|old)\b/);
  });

  it("stays when it is not ours, even with --force, with a note if the tool will use it", () => {
    const mine = { "main.py": "1", "test/mine.in": "2", "test/notes/a.txt": "3" };
    const folder = folderWith(mine);
    const args = ["gears", "--format", "oj", "-o", "."];
    exported(folder, args);
    expect(failed(folder, args).status).toBe(2);
    const { stderr } = exported(folder, [...args, "--force"]);
    expect(filesIn(folder)).toMatchObject(mine);
    expect(stderr).toMatch(/1 other file .*test\/mine\.in/);
    expect(stderr).toContain("oj test -N -t 24 ");
  });

  it.each([
    ["a file for the folder", { out: "" }],
    ["a file for a subfolder", { "out/submissions": "" }],
    ["a folder for a file", { "out/problem.html/a": "" }],
  ])("is not replaced when it is %s", (_, files) => {
    expect(failed(folderWith(files), [...ICPC, "--force"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cannot write"),
    });
  });

  it("is not reached through a link", () => {
    const folder = folderWith({ "elsewhere/a": "" });
    mkdirSync(join(folder, "out"));
    symlinkSync("../elsewhere", join(folder, "out/data"));
    expect(failed(folder, [...ICPC, "--force"]).stderr).toContain("is a link");
  });
});

describe("nothing is half-written", () => {
  const refuse = (code) => `throw Object.assign(new Error(), { code: "${code}", syscall: "x" })`;

  it.each([
    ["a full disk", "writeFileSync", refuse("ENOSPC"), 2],
    ["a file that cannot be replaced", "renameSync", refuse("EPERM"), 2],
    ["Ctrl-C", "writeFileSync", 'process.kill(process.pid, "SIGINT")', 130],
  ])("after %s", (_, method, trouble, status) => {
    const hook = join(scratchFolder(), "hook.cjs");
    writeFileSync(
      hook,
      `const fs = require("fs"), real = fs.${method};
      let calls = 0;
      fs.${method} = (...args) => { if (++calls === 20) ${trouble}; return real(...args); };`,
    );
    const folder = folderWith({ "out/problem.yaml": "mine" });
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(hook)}` };
    expect(failed(folder, [...ICPC, "--force"], env).status).toBe(status);
  });
});

describe("a call", () => {
  it.each([
    [["-o", "out"], /--format/],
    [["--format", "oj"], /-o PATH/],
    [["--format", "icpx", "-o", "out"], /icpc/],
    [["--format", "oj", "-o", "a.zip"], /only --format icpc/],
    [["--format", "cph", "-o", "out/"], /cannot write/],
    [["--format", "icpc", "-o", "out", "--time-limit", "0"], /time-limit/],
  ])("is refused: %j", (args, message) => {
    const stderr = expect.stringMatching(message);
    expect(failed(scratchFolder(), ["gears", ...args])).toMatchObject({ status: 2, stderr });
  });

  it("makes missing folders, and warns in Korean of a name that judges refuse", () => {
    const folder = scratchFolder();
    const path = "새 폴더/수업/내 문제.ZIP";
    const { stderr } = exported(folder, ["14891", "--format", "ICPC", "-o", path, "--lang", "ko"]);
    expect(Object.keys(filesIn(folder))).toEqual([path]);
    expect(stderr).toContain('"내 문제" 이름을 거부');
  });
});
