/**
 * Fireball, written to be fast. `rules.ts` says the same readably.
 *
 * A full board goes through two ages. For some twenty steps nearly every cell holds a collision,
 * and sums kept by cell are fastest (`solve/crowd.ts`). Then the mass runs out, few fireballs are
 * left, and a list of them is fastest (`solve/flock.ts`, `flight.ts` and `collisions.ts`).
 *
 * Free flight repeats, so after one period without a collision there is never another, and the run
 * stops. Every collision loses mass or fireballs, so that point always comes, whatever K is.
 */
import type { Input } from "./rules.ts";
import { collide } from "./solve/collisions.ts";
import { isCrowded, playCrowded } from "./solve/crowd.ts";
import { fly, period } from "./solve/flight.ts";
import { Flock, totalMass } from "./solve/flock.ts";

export function solve({ size, steps, fireballs }: Input): number {
  const flock = new Flock(size, fireballs);
  let stepsLeft = steps;
  while (stepsLeft > 0) {
    const stopAt = Math.max(stepsLeft - period(flock), 0);
    let latecomers = 0;
    for (; latecomers === 0 && stepsLeft > stopAt; stepsLeft--) latecomers = fly(flock);
    if (latecomers === 0) break;
    if (isCrowded(latecomers, size)) stepsLeft -= playCrowded(flock, stepsLeft);
    else collide(flock, latecomers);
  }
  return totalMass(flock);
}
