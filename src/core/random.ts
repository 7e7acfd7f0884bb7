import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** Whole-number arithmetic only, so a seed gives the same draws on every system. */
export interface Random {
  /** From `least` to `most`, both included. */
  int(least: number, most: number): number;
  /** True this many times in a hundred. */
  chance(percent: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

export const MAX_SEED = 2 ** 32 - 1;

export function seeded(seed: number): Random {
  // Mersenne, because xoroshiro gives neighbouring seeds neighbouring first draws.
  const source = mersenne(seed);
  const int = (least: number, most: number): number => uniformInt(source, least, most);
  return {
    int,
    chance: (percent) => int(0, 99) < percent,
    pick: (items) => items[int(0, items.length - 1)]!,
    shuffle(items) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = int(0, last);
        [shuffled[last], shuffled[other]] = [shuffled[other]!, shuffled[last]!];
      }
      return shuffled;
    },
  };
}
