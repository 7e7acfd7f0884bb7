/**
 * The fireballs as a list, with one array for each of their properties.
 *
 * The tuned code keeps its arrays in constants, sized for the largest input: the compiler then
 * knows their addresses and lengths, and the system gives memory only to the parts that are used.
 */
import { COLUMN_STEP, type Fireball, ROW_STEP } from "../rules.ts";

export const MAX_SIZE = 500;
/** As many as an input may have, and as many as a split may leave: four in each cell. */
export const MAX_FIREBALLS = 4 * MAX_SIZE * MAX_SIZE;

/** The row and the column, from 0, as `row << shift | column`. */
export const places = new Int32Array(MAX_FIREBALLS);
/** How far down and right a step goes, each from 0 to N−1, packed like a place. */
export const velocities = new Int32Array(MAX_FIREBALLS);
/** Doubles, because a sum of masses or speeds may reach 10¹⁵. */
export const masses = new Float64Array(MAX_FIREBALLS);
export const speeds = new Float64Array(MAX_FIREBALLS);
/** A tally describes the fireballs of a cell: their number times `ONE`, and a bit for each direction. */
export const tallies = new Int32Array(MAX_FIREBALLS);

export const ONE = 256;
export const countOf = (tally: number): number => tally >> 8;
/** The direction of a fireball that is alone. */
export const directionOf = (tally: number): number => 31 - Math.clz32(tally - ONE);
/** 1 if there are both even and odd directions, else 0: the direction of a split's first piece. */
export const mixedParity = (tally: number): number => (-(tally & 0x55) & -(tally & 0xaa)) >>> 31;

export class Flock {
  readonly size: number;
  /** Wide enough for the sum of two columns. */
  readonly shift: number;
  count: number;

  constructor(size: number, fireballs: readonly Fireball[]) {
    // The engine may hold N as a double, which would make all arithmetic with it twice as slow.
    this.size = size | 0;
    this.shift = 33 - Math.clz32(size - 1);
    this.count = fireballs.length;
    for (let index = 0; index < fireballs.length; index++) {
      const { row, column, mass, speed, direction } = fireballs[index]!;
      put(this, index, ((row - 1) << this.shift) | (column - 1), mass, speed, direction | 0);
    }
  }
}

/** Brings a number from −N to N−1 into 0 to N−1, without a branch. */
export const wrapUp = (value: number, size: number): number => (value + ((value >> 31) & size)) | 0;

export function put(
  { size, shift }: Flock,
  index: number,
  place: number,
  mass: number,
  speed: number,
  direction: number,
): void {
  const distance = (speed | 0) % size;
  const down = wrapUp(Math.imul(ROW_STEP[direction]!, distance), size);
  const right = wrapUp(Math.imul(COLUMN_STEP[direction]!, distance), size);
  places[index] = place;
  velocities[index] = (down << shift) | right;
  masses[index] = mass;
  speeds[index] = speed;
  tallies[index] = ONE | (1 << direction);
}

export function totalMass({ count }: Flock): number {
  let total = 0;
  for (let index = 0; index < count; index++) total += masses[index]!;
  return total;
}
