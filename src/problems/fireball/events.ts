import { cellKey, type EventRule, groupByCell } from "../../kit/index.ts";
import {
  COLUMN_STEP,
  type Fireball,
  type Input,
  type Merged,
  ROW_STEP,
  type State,
} from "./rules.ts";

type Event = EventRule<Input, State>;
type Test = Pick<Event, "phase" | "happens">;

/** Tests where a fireball would land if the board had no edges. */
const someFlight = (test: (row: number, column: number, size: number) => boolean): Test => ({
  phase: "move",
  happens: ({ fireballs }, _, { size }) =>
    fireballs.some(({ row, column, speed, direction }) =>
      test(row + ROW_STEP[direction]! * speed, column + COLUMN_STEP[direction]! * speed, size),
    ),
});

const someMerge = (test: (merged: Merged, size: number) => boolean): Test => ({
  phase: "merge",
  happens: (_, { merged = [] }, { size }) => merged.some((blast) => test(blast, size)),
});

const someCollision = (test: (fireballs: Fireball[], odd: number) => boolean): Test => ({
  phase: "merge",
  happens(before, { merged = [] }) {
    if (merged.length === 0) return false;
    const cells = groupByCell(before.fireballs);
    return merged.some((blast) => {
      const fireballs = cells.get(cellKey(blast))!;
      return test(fireballs, fireballs.filter(({ direction }) => direction % 2 === 1).length);
    });
  },
});

const outside = (position: number, size: number): boolean => position < 1 || position > size;

