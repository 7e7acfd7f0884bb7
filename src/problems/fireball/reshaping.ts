/** Changes that keep collisions, which nearly any change of a single number would undo. */
import { cellKey, type OwnReshaping, type Random, smallerValues, sum } from "../../kit/index.ts";
import { OFFICIAL } from "./input.ts";
import { arriving, randomCell, randomTraits } from "./layouts.ts";
import { type Fireball, type Input, rules, wrap } from "./rules.ts";

/** Fireballs that met after the first move still do on the smaller board. */
function* smallerBoards(input: Input): Generator<Input> {
  const landed = input.fireballs.map((fireball) => rules.move(fireball, input.size));
  const collide = new Set(landed.map(cellKey)).size < landed.length;
  for (const size of smallerValues(input.size, OFFICIAL.size[0])) {
    const place = (each: Fireball): Fireball => ({
      ...each,
      row: wrap(each.row, size),
      column: wrap(each.column, size),
    });
    if (collide) {
      yield {
        ...input,
        size,
        fireballs: landed.map((each) => arriving(size, each, each)),
      };
    }
    yield { ...input, size, fireballs: input.fireballs.map(place) };
  }
}

function change(input: Input, random: Random): Input {
  const { size, fireballs } = input;
  const landed = fireballs.map((each) => rules.move(each, size));
  const index = random.int(0, Math.max(fireballs.length - 1, 0));
  const chosen = landed[index];
  // Mostly small numbers, since those make runs that are easy to follow.
  const most = (): number => random.pick([4, 12, 12, 60, 1000]);
  const traits = randomTraits(random, [1, most()], [1, most()]);
  const roll = random.int(0, 9);
  if (roll < 1) {
    const resized = size + random.pick([-1, 1]);
    return {
      ...input,
      size: resized,
      fireballs: landed.map((each) => arriving(resized, each, each)),
    };
  }
  if (roll < 3) {
    const shift = randomCell(random, size);
    const shifted = fireballs.map((each) => ({
      ...each,
      row: wrap(each.row + shift.row, size),
      column: wrap(each.column + shift.column, size),
    }));
    return { ...input, fireballs: random.shuffle(shifted) };
  }
  if (roll < 5 || !chosen) {
    const added = arriving(size, chosen ?? randomCell(random, size), traits);
    return { ...input, fireballs: fireballs.toSpliced(index, 0, added) };
  }
  const edit = random.pick([
    { speed: chosen.speed + random.pick([-size, -1, 1, size]) },
    { speed: traits.speed },
    { direction: traits.direction },
    { mass: traits.mass },
  ]);
  const edited = arriving(size, chosen, { ...chosen, ...edit });
  return { ...input, fireballs: fireballs.with(index, edited) };
}

export const reshaping: OwnReshaping<Input> = {
  size: ({ size, steps, fireballs }) => [
    fireballs.length,
    steps,
    size,
    sum(fireballs, ({ mass, speed }) => mass + speed),
    sum(fireballs, ({ row, column, direction }) => row + column + direction),
  ],
  // A usual solution visits every cell in every step, and a fireball costs it about eight cells.
  work: ({ size, steps, fireballs }) => steps * (fireballs.length + (size * size) / 8),
  smaller: smallerBoards,
  change,
};
