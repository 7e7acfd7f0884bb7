import { describe, expect, it } from "vitest";
import { seeded } from "../../src/core/random.ts";
import { FORMATS, LABELS, printRun, SCHEDULES } from "./printers.ts";
import { blizzard, fireball, framesOf, inputOf, outcome } from "./support.ts";

/** A way to print. Boards with no brackets of their own get something between them. */
function style(problem, random, formatName) {
  const [after, schedule] = random.pick(Object.entries(SCHEDULES[problem.id]));
  const labels = Object.keys(LABELS).filter(
    (name) => name !== "none" || !/a line/.test(formatName),
  );
  const label = LABELS[random.pick(labels)];
  const format = FORMATS[problem.id][formatName];
  return { format, schedule, label, initial: random.chance(30), after: after.split(",") };
}

describe.each([fireball, blizzard])("$id", (problem) => {
  const formats = Object.keys(FORMATS[problem.id]);

  it.each(formats)("reads a right run printed as %s, in every schedule", async (name) => {
    const random = seeded(formats.indexOf(name));
    const input = inputOf(problem);
    for (const schedule of Object.values(SCHEDULES[problem.id])) {
      const answer = problem.engine.solve(input);
      const how = { ...style(problem, random, name), schedule, answer };
      const { dump, printed } = printRun(await framesOf(problem), input, how);
      expect(await outcome(problem, dump), dump).toMatchObject({
        divergence: null,
        boards: printed.length,
      });
    }
  });

  it("never accuses a right run, whole or broken off", async () => {
    const random = seeded(1);
    const simulation = await problem.simulation();
    const kinds = (await problem.generators()).filter(({ scale }) => scale === "small");
    for (let trial = 0; trial < 100; trial++) {
      const input = simulation.cutShort(random.pick(kinds).generate(random), 6);
      const how = style(problem, random, random.pick(formats));
      const lines = printRun(simulation.trace(input), input, how).dump.split(/(?<=\n)/);
      const dump = lines
        .slice(0, random.chance(30) ? random.int(1, lines.length) : undefined)
        .join("");
      const after = random.chance(30) ? how.after : [];
      const { divergence } = await outcome(problem, dump, { input, after });
      expect(divergence ?? null, problem.engine.format(input) + dump).toBeNull();
    }
  });

  it("finds the step of the first wrong board of each form of each mistake", async () => {
    const random = seeded(2);
    const catalogue = await problem.mistakes();
    const [end, schedule] = Object.entries(SCHEDULES[problem.id])[0];
    const tally = { found: 0, elsewhere: 0, all: 0 };
    for (const form of catalogue.mistakes.flatMap(({ forms }) => forms)) {
      const input = problem.engine.parse(form.witness);
      const { answer } = catalogue.run(input, [form]);
      const how = { ...style(problem, random, random.pick(formats)), schedule, answer };
      const right = printRun(await framesOf(problem, input), input, how).printed;
      const { dump, printed } = printRun(catalogue.trace(input, [form]), input, how);
      const first = printed.find(
        ({ lines }, at) => right[at] && lines.join() !== right[at].lines.join(),
      );
      if (!first || answer === undefined) continue;
      const { divergence } = await outcome(problem, dump, { input, after: end });
      tally.all++;
      if (divergence) tally[divergence.step === first.frame.step ? "found" : "elsewhere"]++;
    }
    // On the tiny witnesses, a few wrong boards are right ones in another reading.
    expect(tally.all).toBeGreaterThan(30);
    expect(tally.found / tally.all).toBeGreaterThan(0.85);
    expect(tally.elsewhere / tally.all).toBeLessThan(0.05);
  });
});