export const events: readonly Event[] = [
  {
    id: "no-fireballs",
    text: { en: "the board has no fireball", ko: "격자에 파이어볼이 하나도 없음" },
    phase: "move",
    happens: ({ fireballs }) => fireballs.length === 0,
  },
  {
    id: "all-vanish",
    text: { en: "the last fireballs vanish", ko: "남은 파이어볼이 모두 소멸" },
    phase: "split",
    happens: ({ merged = [] }, { fireballs }) => merged.length > 0 && fireballs.length === 0,
  },
  {
    id: "every-cell-taken",
    text: { en: "every cell holds a fireball", ko: "모든 칸에 파이어볼이 있음" },
    phase: "merge",
    happens: (_, { fireballs, merged = [] }, { size }) =>
      fireballs.length + merged.length === size * size,
  },
  {
    id: "one-fireball",
    text: { en: "a single fireball is left", ko: "파이어볼이 하나만 남음" },
    phase: "split",
    happens: (_, { fireballs }) => fireballs.length === 1,
  },
  {
    id: "all-collide",
    text: { en: "no fireball lands alone", ko: "모든 파이어볼이 다른 파이어볼과 만남" },
    phase: "merge",
    happens: (_, { fireballs, merged = [] }) => merged.length > 0 && fireballs.length === 0,
  },
  {
    id: "more-than-cells",
    text: { en: "there are more fireballs than cells", ko: "파이어볼이 칸 수보다 많아짐" },
    phase: "split",
    happens: (_, { fireballs }, { size }) => fireballs.length > size * size,
  },
  {
    id: "crowded-cell",
    text: { en: "five or more fireballs meet", ko: "파이어볼 5개 이상이 한 칸에 모임" },
    ...someMerge(({ count }) => count >= 5),
  },
  {
    id: "heavy-piece",
    text: { en: "a piece is heavier than 1000", ko: "나뉜 파이어볼의 질량이 1000을 넘음" },
    ...someMerge(({ totalMass }) => totalMass >= 5005),
  },
  {
    id: "mixed-even-sum",
    text: {
      en: "odd and even directions meet, and their sum is even",
      ko: "홀수와 짝수 방향이 섞였는데 방향의 합은 짝수임",
    },
    ...someCollision(({ length }, odd) => odd > 0 && odd < length && odd % 2 === 0),
  },
  {
    id: "all-odd-odd-sum",
    text: {
      en: "the directions are all odd, and so is their sum",
      ko: "방향이 모두 홀수이고 그 합도 홀수임",
    },
    ...someCollision(({ length }, odd) => odd === length && odd % 2 === 1),
  },
  {
    id: "mass-vanishes",
    text: { en: "the pieces have mass 0 and vanish", ko: "질량이 0이 되어 소멸" },
    ...someMerge(({ totalMass }) => totalMass < 5),
  },
  {
    id: "three-meet",
    text: { en: "three or more fireballs meet", ko: "파이어볼 3개 이상이 한 칸에 모임" },
    ...someMerge(({ count }) => count >= 3),
  },
  {
    id: "same-direction",
    text: { en: "fireballs with the same direction meet", ko: "방향이 같은 파이어볼끼리 만남" },
    ...someCollision((all) => new Set(all.map(({ direction }) => direction)).size < all.length),
  },
  {
    id: "stays-in-place",
    text: {
      en: "a speed is a multiple of N, so the fireball stays in place",
      ko: "속력이 N의 배수여서 제자리로 돌아옴",
    },
    phase: "move",
    happens: ({ fireballs }, _, { size }) => fireballs.some(({ speed }) => speed % size === 0),
  },
  {
    id: "all-odd",
    text: { en: "the directions that meet are all odd", ko: "합쳐지는 방향이 모두 홀수임" },
    ...someCollision(({ length }, odd) => odd === length),
  },
  {
    id: "all-even",
    text: { en: "the directions that meet are all even", ko: "합쳐지는 방향이 모두 짝수임" },
    ...someCollision((_, odd) => odd === 0),
  },
  {
    id: "mixed-parity",
    text: { en: "odd and even directions meet", ko: "홀수 방향과 짝수 방향이 섞임" },
    ...someMerge(({ sameParity }) => !sameParity),
  },
  {
    id: "speed-rounded",
    text: { en: "a merged speed is rounded down", ko: "속력을 나눌 때 나머지를 버림" },
    ...someMerge(({ totalSpeed, count }) => totalSpeed % count !== 0),
  },
  {
    id: "edge-collision",
    text: { en: "fireballs meet in an outer row or column", ko: "가장자리 칸에서 합쳐짐" },
    ...someMerge(({ row, column }, size) => [row, column].some((at) => at === 1 || at === size)),
  },
  {
    id: "wraps-far-back",
    text: {
      en: "a fireball flies more than N cells past the top or left edge",
      ko: "위쪽이나 왼쪽 끝을 N칸 넘게 지나감",
    },
    ...someFlight((row, column, size) => Math.min(row, column) <= -size),
  },
  {
    id: "wraps-both",
    text: { en: "row and column wrap in one move", ko: "행과 열이 한꺼번에 격자 밖으로 나감" },
    ...someFlight((row, column, size) => outside(row, size) && outside(column, size)),
  },
  {
    id: "no-collision",
    text: {
      en: "pieces fly apart, and none meet",
      ko: "나뉜 파이어볼이 흩어지고 아무것도 만나지 않음",
    },
    phase: "move",
    happens: (before, { fireballs }) =>
      groupByCell(before.fireballs).size < fireballs.length &&
      groupByCell(fireballs).size === fireballs.length,
  },
  {
    id: "wraps-top",
    text: { en: "a fireball crosses the top edge", ko: "위쪽 끝을 넘어감" },
    ...someFlight((row) => row < 1),
  },
  {
    id: "wraps-left",
    text: { en: "a fireball crosses the left edge", ko: "왼쪽 끝을 넘어감" },
    ...someFlight((_, column) => column < 1),
  },
  {
    id: "wraps-bottom",
    text: { en: "a fireball crosses the bottom edge", ko: "아래쪽 끝을 넘어감" },
    ...someFlight((row, _, size) => row > size),
  },
  {
    id: "wraps-right",
    text: { en: "a fireball crosses the right edge", ko: "오른쪽 끝을 넘어감" },
    ...someFlight((_, column, size) => column > size),
  },
];
