// The one mutator: the edits with which the judge mends a wrong program also break a right one.
import { availableParallelism } from "node:os";
import { seeded } from "../../src/core/random.ts";
import type { BuildCopy } from "../../src/core/run.ts";
import { applyChanges, type RunTrials } from "../../src/core/trials.ts";
import { tokensOf } from "../../src/judge/answers.ts";
import { inputsOf, lightestFirst, type Sample } from "../../src/judge/sample.ts";
import type { Problem } from "../../src/kit/problem.ts";
import { copiesOf } from "../../src/run/process/inspect.ts";
import type { Program } from "../../src/run/process/program.ts";
import { type Edit, type EditKind, linesOf } from "../../src/source/edits/edit.ts";
import { listEdits } from "../../src/source/edits/index.ts";
import { withProgram } from "./programs.ts";

/** The slips that people make. The other kinds add code, and mostly leave a right program right. */
const SLIPS: readonly EditKind[] = [
  "operator",
  "constant",
  "name",
  "word",
  "swap",
  "offset",
  "operand",
  "drop",
  "move",
];

/** An index outside an array then ends the run, as it does in the judge's check of memory. */
const INDEX_CHECKS = [
  "-D_GLIBCXX_ASSERTIONS",
  "-fsanitize=bounds",
  "-fsanitize-undefined-trap-on-error",
];

type Test = Pick<Sample, "text" | "expected" | "alternative">;

export interface Mutant {
  /** Its line, and what changes there. */
  readonly name: string;
  readonly source: string;
  readonly faultyLines: readonly number[];
  /** The first of these tests on which it is wrong, crashes or runs far longer than the original. */
  firstFailure<Given extends Test>(tests: readonly Given[]): Promise<Given | undefined>;
}

const words = (text: string): string => tokensOf(text).join(" ");

async function fails(
  run: RunTrials,
  variant: number,
  { text, expected, alternative }: Test,
): Promise<boolean> {
  const { ending, stdout } = (await run(variant, [{ input: text }]))[0]!;
  return (
    ending !== "exit" ||
    ![expected, alternative?.answer ?? expected].map(words).includes(words(stdout))
  );
}

function nameOf({ kind, line, changes }: Edit, text: string): string {
  const brief = (code: string): string => `"${words(code).slice(0, 40)}"`;
  const each = changes.map(
    (change) => `${brief(text.slice(change.start, change.end))} → ${brief(change.text)}`,
  );
  return `line ${line}, ${kind}: ${each.join(", ")}`;
}

/**
 * Draws up to `count` mutants of a right program, and keeps those that compile ready while `use`
 * takes. The program itself must pass the `checks`, and only they may be tried on the mutants.
 */
export async function withMutants<Result>(
  { source, buildCopy }: Program,
  { count, checks }: { count: number; checks: readonly Test[] },
  use: (mutants: Mutant[]) => Promise<Result>,
): Promise<Result> {
  if (!source || !buildCopy) throw new Error("Only a source has mutants.");
  const checked: BuildCopy = (copy) =>
    buildCopy({ ...copy, flags: [...(copy.flags ?? []), ...INDEX_CHECKS] });
  const copies = copiesOf({ source, buildCopy: checked }, availableParallelism())!;
  const slips = (await listEdits(source, copies.loadWasm)).filter(({ kind }) =>
    SLIPS.includes(kind),
  );
  const edits = seeded(1).shuffle(slips).slice(0, count);
  const trials = await copies.openTrials();
  if ("refused" in trials) throw new Error(trials.refused.en);
  try {
    const run = trials.build([...edits.map(({ changes }) => changes), []]);
    // Otherwise every mutant would count as caught.
    const failures = await Promise.all(checks.map((test) => fails(run, edits.length, test)));
    if (failures.includes(true))
      throw new Error(
        `The unchanged ${source.fileName} fails on:\n${checks[failures.indexOf(true)]!.text.slice(0, 500)}`,
      );

    const firsts = await Promise.all(
      edits.map((_, variant) => run(variant, [{ input: checks[0]!.text }])),
    );
    const mutants = edits.map((edit, variant): Mutant => ({
      name: nameOf(edit, source.text),
      source: applyChanges(source.text, edit.changes),
      faultyLines: linesOf(edit),
      async firstFailure(tests) {
        for (const test of tests) if (await fails(run, variant, test)) return test;
        return undefined;
      },
    }));
    return await use(mutants.filter((_, variant) => firsts[variant]![0]!.ending !== "uncompiled"));
  } finally {
    trials.close();
  }
}

/** The mutants that fail one of the tests, each with the first, and those that pass them all. */
export async function sift<Given extends Test>(
  mutants: readonly Mutant[],
  tests: readonly Given[],
): Promise<{ caught: [Mutant, Given][]; left: Mutant[] }> {
  const found = await Promise.all(mutants.map((mutant) => mutant.firstFailure(tests)));
  return {
    caught: mutants.flatMap((mutant, at): [Mutant, Given][] =>
      found[at] ? [[mutant, found[at]]] : [],
    ),
    left: mutants.filter((_, at) => !found[at]),
  };
}

/** Up to `count` wrong copies of a right program, each with one slip that a light test shows. */
export async function slipsOf(
  problem: Problem,
  fileName: string,
  text: string,
  count: number,
): Promise<Mutant[]> {
  const { sample } = await inputsOf(problem);
  const checks = lightestFirst((await problem.testing()).suite().map(({ input }) => sample(input)));
  const found = await withProgram(problem, fileName, text, (program) =>
    withMutants(program, { count: 3 * count, checks }, (mutants) => sift(mutants, checks)),
  );
  if (!found) throw new Error(`${fileName} does not compile.`);
  return found.caught.slice(0, count).map(([mutant]) => mutant);
}
