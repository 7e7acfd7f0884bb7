// How often the suspects hold a faulty line, and a mend is found: see docs/accuracy.md.
// Usage: npm run accuracy -- suspects (FOLDER | --slips COUNT) [--only PATTERN] [--log FILE]
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { parseArgs } from "node:util";
import { count } from "../../src/core/lists.ts";
import { judge } from "../../src/judge/index.ts";
import type { JudgeOptions } from "../../src/judge/options.ts";
import { copiesOf, inspect } from "../../src/run/process/inspect.ts";
import type { Program } from "../../src/run/process/program.ts";
import { corpus } from "./corpus.ts";
import { slipsOf } from "./mutants.ts";
import { type Pair, readPairs } from "./pairs.ts";
import { problemOf, withProgram } from "./programs.ts";

const CORES = 2;
/** For a mend, beyond the judge's own inputs. */
const RECHECK = { search: 1000, seed: 7_000_000 };

interface Row {
  readonly name: string;
  readonly groups: readonly string[];
  readonly verdict: string;
  readonly suspects: readonly number[];
  /** Of the first faulty line among the first failure's suspects, from 1. 0 if there is none. */
  readonly place: number;
  readonly mend: "none" | "right" | "wrong";
  readonly note: string | null;
}

async function measure({
  name,
  problem: id,
  fileName,
  source,
  faultyLines,
  mendedBy,
}: Pair): Promise<Row> {
  const problem = problemOf(id);
  const testing = await problem.testing();
  const judged = (text: string, more: (program: Program) => Partial<JudgeOptions>) =>
    withProgram(problem, fileName, text, (program) => {
      const { run, runWarm, runtime } = program;
      return judge(problem, run, {
        limits: testing.limits(runtime),
        runWarm,
        jobs: CORES,
        ...more(program),
      });
    });

  const judgement = await judged(source, (program) => ({
    probe: inspect(program)!,
    copies: copiesOf(program, CORES)!,
  }));
  const { suspects = [], note = null } = judgement?.failures[0]?.pinpointing ?? {};
  const lines = suspects.map(({ line }) => line);
  const again = judgement?.mend && (await judged(judgement.mend.source, () => RECHECK));
  return {
    name,
    groups: ["all", extname(fileName), ...(mendedBy ? [`labelled by ${mendedBy}`] : [])],
    verdict: judgement?.verdict ?? "CE",
    suspects: lines,
    place: lines.findIndex((line) => faultyLines.includes(line)) + 1,
    mend: !judgement?.mend ? "none" : again?.verdict === "AC" ? "right" : "wrong",
    note: note?.en ?? null,
  };
}

async function* slipped(each: number, only: RegExp): AsyncGenerator<Pair> {
  for (const right of corpus().filter(({ group, name }) => group === "right" && only.test(name))) {
    const slips = await slipsOf(problemOf(right.problem), right.fileName, right.source, each);
    yield* slips.map((slip) => ({ ...right, ...slip, name: `${right.name}, ${slip.name}` }));
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { slips: { type: "string" }, only: { type: "string" }, log: { type: "string" } },
});
const only = new RegExp(values.only ?? "");
const { log } = values;
// With a log, a measurement can be resumed, or shared between processes.
const logged = (): Row[] =>
  log && existsSync(log)
    ? readFileSync(log, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line) as Row)
    : [];
const measured: Row[] = [];
const pairs = positionals[0]
  ? readPairs(positionals[0]).filter(({ name }) => only.test(name))
  : slipped(Number(values.slips ?? 1), only);
for await (const pair of pairs) {
  if (logged().some(({ name }) => name === pair.name)) continue;
  const row = await measure(pair);
  measured.push(row);
  if (log) appendFileSync(log, `${JSON.stringify(row)}\n`);
  console.log(
    [row.name, row.verdict, `place ${row.place}`, `mend ${row.mend}`, row.note ?? ""].join("\t"),
  );
}

const rows = log ? logged() : measured;
const summaryOf = (own: readonly Row[]): Record<string, number> => ({
  programs: own.length,
  first: count(own, ({ place }) => place === 1),
  "among five": count(own, ({ place }) => place > 0),
  "first, or mended": count(own, ({ place, mend }) => place === 1 || mend === "right"),
  mended: count(own, ({ mend }) => mend !== "none"),
  "wrong mends": count(own, ({ mend }) => mend === "wrong"),
});
const groups = [...new Set(rows.flatMap((row) => row.groups))].sort();
console.table(
  Object.fromEntries(
    groups.map((group) => [group, summaryOf(rows.filter((row) => row.groups.includes(group)))]),
  ),
);
