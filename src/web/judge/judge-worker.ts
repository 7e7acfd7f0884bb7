/** Judging keeps a core busy, so it has a worker of its own. The page runs the solution for it. */
import type { CheckMemory } from "../../core/memory-fault.ts";
import type { BuildCopy, Copy, Limits, Run, RunCopy, Runtime } from "../../core/run.ts";
import { judge } from "../../judge/index.ts";
import { judgeInput } from "../../judge/one-input.ts";
import { otherProblemSolved } from "../../judge/which-problem.ts";
import type { JudgeOptions, Progress } from "../../judge/options.ts";
import type { Problem } from "../../kit/problem.ts";
import { connect } from "../../run/browser/calls.ts";
import type { PageSource } from "../../run/browser/program.ts";
import { gunzip, type PackedFile } from "../../run/browser/protocol.ts";
import { openTrials } from "../../run/trials/index.ts";
import { probeOf } from "../../source/probes/index.ts";
import {
  afterEvent,
  bareReport,
  otherProblemReport,
  type Report,
  reportOf,
  type Subject,
} from "../../report/report.ts";
import { findOffered, offered, offerOwn } from "../problems.ts";
import { text } from "./text.ts";
import { doubtsOf, subjectOf } from "./doubts.ts";

export interface Order {
  readonly problem: string;
  readonly source: PageSource;
  readonly limits: Limits;
  readonly jobs: number;
  readonly checksMemory: boolean;
  /** The one input to run, in place of the tests. */
  readonly input: string | undefined;
  readonly parser: PackedFile;
  readonly grammar: PackedFile;
}

/** What the page does for this worker. */
export interface PageSide {
  run: Run;
  checkMemory: CheckMemory;
  /** Returns the copy's number, or the compiler's message. */
  buildCopy(copy: Copy): Promise<number | string>;
  runCopy(copy: number, ...values: Parameters<RunCopy>): ReturnType<RunCopy>;
  showProgress(progress: Progress): void;
  /** The counterexamples so far, while their lines are being sought. */
  showEarly(result: Report): void;
}

/** Time is not judged here, so a problem's tight limit would only cost verdicts. */
const LEAST_TIME_MS = 5000;
const PROGRESS_MS = 150;

const stopping = new AbortController();

const problemOf = (id: string): Promise<Problem> => findOffered(id)!.load();

const buildCopy: BuildCopy = async (copy) => {
  const built = await page.buildCopy(copy);
  if (typeof built === "string") return { compileError: built };
  const run: RunCopy = (...values) => page.runCopy(built, ...values);
  return { run, runWarm: run };
};

async function runOnInput(
  subject: Subject,
  problem: Problem,
  source: string,
  options: JudgeOptions,
): Promise<Report> {
  const { inputs, notes } = problem.engine.parseAll(source);
  const [flaw] = inputs.flatMap((input) => problem.engine.validate(input, { enough: 1 }));
  // A right program may fail on an input that the problem rules out, so no fault is looked for.
  const plain = { limits: options.limits, timing: options.timing };
  const judgement = await judgeInput(problem, page.run, inputs, flaw ? plain : options);
  const { expected, stdout, stderr } = judgement.run;
  const run = { expected, stdout, stderr };
  const report = flaw ? bareReport(subject, "AC") : reportOf(subject, judgement);
  const doubts = flaw ? [{ reason: text.illegal(flaw.text), message: "" }] : doubtsOf(judgement);
  const several =
    inputs.length > 1 ? [text.severalCases(inputs.length, judgement.tests.total)] : [];
  return { ...report, doubts, run, notes: [...several, ...notes, ...report.notes] };
}

/** `endWith` takes a report that makes the rest of the judging pointless. */
async function judgeOrder(order: Order, endWith: (report: Report) => void): Promise<Report> {
  const { source, limits, jobs, parser, grammar } = order;
  const problem = await problemOf(order.problem);
  const loadWasm = async (name: string): Promise<Uint8Array> =>
    new Uint8Array(await gunzip(name === "parser" ? parser : grammar).arrayBuffer());
  const subject = subjectOf(order.problem, source);
  let shown = { stage: "", at: 0 };
  let known = bareReport(subject, "AC");
  const copying = { source, loadWasm, buildCopy };
  const options: JudgeOptions = {
    limits,
    jobs,
    timing: "loops-only",
    signal: stopping.signal,
    probe: probeOf(source, buildCopy, loadWasm),
    copies: { ...copying, openTrials: () => openTrials({ ...copying, jobs }) },
    checkMemory: order.checksMemory ? page.checkMemory : undefined,
    onProgress(progress) {
      if (progress.stage === shown.stage && performance.now() < shown.at + PROGRESS_MS) return;
      shown = { stage: progress.stage, at: performance.now() };
      void page.showProgress(progress);
    },
    async onEvent(event) {
      if (event.kind === "failed") {
        const loadAll = () => Promise.all(offered.map((each) => each.load()));
        const solved = await otherProblemSolved(problem, loadAll, page.run);
        if (solved) endWith(otherProblemReport(subject, solved, problem));
      }
      known = afterEvent(known, event);
      if (known.findings.length > 0) void page.showEarly(known);
    },
  };
  if (order.input !== undefined) return runOnInput(subject, problem, order.input, options);
  const judgement = await judge(problem, page.run, options);
  const report = { ...reportOf(subject, judgement), doubts: doubtsOf(judgement) };
  const isAccepted = report.verdict === "AC" && report.doubts.length === 0;
  return isAccepted ? { ...report, notes: [text.timeNotJudged, ...report.notes] } : report;
}

const functions = {
  offerOwn,
  judge: (order: Order): Promise<Report> =>
    new Promise((resolve, reject) => void judgeOrder(order, resolve).then(resolve, reject)),
  stop: () => stopping.abort(),
  /** Also refuses an input that has no answer, before anything is compiled. */
  async limitsOf(id: string, runtime: Runtime, input: string | undefined): Promise<Limits> {
    const problem = await problemOf(id);
    if (input !== undefined) problem.engine.parseAll(input);
    const { timeMs, memoryKb } = (await problem.testing()).limits(runtime);
    return { timeMs: Math.max(timeMs, LEAST_TIME_MS), memoryKb };
  },
};

export type WorkerSide = typeof functions;

const page = connect<PageSide>(globalThis as unknown as MessagePort, functions);
