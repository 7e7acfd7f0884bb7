/** What happened on one input: the mistake's name, the input and both answers. */
import { range } from "../../../core/lists.ts";
import type { Text } from "../../../core/text.ts";
import type { Verdict } from "../../../core/verdict.ts";
import type { Mismatch } from "../../../judge/answers.ts";
import type { WholeRun } from "../../../judge/one-input.ts";
import type { Mistake } from "../../../kit/mistake.ts";
import type { Finding, Report } from "../../../report/report.ts";
import { answerLabel, hasTitle, LESSON, verdictName, words } from "../../../report/words.ts";
import { pad, paragraphs, widthOf, wrap } from "../../drawing/layout.ts";
import { CAUSE_ROWS } from "./cause.ts";
import { linesOf, numbered, quote, widest } from "./quote.ts";
import { endingRows } from "./summary.ts";
import { fit, labelled, nameOf, rowsOf, type View } from "./view.ts";

const MOST_INPUT_LINES = 160;
const FEWEST_INPUT_ROWS = 3;
/** With `--input`, the prints are what the learner came for. */
const MOST_PRINTED_LINES = 2000;
const LONGEST_SHORT_ANSWER = 40;
const BETWEEN_LINES = " / ";
const BETWEEN_COLUMNS = " │ ";

const text = {
  failed: ({ en, ko }: Text, verdict: Verdict): Text => ({
    en: `${en} on a test. Looking for a small counterexample.`,
    ko: `${verdict === "WA" ? "답이 다른" : `${ko}가 난`} 테스트가 있습니다. 작은 반례를 찾는 중입니다.`,
  }),
  counterexample: ([number, count]: Ordinal): Text => ({
    en: count > 1 ? `Counterexample ${number} of ${count}` : "Counterexample",
    ko: count > 1 ? `반례 ${number}/${count}` : "반례",
  }),
  input: { en: "Input", ko: "입력" },
  inColumns: {
    en: "Input (column by column; --full shows it plain)",
    ko: "입력 (왼쪽 단부터 읽으세요. 그대로 복사하려면 --full)",
  },
  inPart: {
    en: "Input (in part; --save FOLDER writes all of it)",
    ko: "입력 (일부만 표시. 전체를 파일로 받으려면 --save 폴더)",
  },
  ended: { en: "(the output ends here)", ko: "(여기서 출력이 끝남)" },
  fromLine: ({ en, ko }: Text, line: number): Text => ({
    en: `${en}, around line ${line}, the first that differs`,
    ko: `${ko} (처음으로 달라지는 ${line}번째 줄 앞뒤)`,
  }),
  crash: { en: "Ended with", ko: "비정상 종료" },
};

type Ordinal = readonly [number: number, count: number];

export function drawFailed(view: View, report: Report, verdict: Verdict): string[] {
  const news = view.say(text.failed(verdictName(report, verdict), verdict));
  const named = `${nameOf(report.source)}: ${news}`;
  return wrap(widthOf(named) < view.columns ? named : news, view.columns);
}

/** The lines in as many columns as they need to fit these rows. */
function inColumns(lines: readonly string[], rows: number): string[] {
  const count = Math.ceil(lines.length / rows);
  const height = Math.ceil(lines.length / count);
  const columns = range(0, count - 1).map((at) => lines.slice(at * height, (at + 1) * height));
  const widths = columns.map((column) => Math.max(0, ...column.map(widthOf)));
  return range(0, height - 1).map((row) =>
    columns
      .flatMap((column, at) => (row < column.length ? pad(column[row]!, widths[at]!) : []))
      .join(BETWEEN_COLUMNS)
      .trimEnd(),
  );
}

/** Plain where it fits, so that it can be copied. */
export function drawInput(view: View, input: string, room = MOST_INPUT_LINES): string[] {
  const rows = Math.max(FEWEST_INPUT_ROWS, Math.min(room, MOST_INPUT_LINES));
  const titled = (title: Text, lines: string[]) => [view.paint("bold", view.say(title)), ...lines];
  const lines = linesOf(input);
  const isNarrow = (each: string): boolean => widthOf(each) <= widest(view);
  if (lines.length <= MOST_INPUT_LINES && lines.every((line) => line.length <= widest(view))) {
    const plain = quote(input, view, Infinity, "");
    if (lines.length <= rows) return titled(text.input, plain);
    const folded = inColumns(plain, rows);
    if (folded.every(isNarrow)) return titled(text.inColumns, folded);
  }
  return titled(text.inPart, quote(input, view, Math.min(rows, 9), ""));
}

