import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { blizzard } from "../../src/problems/blizzard/index.ts";
import { fireball } from "../../src/problems/fireball/index.ts";
import { CRASH, judgeFake, LIMITS, withoutMistakes } from "./fakes.ts";

const judged = (behave, options) => judgeFake(withoutMistakes(fireball), behave, options);
const english = (texts) => texts.map(({ en }) => en).join("\n");
const isLong = ({ steps, size }) => steps * size * size > 8 * 1500;

describe("a right solution", () => {
  it.each([fireball, blizzard])("runs once on each test of $id, and no more", async (problem) => {
    const given = [];
    const result = await judgeFake(problem, (_, answer, text) => (given.push(text), answer));
    expect(result).toMatchObject({ verdict: "AC", failures: [], slow: null, unstable: false });
    expect(result.tests.passed).toBe(result.tests.total);
    expect(result.runs).toBe(given.length);
    expect(result.runs).toBeLessThanOrEqual(result.tests.total);
  });

  it("has every input of a long search run, and its slowest found", async () => {
    let run = 0;
    const behave = (_, answer) => ({ stdout: `${answer}`, timeMs: ++run === 700 ? 400 : 1 });
    const result = await judged(behave, { search: 800 });
    expect(result).toMatchObject({ verdict: "AC", timeMs: 400 });
    expect(result.tests.passed).toBeGreaterThan(800);
    expect(result.tests.passed).toBe(result.tests.total);
  });

  it("may put any white space around its answer", async () => {
    const result = await judged((_, answer) => ({ stdout: `\r\n \t${answer} ` }));
    expect(result.verdict).toBe("AC");
  });

  it("is tried on the usual random inputs too when a seed is given", async () => {
    const inputsOf = async (options) => {
      const given = new Set();
      await judged((_, answer, text) => (given.add(text), answer), options);
      return given;
    };
    const [plain, seeded] = [await inputsOf({}), await inputsOf({ seed: 500 })];
    expect([...plain].filter((text) => !seeded.has(text))).toEqual([]);
    expect(seeded.size).toBeGreaterThan(plain.size);
  });

  it("is given CRLF, with a note, if only that works", async () => {
    const result = await judged((_, answer, text) => (text.includes("\r\n") ? answer : 0));
    expect(result.verdict).toBe("AC");
    expect(english(result.notes)).toContain("A real judge gives LF");
  });
});

describe("output that is nearly right", () => {
  it.each([
    [(answer) => `board\n${answer}`, "more is printed before it"],
    [(answer) => `${answer}.0`, "plain whole number"],
    [(answer) => `#1 ${answer}`, "Print the answer alone"],
    [(answer) => `${answer}\n0`, "more is printed after it"],
    [(answer) => `1 2\n${answer}\n3 4`, "cannot tell which part is the answer"],
    [() => 33, 'It prints "33" whatever the input'],
    [() => "", "It prints no answer"],
    [(answer) => `\ufeff${answer}`, "none of the known"],
  ])("is one wrong answer with no name (%#)", async (print, remark) => {
    const { verdict, failures } = await judgeFake(blizzard, (_, answer) => print(answer));
    expect([verdict, failures.length, failures[0].mistake]).toEqual(["WA", 1, null]);
    expect(english(failures[0].remarks)).toContain(remark);
    expect(failures[0].lead).toBeNull();
  });

  it("is kept to 4 kB", async () => {
    const { failures } = await judged((_, answer) => `${"가".repeat(5000)}\n${answer}`);
    expect(Buffer.byteLength(failures[0].actual)).toBeLessThanOrEqual(4096);
    expect(failures[0].actual).toMatch(/^가+[^]*\n\d+$/);
  });
});

