import fc from "fast-check";
import type { Input as BlizzardInput } from "../../src/problems/blizzard/rules.ts";
import type { Input as FireballInput } from "../../src/problems/fireball/rules.ts";
import { range } from "../../src/core/lists.ts";
import { type Random, seeded } from "../../src/core/random.ts";

export type Maker<Input> = (random: Random) => Input;

/** Boards are drawn from a seed: fast-check's own arrays are too slow for thousands of pieces. */
export function forAll<Input>(
  make: Maker<Input>,
  numRuns: number,
  check: (input: Input, random: Random) => void,
) {
  const property = fc.property(fc.noBias(fc.nat()), (seed) => {
    const random = seeded(seed);
    check(make(random), random);
  });
  fc.assert(property, { seed: 20056, numRuns, endOnFailure: true });
}

const cellsOf = (size: number) =>
  range(1, size).flatMap((row) => range(1, size).map((column) => ({ row, column })));

function scattered(random: Random, size: number, count: number, mass: number, speed: number) {
  return random
    .shuffle(cellsOf(size))
    .slice(0, count)
    .map((cell) => ({
      ...cell,
      mass: random.int(1, mass),
      speed: random.int(1, speed),
      direction: random.int(0, 7),
    }));
}

export const fireballInputs = {
  legal: (random) => {
    const size = random.int(4, 12);
    const count = random.int(0, size * size);
    const fireballs = scattered(random, size, count, random.pick([9, 1000]), 1000);
    return { size, steps: random.int(1, 60), fireballs };
  },
  crowded: (random) => {
    const size = random.pick([7, 8, 9, 15, 16, 17, 20]);
    const mass = random.pick([3, 1000, 1e6, 1e9]);
    const speed = random.pick([1, 3, 1000, 1e5, 1e9]);
    const fireballs = scattered(random, size, size * size, mass, speed);
    return { size, steps: random.int(1, 50), fireballs };
  },
  loose: (random) => {
    const size = random.int(1, 9);
    const corner = random.int(1, size);
    const [mass, speed] = [random.pick([0, 6, 1e9]), random.pick([0, 3, 1e9])];
    const fireballs = range(1, random.int(0, 200)).map(() => ({
      row: random.int(1, corner),
      column: random.int(1, corner),
      mass: random.int(0, mass),
      speed: random.int(0, speed),
      direction: random.int(0, 7),
    }));
    return { size, steps: random.int(0, 30), fireballs };
  },
  "nearly parallel": (random) => {
    const size = random.int(2, 16);
    const direction = random.int(0, 7);
    const [speed, stride] = [random.int(0, size), random.int(1, size)];
    const strays = random.int(0, 3);
    const fireballs = scattered(random, size, random.int(2, size * size), 1000, 4).map(
      (fireball, index) =>
        index < strays
          ? { ...fireball, speed: speed + fireball.speed * stride }
          : { ...fireball, speed, direction },
    );
    return { size, steps: random.int(1, 5 * size), fireballs };
  },
  "on a wide board": (random) => {
    const size = random.pick([31, 32, 33, 255, 256, 257, 499, 500]);
    const near = () => 1 + ((size + random.int(-3, 3)) % size);
    const fireballs = range(1, 40).map(() => ({
      row: near(),
      column: near(),
      mass: random.int(1, 300),
      speed: size * random.int(1, 9) + random.int(-2, 2),
      direction: random.int(0, 7),
    }));
    return { size, steps: random.int(1, 600), fireballs };
  },
} satisfies Record<string, Maker<FireballInput>>;

/** Marbles in runs whose neighbours differ. */
function runs(random: Random, count: number, lengths: readonly number[], colours = 3) {
  const marbles: number[] = [];
  for (let marble = random.int(1, 3); marbles.length < count;) {
    marble = 1 + ((marble + random.int(0, colours - 2)) % colours);
    marbles.push(...Array<number>(random.pick(lengths)).fill(marble));
  }
  return marbles.slice(0, count);
}

function board(
  random: Random,
  size: number,
  leastReach: number,
  marbles: (capacity: number) => number[],
): BlizzardInput {
  const capacity = size * size - 1;
  const line = marbles(capacity);
  const spells = range(1, random.int(leastReach, 20)).map(() => ({
    direction: random.int(1, 4),
    reach: random.int(leastReach, (size - 1) / 2),
  }));
  return { size, cells: Array.from({ length: capacity }, (_, index) => line[index] ?? 0), spells };
}

export const blizzardInputs = {
  legal: (random) =>
    board(random, 2 * random.int(1, 6) + 1, 1, (capacity) =>
      runs(random, random.int(0, capacity), [1, 1, 2, 3]),
    ),
  full: (random) =>
    board(random, random.pick([25, 49]), 1, (capacity) => runs(random, capacity, [1, 1, 2, 3])),
  "chain-heavy": (random) =>
    board(random, 2 * random.int(2, 8) + 1, 1, (capacity) =>
      runs(random, capacity, random.pick([[2], [1, 2, 3], [1, 2, 2, 2, 3, 3]]), random.int(2, 3)),
    ),
  loose: (random) =>
    board(random, 2 * random.int(0, 6) + 1, 0, (capacity) => {
      const gaps = random.pick([0, 10, 50, 90]);
      return runs(random, capacity, [1, 2, 2, 3, 3, 4, 9], random.int(2, 3)).map((marble) =>
        random.chance(gaps) ? 0 : marble,
      );
    }),
} satisfies Record<string, Maker<BlizzardInput>>;
