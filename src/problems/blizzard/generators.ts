import type { Generators, Random } from "../../kit/index.ts";
import { OFFICIAL } from "./input.ts";
import {
  ANY_RUNS,
  beforeIce,
  capacityOf,
  cutsOf,
  echo,
  inputOf,
  padded,
  radiusOf,
  randomLine,
  randomSpells,
} from "./layouts.ts";
import { type Input, type Spell } from "./rules.ts";

const [, LARGEST] = OFFICIAL.size;
const [, MOST_SPELLS] = OFFICIAL.spells;

const oddSize = (random: Random, least: number, most: number): number =>
  2 * random.int(radiusOf(least), radiusOf(most)) + 1;

function randomBoard(
  random: Random,
  size: number,
  marbles: number,
  spells: number,
  runs = ANY_RUNS,
): Input {
  return inputOf(size, randomLine(random, marbles, runs), randomSpells(random, size, spells));
}

/** The first spell leaves this line, and `more` random spells follow it. */
function opening(random: Random, size: number, spell: Spell, line: number[], more: number): Input {
  return inputOf(size, beforeIce(line, spell), [spell, ...randomSpells(random, size, more)]);
}

/** A spell whose last cut has room after it for as many marbles as stand before it. */
const innerSpell = (random: Random, size: number): Spell => ({
  direction: random.int(1, 4),
  reach: random.int(1, Math.max(Math.floor(0.65 * radiusOf(size)), 1)),
});

/** A line whose last `rounds` runs before the spell's last cut explode one after another. */
function chained(random: Random, spell: Spell, rounds: number, runs = ANY_RUNS): number[] {
  const inner = randomLine(random, cutsOf(spell).at(-1)!, runs);
  return [...inner, ...echo(inner, rounds, () => random.pick([0, 0, 0, 1, 2]))];
}

/** A line with a chain at most of the spell's cuts. The chains often run into each other. */
function chainsAtCuts(random: Random, spell: Spell): number[] {
  let line: number[] = [];
  for (const cut of cutsOf(spell)) {
    const start = line.length;
    if (start >= cut) continue;
    line = padded(random, line, cut, [2, 3, 3]);
    const rounds = random.pick([1, Infinity, Infinity, Infinity]);
    line.push(...echo(line.slice(start), rounds, () => random.int(0, 2)));
  }
  return line;
}

