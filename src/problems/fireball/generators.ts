import { type Generators, type Random, range } from "../../kit/index.ts";
import { OFFICIAL } from "./input.ts";
import {
  allCells,
  arriving,
  converging,
  oneInEachCell,
  placed,
  randomCell,
  randomTraits,
  scattered,
  type Span,
  type Traits,
} from "./layouts.ts";
import type { Input } from "./rules.ts";

const { mass: ANY_MASS, speed: ANY_SPEED } = OFFICIAL;
const [, LARGEST] = OFFICIAL.size;
const [, LONGEST] = OFFICIAL.steps;

interface Meetings {
  readonly size: number;
  readonly groups: number;
  /** The traits of one group's members. */
  readonly members: () => Traits[];
  /** The step at which a group meets. */
  readonly when: Span;
  /** The steps after that, in which the pieces meet again and the answer shows what they were. */
  readonly after: Span;
}

/** Groups of fireballs, each aimed at a cell of its own. */
function meetings(random: Random, { size, groups, members, when, after }: Meetings): Input {
  const fireballs = range(1, groups).flatMap(() => {
    const [target, step] = [randomCell(random, size), random.int(...when)];
    return members().map((traits) => arriving(size, target, traits, step));
  });
  return {
    size,
    steps: when[1] + random.int(...after),
    fireballs: random.shuffle(oneInEachCell(size, fireballs)),
  };
}

function smallMeetings(random: Random, traits: (size: number) => Traits): Input {
  const size = random.int(4, 8);
  const members = (): Traits[] => range(1, random.int(2, 5)).map(() => traits(size));
  return meetings(random, { size, groups: random.int(1, 4), members, when: [1, 2], after: [0, 6] });
}

function randomBoard(random: Random, size: number, count: number, steps: number): Input {
  const traits = (): Traits => randomTraits(random, ANY_MASS, ANY_SPEED);
  return { size, steps, fireballs: scattered(random, size, count, traits) };
}

