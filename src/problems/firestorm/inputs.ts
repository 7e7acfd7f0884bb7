import { amountAt, cellsWhere, changedCells, gridOf, range, totalOf } from "../../kit/index.ts";
import type { Cell, EventRule, Generators, OwnReshaping, Random } from "../../kit/index.ts";
import { icyNeighbours, type Input, lumpsOf, type State } from "./rules.ts";

function sheet(random: Random, size: number, count: number, iceOf: (cell: Cell) => number): Input {
  const spells = range(1, count).map(() => ({ level: random.int(0, size) }));
  return { size, ice: gridOf(2 ** size, iceOf), spells };
}

/** So many cells in a hundred hold from 1 to `most`, and the others nothing. */
const patchy = (random: Random, percent: number, most: number) => (): number =>
  random.chance(percent) ? random.int(1, most) : 0;

export const generators: Generators<Input> = {
  small: (random) => sheet(random, random.int(2, 3), random.int(2, 4), patchy(random, 85, 9)),
  "thin-ice": {
    scale: "small",
    description: { en: "Ice so thin that cells melt away", ko: "얼음이 얇아 금방 다 녹는 입력" },
    generate(random) {
      const ice = patchy(random, random.pick([30, 70, 100]), random.int(1, 4));
      return sheet(random, random.int(2, 3), random.int(1, 5), ice);
    },
  },
  islands: {
    scale: "small",
    description: { en: "Thick ice in several lumps", ko: "두꺼운 얼음이 여러 덩어리로 나뉜 입력" },
    generate(random) {
      const ice = patchy(random, random.int(15, 65), 100);
      return sheet(random, random.int(2, 3), random.int(1, 3), ice);
    },
  },
  medium(random) {
    const ice = patchy(random, random.int(80, 100), random.pick([10, 30, 100]));
    return sheet(random, random.int(3, 5), random.int(5, 20), ice);
  },
  "any-size": {
    scale: "large",
    boundary: false,
    description: { en: "Any size, and up to 200 spells", ko: "크기는 무작위, 마법은 200번까지" },
    generate: (random) =>
      sheet(random, random.int(2, 6), random.int(1, 200), patchy(random, 97, 100)),
  },
  largest: (random) => sheet(random, 6, 1000, () => random.int(0, 100)),
  "one-lump": {
    scale: "large",
    description: { en: "One lump of 4096 cells", ko: "4096칸이 모두 한 덩어리" },
    generate: (random) => sheet(random, 6, 1, () => 100),
  },
};

/** Thickens or thins all the ice. No change to one cell takes a board to no holes, or to no ice. */
function change(input: Input, random: Random): Input {
  const more = random.pick([-1, -1, 1, input.spells.length]);
  const changed = (amount: number): number => Math.max(0, Math.min(100, amount + more));
  return { ...input, ice: input.ice.map((amounts) => amounts.map(changed)) };
}

export const reshaping: OwnReshaping<Input> = { change };

type Event = EventRule<Input, State>;

/** Lumps matter only in the answer. */
const atTheEnd =
  (happens: (sizes: number[], state: State) => boolean): Event["happens"] =>
  (_, after, { spells }, { step }) =>
    step === spells.length &&
    happens(
      lumpsOf(after.ice).map((lump) => lump.length),
      after,
    );

const atLevel =
  (levelOf: (input: Input) => number): Event["happens"] =>
  (before, _, input, { step }) =>
    input.spells[step - 1]!.level === levelOf(input) && totalOf(before.ice) > 0;

export const events: readonly Event[] = [
  {
    id: "no-ice-to-melt",
    text: { en: "a spell finds no ice at all", ko: "얼음이 하나도 없는데 마법을 시전함" },
    phase: "melt",
    happens: (before) => totalOf(before.ice) === 0,
  },
  {
    id: "last-ice-melts",
    text: { en: "the last ice melts", ko: "마지막 얼음까지 녹음" },
    phase: "melt",
    happens: (before, after) => totalOf(before.ice) > 0 && totalOf(after.ice) === 0,
  },
  {
    id: "lone-cells-left",
    text: { en: "only lone cells keep ice", ko: "서로 떨어진 칸에만 얼음이 남음" },
    phase: "melt",
    happens: atTheEnd((sizes) => sizes.length > 0 && sizes.every((size) => size === 1)),
  },
  {
    id: "whole-board-lump",
    text: { en: "the whole board ends as one lump", ko: "격자 전체가 한 덩어리로 남음" },
    phase: "melt",
    happens: atTheEnd(([size], { ice }) => size === ice.length ** 2),
  },
  {
    id: "later-lump-largest",
    text: {
      en: "the largest lump is not the first in reading order",
      ko: "가장 큰 덩어리가 처음 만나는 덩어리가 아님",
    },
    phase: "melt",
    happens: atTheEnd((sizes) => sizes.some((size) => size > sizes[0]!)),
  },
  {
    id: "melting-exposes",
    text: {
      en: "a cell melts away, and so leaves another with too few neighbours",
      ko: "한 칸이 다 녹아서 옆 칸과 인접한 얼음이 3칸 미만이 됨",
    },
    phase: "melt",
    happens: (before, after) =>
      changedCells(after.ice, before.ice)
        .filter((cell) => amountAt(after.ice, cell) === 0)
        .flatMap((cell) => icyNeighbours(after.ice, cell))
        .filter((cell) => amountAt(after.ice, cell) === amountAt(before.ice, cell))
        .some((cell) => icyNeighbours(after.ice, cell).length < 3),
  },
  {
    id: "empty-cell-exposed",
    text: {
      en: "a cell without ice has fewer than three neighbours with ice",
      ko: "빈칸 주변에 얼음이 있는 칸이 3개 미만임",
    },
    phase: "melt",
    happens: ({ ice }) =>
      cellsWhere(ice, (amount, cell) => amount === 0 && icyNeighbours(ice, cell).length < 3)
        .length > 0,
  },
  {
    id: "level-zero",
    text: { en: "a spell has level 0", ko: "L = 0인 마법을 시전함" },
    phase: "rotate",
    happens: atLevel(() => 0),
  },
  {
    id: "whole-board-turns",
    text: { en: "the whole board turns", ko: "격자 전체가 회전함" },
    phase: "rotate",
    happens: atLevel(({ size }) => size),
  },
];
