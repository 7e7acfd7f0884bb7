import { type Cell, type Generators, type Random, range } from "../../kit/index.ts";
import { MOST_FISH } from "./input.ts";
import { type Input, isOn, rules, type Shoal, SIZE, type State } from "./rules.ts";
import { grow } from "./solve.ts";
import type { OwnReshaping } from "../../kit/index.ts";
import { solve } from "./solve.ts";
import { amountAt, type EventRule, isSameCell } from "../../kit/index.ts";

const anywhere = (random: Random) => (): Cell => ({
  row: random.int(1, SIZE),
  column: random.int(1, SIZE),
});

function start(random: Random, count: number, steps: number, cellOf = anywhere(random)): Input {
  const fish = range(1, count).map(() => ({ ...cellOf(), direction: random.int(1, 8) }));
  return { steps, fish, shark: cellOf() };
}

/** The input, ending before the fish are more than `most`. */
function bounded(input: Input, most: number): Input {
  const { steps, count } = grow(input, most);
  return count > most ? { ...input, steps: steps - 1 } : input;
}

/** Only some starts stay small for ever, and only playing tells which. */
function lasting(random: Random): Input {
  const input = bounded(start(random, random.int(1, 4), 100), 3000);
  return input.steps === 100 ? input : lasting(random);
}

export const generators: Generators<Input> = {
  small: (random) => start(random, random.int(4, 10), random.int(2, 4)),
  "few-fish": {
    scale: "small",
    description: { en: "So few that the shark goes hungry", ko: "상어가 허탕 칠 만큼 적은 물고기" },
    generate: (random) => start(random, random.int(1, 3), random.int(1, 8)),
  },
  cornered: {
    scale: "small",
    description: { en: "Smells shut fish in a corner", ko: "구석에 몰린 물고기가 냄새에 갇힘" },
    generate(random) {
      const [top, left] = [random.pick([1, 3]), random.pick([1, 3])];
      const near = (): Cell => ({ row: top + random.int(0, 1), column: left + random.int(0, 1) });
      return start(random, random.int(2, 8), random.int(3, 7), near);
    },
  },
  medium: {
    scale: "medium",
    description: { en: "Up to 3000 fish in the end", ko: "물고기가 3000마리까지 불어나는 입력" },
    generate: (random) => bounded(start(random, random.int(1, 10), random.int(8, 20)), 3000),
  },
  "hundred-spells": {
    scale: "large",
    description: { en: "S = 100, and the fish stay few", ko: "S = 100, 물고기가 거의 늘지 않음" },
    generate: lasting,
  },
  largest: {
    scale: "large",
    description: { en: "Up to a million fish", ko: "물고기가 백만 마리까지 불어나는 입력" },
    generate: (random) => bounded(start(random, 10, 100), MOST_FISH),
  },
};

export const reshaping: OwnReshaping<Input> = {
  // A reader follows the steps by hand, so fewer of them is worth more than fewer fish.
  size: ({ steps, fish }) => [steps, fish.length],
  // A plain solution tries the paths at each step, and may keep an object for each fish.
  work: (input) => 20 * input.steps + solve(input),
};

const stuck = (state: State): Shoal[] =>
  state.fish.filter((shoal) => isSameCell(rules.swum(shoal, state), shoal));

export const events: readonly EventRule<Input, State>[] = [
  {
    id: "all-stuck",
    text: { en: "no fish can move", ko: "어떤 물고기도 이동할 수 없음" },
    phase: "swim",
    happens: (before) => stuck(before).length === before.fish.length,
  },
  {
    id: "start-cell-revisited",
    text: {
      en: "the shark comes back to eat stuck fish where it started",
      ko: "상어가 출발한 칸으로 돌아와 갇힌 물고기를 없앰",
    },
    phase: "hunt",
    happens: ({ fish, shark }, { path }) => isOn(fish, shark) && isOn(path, shark),
  },
  {
    id: "smell-renewed",
    text: {
      en: "the shark eats in a cell that still smells",
      ko: "냄새가 남은 칸에 냄새가 또 생김",
    },
    phase: "hunt",
    happens: ({ fish, smell }, { path }) =>
      path.some((cell) => isOn(fish, cell) && amountAt(smell, cell) > 0),
  },
  {
    id: "stuck-fish",
    text: { en: "a fish has all eight cells closed", ko: "여덟 방향이 모두 막힌 물고기가 있음" },
    phase: "swim",
    happens: (before) => stuck(before).length > 0,
  },
  {
    id: "nothing-to-eat",
    text: { en: "no path has a fish on it", ko: "어느 경로에도 물고기가 없음" },
    phase: "hunt",
    happens: (before, after) => before.fish.length === after.fish.length,
  },
  {
    id: "all-eaten",
    text: { en: "the shark eats every fish", ko: "상어가 물고기를 모두 없앰" },
    phase: "hunt",
    happens: (_, after) => after.fish.length === 0,
  },
  {
    id: "path-turns-back",
    text: {
      en: "the shark enters a cell with fish twice",
      ko: "상어가 물고기가 있던 칸을 두 번 지남",
    },
    phase: "hunt",
    happens: ({ fish }, { path, shark }) => isSameCell(path[0]!, shark) && isOn(fish, shark),
  },
];
