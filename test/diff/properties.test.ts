import { describe, expect, it } from "vitest";
import { range } from "../../src/core/lists.ts";
import { seeded } from "../../src/core/random.ts";
import { loadAll } from "../../src/problems/list.ts";
import { FORMATS, printingOf, printRun, randomStyle } from "./printers.ts";
import { blizzard, fireball, framesOf, inputOf, outcome } from "./support.ts";

describe.each([fireball, blizzard])("$id", async (problem) => {
  const formats = Object.keys(FORMATS[problem.id]);
  const printing = await printingOf(problem);

  it.each(formats)("reads a right run printed as %s, in every schedule", async (name) => {
    const random = seeded(formats.indexOf(name));
    const input = inputOf(problem);
    for (const after of printing.schedules) {
      const how = {
        ...randomStyle(printing, random, name),
        after,
        answer: problem.engine.solve(input),
      };
      const { dump, printed } = printRun(await framesOf(problem), input, how);
      expect(await outcome(problem, dump), dump).toMatchObject({
        divergence: null,
        boards: printed.length,
      });
    }
  });
});

describe.each(await loadAll())("$id", async (problem) => {
  const { engine } = problem;
  const simulation = await problem.simulation();
  const printing = await printingOf(problem);
  const kinds = (await problem.generators()).filter(({ scale }) => scale === "small");
  function draw(random) {
    const whole = random.pick(kinds).generate(random);
    const input = simulation.cutShort?.(whole, 5) ?? whole;
    const steps = simulation.stepCount(input);
    return steps > 0 && steps <= 30 ? input : draw(random);
  }
  function rightRun(random) {
    const [input, how] = [draw(random), randomStyle(printing, random)];
    const answer = random.chance(50) ? engine.print(engine.solve(input)) : undefined;
    const { dump } = printRun(simulation.trace(input), input, { ...how, answer });
    return { dump, options: { input, after: random.chance(30) ? how.after : [] } };
  }

  it("calls every right run right: it neither accuses nor refuses", async () => {
    const random = seeded(1);
    for (const _ of range(1, 10)) {
      const { dump, options } = rightRun(random);
      // A run of nothing but empty lists prints no number.
      if (!/\d \d|\d,|\d\d\d/.test(dump)) continue;
      expect(
        await outcome(problem, dump, options),
        engine.format(options.input) + dump,
      ).toMatchObject({ divergence: null });
    }
  });

  it("never accuses a right run that breaks off, and often calls it right", async () => {
    const random = seeded(2);
    let right = 0;
    for (const _ of range(1, 8)) {
      const { dump, options } = rightRun(random);
      const lines = dump.split(/(?<=\n)/);
      const start = lines.slice(0, random.int(1, lines.length)).join("");
      const { divergence, refusal } = await outcome(problem, start, options);
      expect(divergence ?? null, engine.format(options.input) + start).toBeNull();
      if (!refusal) right++;
    }
    expect(right).toBeGreaterThan(1);
  });

  it("finds the step of the first wrong board of mistakes, or gives no step", async () => {
    const random = seeded(3);
    const catalogue = await problem.mistakes();
    const forms = catalogue.mistakes.flatMap((mistake) => mistake.forms);
    const [after] = printing.schedules;
    const tally = { found: 0, elsewhere: 0, all: 0 };
    for (let tries = 0; tries < 200 && tally.all < 12 && forms.length > 0; tries++) {
      const [input, form] = [draw(random), random.pick(forms)];
      const { answer } = catalogue.run(input, [form]);
      if (answer === undefined) continue;
      const how = { ...randomStyle(printing, random), after, answer: engine.print(answer) };
      const right = printRun(simulation.trace(input), input, how).printed;
      const { dump, printed } = printRun(catalogue.trace(input, [form]), input, how);
      const first = printed.find(
        ({ lines }, at) => right[at] && lines.join() !== right[at].lines.join(),
      );
      if (!first || first.frame.step === 0) continue;
      const { divergence } = await outcome(problem, dump, { input, after });
      tally.all++;
      if (divergence) tally[divergence.step === first.frame.step ? "found" : "elsewhere"]++;
    }
    expect(tally.found).toBeGreaterThanOrEqual(tally.all * (problem.id in FORMATS ? 0.8 : 0.4));
    expect(tally.elsewhere).toBe(0);
  });

  it("answers or refuses whatever is done to a run's text, and never crashes", async () => {
    const random = seeded(4);
    const junk = [
      ..."[](){},:=-. \n\r9".split(""),
      "1e99",
      "-7",
      "0.5",
      "99999999999999999999",
      "NaN",
      "m=",
      "가",
    ];
    for (const _ of range(1, 8)) {
      let { dump, options } = rightRun(random);
      for (const __ of range(1, random.int(1, 6))) {
        const at = random.int(0, dump.length);
        dump = dump.slice(0, at) + random.pick(junk) + dump.slice(at + random.int(0, 3));
      }
      const { refusal, boards } = await outcome(problem, dump, options);
      expect(refusal ?? boards, dump).toBeTruthy();
    }
  });
});
