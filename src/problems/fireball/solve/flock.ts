/** The fireballs as a list, for steps in which few of them collide. */
import { COLUMN_STEP, ROW_STEP } from "../rules.ts";

const MAX_FIREBALLS = 2 ** 20;

const places = new Int32Array(MAX_FIREBALLS);
const velocities = new Int32Array(MAX_FIREBALLS);
const masses = new Float64Array(MAX_FIREBALLS);
const speeds = new Float64Array(MAX_FIREBALLS);
/** The number of fireballs merged into this one, times 256, plus a bit for each direction. */
const tallies = new Int32Array(MAX_FIREBALLS);
/** For each cell, the ticket of the fireball that reached it first in a step. */
const owners = new Int32Array(512 * 1024);
const latecomers = new Int32Array(MAX_FIREBALLS);
const hosts = new Int32Array(MAX_FIREBALLS);

export class Flock {
  count = 0;
  ticket = 1;
  readonly size: number;
  readonly bits: number;

  constructor(size: number) {
    this.size = size;
    this.bits = 32 - Math.clz32(size - 1);
    owners.fill(0, 0, size << (this.bits + 1));
  }

  add(row: number, column: number, mass: number, speed: number, direction: number): void {
    this.put(this.count++, (row << (this.bits + 1)) | column, mass, speed, direction);
  }

  put(index: number, place: number, mass: number, speed: number, direction: number): void {
    const { size, bits } = this;
    const distance = (speed | 0) % size;
    const down = ROW_STEP[direction]! * distance;
    const right = COLUMN_STEP[direction]! * distance;
    places[index] = place;
    velocities[index] =
      ((down + ((down >> 31) & size)) << (bits + 1)) | (right + ((right >> 31) & size));
    masses[index] = mass;
    speeds[index] = speed;
    tallies[index] = 256 | (1 << direction);
  }

  step(): number {
    const { size, bits, count } = this;
    if (this.ticket > 2 ** 29) {
      owners.fill(0);
      this.ticket = 1;
    }
    const { ticket } = this;
    this.ticket += count;
    const both = (2 << bits) | 1;
    const bias = ((1 << bits) - size) * both;
    let late = 0;
    for (let index = 0; index < count; index++) {
      const sum = (places[index]! + velocities[index]!) | 0;
      const place = (sum - Math.imul(((sum + bias) >> bits) & both, size)) | 0;
      places[index] = place;
      if (owners[place]! < ticket) owners[place] = ticket + index;
      else latecomers[late++] = index;
    }
    if (late > 0) this.collide(late, ticket);
    return late;
  }

  collide(late: number, ticket: number): void {
    let hostCount = 0;
    for (let at = 0; at < late; at++) {
      const index = latecomers[at]!;
      const host = owners[places[index]!]! - ticket;
      if (tallies[host]! < 512) hosts[hostCount++] = host;
      masses[host]! += masses[index]!;
      speeds[host]! += speeds[index]!;
      tallies[host] = (tallies[host]! + 256) | (tallies[index]! & 255);
    }
    for (let at = 0; at < hostCount; at++) {
      const host = hosts[at]!;
      const mass = Math.floor(masses[host]! / 5);
      if (mass === 0) {
        latecomers[late++] = host;
        continue;
      }
      const tally = tallies[host]!;
      const speed = Math.floor(speeds[host]! / (tally >> 8));
      const first = tally & 0x55 && tally & 0xaa ? 1 : 0;
      const place = places[host]!;
      this.put(host, place, mass, speed, first);
      for (let direction = first + 2; direction < 8; direction += 2) {
        this.put(late > 0 ? latecomers[--late]! : this.count++, place, mass, speed, direction);
      }
    }
    for (let at = 0; at < late; at++) tallies[latecomers[at]!] = 0;
    let last = this.count;
    this.count -= late;
    for (let at = 0; at < late; at++) {
      const index = latecomers[at]!;
      if (index >= this.count) continue;
      do last--;
      while (tallies[last] === 0);
      places[index] = places[last]!;
      velocities[index] = velocities[last]!;
      masses[index] = masses[last]!;
      speeds[index] = speeds[last]!;
      tallies[index] = tallies[last]!;
    }
  }

  totalMass(): number {
    let total = 0;
    for (let index = 0; index < this.count; index++) total += masses[index]!;
    return total;
  }
}
