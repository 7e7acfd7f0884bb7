import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { seeded } from "../../src/core/random.ts";
import { icpcPackage } from "../../src/export/icpc.ts";
import { validatorOf } from "../../src/export/validator.ts";
import { problems } from "../../src/problems/index.ts";
import { prepare } from "../../src/run/process/program.ts";
import { writeFiles } from "../../src/run/process/folders.ts";
import { scratchFolder } from "../support/shark.ts";
import { lacks } from "../support/tools.ts";
import { testsIn } from "./support.ts";

const [VALID, INVALID] = [42, 43];
const SPELLS = "1 1\n";

/** Each breaks one constraint, and gets the message beside it. */
const ILLEGAL = {
  fireball: [
    ["3 0 1\n", /N must/],
    ["51 0 1\n", /N must/],
    ["4 17 1\n", /M must/],
    ["4 0 0\n", /K must/],
    ["4 0 1001\n", /K must/],
    ["4 1 1\n0 1 1 1 0\n", /r must/],
    ["4 1 1\n1 5 1 1 0\n", /c must/],
    ["4 1 1\n1 1 0 1 0\n", /m must/],
    ["4 1 1\n1 1 1 1001 0\n", /s must/],
    ["4 1 1\n1 1 1 1 8\n", /d must/],
    ["4 2 1\n1 1 1 1 0\n1 1 2 2 2\n", /different r, c/],
  ],
  blizzard: [
    ["1 1\n0\n1 1\n", /N must/],
    ["51 1\n", /N must/],
    ["4 1\n", /odd/],
    ["3 0\n", /M must/],
    ["3 101\n", /M must/],
    [`3 1\n0 0 0\n4 0 0\n0 0 0\n${SPELLS}`, /line 3: A must/],
    [`3 1\n0 0 0\n0 1 0\n0 0 0\n${SPELLS}`, /line 3: A must be from 0 to 0/],
    [`3 1\n1 0 2\n1 0 1\n2 1 2\n${SPELLS}`, /gap/],
    [`3 1\n3 3 3\n1 0 3\n2 1 2\n${SPELLS}`, /four equal/],
    ["3 1\n0 0 0\n0 0 0\n0 0 0\n5 1\n", /d must/],
    ["3 1\n0 0 0\n0 0 0\n0 0 0\n1 2\n", /s must/],
  ],
  tornado: [
    ["501\n", /N must/],
    ["3\n0 0 0\n0 1 0\n0 0 0\n", /line 3: A must be from 0 to 0/],
  ],
  firestorm: [[`2 2\n${"1 1 1 1\n".repeat(4)}1 3\n`, /L must be from 0 to 2/]],
  snake: [
    ["3\n2\n1 2\n1 2\n1\n1 D\n", /line 4: each apple/],
    ["3\n0\n2\n2 D\n2 L\n", /line 5: X must increase/],
    ["3\n0\n1\n1 R\n", /C must be one of LD/],
    ["3\n1\n1 1\n1\n1 D\n", /\(1, 1\)/],
  ],
  gears: [
    [`${"00000000\n".repeat(4)}1\n1 0\n`, /d cannot be 0/],
    [`${"00000002\n".repeat(4)}1\n1 1\n`, /line 1: .* must be from 0 to 1/],
    [`${"0000000\n".repeat(4)}1\n1 1\n`, /line 1: expected/],
  ],
  rain: [["2 1\n0 0\n0 0\n1 51\n", /s must/]],
  copy: [["2 100\n1 1 1\n4 4 1\n2 2\n", /fish/]],
};

const MISWRITTEN = {
  empty: () => "",
  "no last newline": (text) => text.trimEnd(),
  "a blank last line": (text) => `${text}\n`,
  "a line too few": (text) => text.replace(/.*\n$/, ""),
  "a line too many": (text) => text.replace(/.*\n$/, "$&$&"),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "one line": (text) => `${text.trim().replaceAll("\n", " ")}\n`,
  "a trailing space": (text) => text.replace("\n", " \n"),
  "two spaces": (text) => text.replace(" ", "  "),
  "a tab": (text) => text.replace(" ", "\t"),
  "a byte-order mark": (text) => `\uFEFF${text}`,
  "a leading zero": (text) => `0${text}`,
  "a plus": (text) => `+${text}`,
  "a number that wraps to the right one": (text) =>
    text.replace(/\d+/, (number) => String(2n ** 64n + BigInt(number))),
};

let validators;

/** One shell starts them all, since a start from this large process takes ten times as long. */
function validateAll(id, inputs) {
  const cwd = scratchFolder();
  writeFiles(cwd, Object.fromEntries(inputs.map((input, at) => [at, Buffer.from(input)])));
  const script = inputs.map((_, at) => `"$0" ${id} < ${at} 2>&1; echo "<status $?>"`).join("\n");
  const said = execFileSync("sh", ["-c", script, join(validators, "all")], { cwd });
  const results = [...String(said).matchAll(/([^]*?)<status (\d+)>\n/g)];
  return results.map(([, stderr, status]) => ({ status: Number(status), stderr }));
}

