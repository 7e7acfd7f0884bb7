/**
 * What release 0.1.0 gave, recorded from its build. Programs depend on it, so never edit the
 * record. Its share links are in `test/web/share.test.ts`.
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { blizzard, fireball, InputError } from "../../src/index.ts";
import { problems } from "../../src/problems/index.ts";
import { scratchFolder, shark } from "../support/shark.ts";
import { lacks } from "../support/tools.ts";
import record from "./0.1.0.json";

it.each(record.library)("the library on $problem input %#", ({ problem, text, ...recorded }) => {
  const { parse, solve, format, validate, trace } = { blizzard, fireball }[problem];
  if (recorded.error) {
    expect(() => parse(text)).toThrow(InputError);
    expect(() => parse(text)).toThrow(expect.objectContaining(recorded.error));
    return;
  }
  const input = parse(text);
  expect({
    answer: solve(input),
    formatted: format(input),
    violations: validate(input),
    trace: [...trace(input)].filter(({ step }) => step <= 1).map((frame) => JSON.stringify(frame)),
  }).toEqual(recorded);
});

it.each(record.calls)("shark $line", ({ line, input, status, stdout }) => {
  expect(shark(line.split(" "), { input })).toMatchObject({ status, stdout });
});

it.each(["fireball", "blizzard"])("%s keeps its kinds of input and its forms", async (id) => {
  const problem = problems.find((each) => each.id === id);
  const kinds = (await problem.generators()).map(({ name }) => name);
  const forms = (await problem.mistakes()).mistakes.flatMap((each) =>
    each.forms.map((form) => form.id),
  );
  expect(kinds[0]).toBe(record.kinds[id][0]);
  expect(kinds).toEqual(expect.arrayContaining(record.kinds[id]));
  expect(forms).toEqual(expect.arrayContaining(record.forms[id]));
});

it.skipIf(lacks("python3"))(
  "a judging reads saved counterexamples, and has the same JSON (needs python3)",
  () => {
    const folder = scratchFolder();
    for (const [name, text] of Object.entries(record.saved))
      writeFileSync(join(folder, name), text);
    const { source, timeMs, memoryKb, runs, runsMs, slow, failures, ...fixed } = record.judged;
    const { status, stdout } = shark([
      "judge",
      "blizzard",
      source,
      "--json",
      "--explain=0",
      "--tests",
      folder,
    ]);
    const judged = JSON.parse(stdout);
    expect(status).toBe(1);
    expect(judged).toMatchObject({ source, ...fixed });
    for (const [name, value] of Object.entries({ timeMs, memoryKb, runs, runsMs, slow }))
      expect(typeof judged[name], name).toBe(typeof value);
    const [{ verdict, mistake, lead }] = failures;
    const text = expect.any(String);
    const divergence = { step: expect.any(Number), phase: "regroup", round: 0 };
    expect(judged.failures).toMatchObject([
      {
        verdict,
        mistake,
        lead,
        divergence,
        input: text,
        expected: text,
        actual: text,
        remarks: [text],
      },
    ]);
  },
);
