/** Merges and splits in place in the list, at a cost that depends only on those that collided. */
import { hostAt, latecomers } from "./flight.ts";
import {
  countOf,
  type Flock,
  masses,
  MAX_SIZE,
  mixedParity,
  ONE,
  places,
  put,
  speeds,
  tallies,
  velocities,
} from "./flock.ts";

/** The fireballs that others have merged into. */
const hosts = new Int32Array(MAX_SIZE * MAX_SIZE);
/** A latecomer that has merged leaves its index vacant, so one stack serves for both. */
const vacancies = latecomers;
const VACANT = 0;

/** Adds each latecomer to the first fireball in its cell. Returns the number of such hosts. */
function merge(late: number): number {
  let hostCount = 0;
  for (let at = 0; at < late; at++) {
    const index = latecomers[at]!;
    const host = hostAt(places[index]!);
    if (countOf(tallies[host]!) === 1) hosts[hostCount++] = host;
    masses[host]! += masses[index]!;
    speeds[host]! += speeds[index]!;
    tallies[host] = (tallies[host]! | (tallies[index]! - ONE)) + ONE;
    tallies[index] = VACANT;
  }
  return hostCount;
}

/** Puts the pieces into vacancies, and then at the end. Returns the number of vacancies left. */
function split(flock: Flock, hostCount: number, vacant: number): number {
  for (let at = 0; at < hostCount; at++) {
    const host = hosts[at]!;
    const place = places[host]!;
    const tally = tallies[host]!;
    const mass = Math.floor(masses[host]! / 5);
    const speed = Math.floor(speeds[host]! / countOf(tally));
    tallies[host] = VACANT;
    vacancies[vacant++] = host;
    if (mass === 0) continue;
    for (let direction = mixedParity(tally); direction < 8; direction += 2) {
      put(flock, vacant > 0 ? vacancies[--vacant]! : flock.count++, place, mass, speed, direction);
    }
  }
  return vacant;
}

/** Fills the vacancies with fireballs from the end of the list. */
function closeRanks(flock: Flock, vacant: number): void {
  let last = flock.count;
  flock.count -= vacant;
  for (let at = 0; at < vacant; at++) {
    const index = vacancies[at]!;
    if (index >= flock.count) continue;
    do last--;
    while (tallies[last] === VACANT);
    places[index] = places[last]!;
    velocities[index] = velocities[last]!;
    masses[index] = masses[last]!;
    speeds[index] = speeds[last]!;
    tallies[index] = tallies[last]!;
  }
}

/** Settles the collisions of the latest `fly`, which found this many latecomers. */
export function collide(flock: Flock, late: number): void {
  closeRanks(flock, split(flock, merge(late), late));
}
