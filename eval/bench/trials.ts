/** How many edits a second the trials run, beside a build and a process for each edit. */
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { applyChanges, type Trial } from "../../src/core/trials.ts";
import { copiesOf } from "../../src/run/process/inspect.ts";
import { prepare } from "../../src/run/process/program.ts";
import { listEdits } from "../../src/source/edits/index.ts";
import { figure, printTable, type Row } from "./table.ts";

const PROGRAMS = {
  Python: "plain-list.py",
  JavaScript: "run-lengths.js",
  "C++": "board-walk.cpp",
  Java: "array-list.java",
};
const INPUT = "3 2\n2 1 1\n1 0 3\n2 2 3\n1 1\n3 1\n";
const LIMITS = { timeMs: 200, memoryKb: 512 * 1024 };
/** So many edits, evenly spread, get a process of their own. */
const SAMPLE = 24;

async function perSecond(count: number, work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (1000 * count) / (performance.now() - start);
}

async function measure(language: string, file: string): Promise<Row> {
  const jobs = availableParallelism();
  const target = { source: `eval/accuracy/programs/blizzard/${file}` };
  const prepared = await prepare(target, { memoryKb: () => LIMITS.memoryKb });
  if (!("program" in prepared)) throw new Error(prepared.compileError);
  // The cache must not have these builds from an earlier run.
  const own = prepared.program.source!;
  const text = `${own.text}\n${own.language === "python" ? "#" : "//"} ${Date.now()}\n`;
  const marked = { ...prepared.program, source: { ...own, text } };
  const { source, loadWasm, buildCopy, openTrials } = copiesOf(marked, jobs)!;
  const edited = (await listEdits(source, loadWasm)).map(({ changes }) => changes);

  const trials = await openTrials();
  if ("refused" in trials) throw new Error(trials.refused.en);
  let runAll!: () => Promise<Trial[][]>;
  const withCompiles = await perSecond(edited.length, async () => {
    const run = trials.build(edited);
    await (runAll = () => Promise.all(edited.map((_, at) => run(at, [{ input: INPUT }]))))();
  });
  const again = await perSecond(edited.length, runAll);
  const idle = (await runAll()).flat().filter(({ ending }) => ending === "uncompiled").length;
  if (idle > edited.length / 20) throw new Error(`${idle} edits of ${file} did not run.`);
  trials.close();

  const sample = Array.from(
    { length: SAMPLE },
    (_, at) => edited[Math.floor((at * edited.length) / SAMPLE)]!,
  );
  const plain = await perSecond(SAMPLE, () =>
    pLimit(jobs).map(sample, async (changes) => {
      const built = await buildCopy({ text: applyChanges(source.text, changes), flags: ["-O0"] });
      if ("run" in built) await built.run(INPUT, LIMITS);
    }),
  );
  await prepared.program.dispose();
  return {
    work: `${language}, ${figure(edited.length, " edits")}`,
    ours: `${figure(withCompiles, "/s")}, and ${figure(again, "/s")} on a further input`,
    baseline: figure(plain, "/s"),
    result: figure(withCompiles / plain, "× as fast"),
  };
}

export async function run(): Promise<void> {
  const rows: Row[] = [];
  for (const [language, file] of Object.entries(PROGRAMS)) rows.push(await measure(language, file));
  printTable(rows);
}
