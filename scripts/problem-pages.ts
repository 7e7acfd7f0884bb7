// The manual's page for each problem, made from its statement and its catalogue of mistakes.
import { existsSync } from "node:fs";
import type { Form, Mistake } from "../src/kit/mistake.ts";
import type { Problem } from "../src/kit/problem.ts";
import type { Language, Text } from "../src/core/text.ts";

const WORDS = {
  otherLanguage: { en: "한국어", ko: "English" },
  problems: { en: "The problems", ko: "문제 목록" },
  listHeader: {
    en: "| Problem | Names in a command | Known mistakes |",
    ko: "| 문제 | 명령에 쓰는 이름 | 알려진 실수 |",
  },
  noOutput: { en: "no output", ko: "출력 없음" },
  rules: { en: "Rules", ko: "규칙" },
  picture: { en: "The phases of one step", ko: "한 턴의 단계" },
  format: { en: "Input and output", ko: "입력과 출력" },
  example: { en: "Example", ko: "예제" },
  answer: { en: "Answer", ko: "정답" },
  mistakes: { en: "Common mistakes", ko: "자주 하는 실수" },
  lookFor: { en: "Hint", ko: "힌트" },
  shownBy: { en: "Shown by", ko: "반례" },
  aboutPages: {
    en: "Each page has the rules, the format and the mistakes that `shark judge` can name. Most come with a counterexample, in which | stands for a line end and → leads to the right answer. `shark` reads such an input as it is, and `shark view` plays the mistake beside the right run.",
    ko: "문제마다 규칙과 입출력 형식, `shark judge`가 찾아 주는 실수를 정리했습니다. 실수에 딸린 반례에서 |는 줄바꿈이고, → 뒤는 정답입니다. 반례는 `shark`에 그대로 붙여 넣어도 되고, `shark view`에서는 실수한 실행을 올바른 실행과 나란히 볼 수 있습니다.",
  },
} satisfies Record<string, Text>;

const MADE_BY_SCRIPT = "<!-- Made by `npm run docs`. Edit the problem's source instead. -->";

export const LANGUAGES = ["en", "ko"] as const;

const fileName = (stem: string, ending: string, language: Language): string =>
  language === "en" ? `${stem}.${ending}` : `${stem}.${language}.${ending}`;

export const pageName = ({ id }: { id: string }, language: Language): string =>
  fileName(id, "md", language);

export const pictureName = (stem: string, ending: string, language: Language): string =>
  `images/${fileName(stem, ending, language)}`;

export async function problemPage(problem: Problem, language: Language): Promise<string> {
  const { engine } = problem;
  const [{ statement, examples }, { phases }, { mistakes }] = await Promise.all([
    problem.presentation(),
    problem.simulation(),
    problem.mistakes(),
  ]);
  const say = (text: Text): string => text[language].replaceAll("~", "\\~");
  const answerTo = (input: string): string =>
    engine.print(engine.solve(engine.parse(input))).replaceAll("\n", " ") || say(WORDS.noOutput);

  const steps = phases
    .slice(1)
    .map(({ name, rule }, at) => `${at + 1}. **${say(name)}**: ${say(rule)}`);
  const picture = pictureName(problem.id, "png", language);
  const shownBy = ({ witness }: Form): string =>
    `${say(WORDS.shownBy)}: \`${witness.trim().replaceAll("\n", " | ")}\` → ${answerTo(witness)}`;
  // The rule that a mistake breaks stands above it on the page.
  const mistakeSection = ({ id, title, instead, lookFor, forms }: Mistake): string[] => [
    `### ${say(title)} (\`${id}\`)`,
    [say(instead), `${say(WORDS.lookFor)}: ${say(lookFor)}`, ...forms.slice(0, 1).map(shownBy)]
      .map((item) => `- ${item}`)
      .join("\n"),
  ];

  const example = examples[0]!.input;
  const blocks = [
    MADE_BY_SCRIPT,
    `# ${say(problem.title)} (${problem.number})`,
    `[${say(WORDS.otherLanguage)}](${pageName(problem, language === "en" ? "ko" : "en")}) · [${say(WORDS.problems)}](${pageName({ id: "problems" }, language)})`,
    `## ${say(WORDS.rules)}`,
    ...statement.story.map(say),
    steps.join("\n"),
    ...(existsSync(`docs/${picture}`) ? [`![${say(WORDS.picture)}](${picture})`] : []),
    `## ${say(WORDS.format)}`,
    ...statement.input.map(say),
    say(statement.output),
    statement.constraints.map((each) => `- ${say(each)}`).join("\n"),
    `### ${say(WORDS.example)}`,
    `\`\`\`text\n${example}\`\`\``,
    `${say(WORDS.answer)}: ${answerTo(example)}`,
    ...(mistakes.length > 0 ? [`## ${say(WORDS.mistakes)}`] : []),
    ...mistakes.flatMap(mistakeSection),
  ];
  return blocks.join("\n\n");
}

export async function listPage(problems: readonly Problem[], language: Language): Promise<string> {
  const rows = problems.map(async (problem) => {
    const { id, number, aliases, title } = problem;
    const { mistakes } = await problem.mistakes();
    const names = [id, number, ...aliases].map((name) => `\`${name}\``).join(", ");
    return `| [${title[language]}](${pageName(problem, language)}) | ${names} | ${mistakes.length} |`;
  });
  return [
    MADE_BY_SCRIPT,
    `# ${WORDS.problems[language]}`,
    `[${WORDS.otherLanguage[language]}](${pageName({ id: "problems" }, language === "en" ? "ko" : "en")})`,
    WORDS.aboutPages[language],
    [WORDS.listHeader[language], "|-|-|-:|", ...(await Promise.all(rows))].join("\n"),
  ].join("\n\n");
}
