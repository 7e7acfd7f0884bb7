import type { Random } from "../../core/random.ts";
import { isLegal } from "./legal.ts";
import { type Fireball, type Input, rules, wrap } from "./rules.ts";
import { aimedAt } from "./shrink.ts";

/** Mostly a small number, since those make runs that are easy to follow. */
const amount = (random: Random): number => random.int(1, random.pick([4, 12, 12, 60, 1000]));

function changed(fireball: Fireball, size: number, random: Random): Fireball {
  const nudge = random.pick([-1, 1]);
  const edited = random.pick([
    () => ({ ...fireball, mass: fireball.mass + nudge }),
    () => ({ ...fireball, mass: amount(random) }),
    () => ({ ...fireball, speed: fireball.speed + nudge * random.pick([1, size]) }),
    () => ({ ...fireball, speed: amount(random) }),
    () => ({ ...fireball, direction: random.int(0, 7) }),
    () => ({ ...fireball, row: random.int(1, size) }),
    () => ({ ...fireball, column: random.int(1, size) }),
  ])();
  // Half of the edits keep the cell where it lands, and so its first collision.
  const { row, column } = rules.move(fireball, size);
  return random.chance(50) ? aimedAt(edited, row, column, size) : edited;
}

function attempt(input: Input, random: Random): Input {
  const { size, steps, fireballs } = input;
  const index = random.int(0, Math.max(fireballs.length - 1, 0));
  const chosen = fireballs[index];
  const roll = random.int(0, 19);
  if (roll < 3) return { ...input, steps: steps + random.pick([-1, 1]) };
  if (roll < 4) {
    const resized = size + random.pick([-1, 1]);
    const landed = fireballs.map((each) => rules.move(each, size));
    return {
      steps,
      size: resized,
      fireballs: landed.map((each) => aimedAt(each, each.row, each.column, resized)),
    };
  }
  if (roll < 6) {
    const [down, right] = [random.int(0, size - 1), random.int(0, size - 1)];
    const shifted = fireballs.map((each) => ({
      ...each,
      row: wrap(each.row + down, size),
      column: wrap(each.column + right, size),
    }));
    return { ...input, fireballs: random.shuffle(shifted) };
  }
  if (roll < 9 || !chosen) {
    const [row, column] = [random.int(1, size), random.int(1, size)];
    const added = {
      row,
      column,
      mass: amount(random),
      speed: amount(random),
      direction: random.int(0, 7),
    };
    const target = chosen && random.chance(50) ? rules.move(chosen, size) : added;
    return {
      ...input,
      fireballs: fireballs.toSpliced(index, 0, aimedAt(added, target.row, target.column, size)),
    };
  }
  if (roll < 11) return { ...input, fireballs: fireballs.toSpliced(index, 1) };
  return { ...input, fireballs: fireballs.with(index, changed(chosen, size, random)) };
}

export function edit(input: Input, random: Random): Input {
  for (;;) {
    const edited = attempt(input, random);
    if (isLegal(edited)) return edited;
  }
}
