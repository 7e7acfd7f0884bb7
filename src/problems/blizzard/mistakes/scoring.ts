import type { Run, State } from "../rules.ts";
import { endOf, endsLine, type OwnMistake, type Fault } from "./faulty.ts";

const SCORE_RULE = {
  en: "The answer adds up the numbers on all marbles that explode, over all spells.",
  ko: "정답은 모든 마법에 걸쳐 폭발한 구슬의 번호를 전부 더한 값입니다.",
};

const scoredAs =
  (worth: (run: Run, state: State) => number): Fault =>
  ({ explode }) => ({
    explode: (state, runs) => ({
      cells: explode(state, runs).cells,
      score: runs.reduce((score, run) => score + worth(run, state), state.score),
    }),
  });

export const scoring: readonly OwnMistake[] = [
  {
    id: "score-miscounted",
    title: { en: "An explosion is scored wrongly", ko: "폭발 점수를 잘못 계산함" },
    rule: SCORE_RULE,
    instead: {
      en: "The right marbles explode, but some run does not score its length times its number.",
      ko: "폭발은 맞게 하지만 어떤 그룹의 점수가 개수 × 번호와 다릅니다.",
    },
    lookFor: {
      en: "Check each place that adds to the score, also the one after the loop. Read the number before you clear the cell.",
      ko: "점수를 더하는 곳을 반복문 뒤까지 모두 확인하세요. 번호는 칸을 지우기 전에 읽어야 합니다.",
    },
    forms: {
      "length-only": {
        en: "A run scores its length",
        ko: "개수만 더함",
        patch: scoredAs(({ length }) => length),
      },
      "number-only": {
        en: "A run scores its number once",
        ko: "번호를 한 번만 더함",
        patch: scoredAs(({ marble }) => marble),
      },
      "always-four": {
        en: "A run always counts as four",
        ko: "항상 4개로 계산",
        patch: scoredAs(({ marble }) => 4 * marble),
      },
      "last-run-unscored": {
        en: "The last run scores nothing",
        ko: "맨 끝 그룹의 점수가 빠짐",
        patch: scoredAs((run, state) => (endsLine(run, state) ? 0 : run.length * run.marble)),
      },
      "next-number": {
        en: "The next run's number is used",
        ko: "다음 그룹의 번호로 계산",
        patch: scoredAs((run, { cells }) => run.length * (cells[endOf(run)] ?? 0)),
      },
    },
  },
  {
    id: "score-reset",
    title: { en: "The score starts again at each spell", ko: "마법마다 점수를 초기화함" },
    rule: SCORE_RULE,
    instead: {
      en: "It forgets what earlier spells scored.",
      ko: "이전 마법에서 얻은 점수를 잊어버립니다.",
    },
    lookFor: {
      en: "Look for a counter that is set to 0 inside the loop over the spells, or = in place of +=.",
      ko: "마법 반복문 안에서 0으로 만드는 변수나, += 대신 =를 쓴 곳을 찾아보세요.",
    },
    forms: {
      "each-spell": ({ ice }) => ({
        ice: ({ cells }, targets) => ice({ cells, score: 0 }, targets),
      }),
    },
  },
];
