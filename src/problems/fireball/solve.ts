/**
 * Fireball, written to be fast. `rules.ts` says the same readably.
 *
 * Free flight repeats every N steps, so after N steps without a collision there is never another,
 * and the run can stop. Every collision loses mass or fireballs, so that point always comes.
 */
import type { Input } from "./rules.ts";
import { Flock } from "./solve/flock.ts";

export function solve({ size, steps, fireballs }: Input): number {
  const flock = new Flock(size);
  for (const { row, column, mass, speed, direction } of fireballs) {
    flock.add(row - 1, column - 1, mass, speed, direction);
  }
  for (let step = 0, quiet = 0; step < steps && quiet < size; step++) {
    quiet = flock.step() > 0 ? 0 : quiet + 1;
  }
  return flock.totalMass();
}
