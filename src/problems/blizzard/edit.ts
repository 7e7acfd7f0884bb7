import type { Random } from "../../core/random.ts";
import { legalInput } from "./legal.ts";
import { type Input, marblesOf, type Spell } from "./rules.ts";

function attempt({ size, cells, spells }: Input, random: Random): Input[] {
  const marbles = marblesOf(cells);
  const withMarbles = (line: number[]): Input[] => legalInput(size, line, spells);
  const withSpells = (list: Spell[]): Input[] => legalInput(size, marbles, list);
  const spell: Spell = { direction: random.int(1, 4), reach: random.int(1, (size - 1) / 2) };
  const spellAt = random.int(0, spells.length - 1);
  const marble = random.int(1, 3);
  const marbleAt = random.int(0, marbles.length);
  const swap = (each: number): number =>
    each === marble ? (marble % 3) + 1 : each === (marble % 3) + 1 ? marble : each;
  return random.pick([
    () => withMarbles(marbles.toSpliced(marbleAt, 1, marble)),
    () => withMarbles(marbles.toSpliced(marbleAt, 0, marble)),
    () => withMarbles(marbles.toSpliced(marbleAt, 1)),
    () => withMarbles([...marbles, marble]),
    () => withMarbles(marbles.slice(0, -1)),
    () => withMarbles(marbles.map(swap)),
    () => withSpells(spells.with(spellAt, spell)),
    () => withSpells(spells.toSpliced(spellAt, 0, spell)),
    () => withSpells(spells.toSpliced(spellAt, 1)),
    () => withSpells([...spells, spell]),
    () => legalInput(size + random.pick([-2, 2]), marbles, spells),
  ])();
}

export function edit(input: Input, random: Random): Input {
  for (;;) {
    const [edited] = attempt(input, random);
    if (edited) return edited;
  }
}
