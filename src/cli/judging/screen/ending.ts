/** The rest of a report, once the first fault's counterexample and cause are on the screen. */
import type { Text } from "../../../core/text.ts";
import type { Finding, Report } from "../../../report/report.ts";
import { words } from "../../../report/words.ts";
import { paragraphs } from "../../drawing/layout.ts";
import { drawBoards, drawCause, drawHints, drawRules } from "./cause.ts";
import { drawCounterexample, drawInput, drawLesson } from "./counterexample.ts";
import { asWord, quote } from "./quote.ts";
import { drawFaultLine, drawNotes, drawResult, drawUnsafeLine } from "./summary.ts";
import {
  drawCode,
  drawFirstSuspect,
  drawMend,
  drawOtherSuspects,
  listOtherSuspects,
} from "./suspects.ts";
import { type Block, fit, nameOf, spaced, type View } from "./view.ts";

const MOST_COMPILER_LINES = 19;
const MOST_UNSAFE_INPUT_LINES = 16;
const LONGEST_ECHO = 600;

/** What one screen gives its room to, first to last. */
const RANKS = {
  values: 0,
  saved: 1,
  notes: 2,
  context: 3,
  otherLines: 4,
  boards: 5,
  gap: 6,
  lookFor: 7,
  trace: 8,
};

const text = {
  hasMend: {
    en: "A small mend makes every test pass. Try it yourself first; --fix shows it.",
    ko: "조금만 고치면 모든 테스트를 통과합니다. 먼저 직접 고쳐 보세요(수정안은 --fix).",
  },
  noMend: {
    en: "No mend was found that makes every test pass.",
    ko: "모든 테스트를 통과하는 수정안은 찾지 못했습니다.",
  },
  more: {
    en: "--full shows the whole report, and --html FILE writes it as a page.",
    ko: "더 보려면 --full(전체 결과)이나 --html result.html(웹 페이지)을 붙이세요.",
  },
  trace: { en: "Trace it", ko: "턴별로 보기" },
  saved: { en: "Saved as", ko: "저장한 곳" },
  judgeAs: { en: "Judge it", ko: "채점하려면" },
};

/** It is never wrapped, so that it can be copied. */
const labelledLine = ({ paint, say }: View, label: Text, value: string): string[] => [
  `${paint("bold", say(label))}  ${value}`,
];

function drawSaved(view: View, input: string): string[] {
  const path = view.saved.get(input);
  return path ? labelledLine(view, text.saved, nameOf(path)) : [];
}

/** The command that follows an input step by step. */
function drawTraceCommand(view: View, { problem }: Report, { input, cases }: Finding): string[] {
  // Of several cases, each alone may well be right.
  if (problem === null || cases.length > 1) return [];
  const command = `shark trace ${asWord(view.problemFile ?? problem)}`;
  const path = view.saved.get(input);
  if (path) return labelledLine(view, text.trace, `${command} ${asWord(path)}`);
  // Unquoted, so that it reads the same to bash, PowerShell and cmd.
  const typed = cases[0]!.trim().split(/\s+/).join(" ");
  if (typed.length > LONGEST_ECHO || /[^\w -]/.test(typed)) return [];
  const line = labelledLine(view, text.trace, `echo ${typed} | ${command}`);
  return view.isFull || line[0]!.length < view.columns - 5 ? line : [];
}

function drawUnsafe(view: View, report: Report): string[] {
  const { unsafe } = report;
  if (!unsafe) return [];
  return [
    ...drawUnsafeLine(view, report),
    ...(unsafe.line ? drawCode(view, report, unsafe.line, 0) : []),
    ...paragraphs([words.whyUnsafe], view),
    ...drawInput(view, unsafe.input, MOST_UNSAFE_INPUT_LINES),
    ...drawSaved(view, unsafe.input),
  ];
}

function drawFaultless(view: View, report: Report): string[] {
  const { verdict, message, usage, student, problem, solves, source } = report;
  const isOurs = problem !== null && view.problemFile === null;
  const isOnlyJudging = isOurs && student === null && (usage?.tests.total ?? 0) > 1;
  const command = solves && student === null && `shark judge ${solves} ${asWord(source)}`;
  return [
    ...drawResult(view, report),
    ...(verdict === "CE"
      ? quote(view.say(message!), { ...view, isFull: true }, MOST_COMPILER_LINES)
      : []),
    ...paragraphs(isOnlyJudging && verdict === "AC" ? [words.unofficial] : [], view),
    ...drawNotes(view, report).flat(),
    ...(command && report.code !== null ? labelledLine(view, text.judgeAs, command) : []),
    ...spaced(drawUnsafe(view, report)),
  ];
}

function offerMend(view: View, { mend, student }: Report): string[] {
  if (view.showsMend) return paragraphs(mend ? [] : [text.noMend], view);
  return paragraphs(mend && student === null ? [text.hasMend] : [], view);
}

function drawWhole(view: View, report: Report): string[] {
  const { findings } = report;
  const details = findings.flatMap((finding, at) => [
    ...(at === 0 ? [] : drawCounterexample(view, report, finding, [at + 1, findings.length])),
    ...(at === 0 ? [] : drawCause(view, finding)),
    ...spaced(
      drawHints(view, finding).flat(),
      drawBoards(view, finding),
      drawRules(view, finding),
      fit(drawFirstSuspect(view, report, finding, RANKS), Infinity),
      drawOtherSuspects(view, report, finding),
      [...drawSaved(view, finding.input), ...drawTraceCommand(view, report, finding)],
    ),
  ]);
  return [
    ...details,
    ...spaced(drawUnsafe(view, report), drawNotes(view, report).flat(), [
      ...drawResult(view, report),
      ...findings.flatMap((finding) => drawFaultLine(view, report, finding)),
      ...offerMend(view, report),
    ]),
  ];
}

/** Ends in the first suspect line, where the eye lands. */
function drawOneScreen(view: View, report: Report): string[] {
  const [first, ...further] = report.findings as [Finding, ...Finding[]];
  const suspect = drawFirstSuspect(view, report, first, RANKS);
  const blocks: Block[] = [
    ...drawHints(view, first).map((hint): Block => [hint, RANKS.notes]),
    [drawBoards(view, first), RANKS.boards],
    [drawLesson(view, first, ["lookFor"]), RANKS.lookFor],
    [drawSaved(view, first.input), RANKS.saved],
    [drawTraceCommand(view, report, first), RANKS.trace],
    [[""], RANKS.gap],
    [drawResult(view, report)],
    [drawUnsafeLine(view, report)],
    ...further.map((finding): Block => [drawFaultLine(view, report, finding)]),
    ...drawNotes(view, report).map((note): Block => [note, RANKS.notes]),
    [offerMend(view, report)],
    [paragraphs(report.student === null ? [text.more] : [], view)],
    [listOtherSuspects(view, first), RANKS.otherLines],
    [suspect.length > 0 ? [""] : [], RANKS.gap],
    ...suspect,
  ];
  return fit(blocks, view.room);
}

export function drawEnding(view: View, report: Report): string[] {
  if (report.findings.length === 0) return drawFaultless(view, report);
  const mend = view.showsMend && report.mend ? drawMend(view, report, report.mend) : [];
  return [...(view.isFull ? drawWhole : drawOneScreen)(view, report), ...spaced(mend)];
}
