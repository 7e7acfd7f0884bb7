/** The whole `shark solve` process: its CPU time and its memory. */
import assert from "node:assert/strict";
import { leastOf, library, runProcess, save, type Usage } from "./measure.ts";
import { figure, printTable, type Row } from "./table.ts";
import { blizzardBoard, fireballBoard, flights, samples } from "./workloads.ts";

export type ProblemId = "fireball" | "blizzard";

/** Returns a function that runs the command on the text and checks its answer. */
export function sharkSolve(problem: ProblemId, text: string): () => Usage {
  const { parse, solve } = library[problem];
  const [file, answer] = [save(text), String(solve(parse(text) as never))];
  return () => {
    const usage = runProcess([process.execPath, "dist/cli/shark.cjs", "solve", problem], file);
    assert.equal(usage.output, answer, "the command and the library give different answers");
    return usage;
  };
}

const emptyScript = save("");
export const emptyNode = (): Usage => runProcess([process.execPath, emptyScript], emptyScript);

function start(work: string, solve: () => Usage): Row {
  const [ourMs, emptyMs] = leastOf(30, [() => solve().cpuMs, () => emptyNode().cpuMs]);
  return {
    work,
    ours: figure(ourMs, " ms"),
    baseline: `empty script ${figure(emptyMs, " ms")}`,
    result: figure(ourMs / emptyMs, "× the time"),
    target: "at most 1.8×",
    met: ourMs / emptyMs <= 1.8,
  };
}

function memory(work: string, problem: ProblemId, texts: readonly string[]): Row {
  const peakMb = Math.max(...texts.map((text) => sharkSolve(problem, text)().memoryMb));
  const emptyMb = emptyNode().memoryMb;
  return {
    work,
    ours: figure(peakMb, " MB"),
    baseline: `empty script ${figure(emptyMb, " MB")}`,
    result: figure(peakMb / emptyMb, "× the memory"),
    target: "under 100 MB",
    met: peakMb < 100,
  };
}

export function run(): void {
  const [smallFireball] = samples(fireballBoard(4, flights.random, 10), 1);
  const [smallBlizzard] = samples(blizzardBoard(7, 5), 1);
  const fireballs = Object.values(flights).flatMap((each) => samples(fireballBoard(50, each), 1));
  printTable([
    start("`shark solve`, Fireball 4×4", sharkSolve("fireball", smallFireball!)),
    start("`shark solve`, Blizzard 7×7", sharkSolve("blizzard", smallBlizzard!)),
    memory("`shark solve`, Fireball 50×50", "fireball", fireballs),
    memory("`shark solve`, Blizzard 49×49", "blizzard", samples(blizzardBoard(49), 3)),
  ]);
}
