import { type Generators, randomInput } from "../../kit/index.ts";
import { input } from "./input.ts";
import { type Input, rules, type State } from "./rules.ts";
import { amountAt, type EventRule, isSameCell, totalOf } from "../../kit/index.ts";

export const generators: Generators<Input> = {
  small: (random) =>
    randomInput(input, random, { N: [4, 6], M: [2, 4], A: [0, random.int(3, 9)], s: [1, 3] }),
  dry: {
    scale: "small",
    description: { en: "So little water that clouds are rare", ko: "물이 적어 구름이 드문 입력" },
    generate: (random) =>
      randomInput(input, random, { N: [2, 5], M: [1, 7], A: [0, random.int(0, 2)], s: [1, 6] }),
  },
  "long-moves": {
    scale: "small",
    description: {
      en: "Clouds that lap a tiny board",
      ko: "구름이 작은 격자를 여러 바퀴 도는 입력",
    },
    generate(random) {
      const A = random.chance(33) ? ([96, 100] as const) : ([0, random.pick([4, 100])] as const);
      return randomInput(input, random, { N: [2, 5], M: [1, 5], A });
    },
  },
  medium: (random) =>
    randomInput(input, random, { N: [6, 14], M: [5, 25], A: [0, random.pick([2, 10, 100])] }),
  "any-size": {
    scale: "large",
    boundary: false,
    description: { en: "Any size, and a few moves", ko: "크기는 무작위, 이동은 몇 번" },
    generate: (random) => randomInput(input, random, { M: [1, 6] }),
  },
  largest: (random) => randomInput(input, random, { N: 50, M: 100 }),
  "few-clouds": {
    scale: "large",
    boundary: false,
    description: {
      en: "N = 50 and M = 100, with no water at the start and so hardly a cloud",
      ko: "N = 50, M = 100, 처음에 물이 없어 구름이 거의 생기지 않는 입력",
    },
    generate: (random) => randomInput(input, random, { N: 50, M: 100, A: 0 }),
  },
};

export const events: readonly EventRule<Input, State>[] = [
  {
    id: "every-cell-clouded",
    text: { en: "every cell gets a cloud", ko: "모든 칸에 구름이 생김" },
    phase: "evaporate",
    happens: (_, { clouds }, { size }) => clouds.length === size * size,
  },
  {
    id: "no-water-left",
    text: { en: "the last water evaporates", ko: "물이 하나도 남지 않음" },
    phase: "evaporate",
    happens: (_, { water }) => totalOf(water) === 0,
  },
  {
    id: "one-cloud",
    text: { en: "a single cloud moves", ko: "구름이 하나만 이동함" },
    phase: "move",
    happens: ({ clouds }) => clouds.length === 1,
  },
  {
    id: "no-clouds",
    text: { en: "a step has no clouds", ko: "이동할 구름이 하나도 없음" },
    phase: "move",
    happens: ({ clouds }) => clouds.length === 0,
  },
  {
    id: "over-a-hundred",
    text: { en: "a cell comes to hold over 100", ko: "한 칸의 물이 100을 넘음" },
    phase: "boost",
    happens: (_, { water, wet }) => wet.some((cell) => amountAt(water, cell) > 100),
  },
  {
    id: "whole-laps",
    text: { en: "the clouds come back to where they were", ko: "구름이 한 바퀴 돌아 제자리로 옴" },
    phase: "move",
    happens: ({ clouds: [was] }, { clouds: [is] }) => !!was && !!is && isSameCell(was, is),
  },
  {
    id: "boost-from-fresh-rain",
    text: {
      en: "a diagonal neighbour holds water only since this rain",
      ko: "방금 내린 비로 대각선 칸에 물이 생김",
    },
    phase: "boost",
    happens: ({ water, wet }) =>
      wet.some(
        (cell) =>
          amountAt(water, cell) === 1 &&
          rules.sources(water, cell).some((source) => wet.some((to) => isSameCell(to, source))),
      ),
  },
  {
    id: "several-laps",
    text: { en: "the distance is over twice the size", ko: "이동 거리가 격자 크기의 두 배를 넘음" },
    phase: "move",
    happens: ({ clouds }, _, { size, moves }, { step }) =>
      clouds.length > 0 && moves[step - 1]!.distance > 2 * size,
  },
];
