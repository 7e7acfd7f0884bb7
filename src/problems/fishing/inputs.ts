import { cellKey, type EventRule, groupByCell, type Generators } from "../../kit/index.ts";
import { type Random, randomInput } from "../../kit/index.ts";
import { input } from "./index.ts";
import { courseOf, type Input, isVertical, type Shark, type State } from "./rules.ts";

const lengthFor = (shark: Shark, { rows, columns }: Input): number =>
  isVertical(shark) ? rows : columns;

export const events: EventRule<Input, State>[] = [
  {
    id: "three-in-a-cell",
    phase: "swim",
    text: { en: "three sharks or more end in one cell", ko: "한 칸에 상어가 세 마리 이상 모임" },
    happens: (_, { sharks }) => [...groupByCell(sharks).values()].some(({ length }) => length > 2),
  },
  {
    id: "takes-a-left-cell",
    phase: "swim",
    text: {
      en: "a shark ends in a cell that another has left",
      ko: "다른 상어가 떠난 칸에 상어가 도착함",
    },
    happens(before, after) {
      const moved = (_: Shark, at: number): boolean =>
        cellKey(before.sharks[at]!) !== cellKey(after.sharks[at]!);
      const left = new Set(before.sharks.filter(moved).map(cellKey));
      return after.sharks.some((shark) => left.has(cellKey(shark)));
    },
  },
  {
    id: "starts-facing-out",
    phase: "swim",
    text: {
      en: "a shark sets off from an edge that it faces",
      ko: "가장자리에서 바깥을 보던 상어가 출발함",
    },
    happens: ({ sharks }, _, given) =>
      sharks.some((shark) => {
        const { place, way } = courseOf(shark);
        return shark.speed > 0 && place === (way > 0 ? lengthFor(shark, given) : 1);
      }),
  },
];

/** So many sharks in a hundred cells. The sides are drawn first, since the count depends on them. */
function sea(
  random: Random,
  sides: [number, number],
  percent: number,
  speed: number,
  size = 10_000,
): Input {
  const [R, C] = [random.int(...sides), random.int(...sides)];
  const M = Math.ceil((R * C * percent) / 100);
  return randomInput(input, random, { R, C, M, s: [0, speed], z: [1, Math.max(M, size)] });
}

export const generators: Generators<Input> = {
  small: (random) => sea(random, [3, 5], random.int(30, 60), random.pick([3, 9]), 20),
  crowded: {
    scale: "small",
    description: {
      en: "A tiny sea with a shark in nearly every cell",
      ko: "거의 모든 칸에 상어가 있는 아주 작은 바다",
    },
    generate: (random) => sea(random, [2, 4], random.int(70, 100), random.pick([2, 6, 1000]), 20),
  },
  medium: (random) => sea(random, [5, 14], random.pick([10, 40, 100]), random.pick([5, 30, 1000])),
  largest: (random) => sea(random, [100, 100], 100, 1000),
  "slow-sharks": {
    scale: "large",
    boundary: false,
    description: {
      en: "100×100 and full, with speeds up to 5",
      ko: "100×100이 가득 찼지만 속력이 5 이하인 입력",
    },
    generate: (random) => sea(random, [100, 100], 100, 5),
  },
  "largest-catch": {
    scale: "large",
    description: {
      en: "The angler catches the 100 largest sizes",
      ko: "가장 큰 상어 100마리를 모두 잡는 입력",
    },
    generate(random) {
      const given = randomInput(input, random, {
        R: 100,
        C: 100,
        M: 100,
        d: [1, 2],
        z: [9901, 10_000],
      });
      return { ...given, sharks: given.sharks.map((shark, at) => ({ ...shark, column: at + 1 })) };
    },
  },
  "none-eaten": {
    scale: "large",
    slow: true,
    description: {
      en: "10,000 sharks that stay or make a whole round trip, so that none is eaten",
      ko: "상어 10,000마리가 가만히 있거나 한 번 왕복해 제자리로 돌아와서 하나도 먹히지 않는 입력",
    },
    // Speeds of 990 would keep them too, but cost minutes to programs that the original judge accepts.
    generate(random) {
      const given = sea(random, [100, 100], 100, 0);
      const sharks = given.sharks.map((shark) => ({
        ...shark,
        speed: random.chance(20) ? 198 : 0,
      }));
      return { ...given, sharks };
    },
  },
};