// Reading the standard headers is most of a compile, so one program holds every problem's validator.
beforeAll(async () => {
  if (lacks("g++")) return;
  validators = mkdtempSync(join(tmpdir(), "shark-test-"));
  const sources = await Promise.all(
    problems.map(async (problem) =>
      validatorOf(problem, "single", (await problem.programs()).constraints),
    ),
  );
  const input = [
    ...new Set(sources.join("\n").match(/^#include .*/gm)),
    ...problems.map(({ id }, at) => `namespace of_${id} {\n${sources[at]}}`),
    "int main(int, char** words) {",
    ...problems.map(({ id }) => `if (std::string(words[1]) == "${id}") return of_${id}::main();`),
    "}",
  ].join("\n");
  const flags = "-std=c++11 -Wall -Wextra -Werror -o all -x c++ -".split(" ");
  execFileSync("g++", flags, { cwd: validators, input });
  return () => rmSync(validators, { recursive: true });
});

describe.skipIf(lacks("g++", "python3")).each(problems)("the package of $id", async (problem) => {
  const { id, engine } = problem;
  const { solutions } = await problem.programs();
  let folder;
  let tests;
  const validate = (input) => validateAll(id, [input])[0];

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "shark-test-"));
    const files = await icpcPackage(problem, { seconds: 1, mebibytes: 1 }, "single");
    writeFiles(folder, files);
    tests = testsIn(files, "data/", ".ans");
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it("has a validator that passes every test", () => {
    expect(tests.length).toBeGreaterThan(20);
    const inputs = tests.map(({ input }) => input);
    expect(validateAll(id, inputs)).toEqual(inputs.map(() => ({ status: VALID, stderr: "" })));
  });

  it.each(ILLEGAL[id] ?? [])("refuses %j", (input, message) => {
    const stderr = expect.stringMatching(message);
    expect(validate(input)).toMatchObject({ status: INVALID, stderr });
  });

  // All validators read bytes with the same code.
  it.each(["fireball", "snake", "gears"].includes(id) ? Object.keys(MISWRITTEN) : [])(
    "refuses a legal input written with: %s",
    (name) => {
      const { input } = tests.find(({ input }) => input.includes(" "));
      expect(validate(MISWRITTEN[name](input)).status).toBe(INVALID);
    },
  );

  it("agrees with shark validate when one number changes", () => {
    const isLegal = (text) => {
      try {
        const input = engine.parse(text);
        return engine.validate(input).length === 0 && engine.format(input) === text;
      } catch {
        return false;
      }
    };
    const random = seeded(1);
    const small = tests.filter(({ input }) => input.length < 300);
    const texts = Array.from({ length: 60 }, () => {
      const parts = random.pick(small).input.split(/(\s)/);
      parts[2 * random.int(0, (parts.length - 3) / 2)] = random.pick([-1, 0, 1, 2, 3, 4, 8, 1001]);
      return parts.join("");
    });
    const results = validateAll(id, texts);
    for (const [at, text] of texts.entries())
      expect(results[at].status, text).toBe(isLegal(text) ? VALID : INVALID);
    expect(new Set(texts.map(isLegal)).size).toBe(2);
  });

  /** The result of the first test that fails, as on a judge. */
  async function verdictOf(source) {
    const memoryKb = 1024 * 1024;
    const { program } = await prepare({ source }, { memoryKb: () => memoryKb });
    onTestFinished(() => program.dispose());
    // The heaviest tests come last, and take Python seconds. The endless ones loop on a small test.
    const some = source.endsWith(".py") ? tests.slice(0, Math.ceil(0.6 * tests.length)) : tests;
    const timeMs = source.includes("time_limit") ? 500 : 15_000;
    for (const { input, output } of some) {
      const result = await program.runWarm(input, { timeMs, memoryKb });
      if (result.overTime) return "time_limit_exceeded";
      if (result.crash) return "run_time_error";
      if (result.stdout !== output) return "wrong_answer";
    }
    return "accepted";
  }

  it.runIf(solutions.length > 0)(
    "has solutions that get the verdicts of their folders",
    async () => {
      const verdicts = readdirSync(join(folder, "submissions"));
      expect(verdicts).toContain("accepted");
      for (const verdict of verdicts) {
        const submissions = join(folder, "submissions", verdict);
        for (const name of readdirSync(submissions))
          expect(await verdictOf(join(submissions, name)), name).toBe(verdict);
      }
    },
  );
});

it.skipIf(lacks("g++"))(
  "the validator of the exam's format reads as many cases as announced",
  () => {
    const [folder, rain] = [scratchFolder(), "2 1\n0 0\n0 0\n1 1\n"];
    const input = validatorOf(
      problems.find(({ id }) => id === "rain"),
      "cases",
    );
    execFileSync("g++", ["-x", "c++", "-o", "validator", "-"], { cwd: folder, input });
    const statuses = [`2\n${rain}${rain}`, `2\n${rain}`, `1\n${rain}${rain}`, rain].map(
      (input) => spawnSync(join(folder, "validator"), { input }).status,
    );
    expect(statuses).toEqual([VALID, INVALID, INVALID, INVALID]);
  },
);
