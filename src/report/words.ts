/** What every view of a report calls its parts. */
import { excerpt, plural, type Text } from "../core/text.ts";
import { type Verdict, VERDICT_NAMES } from "../core/verdict.ts";
import type { Mend } from "../explain/pinpointing.ts";
import type { Progress } from "../judge/options.ts";
import type { Finding, Report, Usage } from "./report.ts";

const LONGEST_REFERENCE = 60;

export const UNSAFE: Text = { en: "A memory error", ko: "메모리 오류" };

/** Another solution's answer need not be right, so a program only differs from it. */
export function verdictName(report: Report, verdict: Verdict = report.verdict): Text {
  if (report.solves) return { en: "Solves another problem", ko: "다른 문제의 풀이" };
  const name = report.reference && excerpt(report.reference, LONGEST_REFERENCE);
  if (name && verdict === "WA")
    return { en: `Output differs from ${name}`, ko: `${name}의 출력과 다릅니다` };
  if (name && verdict === "AC")
    return { en: `Output agrees with ${name}`, ko: `${name}의 출력과 같습니다` };
  return VERDICT_NAMES[verdict];
}

/** The heading of the answer that a solution's output is held to. */
export function answerLabel({ reference }: Report): Text {
  const name = reference && excerpt(reference, LONGEST_REFERENCE);
  return name
    ? { en: `Output of ${name}`, ko: `${name}의 출력` }
    : { en: "Right answer", ko: "정답" };
}

/** More is known of it than its verdict. */
export const hasTitle = ({ title, verdict }: Finding): boolean =>
  title.en !== VERDICT_NAMES[verdict].en;

export const titleOf = (report: Report, finding: Finding): Text =>
  hasTitle(finding) ? finding.title : verdictName(report, finding.verdict);

/** The headings of a mistake's lesson. */
export const LESSON = {
  rule: { en: "The rule", ko: "규칙" },
  instead: { en: "The mistake", ko: "실수" },
  lookFor: { en: "Hint", ko: "힌트" },
};

export const words = {
  answer: { en: "Answer", ko: "정답" },
  actual: { en: "Your output", ko: "내 출력" },
  nothing: { en: "(nothing)", ko: "(출력 없음)" },
  values: { en: "Values there:", ko: "이 줄에서 읽은 값:" },
  passed: ({ passed, total }: Usage["tests"]): Text => ({
    en: `${passed} of ${plural(total, "test")} passed`,
    ko: `테스트 ${total}개 중 ${passed}개 통과`,
  }),
  unofficial: {
    en: "These are our own tests. The original judge's were never published.",
    ko: "실제 채점 데이터는 공개되지 않아서, 자체 테스트로 채점한 결과입니다.",
  },
  whyUnsafe: {
    en: "What happens then depends on the compiler, so the answer can be right here and wrong on a real judge.",
    ko: "이런 코드는 컴파일러에 따라 결과가 달라서, 여기서는 맞아도 실제 채점에서는 틀릴 수 있습니다.",
  },
  mend: ({ lines, inputs }: Mend): Text => ({
    en: `A copy with ${plural(lines.length, "line")} changed passed all ${inputs} inputs that we ran it on.`,
    ko: `${lines.length}줄을 고친 사본이 입력 ${inputs}개를 모두 통과했습니다.`,
  }),
};

/** What a judging is doing. */
export function progressName({ stage, done, total }: Progress): Text {
  const left = Math.ceil((total - done) / 1000);
  return {
    testing: { en: `Testing: ${done} of ${total}`, ko: `채점 중 (${done}/${total})` },
    diagnosing: { en: "Looking for the mistake", ko: "틀린 이유를 찾는 중" },
    shrinking: { en: "Making the counterexample smaller", ko: "더 작은 반례를 찾는 중" },
    experimenting: {
      en: `Trying edits to find the line: ${left} s left`,
      ko: `고쳐 보며 틀린 줄을 찾는 중: ${left}초 남음`,
    },
    checking: { en: "Looking inside the program", ko: "코드를 살펴보는 중" },
  }[stage];
}