export const generators: Generators<Input> = {
  random: {
    description: {
      en: "Random marbles on a board of up to 13×13",
      ko: "13×13 이하 격자에 무작위로 놓은 구슬",
    },
    scale: "medium",
    generate(random) {
      const size = oddSize(random, 5, 13);
      return randomBoard(random, size, random.int(size, capacityOf(size)), random.int(1, 30));
    },
  },
  tiny: {
    description: {
      en: "3×3 or 5×5 and a few spells, to follow on paper",
      ko: "손으로 따라갈 수 있는 3×3 또는 5×5 격자와 마법 몇 번",
    },
    scale: "small",
    generate(random) {
      const size = oddSize(random, 3, 5);
      return randomBoard(random, size, random.int(4, capacityOf(size)), random.int(1, 6));
    },
  },
  "few-marbles": {
    description: {
      en: "Up to four marbles, or none, which grow or die out",
      ko: "구슬이 없거나 4개 이하에서 시작해 늘어나거나 사라짐",
    },
    scale: "small",
    generate(random) {
      const size = random.pick([3, 5, 5, 7, 7]);
      const input = randomBoard(random, size, random.int(0, 4), random.int(6, 24));
      // Only ice to the left hits the first marble, which is what keeps a line short.
      const opener = Array<Spell>(random.int(0, 2)).fill({ direction: 3, reach: 1 });
      return { ...input, spells: [...opener, ...input.spells] };
    },
  },
  chain: {
    description: { en: "Explosions that set off others", ko: "연쇄 폭발" },
    scale: "small",
    generate(random) {
      const size = oddSize(random, 5, 9);
      const spell = innerSpell(random, size);
      const line = chained(random, spell, random.int(2, 6));
      const count = random.int(0, capacityOf(size));
      return opening(random, size, spell, padded(random, line, count), random.int(0, 8));
    },
  },
  "explode-together": {
    description: {
      en: "Several runs that explode at the same moment",
      ko: "여러 그룹이 동시에 폭발",
    },
    scale: "small",
    generate(random) {
      const size = oddSize(random, 5, 9);
      const spell = { direction: random.int(1, 4), reach: random.pick([2, radiusOf(size)]) };
      const line = chainsAtCuts(random, spell);
      const count = line.length + random.int(0, 8);
      return opening(random, size, spell, padded(random, line, count), random.int(0, 6));
    },
  },
  clearing: {
    description: {
      en: "Explosions that leave no marble, or very few, with spells still to come",
      ko: "폭발로 구슬이 모두 또는 거의 사라진 뒤에도 마법이 이어짐",
    },
    scale: "small",
    generate(random) {
      const size = random.pick([3, 5, 5, 7, 7]);
      const spell = innerSpell(random, size);
      const line = chained(random, spell, Infinity, [2, 3, 3]);
      const count = line.length + random.pick([0, 0, 0, 1, 1, 2, 3]);
      return opening(random, size, spell, padded(random, line, count), random.int(2, 24));
    },
  },
  "shrinking-line": {
    description: {
      en: "Runs of three, which the regroup makes shorter",
      ko: "3개짜리 그룹이 많아 변화 후에 구슬 수가 줄어듦",
    },
    scale: "small",
    generate(random) {
      const size = oddSize(random, 3, 7);
      const count = random.int(3, capacityOf(size));
      return randomBoard(random, size, count, random.int(2, 10), [2, 3, 3, 3, 3, 3]);
    },
  },
  overflow: {
    description: {
      en: "A full small board, from which regrouped marbles fall off",
      ko: "가득 찬 작은 격자에서 변화한 구슬이 칸 수를 넘어 사라짐",
    },
    scale: "small",
    generate(random) {
      const size = oddSize(random, 3, 7);
      return randomBoard(random, size, capacityOf(size), random.int(2, 16), [1, 1, 2, 3]);
    },
  },
  "last-cell": {
    description: {
      en: "An explosion at the outer end of a full spiral",
      ko: "가득 찬 나선의 맨 끝에서 일어나는 폭발",
    },
    scale: "small",
    generate(random) {
      const size = oddSize(random, 3, 9);
      const spell = { direction: 1, reach: radiusOf(size) };
      const line = chained(random, spell, Infinity, [2, 3]);
      return opening(random, size, spell, padded(random, line, size ** 2), random.int(0, 8));
    },
  },
  "many-spells": {
    description: { en: "A small board and up to 100 spells", ko: "작은 격자에서 마법 최대 100번" },
    scale: "medium",
    generate(random) {
      const size = oddSize(random, 3, 9);
      const count = random.int(1, capacityOf(size));
      return randomBoard(random, size, count, random.int(30, MOST_SPELLS));
    },
  },
  "any-size": {
    description: {
      en: "A board of any size and a few spells",
      ko: "임의 크기의 격자에서 마법 몇 번",
    },
    scale: "medium",
    generate(random) {
      const size = oddSize(random, ...OFFICIAL.size);
      const count = random.pick([capacityOf(size), random.int(1, capacityOf(size))]);
      return randomBoard(random, size, count, random.int(2, 8));
    },
  },
  "deep-chain": {
    description: {
      en: "A chain of up to dozens of explosions, on a board of up to 21×21",
      ko: "21×21 이하 격자에서 최대 수십 번 이어지는 연쇄 폭발",
    },
    scale: "medium",
    generate(random) {
      const size = oddSize(random, 11, 21);
      const spell = innerSpell(random, size);
      const line = chained(random, spell, random.int(5, 80));
      const count = random.int(0, capacityOf(size));
      return opening(random, size, spell, padded(random, line, count), random.int(0, 6));
    },
  },
  "long-chain": {
    description: {
      en: "A chain of hundreds of explosions on 49×49: the slowest spell for most solutions",
      ko: "49×49 격자에서 수백 번 이어지는 연쇄 폭발 (대부분의 풀이에서 가장 느린 마법)",
    },
    scale: "large",
    slow: true,
    generate(random) {
      const spell = { direction: random.int(1, 4), reach: 17 };
      const line = padded(random, chained(random, spell, Infinity, [2]), capacityOf(LARGEST));
      return opening(random, LARGEST, spell, line, random.int(0, 10));
    },
  },
  largest: {
    description: {
      en: "A full 49×49 board and 100 spells",
      ko: "가득 찬 49×49 격자와 마법 100번",
    },
    scale: "large",
    generate: (random) => randomBoard(random, LARGEST, capacityOf(LARGEST), MOST_SPELLS),
  },
};