/** The first line on which long answers differ, with as many neighbours as there are rows for. */
function drawMismatch(view: View, report: Report, mismatch: Mismatch, most: number): string[] {
  const { line, from } = mismatch;
  const first = Math.max(from, line - Math.floor(most / 2));
  const side = (label: Text, lines: readonly string[], shift = 0): string[] => {
    const whole = lines.length > line - from ? lines : [...lines, view.say(text.ended)];
    const shown = whole.slice(first - from, first - from + most);
    return [
      view.paint("bold", view.say(text.fromLine(label, line + shift))),
      ...numbered(view, shown, first + shift, line + shift),
    ];
  };
  return [
    ...side(answerLabel(report), mismatch.expected),
    ...side(words.actual, mismatch.actual, mismatch.shift),
  ];
}

type Answers = Pick<Finding, "expected" | "actual" | "mismatch" | "crash" | "message">;

/** Both answers, and how the run ended. A long text gets at most `most` rows. */
function drawAnswers(view: View, report: Report, answers: Answers, most: number): string[] {
  const { expected, actual, mismatch, crash, message } = answers;
  if (mismatch) return drawMismatch(view, report, mismatch, most);
  // An output of more lines than the answer has is shown as it was printed.
  const isShort = (answer: string): boolean =>
    answer.length < LONGEST_SHORT_ANSWER && linesOf(answer).length <= linesOf(expected).length;
  const sides = [
    [answerLabel(report), expected],
    [words.actual, actual],
  ] as const;
  const headings = labelled(
    sides.map(([label, answer]) => [
      label,
      isShort(answer)
        ? quote(answer, view, Infinity, "").join(BETWEEN_LINES) || view.say(words.nothing)
        : "",
    ]),
    { ...view, columns: Infinity },
  );
  return [
    ...sides.flatMap(([, answer], at) => [
      headings[at]!,
      ...(isShort(answer) ? [] : quote(answer, view, most)),
    ]),
    ...(crash ? labelled([[text.crash, view.say(crash)]], view) : []),
    // A traceback ends with its cause.
    ...(message ? quote(message, view, view.isFull ? Math.max(most, 30) : most) : []),
  ];
}

export function drawRun(view: View, report: Report, run: WholeRun): string[] {
  const crash = run.verdict === "RE" ? run.crash : null;
  const answers = { ...run, actual: run.stdout, mismatch: null, crash, message: run.stderr };
  return drawAnswers({ ...view, isFull: true }, report, answers, MOST_PRINTED_LINES);
}

export const drawRemarks = (view: View, { remarks }: Finding): string[] =>
  paragraphs(remarks, view);

const mistakeOf = ({ parts }: View, finding: Finding): Mistake | undefined =>
  parts?.catalogue.mistakes.find(({ id }) => id === finding.mistake);

export function drawLesson(
  view: View,
  finding: Finding,
  parts: readonly (keyof typeof LESSON)[],
): string[] {
  const mistake = mistakeOf(view, finding);
  return labelled(
    mistake ? parts.map((part) => [LESSON[part], view.say(mistake[part])]) : [],
    view,
  );
}

export function drawCounterexample(
  view: View,
  report: Report,
  finding: Finding,
  ordinal: Ordinal,
): string[] {
  const { say, paint, columns, isFull } = view;
  const mistake = mistakeOf(view, finding);
  const name = `${say(finding.title)}${finding.mistake ? ` [${finding.mistake}]` : ""}`;
  const verdict = `── ${say(text.counterexample(ordinal))}: ${say(verdictName(report, finding.verdict))}`;
  const whole = hasTitle(finding) ? `${verdict} · ${name}` : verdict;
  const isOneRow = widthOf(whole) < columns || !hasTitle(finding);
  const heading = (isOneRow ? [whole] : [verdict, name])
    .flatMap((part) => wrap(part, columns))
    .map((line) => paint(["bold", "red"], line));
  const answers = drawAnswers(view, report, finding, isFull ? 9 : 3);
  if (isFull) {
    const about = [
      ...drawLesson(view, finding, ["rule", "instead", "lookFor"]),
      ...drawRemarks(view, finding),
    ];
    return ["", ...heading, ...about, "", ...drawInput(view, finding.input), "", ...answers];
  }

  const about = mistake ? paragraphs([mistake.instead], view) : drawRemarks(view, finding);
  const room = view.room - CAUSE_ROWS - endingRows(report, ordinal[1]);
  const inputRoom = room - rowsOf([...heading, ...answers]) - 1;
  // An input that can be copied is worth more than the words about it.
  const isPlain = linesOf(finding.input).length <= inputRoom;
  const input = drawInput(view, finding.input, isPlain ? inputRoom : inputRoom - about.length);
  return fit([[heading], [about, 0], [[""], 1], [input], [[""], 2], [answers]], room);
}
