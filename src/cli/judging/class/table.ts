/** The results of a class together: a table, and for each problem the mistakes that were made. */
import { basename } from "node:path";
import { plural, type Text } from "../../../core/text.ts";
import { seconds } from "../../../judge/text.ts";
import { listed } from "../../../problems/list.ts";
import {
  byProblem,
  byStudent,
  type Entry,
  faultsOf,
  isAccepted,
  problemsOf,
  resultOf,
  studentOf,
} from "../../../report/class.ts";
import { table, wrap } from "../../drawing/layout.ts";
import type { Screen } from "../../terminal.ts";
import { drawVerdict, megabytes } from "../screen/summary.ts";
import { nameOf } from "../screen/view.ts";

const text = {
  student: { en: "Student", ko: "학생" },
  columns: [
    { en: "Verdict", ko: "결과" },
    { en: "Time", ko: "시간" },
    { en: "Memory", ko: "메모리" },
    { en: "Mistakes", ko: "실수" },
  ],
  others: { en: "Not judged", ko: "채점 못 한 파일" },
  students: (count: number): Text => ({ en: plural(count, "student"), ko: `${count}명` }),
  withResult: ({ en, ko }: Text, count: number): Text => ({
    en: `${en}: ${count}`,
    ko: `${ko} ${count}명`,
  }),
  slow: { en: "slow", ko: "느림" },
  replaced: (older: string, { en, ko }: Text, newer: string): Text => ({
    en: `${nameOf(newer)} counts in place of ${nameOf(older)} (${en}).`,
    ko: `${nameOf(older)}(${ko}) 대신 ${nameOf(newer)} 파일을 성적에 반영합니다.`,
  }),
};

/** For one problem: a row for each student, with the source that counts. */
function detailedRows(entries: readonly Entry[], screen: Screen): string[][] {
  const { say } = screen;
  const rows = entries
    .filter(({ replacedBy }) => !replacedBy)
    .map((entry) => {
      const { report } = entry;
      const { timeMs, memoryKb } = report?.usage ?? {};
      return [
        nameOf(studentOf(entry)),
        report
          ? `${drawVerdict(report, screen)} ${report.slow ? say(text.slow) : ""}`.trim()
          : say(resultOf(entry)),
        timeMs === undefined ? "" : `${seconds(timeMs)} s`,
        memoryKb ? megabytes(memoryKb) : "",
        report?.solves ?? faultsOf(entry).map(say).join("; "),
      ];
    });
  return [[text.student, ...text.columns].map(say), ...rows];
}

/** For several: a column for each problem. */
function gridRows(entries: readonly Entry[], { say, paint }: Screen): string[][] {
  const students = byStudent(entries);
  const cell = (entry: Entry | undefined): string =>
    entry ? paint(isAccepted(entry) ? "green" : "red", entry.report?.verdict ?? "?") : "-";
  const hasOthers = students.some(({ others }) => others.length > 0);
  return [
    [say(text.student), ...problemsOf(entries), hasOthers ? say(text.others) : ""],
    ...students.map(({ student, counted, others }) => [
      nameOf(student),
      ...counted.map(cell),
      others.map(({ source }) => nameOf(basename(source))).join(", "),
    ]),
  ];
}

export function drawClass(entries: readonly Entry[], screen: Screen): string[] {
  const { say, paint, columns } = screen;
  const summaries = byProblem(entries);
  const [header, ...rows] = (summaries.length > 1 ? gridRows : detailedRows)(entries, screen);
  return [
    // An empty last column keeps each student on one line, since only that column wraps.
    ...table(
      [header!.map((cell) => paint("bold", cell)), ...rows].map((row) => [...row, ""]),
      columns,
      "",
    ),
    ...entries.flatMap((entry) =>
      entry.replacedBy
        ? wrap(say(text.replaced(entry.source, resultOf(entry), entry.replacedBy)), columns)
        : [],
    ),
    ...summaries.flatMap(({ problem, students, results, faults }) => {
      const title = listed.find(({ id }) => id === problem)?.title;
      const counts = [text.students(students), ...results.map((each) => text.withResult(...each))];
      return [
        "",
        paint("bold", title ? `${say(title)} (${problem})` : problem),
        ...wrap(counts.map(say).join(" · "), columns),
        ...table(
          faults.map(([fault, count]) => [say(text.students(count)), say(fault)]),
          columns,
        ),
      ];
    }),
  ];
}
