import { plural, type Text } from "../../kit/index.ts";
import type { Run, Spell } from "./rules.ts";

const DIRECTIONS: readonly Text[] = [
  { en: "↑ up", ko: "↑ 위쪽" },
  { en: "↓ down", ko: "↓ 아래쪽" },
  { en: "← left", ko: "← 왼쪽" },
  { en: "→ right", ko: "→ 오른쪽" },
];

export const text = {
  gauge: { en: "score", ko: "점수" },
  iced: ({ direction, reach }: Spell, destroyed: number): Text => ({
    en: `Ice flew ${plural(reach, "cell")} ${DIRECTIONS[direction - 1]!.en} and destroyed ${plural(destroyed, "marble")}.`,
    ko: `얼음 파편이 ${DIRECTIONS[direction - 1]!.ko}으로 ${reach}칸 날아가 구슬 ${destroyed}개를 파괴했습니다.`,
  }),
  nothingSlid: { en: "There is no gap to close.", ko: "채울 빈칸이 없습니다." },
  slid: (count: number): Text => ({
    en: `${plural(count, "marble")} slid toward the centre.`,
    ko: `구슬 ${count}개가 가운데 쪽으로 이동했습니다.`,
  }),
  exploded: (runs: number, before: number, after: number): Text => ({
    en: `${plural(runs, "run")} exploded${runs > 1 ? " together" : ""}. Score ${before} + ${after - before} = ${after}.`,
    ko: `그룹 ${runs}개가 ${runs > 1 ? "동시에 " : ""}폭발했습니다. 점수는 ${before} + ${after - before} = ${after}점입니다.`,
  }),
  explosion: ({ start, length, marble }: Run): Text => ({
    en: `spiral cells ${start + 1}–${start + length}: ${length} marbles × number ${marble} = ${length * marble}`,
    ko: `나선 ${start + 1}~${start + length}번 칸: ${marble}번 구슬 × ${length}개 = ${length * marble}점`,
  }),
  regrouped: (runs: number, lost: number): Text => ({
    en: `${plural(runs, "run")} became ${plural(2 * runs, "marble")}${lost > 0 ? `; the last ${lost} fell off the end` : ""}.`,
    ko: `그룹 ${runs}개가 구슬 ${2 * runs}개로 변했습니다.${lost > 0 ? ` 칸이 모자라 뒤의 ${lost}개는 사라졌습니다.` : ""}`,
  }),
  groups(runs: readonly Run[]): Text {
    const shown = runs
      .slice(0, 6)
      .map(
        ({ length, marble }) =>
          `[${String(marble).repeat(Math.min(length, 9))}]→${length} ${marble}`,
      );
    const line = [...shown, ...(runs.length > shown.length ? ["…"] : [])].join(", ");
    return { en: line, ko: line };
  },
  shark: { en: "the shark", ko: "상어" },
  cell: (number: number, marble: number): Text => ({
    en: `spiral cell ${number}: ${marble === 0 ? "empty" : `marble ${marble}`}`,
    ko: `나선 ${number}번 칸: ${marble === 0 ? "빈칸" : `${marble}번 구슬`}`,
  }),
  run: (length: number): Text => ({
    en: `in a run of ${length}`,
    ko: `${length}개짜리 그룹`,
  }),
};
