import { type EventRule, type Generators, randomInput, range } from "../../kit/index.ts";
import { input } from "./index.ts";
import { type Input, type State, wornOut } from "./rules.ts";

const stays = (before: State, after: State): number[] =>
  before.robots.filter((at) => before.durability[at] === after.durability[at]);

export const events: EventRule<Input, State>[] = [
  {
    id: "count-jumps-over-k",
    phase: "check",
    text: { en: "the count of worn-out cells jumps over K", ko: "내구도 0인 칸의 수가 K를 건너뜀" },
    happens: (_, after, { enough }) => wornOut(after) > enough,
  },
  {
    id: "blocked-by-robot",
    phase: "walk",
    text: { en: "a robot waits behind another", ko: "앞 로봇에 막혀 걷지 못함" },
    happens: (before, after) => stays(before, after).some((at) => before.durability[at]! > 0),
  },
  {
    id: "follows-closely",
    phase: "walk",
    text: {
      en: "a robot walks into a cell that was just left",
      ko: "앞 로봇이 방금 떠난 칸으로 걸어감",
    },
    happens: (before, after) =>
      before.robots.some((at) => before.durability[at - 1] !== after.durability[at - 1]),
  },
  {
    id: "walks-to-the-end",
    phase: "walk",
    text: { en: "a robot walks to the end", ko: "로봇이 걸어서 N번 위치에 닿음" },
    happens: (before, after) => after.robots.length < before.robots.length,
  },
];

export const generators: Generators<Input> = {
  small: (random) => randomInput(input, random, { N: [4, 7], A: [1, random.int(3, 6)] }),
  medium: (random) => randomInput(input, random, { N: [6, 20], A: [1, random.pick([5, 20, 40])] }),
  uneven: {
    scale: "small",
    description: {
      en: "Weak cells among strong ones, where robots queue",
      ko: "약한 칸과 튼튼한 칸이 섞여 로봇이 줄을 서는 벨트",
    },
    generate(random) {
      const size = random.int(3, 9);
      const durability = range(1, 2 * size).map(() => (random.chance(35) ? 1 : random.int(3, 12)));
      return { size, enough: random.int(size, 2 * size), durability };
    },
  },
  even: {
    scale: "small",
    description: { en: "Cells that wear out together", ko: "여러 칸이 한꺼번에 닳는 벨트" },
    generate: (random) => randomInput(input, random, { N: [3, 9], A: random.int(1, 5) }),
  },
  largest: {
    scale: "large",
    description: {
      en: "N = 100 and K = 150, with any durability",
      ko: "N = 100, K = 150, 내구도는 무작위",
    },
    generate: (random) => randomInput(input, random, { N: 100, K: 150 }),
  },
  "all-strong": {
    scale: "large",
    description: {
      en: "200 cells of 1,000, which all wear out",
      ko: "내구도 1,000인 칸 200개가 모두 닳는 입력",
    },
    generate: (random) => randomInput(input, random, { N: 100, K: 200, A: 1000 }),
  },
  longest: {
    scale: "large",
    slow: true,
    description: {
      en: "One strong cell among weak ones: nearly 200,000 steps",
      ko: "튼튼한 칸 하나만 남아 200,000턴 가까이 도는 입력",
    },
    generate(random) {
      const durability = range(1, 200).map(() => 1);
      return { size: 100, enough: 200, durability: durability.with(random.int(0, 9), 1000) };
    },
  },
};