describe("time", () => {
  const taking = (timeMs) => (input, answer) => ({
    stdout: `${answer}`,
    timeMs: isLong(input) ? timeMs : 1,
  });

  it("between one and three times the limit is accepted as slow", async () => {
    const result = await judged(taking(2900));
    expect([result.verdict, result.timeMs]).toEqual(["AC", 2900]);
    expect(isLong(fireball.engine.parse(result.slow.input))).toBe(true);
  });

  it("beyond that is TLE, on an input that is not shrunk", async () => {
    const result = await judged(taking(3100));
    expect(result).toMatchObject({ verdict: "TLE", slow: null, failures: [{ mistake: null }] });
    expect(result.runs).toBeLessThanOrEqual(result.tests.total + 4);
  });

  it("has no tolerance when the limit is exact", async () => {
    expect((await judged(taking(1100), { timing: "exact" })).verdict).toBe("TLE");
  });

  it("lost beside another run does not count", async () => {
    let running = 0;
    let disturbed = 0;
    const result = await judged(async (_, answer) => {
      const isCrowded = ++running > 1;
      await setTimeout(1);
      running--;
      disturbed += Number(isCrowded);
      return { stdout: `${answer}`, timeMs: isCrowded ? Infinity : 5 };
    });
    expect(disturbed).toBeGreaterThan(0);
    expect(result).toMatchObject({ verdict: "AC", timeMs: 5, slow: null });
  });

  it("is the limit on a tiny input too, and no loop is called endless", async () => {
    const options = { limits: { ...LIMITS, timeMs: 5000 }, jobs: 1, search: 0 };
    const slow = await judged((_, answer) => ({ stdout: `${answer}`, timeMs: 4000 }), options);
    expect(slow.verdict).toBe("AC");

    let spentMs = 0;
    const loop = (_, __, ___, { timeMs }) => ((spentMs += timeMs), { timeMs: Infinity });
    const { verdict, failures } = await judged(loop, options);
    expect([verdict, failures[0].title.en]).toEqual(["TLE", "Time limit exceeded"]);
    expect(english(failures[0].remarks)).toMatch(
      /after 5 s.*never ends, or one that is far too long/,
    );
    expect(spentMs).toBeLessThan(8000);
  });

  it("is not spent on slow tests once an answer is known to be wrong", async () => {
    let spentMs = 0;
    const result = await judged(
      (input, answer, _, limits) => {
        if (input.steps <= 3) return answer + 1;
        spentMs += limits.timeMs;
        return { timeMs: Infinity };
      },
      { ownTests: [{ name: "own", input: { size: 4, steps: 1, fireballs: [] } }], jobs: 1 },
    );
    expect(result.failures.map(({ verdict }) => verdict)).toEqual(["WA"]);
    expect(spentMs).toBeLessThan(2500);
  });

  describe("on a test built only to be slow", () => {
    const input = { size: 37, steps: 77, fireballs: [] };
    const ownTests = [{ name: "long", description: { en: "", ko: "" }, input, slow: true }];
    const there = (fields) => (given, answer) =>
      given.size === 37 && given.steps === 77 ? fields : answer;

    it.each([
      [{ stdout: "0", timeMs: 25_000 }, "tolerant", "AC"],
      [{ stdout: "1", timeMs: 25_000 }, "tolerant", "WA"],
      [{ stdout: "1", timeMs: 25_000 }, "loops-only", "WA"],
      [{ timeMs: Infinity }, "tolerant", "TLE"],
      [{ stdout: "0", timeMs: 1100 }, "exact", "TLE"],
    ])("is longer, and the answer is checked (%#)", async (fields, timing, verdict) => {
      const result = await judged(there(fields), { ownTests, timing });
      expect(result.verdict).toBe(verdict);
      if (verdict !== "AC") return;
      expect(result.slow.name).toBe("long");
      expect(result.tests.passed).toBe(result.tests.total);
    });
  });

  it("is longer for a runtime that has a faster twin on the original judge", async () => {
    const within = await judged(taking(9000), { hasFasterRuntime: true });
    const beyond = await judged(taking(11_000), { hasFasterRuntime: true });
    expect([within.verdict, within.timeMs, beyond.verdict]).toEqual(["AC", 9000, "TLE"]);
  });

  it("counts only for loops where runs are slower than native ones", async () => {
    const slow = await judged(taking(Infinity), { timing: "loops-only" });
    expect(slow).toMatchObject({ verdict: "AC", slow: null, undecided: [{ reason: null }] });
    expect(slow.tests.total - slow.tests.passed).toBeLessThanOrEqual(2);
    const loop = await judged(() => ({ timeMs: Infinity }), { timing: "loops-only" });
    expect(loop.verdict).toBe("TLE");
  });
});

describe("several troubles", () => {
  it.each([
    [{ timeMs: Infinity, overMemory: true, overOutput: true, ...CRASH }, "TLE"],
    [{ overMemory: true, overOutput: true, ...CRASH }, "MLE"],
    [{ overOutput: true, ...CRASH }, "OLE"],
    [{ stdout: "-1", ...CRASH }, "RE"],
  ])("in one run give the first that fits (%#)", async (run, verdict) => {
    expect((await judged(() => run)).failures.map((each) => each.verdict)).toEqual([verdict]);
  });

  it("in different runs are listed as WA, RE, OLE, MLE, TLE", async () => {
    const troubles = { 5: { timeMs: Infinity }, 6: { overMemory: true }, 7: CRASH, 8: -1 };
    const ownTests = [5, 6, 7, 8].map((size) => ({
      name: `size-${size}`,
      description: { en: "", ko: "" },
      input: { size, steps: 1, fireballs: [] },
    }));
    const result = await judged(({ size }, answer) => troubles[size] ?? answer, {
      ownTests,
      jobs: 1,
    });
    expect(result.failures.map(({ verdict }) => verdict)).toEqual(["WA", "RE", "MLE", "TLE"]);
    expect(result.failures[1].message).toBe("IndexError");
  });
});

describe("an answer that changes between runs", () => {
  it.each([
    ["is wrong once", (run, answer) => (run === 30 ? answer + 1 : answer)],
    ["crashes once", (run, answer) => (run === 30 ? CRASH : answer)],
    ["is wrong every other time", (run, answer) => answer + (run % 2)],
    ["is never the same", (run) => -run],
  ])("is WA and unstable when it %s", async (_, behave) => {
    let run = 0;
    const result = await judgeFake(blizzard, (_, answer) => behave(++run, answer));
    expect(result).toMatchObject({ verdict: "WA", unstable: true, notes: [] });
    expect(result.failures.map(({ mistake }) => mistake)).toEqual([null]);
    expect(english(result.failures[0].remarks)).toContain("changes between runs");
  });
});