export const generators: Generators<Input> = {
  random: {
    description: {
      en: "Random fireballs on a board of up to 12×12",
      ko: "12×12 이하 격자에 무작위로 놓은 파이어볼",
    },
    scale: "medium",
    generate(random) {
      const size = random.int(4, 12);
      return randomBoard(random, size, random.int(size, size * size), random.int(1, 20));
    },
  },
  tiny: {
    description: {
      en: "One collision with small numbers, to follow on paper",
      ko: "손으로 따라갈 수 있는 작은 수의 충돌 하나",
    },
    scale: "small",
    generate(random) {
      const size = random.int(4, 5);
      const members = (): Traits[] =>
        range(1, random.int(2, 4)).map(() => randomTraits(random, [1, 30], [1, size + 1]));
      return meetings(random, { size, groups: 1, members, when: [1, 1], after: [0, 3] });
    },
  },
  few: {
    description: { en: "No fireball, or up to three", ko: "파이어볼이 없거나 3개 이하" },
    scale: "small",
    generate: (random) => randomBoard(random, random.int(4, 6), random.int(0, 3), random.int(1, 8)),
  },
  collisions: {
    description: {
      en: "Groups that collide, and pieces that collide again",
      ko: "여러 무리가 충돌하고, 나뉜 파이어볼이 다시 충돌",
    },
    scale: "small",
    generate: (random) =>
      smallMeetings(random, (size) => randomTraits(random, [1, 200], [1, 2 * size])),
  },
  parity: {
    description: {
      en: "Collisions of all odd, all even and mixed directions",
      ko: "방향이 모두 홀수, 모두 짝수, 또는 섞인 충돌",
    },
    scale: "small",
    generate(random) {
      const size = random.int(4, 8);
      const members = (): Traits[] => {
        const count = random.int(2, 6);
        const odd = random.pick([0, count, random.int(1, count - 1)]);
        return range(1, count).map((member) => ({
          ...randomTraits(random, [20, 1000], [1, 2 * size]),
          direction: 2 * random.int(0, 3) + (member <= odd ? 1 : 0),
        }));
      };
      return meetings(random, { size, groups: 3, members, when: [1, 1], after: [1, 6] });
    },
  },
  vanishing: {
    description: {
      en: "Light fireballs that vanish among heavy ones",
      ko: "무거운 파이어볼 사이에서 소멸하는 가벼운 파이어볼",
    },
    scale: "small",
    generate: (random) =>
      smallMeetings(random, (size) =>
        randomTraits(random, random.chance(75) ? [1, 2] : [3, 300], [1, 2 * size]),
      ),
  },
  wrapping: {
    description: {
      en: "Fast fireballs that cross the edges many times",
      ko: "격자 끝을 여러 번 넘어가는 빠른 파이어볼",
    },
    scale: "small",
    generate: (random) => smallMeetings(random, () => randomTraits(random, ANY_MASS, ANY_SPEED)),
  },
  standing: {
    description: {
      en: "Speeds that are multiples of N, so fireballs land where they were",
      ko: "속력이 N의 배수여서 제자리로 돌아오는 파이어볼",
    },
    scale: "small",
    generate: (random) =>
      smallMeetings(random, (size) => ({
        ...randomTraits(random, ANY_MASS, ANY_SPEED),
        speed: size * random.int(1, 3) + random.pick([0, 0, 0, -1, 1]),
      })),
  },
  crowded: {
    description: { en: "A small board, nearly or quite full", ko: "거의 또는 완전히 찬 작은 격자" },
    scale: "small",
    generate(random) {
      const size = random.int(4, 6);
      const mass: Span = [1, random.pick([6, 40, 1000])];
      const speed: Span = [1, random.pick([3, 12, 1000])];
      const traits = (): Traits => randomTraits(random, mass, speed);
      const fireballs = scattered(random, size, size * size - random.int(0, size), traits);
      return { size, steps: random.int(1, 8), fireballs };
    },
  },
  "pile-up": {
    description: {
      en: "Up to about 4N fireballs in one cell",
      ko: "파이어볼이 많게는 4N개쯤 한 칸에 모임",
    },
    scale: "medium",
    generate(random) {
      const size = random.int(4, random.pick([8, 20, LARGEST]));
      const all = converging(size, randomCell(random, size), () => random.int(500, 1000));
      const fireballs = random.shuffle(all).slice(random.int(0, size));
      return { size, steps: random.int(1, 2 * size), fireballs };
    },
  },
  "late-collision": {
    description: {
      en: "Groups that meet after a long flight, on a board of any size",
      ko: "임의 크기의 격자에서 한참 날아간 뒤에 만나는 파이어볼",
    },
    scale: "medium",
    generate(random) {
      const size = random.int(...OFFICIAL.size);
      const members = (): Traits[] =>
        range(1, random.int(2, 4)).map(() => randomTraits(random, ANY_MASS, ANY_SPEED));
      const groups = random.int(1, 8);
      return meetings(random, { size, groups, members, when: [1, size], after: [0, size] });
    },
  },
  "any-size": {
    description: {
      en: "Up to 300 fireballs on a board of any size",
      ko: "임의 크기의 격자에 파이어볼 300개 이하",
    },
    scale: "medium",
    generate(random) {
      const size = random.int(...OFFICIAL.size);
      return randomBoard(random, size, random.int(2 * size, 6 * size), random.int(2, 15));
    },
  },
  "many-steps": {
    description: { en: "A small board and up to 1000 steps", ko: "작은 격자에서 최대 1000번 이동" },
    scale: "medium",
    generate(random) {
      const size = random.int(4, 9);
      return randomBoard(random, size, random.int(2, 2 * size), random.int(50, LONGEST));
    },
  },
  stripes: {
    description: {
      en: "A full 50×50 board that splits into thousands more pieces than it has cells",
      ko: "가득 찬 50×50 격자가 칸 수보다 훨씬 많은 파이어볼로 나뉨",
    },
    scale: "large",
    slow: true,
    generate(random) {
      // Each odd column flies one cell to the right, into an even column that stays in place.
      const fireballs = allCells(LARGEST).map((cell) =>
        placed(cell, {
          mass: random.int(900, 1000),
          speed: LARGEST * random.int(1, 19) + (cell.column % 2),
          direction: 2,
        }),
      );
      return { size: LARGEST, steps: random.int(2, 30), fireballs };
    },
  },
  "no-collisions": {
    description: {
      en: "2,500 fireballs that never meet in 1000 steps: the slowest for most solutions",
      ko: "파이어볼 2,500개가 1000번 이동하는 동안 만나지 않음 (대부분의 풀이에서 가장 느림)",
    },
    scale: "large",
    slow: true,
    generate(random) {
      const { speed, direction } = randomTraits(random, ANY_MASS, [1, LARGEST - 1]);
      const traits = (): Traits => ({
        mass: random.int(...ANY_MASS),
        speed: speed + LARGEST * random.int(0, 19),
        direction,
      });
      const fireballs = scattered(random, LARGEST, LARGEST ** 2, traits);
      return { size: LARGEST, steps: LONGEST, fireballs };
    },
  },
  largest: {
    description: {
      en: "2,500 random fireballs on 50×50, for 1000 steps",
      ko: "50×50 격자에 무작위 파이어볼 2,500개, 1000번 이동",
    },
    scale: "large",
    generate: (random) => randomBoard(random, LARGEST, LARGEST ** 2, LONGEST),
  },
};
