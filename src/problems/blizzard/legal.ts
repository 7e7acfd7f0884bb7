import { OFFICIAL } from "./input.ts";
import { type Input, layOut, runsOf, type Spell } from "./rules.ts";

/** The input with this line of marbles, cut to fit the board; none if that is not legal. */
export function legalInput(
  size: number,
  marbles: readonly number[],
  spells: readonly Spell[],
): Input[] {
  if (size < OFFICIAL.size[0] || size > OFFICIAL.size[1]) return [];
  if (spells.length < OFFICIAL.spells[0] || spells.length > OFFICIAL.spells[1]) return [];
  const cells = layOut(marbles, size * size - 1);
  if (runsOf(cells).some(({ length }) => length >= 4)) return [];
  const radius = (size - 1) / 2;
  const fitted = spells.map(({ direction, reach }) => ({
    direction,
    reach: Math.min(reach, radius),
  }));
  return [{ size, cells, spells: fitted }];
}
