import { amountAt, gridOf, neighboursOf, randomInput, range, type Cell } from "../../kit/index.ts";
import type { EventRule, Generators, Random } from "../../kit/index.ts";
import { input, MOST_DAYS } from "./input.ts";
import { averageOf, isOpen, type Input, type State } from "./rules.ts";
import { solve } from "./solve.ts";

/** Along every second row and back, with walls between. */
function corridor(size: number): Cell[] {
  return range(1, size).flatMap((row) => {
    const columns = row % 4 === 1 || row % 4 === 2 ? range(1, size) : range(1, size).reverse();
    return (row % 2 === 1 ? columns : columns.slice(-1)).map((column) => ({ row, column }));
  });
}

/**
 * Random boards settle within tens of days. Here a cell with one person less spreads along a corridor,
 * a cell a day, and at either end it meets a yet lower one, which sweeps back.
 */
function sweeps(size: number, days: number): Input {
  const cells = corridor(size).slice(0, Math.floor(days / 2) + 2);
  function laidOut(count: number, headStart: number): Input {
    const lows = range(1, count).map((sweep) => 98 - sweep);
    const [left, right] = [1, 0].map((odd) => lows.filter((low) => low % 2 === odd));
    const flat = Array<number>(cells.length - count)
      .fill(98)
      .toSpliced(headStart, 0, 97);
    const line = [...left!.slice(1).reverse(), ...flat, ...right!];
    const people = range(1, size).map(() => Array<number>(size).fill(100));
    cells.forEach(({ row, column }, at) => (people[row - 1]![column - 1] = line[at]!));
    return { size, least: 1, most: 1, people };
  }
  let count = 2;
  while (solve(laidOut(count, 0)) < days) count++;
  return laidOut(count, solve(laidOut(count, 0)) - days);
}

/** About half of the borders open, which makes winding unions and several days. */
function lively(random: Random, size: number): Input {
  const top = random.pick([9, 20, 100]);
  const least = random.int(1, Math.ceil(top / 6));
  return randomInput(input, random, {
    N: size,
    L: least,
    R: least + random.int(0, top >> 1),
    A: [0, top],
  });
}

export const generators: Generators<Input> = {
  small: (random) => lively(random, random.int(2, 5)),
  medium: (random) => lively(random, random.int(6, 14)),
  corridor: {
    scale: "medium",
    description: {
      en: "A change that travels a cell a day",
      ko: "변화가 하루에 한 칸씩 번지는 땅",
    },
    generate: (random) => sweeps(random.int(5, 7), random.int(10, 40)),
  },
  largest: (random) => randomInput(input, random, { N: 50, L: [2, 6], R: [15, 30] }),
  "one-union": {
    scale: "large",
    description: { en: "All 2,500 countries form one union", ko: "2,500개 나라가 모두 한 연합" },
    generate: (random) => ({
      size: 50,
      least: 1,
      most: 100,
      people: gridOf(50, ({ row, column }) => random.int(0, 9) + ((row + column) % 2 ? 91 : 60)),
    }),
  },
  "many-days": {
    scale: "large",
    description: { en: "2,000 days on a board of 16×16", ko: "16×16 땅에서 2,000일 동안 이동" },
    generate: () => sweeps(16, MOST_DAYS),
  },
  "many-lone-countries": {
    scale: "large",
    description: {
      en: "200 days with N = 50, on which few countries unite",
      ko: "N = 50, 연합은 거의 없이 200일 동안 이동",
    },
    generate: () => sweeps(50, 200),
  },
  "longest-run": {
    scale: "large",
    slow: true,
    description: { en: "2,000 days with N = 50", ko: "N = 50, 2,000일 동안 이동" },
    generate: () => sweeps(50, MOST_DAYS),
  },
};

/** Whether a border of some union passes the test, which is told if the far side is in the same one. */
function hasBorder(
  { people, unions }: State,
  passes: (one: Cell, other: Cell, far: "same" | "other" | "none") => boolean,
): boolean {
  const numbers = people.map((row) => row.map(() => 0));
  unions.forEach((union, at) =>
    union.forEach(({ row, column }) => (numbers[row - 1]![column - 1] = at + 1)),
  );
  return unions.some((union, at) =>
    union.some((cell) =>
      neighboursOf(people, cell).some((next) => {
        const far = amountAt(numbers, next);
        return passes(cell, next, far === at + 1 ? "same" : far === 0 ? "none" : "other");
      }),
    ),
  );
}

export const events: EventRule<Input, State>[] = [
  {
    id: "joined-by-a-way-round",
    text: {
      en: "neighbours with a shut border are in one union",
      ko: "국경이 닫힌 두 이웃이 한 연합에 속함",
    },
    phase: "open",
    happens: (_, state, given) =>
      hasBorder(
        state,
        (one, other, far) => far === "same" && !isOpen(given, state.people, one, other),
      ),
  },
  {
    id: "unions-touch",
    text: { en: "two unions touch", ko: "서로 다른 두 연합이 맞닿음" },
    phase: "open",
    happens: (_, state) => hasBorder(state, (_, __, far) => far === "other"),
  },
  {
    id: "average-is-zero",
    text: { en: "a union is left with no people", ko: "연합의 인구가 0이 됨" },
    phase: "share",
    happens: ({ people, unions }) => unions.some((union) => averageOf(people, union) === 0),
  },
];
