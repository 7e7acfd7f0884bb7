/** A solution's verdict with its figures and notes, and a line for each fault. */
import { harmless, type Text } from "../../../core/text.ts";
import { seconds } from "../../../judge/text.ts";
import { type Finding, type Report, suspectLinesOf } from "../../../report/report.ts";
import { titleOf, verdictName, words } from "../../../report/words.ts";
import { paragraphs, widthOf, wrap } from "../../drawing/layout.ts";
import type { Screen } from "../../terminal.ts";
import { drawPlace, nameOf, type View } from "./view.ts";

/** The verdict, the options, the mend, and the first suspect's evidence, values and code. */
const ENDING_ROWS = 9;
/** What a line that begins with the source's path has left for a title. */
const WIDEST_SHORT_PATH = 20;

export const megabytes = (kb: number): string => `${Math.ceil(kb / 1024)} MB`;

const text = {
  time: (ms: number, limit: number): Text => ({
    en: `time ${seconds(ms)} s (limit ${limit / 1000} s)`,
    ko: `시간 ${seconds(ms)}초 (제한 ${limit / 1000}초)`,
  }),
  memory: (kb: number, limit: number): Text => ({
    en: `memory ${megabytes(kb)} (limit ${megabytes(limit)})`,
    ko: `메모리 ${megabytes(kb)} (제한 ${megabytes(limit)})`,
  }),
  stopped: { en: "stopped before the end", ko: "도중에 중단함" },
  warning: { en: "Warning", ko: "주의" },
  note: { en: "Note", ko: "참고" },
  another: ({ en, ko }: Text): Text => ({ en: `Another fault: ${en}`, ko: `또 다른 실수: ${ko}` }),
  anotherInput: ({ en, ko }: Text): Text => ({
    en: `On another input: ${en}`,
    ko: `다른 입력의 결과: ${ko}`,
  }),
  unsafe: ({ en, ko }: Text): Text => ({
    en: `Warning: a memory error. ${en}`,
    ko: `주의: 메모리 오류가 있습니다. ${ko}`,
  }),
};

/** What one screen keeps free for its ending, with so many faults. */
export function endingRows({ source, unsafe }: Report, faults: number): number {
  const width = widthOf(source);
  const rowsOfPlace = width <= WIDEST_SHORT_PATH ? 1 : 1 + Math.ceil(width / 80);
  return ENDING_ROWS + faults * rowsOfPlace + (unsafe ? rowsOfPlace + 1 : 0);
}

export function drawVerdict(report: Report, { say, paint }: Screen): string {
  const { verdict, solves } = report;
  const name = say(verdictName(report));
  return paint(
    ["bold", verdict === "AC" ? "green" : "red"],
    solves ? name : `${name} (${verdict})`,
  );
}

export function drawName(
  { source, student }: Pick<Report, "source" | "student">,
  { paint }: Screen,
): string {
  const path = nameOf(source);
  return student === null ? paint("bold", path) : `${paint("bold", nameOf(student))} (${path})`;
}

/** The time and memory of a wrong program matter only in the whole report. */
export function drawResult(view: View, report: Report): string[] {
  const heading = `${drawName(report, view)}: ${drawVerdict(report, view)}`;
  const { usage, findings, verdict } = report;
  if (!usage && findings.length === 0) return wrap(heading, view.columns);
  const { tests, timeMs = 0, memoryKb, limits } = usage ?? {};
  const counted = tests ? (tests.total > 1 ? [words.passed(tests)] : []) : [text.stopped];
  if (!limits || (verdict !== "AC" && !view.isFull)) {
    const parts = [heading, ...counted.map(view.say)];
    const row = parts.join(" · ");
    return widthOf(row) < view.columns ? [row] : parts.flatMap((part) => wrap(part, view.columns));
  }
  const figures = [
    ...counted,
    text.time(timeMs, limits.timeMs),
    ...(memoryKb ? [text.memory(memoryKb, limits.memoryKb)] : []),
  ];
  return [heading, ...wrap(figures.map(view.say).join(" · "), view.columns + 1)];
}

/** A block for each. */
export function drawNotes(view: View, { slow, notes, findings }: Report): string[][] {
  const remark = (label: Text, content: Text): string[] =>
    paragraphs([content], view, `${view.paint("yellow", view.say(label))}: `);
  const onExperiments = findings.flatMap(({ pinpointing }) => pinpointing?.note ?? []).slice(0, 1);
  return [
    ...(slow ? [remark(text.warning, slow)] : []),
    ...[...notes, ...onExperiments].map((note) => remark(text.note, note)),
  ];
}

export function drawUnsafeLine(view: View, report: Report): string[] {
  const { unsafe } = report;
  if (!unsafe) return [];
  const lines = drawPlace(
    view,
    report,
    unsafe.line,
    harmless(view.say(text.unsafe(unsafe.message))),
  );
  return lines.map((line) => view.paint("yellow", line));
}

export function drawFaultLine(view: View, report: Report, finding: Finding): string[] {
  const title = titleOf(report, finding);
  const further = finding.mistake ? text.another(title) : text.anotherInput(title);
  const what = finding === report.findings[0] ? title : further;
  return drawPlace(view, report, suspectLinesOf(finding)[0] ?? null, view.say(what));
}
