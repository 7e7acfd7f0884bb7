// Lines for the largest board whose first spell sets off the longest, widest and richest chains.
import { range } from "../../../src/core/lists.ts";
import { beforeIce, cutsOf, inputOf } from "../../../src/problems/blizzard/layouts.ts";
import type { Input, Spell } from "../../../src/problems/blizzard/rules.ts";
import { everySpell } from "./spells.ts";

const SIZE = 49;
const CAPACITY = SIZE * SIZE - 1;

const opened = (line: number[], spell: Spell): Input =>
  inputOf(SIZE, beforeIce(line, spell), [spell]);
const repeated = (marble: number, count: number): number[] => Array<number>(count).fill(marble);

/** `left` marbles before a cut and `right` after it, which take `rounds` rounds to explode. */
function chain(rounds: number, left: number, right: number): number[] {
  const lefts = range(0, rounds - 1).map((round) => Math.floor((left + round) / rounds));
  let spare = left + right - 4 * rounds;
  const rights = lefts.map((length) => {
    const extra = Math.min(spare, length - 1);
    spare -= extra;
    return 4 - length + extra;
  });
  const side = (lengths: number[]): number[] =>
    lengths.flatMap((length, round) => repeated(1 + (round % 2), length));
  return [...side(lefts).reverse(), ...side(rights)];
}

/** A round takes at least four marbles, of which at least one stands before the last cut. */
export function longestChain(): Input {
  const roundsOf = (spell: Spell): number =>
    Math.min(cutsOf(spell).at(-1)!, Math.floor((CAPACITY - spell.reach) / 4));
  const spell = everySpell(SIZE).sort((a, b) => roundsOf(b) - roundsOf(a))[0]!;
  const cut = cutsOf(spell).at(-1)!;
  return opened(chain(roundsOf(spell), cut, CAPACITY - spell.reach - cut), spell);
}

interface Link {
  readonly cut: number;
  readonly left: number;
  readonly right: number;
}

/** The most chains of equal length that fit side by side, with three marbles between each two. */
function mostLinks(spell: Spell, rounds: number): Link[] {
  const cuts = cutsOf(spell);
  const last = CAPACITY - spell.reach - 3;
  const sides = range(rounds, 3 * rounds);
  // For each place at which a chain can end, the most chains that end there.
  const endingAt = new Map<number, Link[]>();
  for (const cut of cuts) {
    for (const left of sides.filter((length) => cut - length >= 3)) {
      const earlier = (endingAt.get(cut - left - 3) ?? []).filter((link) => link.cut < cut);
      for (const right of sides) {
        if (left + right < 4 * rounds || cut + right > last) continue;
        if (earlier.length < (endingAt.get(cut + right)?.length ?? 0)) continue;
        endingAt.set(cut + right, [...earlier, { cut, left, right }]);
      }
    }
  }
  return [...endingAt.values()].sort((a, b) => b.length - a.length)[0] ?? [];
}

/** Chains that all end in the same round, so that the threes between them join into one run. */
export function longestRun(): Input {
  const plans = range(1, 4).flatMap((direction) =>
    range(10, 40).map((rounds) => {
      const spell = { direction, reach: 24 };
      return { spell, rounds, links: mostLinks(spell, rounds) };
    }),
  );
  const { spell, rounds, links } = plans.sort((a, b) => b.links.length - a.links.length)[0]!;
  const start = links[0]!.cut - links[0]!.left - 3;
  const line = [
    ...range(1, start).map((at) => 1 + (at % 2)),
    ...links.flatMap(({ left, right }) => [3, 3, 3, ...chain(rounds, left, right)]),
    ...repeated(3, 3),
  ];
  return opened(line, spell);
}

/**
 * A chain at every cut, mirrored halfway to the next, of 3s in sixes and 2s in fours: the most that
 * a marble can score on average. Side by side, the chains need few rounds.
 */
export function richestChains(direction: number): Input {
  const spell = { direction, reach: 24 };
  const cuts = [...cutsOf(spell), CAPACITY - spell.reach];
  const side = (count: number): number[] => range(0, count - 1).map((at) => (at % 5 < 3 ? 3 : 2));
  const line: number[] = [];
  cuts.slice(0, -1).forEach((cut, at) => {
    const gap = cuts[at + 1]! - cut;
    const left = side(cut - line.length).reverse();
    // Where the sides of two chains would join into a long run, a 1 keeps them apart.
    if (left.length > 1 && left[0] === line.at(-1)) left[0] = 1;
    line.push(...left, ...side(Math.min(left.length + 4, at === cuts.length - 2 ? gap : gap - 4)));
  });
  return opened(line, spell);
}
