/** What became of one solution, as plain JSON. The terminal, the page, the sheet and `--json` draw it. */
import type { Format } from "../core/cases.ts";
import { inBoth, type Text } from "../core/text.ts";
import type { Verdict } from "../core/verdict.ts";
import type { Mend } from "../explain/pinpointing.ts";
import type { Failure, Judgement, Unsafe } from "../judge/judgement.ts";
import type { JudgeEvent } from "../judge/options.ts";
import { text as evidence } from "../judge/text.ts";
import type { ProblemNames } from "../kit/problem.ts";

/** What was judged, and against what. */
export interface Subject {
  /** Its path or command. */
  readonly source: string;
  /** Whose it is, when a class was judged. */
  readonly student: string | null;
  /** The source's text. */
  readonly code: string | null;
  /** The problem's id. Null where another solution or test files gave the answers. */
  readonly problem: string | null;
  /** That other solution's name. Its answers need not be right, so we only say that they differ. */
  readonly reference: string | null;
}

export interface Report extends Subject {
  readonly verdict: Verdict;
  readonly format: Format;
  /** The id of the problem that it solves instead. It was then not judged, and its verdict is WA. */
  readonly solves: string | null;
  /** The compiler's or runtime's own words. */
  readonly message: Text | null;
  readonly unsafe: Pick<Unsafe, "input" | "expected" | "line" | "message"> | null;
  readonly findings: readonly Finding[];
  readonly mend: Mend | null;
  /** Says on which test it passed the time limit without getting TLE. */
  readonly slow: Text | null;
  /** Warnings that do not change the verdict. */
  readonly notes: readonly Text[];
  /** Null if it did not compile, or the judging has not ended. */
  readonly usage: Usage | null;
  /** With any of these, the verdict does not count. Only a browser leaves them. */
  readonly doubts: readonly Doubt[];
  /** All that it printed, where it ran on one input of the learner's. */
  readonly run: {
    readonly expected: string;
    readonly stdout: string;
    readonly stderr: string;
  } | null;
}

type Measured = "limits" | "timeMs" | "memoryKb" | "runs" | "runsMs" | "unstable";

/** A verdict that an earlier release kept has only its `tests`. */
export type Usage = Pick<Judgement, "tests"> & Partial<Pick<Judgement, Measured>>;

export interface Doubt {
  readonly reason: Text;
  /** The compiler's or runtime's own words. */
  readonly message: string;
  /** The smallest input on which it arose. */
  readonly input?: string;
}

type OfRun = "verdict" | "input" | "expected" | "actual" | "message" | "crash" | "remarks";
type OfCause = "mismatch" | "form" | "divergence" | "lead" | "location" | "pinpointing";

/** One fault: a `Failure` without what a catalogue holds. */
export interface Finding extends Pick<Failure, OfRun | OfCause> {
  /** The id of the named mistake. */
  readonly mistake: string | null;
  /** The fault in a few words: its verdict's name, where no more is known. */
  readonly title: Text;
  /** The cases of `input`, each in the official form. The last is the one that goes wrong. */
  readonly cases: readonly string[];
  /** Why there is no location, and where to start looking instead. */
  readonly hints: readonly Text[];
}

function findingOf(failure: Failure): Finding {
  const { mistake, notLocated, hints, isMisprinted: _, ...plain } = failure;
  // Experiments can find lines where probes found none.
  const why = notLocated && !plain.pinpointing?.suspects[0] ? [notLocated] : [];
  return { ...plain, mistake: mistake?.id ?? null, hints: [...why, ...hints] };
}

/** A report that holds a verdict and nothing more. */
export function bareReport(subject: Subject, verdict: Verdict): Report {
  const { source, student, code, problem, reference } = subject;
  return {
    source,
    student,
    code,
    problem,
    reference,
    verdict,
    format: "single",
    solves: null,
    message: null,
    unsafe: null,
    findings: [],
    mend: null,
    slow: null,
    notes: [],
    usage: null,
    doubts: [],
    run: null,
  };
}

export const uncompiledReport = (subject: Subject, message: Text): Report => ({
  ...bareReport(subject, "CE"),
  message,
});

export function otherProblemReport(
  subject: Subject,
  solved: ProblemNames,
  asked: ProblemNames,
): Report {
  const note = {
    en: `It gives the answers of ${solved.title.en} (${solved.id}), so it was not judged as ${asked.title.en}.`,
    ko: `이 코드는 ‘${solved.title.ko}’(${solved.id}) 문제의 답을 출력합니다. 그래서 ‘${asked.title.ko}’ 문제로는 채점하지 않았습니다.`,
  };
  return { ...bareReport(subject, "WA"), solves: solved.id, notes: [note] };
}

function withFindings(report: Report, findings: readonly Finding[]): Report {
  const message = findings.find((finding) => finding.message)?.message;
  return {
    ...report,
    verdict: findings[0]?.verdict ?? "AC",
    message: message ? inBoth(() => message) : null,
    findings,
  };
}

/** What is known of a judging that goes on, after one more of its events. */
export function afterEvent(report: Report, event: JudgeEvent): Report {
  if (event.kind === "failed") return report;
  if (event.kind === "unsafe") return { ...report, unsafe: event.unsafe };
  if (event.kind === "pinpointed")
    return withFindings({ ...report, mend: event.mend }, event.failures.map(findingOf));
  return withFindings(report, report.findings.toSpliced(event.index, 1, findingOf(event.failure)));
}

export function reportOf(subject: Subject, judgement: Judgement): Report {
  const { verdict, format, failures, unsafe, mend, slow, notes } = judgement;
  const { tests, limits, timeMs, memoryKb, runs, runsMs, unstable } = judgement;
  return {
    ...withFindings(bareReport(subject, verdict), failures.map(findingOf)),
    verdict,
    format,
    unsafe,
    mend,
    slow: slow && evidence.slow(judgement, slow),
    notes,
    usage: { tests, limits, timeMs, memoryKb, runs, runsMs, unstable },
  };
}

/** At most five lines, the likeliest first. */
export function suspectLinesOf({ pinpointing, location }: Finding): number[] {
  const lines = pinpointing?.suspects.map(({ line }) => line) ?? [];
  return lines.length === 0 && location ? [location.focus] : lines;
}
