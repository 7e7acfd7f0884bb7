import type { Limits } from "../../core/run.ts";
import type { Text } from "../../core/text.ts";
import { type Command, EXIT } from "../command.ts";
import { paragraphs, section, table, wrap } from "../drawing/layout.ts";
import { findProblem } from "../problems.ts";

const RUNTIMES = [
  ["native", "C, C++"],
  ["java", "Java"],
  ["python", "Python 3"],
  ["pypy", "PyPy 3"],
  ["node", "Node.js"],
] as const;

const text = {
  input: { en: "Input", ko: "입력" },
  output: { en: "Output", ko: "출력" },
  constraints: { en: "Constraints", ko: "제한" },
  limits: { en: "Time and memory limits", ko: "시간과 메모리 제한" },
  exampleInput: { en: "Example input", ko: "예제 입력" },
  exampleOutput: { en: "Example output", ko: "예제 출력" },
  allowance: ({ timeMs, memoryKb }: Limits): Text => ({
    en: `${timeMs / 1000} s, ${memoryKb / 1024} MB`,
    ko: `${timeMs / 1000}초, ${memoryKb / 1024} MB`,
  }),
};

export const command: Command = {
  operands: ["<problem>"],
  summary: {
    en: "Print a problem's rules, format and limits",
    ko: "문제의 규칙, 입출력 형식, 제한을 보여 줍니다",
  },
  options: {},
  examples: ["shark rules blizzard"],
  async run({ operands, terminal }) {
    const { say, paint, columns } = terminal;
    const problem = await findProblem(operands[0]!);
    const { engine } = problem;
    const [{ statement, examples }, { phases }, testing] = await Promise.all([
      problem.presentation(),
      problem.simulation(),
      problem.testing(),
    ]);
    const prose = (title: Text, texts: readonly Text[]): string[] =>
      section(title, paragraphs(texts, terminal, "  "), terminal);
    const limits = RUNTIMES.map(([runtime, name]) => [
      name,
      say(text.allowance(testing.limits(runtime))),
    ]);
    const example = examples[0]!.input;
    await terminal.print(
      paint("bold", say(problem.title) + (problem.number ? ` (${problem.number})` : "")),
      ...statement.story.flatMap((paragraph) => ["", ...wrap(say(paragraph), columns)]),
      "",
      ...table(
        phases.slice(1).map(({ name, rule }, index) => [`${index + 1}. ${say(name)}`, say(rule)]),
        columns,
      ),
      ...prose(text.input, statement.input),
      ...prose(text.output, [statement.output]),
      ...prose(text.constraints, statement.constraints),
      ...section(text.limits, table(limits, columns), terminal),
      ...section(text.exampleInput, [example.trimEnd()], terminal),
      ...section(text.exampleOutput, [engine.print(engine.solve(engine.parse(example)))], terminal),
    );
    return EXIT.success;
  },
};
