/**
 * Blizzard, written to be fast. `rules.ts` says the same readably.
 *
 * The plain way passes over the whole line for each slide and each round of explosions. Here no
 * marble ever slides: what is destroyed leaves a hole, explosions are sought only at the holes
 * (`solve/holes.ts`), and one pass regroups the line, four cells at a time (`solve/regroup.ts`).
 */
import type { Input } from "./rules.ts";
import { explode, ice, layOut, suspectAll } from "./solve/holes.ts";
import { regroup } from "./solve/regroup.ts";

export function solve({ cells, spells }: Input): number {
  let length = layOut(cells);
  let score = 0;
  for (let step = 0; step < spells.length; step++) {
    if (step > 0) length = regroup(length, cells.length);
    const suspects = ice(spells[step]!, length);
    // A regrouped line never holds four in a row, but the line as given may.
    score += explode(step > 0 ? suspects : suspectAll(length));
  }
  return score;
}
