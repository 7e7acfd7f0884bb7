import { amountAt, gridOf, isOnBoard, isSameCell, totalOf } from "../../kit/index.ts";
import type { EventRule, Generators, OwnReshaping, Random } from "../../kit/index.ts";
import { ALPHA, type Input, rules, type State } from "./rules.ts";

const oddSize = (random: Random, least: number, most: number): number =>
  random.int(least, most) | 1;

function field(size: number, sandOf: () => number): Input {
  const centre = (size + 1) / 2;
  const sand = gridOf(size, ({ row, column }) =>
    row === centre && column === centre ? 0 : sandOf(),
  );
  return { size, sand };
}

const anySand = (random: Random) => (): number => random.int(0, 1000);

export const generators: Generators<Input> = {
  small: (random) => field(oddSize(random, 3, 7), anySand(random)),
  heaps: {
    scale: "small",
    description: {
      en: "A few heaps on an empty board, easy to follow by hand",
      ko: "빈 격자에 모래 더미 몇 개만 있어 손으로 따라가기 쉬운 입력",
    },
    generate(random) {
      const size = oddSize(random, 3, 7);
      const heap = (): number => random.pick([100 * random.int(1, 10), random.int(1, 1000)]);
      return field(size, () => (random.int(1, size * size) <= 2 ? heap() : 0));
    },
  },
  grains: {
    scale: "small",
    description: {
      en: "So little sand that most shares round down to 0",
      ko: "모래가 적어 비율로 나누면 대부분 0이 되는 입력",
    },
    generate(random) {
      const most = random.pick([1, 3, 9, 30]);
      return field(oddSize(random, 3, 5), () => (random.chance(50) ? random.int(0, most) : 0));
    },
  },
  medium: (random) => field(oddSize(random, 9, 31), anySand(random)),
  "any-size": {
    scale: "large",
    boundary: false,
    description: { en: "A board of any size", ko: "크기까지 무작위인 격자" },
    generate: (random) => field(oddSize(random, 3, 499), anySand(random)),
  },
  largest: (random) => field(499, anySand(random)),
  "most-sand": {
    scale: "large",
    description: { en: "N = 499, with 1000 in every cell", ko: "N = 499, 모든 칸에 모래 1000" },
    generate: () => field(499, () => 1000),
  },
};

/**
 * Takes sand away. On a full board nearly every mistake shows whatever one cell holds, and a name
 * also needs inputs on which its mistake does not show.
 */
function change({ size, sand }: Input, random: Random): Input {
  const kept = { row: random.int(1, size), column: random.int(1, size) };
  const divisor = random.pick([1, 1, 10, 100]);
  const percent = random.pick([0, 0, 30, 100]);
  return {
    size,
    sand: gridOf(size, (cell) =>
      isSameCell(cell, kept) || random.chance(percent)
        ? Math.ceil(amountAt(sand, cell) / divisor)
        : 0,
    ),
  };
}

export const reshaping: OwnReshaping<Input> = {
  // A step touches ten cells, not the whole board.
  work: ({ size }) => 10 * size * size,
  change,
};

const blown = ({ sand, tornado }: State): number => amountAt(sand, tornado);
const isLast = ({ tornado }: State): boolean => tornado.row === 1 && tornado.column === 1;

export const events: readonly EventRule<Input, State>[] = [
  {
    id: "no-sand",
    text: { en: "there is no sand at all", ko: "모래가 전혀 없음" },
    phase: "scatter",
    happens: (_, after) => isLast(after) && after.lost + totalOf(after.sand) === 0,
  },
  {
    id: "all-lost",
    text: { en: "all the sand leaves the board", ko: "모래가 모두 격자 밖으로 나감" },
    phase: "scatter",
    happens: (_, after) => isLast(after) && after.lost > 0 && totalOf(after.sand) === 0,
  },
  {
    id: "only-last-cell-loses",
    text: {
      en: "sand is lost in the last cell, and nowhere before",
      ko: "마지막 칸에서만 모래가 밖으로 나감",
    },
    phase: "scatter",
    happens: (before, after) => isLast(after) && before.lost === 0 && after.lost > 0,
  },
  {
    id: "heap",
    text: { en: "a cell with over 1000 sand is scattered", ko: "1000보다 많이 쌓인 모래가 흩날림" },
    phase: "scatter",
    happens: (before) => blown(before) > 1000,
  },
  {
    id: "nothing-rounded",
    text: { en: "every share is a whole number", ko: "모든 비율이 나누어떨어짐" },
    phase: "scatter",
    happens: (before) => blown(before) > 0 && blown(before) % 100 === 0,
  },
  {
    id: "all-to-alpha",
    text: { en: "every share rounds down to 0", ko: "비율로 나눈 모래가 모두 0이 됨" },
    phase: "scatter",
    happens: (before) => blown(before) > 0 && blown(before) < 10,
  },
  {
    id: "alpha-off-board",
    text: { en: "α lies off the board", ko: "α가 격자 밖에 있음" },
    phase: "scatter",
    happens: (before, _, { size }) =>
      blown(before) > 0 && !isOnBoard(rules.landing(before.tornado, ALPHA), size),
  },
];
