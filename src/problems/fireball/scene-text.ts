import { plural, sum, type Text } from "../../kit/index.ts";
import type { Fireball, Merged } from "./rules.ts";

export const arrow = (direction: number): string => `${direction}${"↑↗→↘↓↙←↖"[direction] ?? ""}`;

function addition(terms: readonly number[]): string {
  const shown = terms.length > 8 ? [...terms.slice(0, 7), "…"] : terms;
  return `${shown.join("+")} = ${sum(terms, (term) => term)}`;
}

const parity = (sameParity: boolean): Text =>
  sameParity
    ? { en: "all odd or all even", ko: "모두 홀수이거나 모두 짝수" }
    : { en: "odd and even mixed", ko: "홀짝이 섞임" };

export const text = {
  moved: (count: number, crowded: number): Text => ({
    en: `${plural(count, "fireball")} moved. ${crowded === 0 ? "None share a cell" : `Two or more landed in ${plural(crowded, "cell")}`}.`,
    ko: `파이어볼 ${count}개가 이동했습니다. ${crowded === 0 ? "같은 칸에 모인 파이어볼은 없습니다" : `2개 이상 모인 칸은 ${crowded}곳입니다`}.`,
  }),
  nothingMerged: {
    en: "No cell holds two fireballs, so nothing merges.",
    ko: "2개 이상 모인 칸이 없어서 합쳐지지 않습니다.",
  },
  merged: (count: number, cells: number): Text => ({
    en: `${count} fireballs merged in ${plural(cells, "cell")}.`,
    ko: `파이어볼 ${count}개가 ${cells}곳에서 합쳐졌습니다.`,
  }),
  nothingSplit: {
    en: "Nothing merged, so nothing splits.",
    ko: "합쳐진 파이어볼이 없어서 나뉘지 않습니다.",
  },
  split: (pieces: number, vanished: number): Text => ({
    en: `${plural(pieces, "piece")} came out${vanished > 0 ? `; ${vanished} of mass 0 vanished` : ""}.`,
    ko: `파이어볼 ${pieces}개가 새로 생겼${vanished > 0 ? `고, 질량이 0인 ${vanished}개는 소멸했` : ""}습니다.`,
  }),
  mergeSum({ row, column, sameParity }: Merged, parts: readonly Fireball[]): Text {
    const mass = addition(parts.map((part) => part.mass));
    const speed = addition(parts.map((part) => part.speed));
    const directions = [...new Set(parts.map((part) => part.direction))].map(arrow).join(" ");
    return {
      en: `(${row}, ${column}) mass ${mass}, speed ${speed}, directions ${directions}: ${parity(sameParity).en}`,
      ko: `(${row}, ${column}) 질량 ${mass}, 속력 ${speed}, 방향 ${directions}: ${parity(sameParity).ko}`,
    };
  },
  splitSum({ row, column, count, totalMass, totalSpeed }: Merged, pieces: Fireball[]): Text {
    const { mass, speed } = pieces[0]!;
    const masses = `⌊${totalMass}/5⌋ = ${mass}`;
    const speeds = `⌊${totalSpeed}/${count}⌋ = ${speed}`;
    const directions = pieces.map((piece) => arrow(piece.direction)).join(" ");
    return {
      en: `(${row}, ${column}) mass ${masses}, ${mass === 0 ? "so the pieces vanish" : `speed ${speeds}, directions ${directions}`}`,
      ko: `(${row}, ${column}) 질량 ${masses}, ${mass === 0 ? "소멸" : `속력 ${speeds}, 방향 ${directions}`}`,
    };
  },
  fireball: ({ mass, speed, direction }: Fireball): Text => ({
    en: `mass ${mass}, speed ${speed}, direction ${arrow(direction)}`,
    ko: `질량 ${mass}, 속력 ${speed}, 방향 ${arrow(direction)}`,
  }),
  blast: ({ count, totalMass, totalSpeed, sameParity }: Merged): Text => ({
    en: `${count} merged: total mass ${totalMass}, total speed ${totalSpeed}, directions ${parity(sameParity).en}`,
    ko: `${count}개가 합쳐짐: 질량의 합 ${totalMass}, 속력의 합 ${totalSpeed}, 방향은 ${parity(sameParity).ko}`,
  }),
};
