import { UserError } from "../../core/errors.ts";
import { inBoth, type Text } from "../../core/text.ts";
import { compareDump, type DumpComparison, DumpError } from "../../explain/prints/index.ts";
import { shotOfDifference } from "../../explain/prints/shot.ts";
import { choiceOption } from "../arguments.ts";
import { type Call, type Command, EXIT } from "../command.ts";
import { paragraphs, table } from "../drawing/layout.ts";
import { sideBySide } from "../drawing/side-by-side.ts";
import { readText } from "../files.ts";
import { findProblem, readInput } from "../problems.ts";
import type { Screen } from "../terminal.ts";

const MOST_DETAILS = 6;

const text = {
  rule: { en: "The rule that applies here:", ko: "여기에 적용되는 규칙:" },
  rules: {
    en: "The rules that apply since the last right board:",
    ko: "마지막으로 맞은 격자 이후에 적용되는 규칙:",
  },
  naming: (ids: readonly string[]): Text => ({
    en: `--after names the phase: ${ids.join(", ")}.`,
    ko: `출력 시점은 --after로 지정합니다: ${ids.join(", ")}`,
  }),
  bothFromStdin: {
    en: "the input and the prints cannot both come from standard input",
    ko: "입력과 출력을 둘 다 표준 입력에서 읽을 수는 없습니다",
  },
};

function readPhases(ids: readonly string[], { values }: Call): string[] {
  return values("after")
    .flatMap((given) => given.split(","))
    .map((given) => choiceOption({ value: () => given.trim() }, "after", ids)!);
}

function withPrints({ text: cause, advice, prints }: DumpError, hints: readonly Text[]): Text {
  const statements = prints.map(
    ({ language, code }) => `\n  ${language}\n${code.replace(/^/gm, "    ")}`,
  );
  return inBoth((language) =>
    [
      `${cause[language]}\n`,
      ...[advice, ...hints].map((each) => each[language]),
      statements.join(""),
    ].join("\n"),
  );
}

function draw({ reading, summary, difference, remarks }: DumpComparison, screen: Screen): string[] {
  const { say, paint, columns } = screen;
  const colour = difference ? "red" : "green";
  const head = [
    ...paragraphs([reading], screen),
    ...paragraphs([summary], screen).map((line) => paint(["bold", colour], line)),
    ...paragraphs(remarks, screen),
  ];
  if (!difference) return head;
  const { right, sentences, rules } = difference;
  return [
    ...head,
    "",
    ...sideBySide(shotOfDifference(difference), screen),
    ...paragraphs(sentences, screen),
    "",
    ...paragraphs([right.caption], screen),
    ...paragraphs(right.details.slice(0, MOST_DETAILS), screen, "  "),
    ...(right.details.length > MOST_DETAILS ? ["  …"] : []),
    "",
    paint("bold", say(rules.length > 1 ? text.rules : text.rule)),
    ...table(
      rules.map(({ name, rule }) => [say(name), say(rule)]),
      columns,
    ),
  ];
}

function toJson(comparison: DumpComparison, { say }: Screen): string {
  const { divergence, difference, boards, reading, remarks } = comparison;
  return JSON.stringify({
    divergence,
    boards,
    reading: say(reading),
    board: difference?.board ?? null,
    line: difference?.line ?? null,
    cells: difference?.cells ?? [],
    remarks: remarks.map(say),
  });
}

export const command: Command = {
  operands: ["<problem>", "<input>", "<prints>"],
  summary: {
    en: "Find the first wrong board among those that your program printed",
    ko: "내 프로그램이 출력한 격자 가운데 처음 틀린 것을 찾습니다",
  },
  options: {
    after: {
      value: "PHASE",
      repeats: true,
      help: {
        en: "The phase after which the boards were printed; several with commas",
        ko: "격자를 어느 단계 직후에 출력했는지 지정합니다. 여러 개는 쉼표로 구분",
      },
    },
    json: { help: { en: "The result as JSON", ko: "결과를 JSON으로 출력합니다" } },
  },
  examples: [
    "shark diff blizzard input.txt printed.txt",
    "shark diff fireball input.txt printed.txt --after move,split",
  ],
  async run(call) {
    const { operands, terminal, has } = call;
    const [name, inputPath, printsPath] = operands;
    const problem = await findProblem(name!);
    const ids = (await problem.simulation()).phases.map(({ id }) => id);
    const after = readPhases(ids, call);
    const hints = after.length > 0 ? [] : [text.naming(ids.slice(1))];
    if (inputPath === "-" && printsPath === "-") throw new UserError(text.bothFromStdin);
    const input = await readInput(problem, inputPath, terminal);
    const printed = await readText(printsPath, terminal);
    const comparison = await compareDump(problem, input, printed, { after }).catch(
      (error: unknown) => {
        throw error instanceof DumpError ? new UserError(withPrints(error, hints)) : error;
      },
    );
    const remarks = [
      ...comparison.remarks,
      ...(comparison.divergence?.phase === null ? hints : []),
    ];
    await terminal.print(
      ...(has("json")
        ? [toJson(comparison, terminal)]
        : draw({ ...comparison, remarks }, terminal)),
    );
    return comparison.divergence ? EXIT.finding : EXIT.success;
  },
};
