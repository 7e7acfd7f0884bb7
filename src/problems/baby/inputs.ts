import { amountAt, gridOf, withAmount, type Cell, type EventRule } from "../../kit/index.ts";
import type { Generators, Random } from "../../kit/index.ts";
import { rivalsOf } from "./picture.ts";
import { canEat, EMPTY, preyOf, rules, SHARK, type Input, type State } from "./rules.ts";

/** With sizes drawn evenly the shark is soon stuck, so each sea has its own mix of them. */
function stocked(random: Random, size: number, mixes: readonly string[]): Input {
  const mix = Array.from(random.pick(mixes), Number);
  const cell = { row: random.int(1, size), column: random.int(1, size) };
  return {
    size,
    sea: withAmount(
      gridOf(size, () => random.pick(mix)),
      cell,
      SHARK,
    ),
  };
}

/** Big fish wall off a winding corridor, and the only two meals lie at its ends. */
function maze(size: number): Input {
  const isGap = ({ row, column }: Cell): boolean => column === (row % 4 === 2 ? size : 1);
  const walls = gridOf(size, (cell) => (cell.row % 2 === 0 && !isGap(cell) ? 6 : EMPTY));
  const ends = withAmount(withAmount(walls, { row: 1, column: 1 }, 1), { row: size, column: 1 }, 1);
  return { size, sea: withAmount(ends, { row: 1, column: 2 }, SHARK) };
}

const MIXES = ["0011", "000112", "0011236", "0001166", "0111223456"];
const FEASTS = ["1112", "111223456", "01112233456"];

export const generators: Generators<Input> = {
  tiny: (random) => stocked(random, random.int(2, 3), MIXES),
  small: (random) => stocked(random, random.int(4, 6), MIXES),
  medium: (random) => stocked(random, random.int(7, 12), ["000000112", "00000011236", "0000166"]),
  feast: {
    scale: "medium",
    description: { en: "The shark grows past size 9", ko: "아기 상어의 크기가 9를 넘는 입력" },
    generate: (random) => stocked(random, random.int(7, 9), FEASTS),
  },
  largest: (random) => stocked(random, 20, ["0111122233456"]),
  "most-meals": {
    scale: "large",
    description: { en: "The shark eats 399 fish", ko: "물고기 399마리를 모두 먹음" },
    generate: (random) => stocked(random, 20, ["1"]),
  },
  "longest-way": {
    scale: "large",
    description: { en: "A meal lies over 200 moves away", ko: "먹이까지의 거리가 200을 넘음" },
    generate: () => maze(20),
  },
};

export const events: EventRule<Input, State>[] = [
  {
    id: "outgrows-the-nine",
    text: { en: "the shark reaches size 10", ko: "아기 상어의 크기가 10이 됨" },
    phase: "grow",
    happens: (before, { shark }) => before.shark.size === 9 && shark.size === 10,
  },
  {
    id: "prey-walled-in",
    text: { en: "the run ends with prey out of reach", ko: "갈 수 없는 곳에 먹이가 남은 채 끝남" },
    phase: "grow",
    happens: (_, state) =>
      preyOf(state, rules).length === 0 &&
      state.fish.flat().some((fish) => canEat(state.shark, fish)),
  },
  {
    id: "way-round",
    text: { en: "the shark swims round bigger fish", ko: "큰 물고기를 피해 돌아감" },
    phase: "seek",
    happens: (_, { shark, way }) =>
      way.length - 1 >
      Math.abs(shark.row - way.at(-1)!.row) + Math.abs(shark.column - way.at(-1)!.column),
  },
  {
    id: "passes-its-equal",
    text: { en: "the shark passes a fish of its own size", ko: "크기가 같은 물고기를 지나감" },
    phase: "seek",
    happens: (_, { fish, shark, way }) => way.some((cell) => amountAt(fish, cell) === shark.size),
  },
  {
    id: "distant-tie",
    text: {
      en: "two fish are equally far, at 2 or more",
      ko: "거리가 2 이상으로 같은 먹이가 여럿임",
    },
    phase: "seek",
    happens: (_, state) => state.way.length > 2 && rivalsOf(state).length > 1,
  },
];
