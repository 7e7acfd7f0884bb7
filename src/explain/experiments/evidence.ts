/** The sentence for a suspect line. Each says what was run, and no more. */
import { count } from "../../core/lists.ts";
import { plural, type Text } from "../../core/text.ts";
import { type Edit, linesOf } from "../../source/edits/edit.ts";
import { type Attempt, countOf, editsOf, type Untried } from "./attempts.ts";

const CHANGES: Readonly<Record<NonNullable<Edit["adds"]> | "change", Text>> = {
  change: { en: "A change to this line", ko: "이 줄을 고치면" },
  before: { en: "A statement added before this line", ko: "이 줄 앞에 문장 하나를 넣으면" },
  after: { en: "A statement added after this line", ko: "이 줄 뒤에 문장 하나를 넣으면" },
};

function changeOf(line: number, attempt: Untried): Text {
  const all = editsOf(attempt);
  const others = [...new Set(all.flatMap(linesOf))]
    .filter((other) => other !== line)
    .sort((a, b) => a - b);
  if (others.length === 0)
    return CHANGES[all.length === 1 ? (attempt.edit.adds ?? "change") : "change"];
  return {
    en: `A change here and at ${others.length === 1 ? "line" : "lines"} ${others.join(", ")}`,
    ko: `이 줄과 ${others.join(", ")}번째 줄을 함께 고치면`,
  };
}

export function provedBy(line: number, mend: Untried): Text {
  const change = changeOf(line, mend);
  return {
    en: `${change.en} makes every test pass.`,
    ko: `${change.ko} 모든 테스트를 통과합니다.`,
  };
}

export function shownBy(line: number, attempt: Attempt): Text {
  const change = changeOf(line, attempt);
  const tried = [...attempt.effects];
  const failing = count(tried, ([{ fault }]) => fault !== null);
  const mended = countOf(attempt, "mended");
  const broken = count(tried, ([{ fault }, effect]) => fault === null && effect === "broken");
  if (mended > 0 && broken > 0) {
    return {
      en: `${change.en} mends ${mended} of ${plural(failing, "failing input")}, but breaks ${broken} that passed.`,
      ko: `${change.ko} 틀리던 입력 ${failing}개 중 ${mended}개를 맞히지만, 맞히던 입력 ${broken}개를 틀립니다.`,
    };
  }
  if (mended > 0) {
    return {
      en: `${change.en} mends ${mended} of ${plural(failing, "failing input")} tried.`,
      ko: `${change.ko} 틀리던 입력 ${failing}개 중 ${mended}개를 맞힙니다.`,
    };
  }
  const kept = tried.length - failing;
  if (kept === 0) {
    return {
      en: `${change.en} alters a wrong result, but does not mend it.`,
      ko: `${change.ko} 틀린 결과가 달라지지만 맞지는 않습니다.`,
    };
  }
  return {
    en: `${change.en} alters a wrong result, and keeps the ${plural(kept, "right answer")} tried.`,
    ko: `${change.ko} 틀린 결과만 달라지고, 맞히던 입력 ${kept}개는 그대로 맞힙니다.`,
  };
}

export const NOTES = {
  stopped: {
    en: "The experiments were stopped early.",
    ko: "고쳐 보는 실험을 도중에 멈췄습니다.",
  },
  unlike: {
    en: "No experiments were made, because a copy of the program did not fail as the program does.",
    ko: "사본이 원래 코드와 똑같이 틀리지 않아서, 고쳐 보는 실험은 하지 않았습니다.",
  },
  uncompiled: {
    en: "No experiments were made, because the copy that shark makes for them did not compile.",
    ko: "실험용 사본이 컴파일되지 않아서, 고쳐 보는 실험은 하지 않았습니다.",
  },
} satisfies Record<string, Text>;
