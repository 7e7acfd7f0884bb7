/** What every problem in the list owes to its contract. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { first } from "../../src/core/lists.ts";
import { seeded } from "../../src/core/random.ts";
import { compareSizes } from "../../src/kit/shrinking.ts";
import { findParting } from "../../src/kit/divergence.ts";
import { play, playTo } from "../../src/kit/driver.ts";
import drift from "../../src/kit/template.ts";
import { loadAll } from "../../src/problems/list.ts";

const isSound = ({ answer = 0 }) => [answer].flat().every(Number.isFinite);

describe.each([...(await loadAll()), drift])("$id", async (problem) => {
  const { engine } = problem;
  const [kinds, reshaping, simulation, catalogue, { examples }] = await Promise.all([
    problem.generators(),
    problem.reshaping(),
    problem.simulation(),
    problem.mistakes(),
    problem.presentation(),
  ]);
  const inputs = fc
    .tuple(fc.constantFrom(...kinds.filter(({ scale }) => scale === "small")), fc.nat())
    .map(([kind, seed]) => kind.generate(seeded(seed)));
  const flawsOf = (input) => engine.validate(engine.parse(engine.format(input)));
  const forAll = (check, numRuns = 50) =>
    fc.assert(fc.property(inputs, fc.nat(), check), { numRuns });

  it("parses what it formats", () => {
    forAll((input) => {
      expect(engine.parse(engine.format(input))).toEqual(input);
    });
  });

  it("has legal examples", () => {
    expect(examples.flatMap(({ input }) => engine.validate(engine.parse(input)))).toEqual([]);
  });

  it("shrinks to legal inputs that are strictly smaller", () => {
    forAll((input) => {
      const smaller = first(300, reshaping.shrink(input)).filter((_, index) => index % 5 === 0);
      expect(smaller.flatMap(flawsOf)).toEqual([]);
      const size = reshaping.size(input);
      expect(smaller.filter((each) => compareSizes(reshaping.size(each), size) >= 0)).toEqual([]);
    }, 20);
  });

  it("edits to legal inputs", () => {
    forAll((input, seed) => {
      const random = seeded(seed);
      for (let edits = 0; edits < 10; edits++) input = reshaping.edit(input, random);
      expect(flawsOf(input)).toEqual([]);
    });
  });

  it("can resume a run from the end of any step", () => {
    forAll((input, pick) => {
      const step = pick % (simulation.stepCount(input) + 1);
      const frames = [...simulation.trace(input)];
      expect(frames.at(-1).step).toBe(simulation.stepCount(input));
      const end = simulation.endOfStep(input, step);
      expect(end).toEqual(frames.findLast((frame) => frame.step === step));
      expect([...simulation.trace(input, end)]).toEqual(frames.filter((each) => each.step > step));
    }, 30);
  });

  it("solves as its rules do", () => {
    forAll((input) => {
      const { state } = [...play(engine.ruleset, input)].at(-1);
      expect(engine.solve(input)).toEqual(engine.ruleset.rules.answer(state, input));
    });
  });

  it("solves its suite's light tests as its rules do", async () => {
    const tests = (await problem.testing()).suite();
    for (const { name, input } of tests.filter(({ input }) => reshaping.work(input) <= 20_000))
      expect(engine.solve(input), name).toEqual(
        engine.ruleset.rules.answer(playTo(engine.ruleset, input).state, input),
      );
  });

  it("plays the right run when the catalogue is given no form", () => {
    forAll((input) => {
      expect(catalogue.run(input, [])).toEqual({ kind: "answer", answer: engine.solve(input) });
    });
  });

  it.each(catalogue.mistakes)("has a witness for each form of $id", ({ forms, ...mistake }) => {
    expect(forms.length > 0).toBe(!mistake.slowOn && !mistake.retell);
    for (const form of forms) {
      const input = engine.parse(form.witness);
      const ending = catalogue.run(input, [form]);
      expect(engine.validate(input), form.id).toEqual([]);
      expect(ending.kind, form.id).not.toBe("unknown");
      const right = engine.solve(input);
      for (const answer of [right, engine.alternative(right)?.answer ?? right])
        expect(ending.answer, form.id).not.toEqual(answer);
      // Only a fault in adding up the answer leaves every board right.
      const parting = findParting(simulation.trace(input), catalogue.trace(input, [form]));
      if (parting === null) expect(ending.kind, form.id).toMatch(/answer|crash|endless/);
    }
  });

  it("can stack any two of its forms, on the witness of each", () => {
    const forms = catalogue.mistakes.flatMap((mistake) => mistake.forms);
    const odd = forms.flatMap((form) => {
      const input = engine.parse(form.witness);
      return forms
        .filter(({ mistake }) => mistake !== form.mistake)
        .filter((other) => !isSound(catalogue.run(input, [form, other], 5000)))
        .map((other) => [form.id, other.id]);
    });
    expect(odd).toEqual([]);
  });

  it("can stack any of its forms", () => {
    const forms = catalogue.mistakes
      .filter((mistake) => mistake.forms.length > 0)
      .map((mistake) => fc.constantFrom(...mistake.forms));
    const atMost = (count) => Math.min(count, forms.length);
    const stacks = fc
      .shuffledSubarray(forms, { minLength: atMost(2), maxLength: atMost(4) })
      .chain((some) => fc.tuple(...some));
    const property = fc.property(inputs, stacks, (input, stack) => {
      expect(isSound(catalogue.run(input, stack, 20_000))).toBe(true);
    });
    fc.assert(property, { numRuns: 500 });
  });

  it("words every mistake in both languages", () => {
    for (const { id, title, rule, instead, lookFor } of catalogue.mistakes) {
      for (const { en, ko } of [title, rule, instead, lookFor]) {
        expect(en, id).toMatch(/^[^가-힣]+$/);
        expect(ko, id).toMatch(/[가-힣]/);
      }
    }
  });
});

it("offers a problem's repair in its editor", async () => {
  const blizzard = (await loadAll()).find(({ id }) => id === "blizzard");
  const { engine } = blizzard;
  const withGap = engine.parse("3 1\n0 0 0\n0 0 0\n1 0 2\n1 1\n");
  const [{ actions }] = (await blizzard.editor()).groups(withGap, undefined);
  const repaired = actions.find(({ label }) => label.en === "Make it legal").apply();
  expect(engine.format(repaired)).toBe("3 1\n0 0 0\n1 0 0\n2 0 0\n1 1\n");
});
