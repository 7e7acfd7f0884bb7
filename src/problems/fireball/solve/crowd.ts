/**
 * Plays the steps in which a good share of the cells hold a collision.
 *
 * A cell keeps only the sums of what lands in it, so merging is adding. One pass over the board
 * splits each cell and throws its pieces straight onto the other board: they are never stored.
 */
import { COLUMN_STEP, ROW_STEP } from "../rules.ts";
import {
  countOf,
  directionOf,
  type Flock,
  masses,
  MAX_SIZE,
  mixedParity,
  ONE,
  places,
  put,
  speeds,
  tallies,
  wrapUp,
} from "./flock.ts";

/** Two boards, row by row, one after the other. Both are empty between calls. */
const CELLS = 2 * MAX_SIZE * MAX_SIZE;
const cellMasses = new Float64Array(CELLS);
const cellSpeeds = new Float64Array(CELLS);
const cellTallies = new Int32Array(CELLS);

/** Whether so many collisions in a step repay a pass over the whole board. */
export const isCrowded = (collisions: number, size: number): boolean =>
  collisions * 16 > size * size;

function land(cell: number, mass: number, speed: number, direction: number): void {
  cellMasses[cell]! += mass;
  cellSpeeds[cell]! += speed;
  cellTallies[cell] = (cellTallies[cell]! | (1 << direction)) + ONE;
}

/** Brings a row or column from −N to 2N−1 into 0 to N−1. */
const wrap = (value: number, size: number): number => wrapUp(wrapUp(value - size, size), size);

function destination(
  size: number,
  row: number,
  column: number,
  distance: number,
  direction: number,
): number {
  const nextRow = wrap(row + Math.imul(ROW_STEP[direction]!, distance), size);
  return (
    Math.imul(nextRow, size) + wrap(column + Math.imul(COLUMN_STEP[direction]!, distance), size)
  );
}

/** Adds up the list's fireballs on the first board. */
function enter({ size, shift, count }: Flock): void {
  for (let index = 0; index < count; index++) {
    const place = places[index]!;
    const cell = Math.imul(place >> shift, size) + (place & ((1 << shift) - 1));
    land(cell, masses[index]!, speeds[index]!, directionOf(tallies[index]!));
  }
}

/** Splits and moves what is on one board onto the other. Returns the number of splits. */
function sweep(size: number, from: number, to: number): number {
  let splits = 0;
  for (let row = 0, cell = from; row < size; row++) {
    for (let column = 0; column < size; column++, cell++) {
      const tally = cellTallies[cell]!;
      if (tally === 0) continue;
      const totalMass = cellMasses[cell]!;
      const speed = (cellSpeeds[cell]! / countOf(tally)) | 0;
      const distance = speed % size;
      cellTallies[cell] = cellMasses[cell] = cellSpeeds[cell] = 0;
      if (countOf(tally) === 1) {
        const direction = directionOf(tally);
        land(to + destination(size, row, column, distance, direction), totalMass, speed, direction);
        continue;
      }
      if (totalMass < 5) continue;
      splits++;
      const mass = Math.floor(totalMass / 5);
      const odd = mixedParity(tally);
      const here = (to + Math.imul(row, size)) | 0;
      const up = (to + Math.imul(wrapUp(row - distance, size), size)) | 0;
      const down = (to + Math.imul(wrapUp(row + distance - size, size), size)) | 0;
      const left = wrapUp(column - distance, size);
      const right = wrapUp(column + distance - size, size);
      // Parity cannot be foreseen, so a mask turns the cross by 45° where a branch would be slow.
      const turn = -odd | 0;
      land((up + column + ((right - column) & turn)) | 0, mass, speed, odd);
      land((here + right + ((down - here) & turn)) | 0, mass, speed, odd + 2);
      land((down + column + ((left - column) & turn)) | 0, mass, speed, odd + 4);
      land((here + left + ((up - here) & turn)) | 0, mass, speed, odd + 6);
    }
  }
  return splits;
}

/** Splits what is on a board, and makes it the list. */
function leave(flock: Flock, from: number): void {
  const { size, shift } = flock;
  flock.count = 0;
  for (let row = 0, cell = from; row < size; row++) {
    for (let column = 0; column < size; column++, cell++) {
      const tally = cellTallies[cell]!;
      if (tally === 0) continue;
      const place = (row << shift) | column;
      const totalMass = cellMasses[cell]!;
      const speed = (cellSpeeds[cell]! / countOf(tally)) | 0;
      cellTallies[cell] = cellMasses[cell] = cellSpeeds[cell] = 0;
      if (countOf(tally) === 1) {
        put(flock, flock.count++, place, totalMass, speed, directionOf(tally));
      } else if (totalMass >= 5) {
        for (let direction = mixedParity(tally); direction < 8; direction += 2) {
          put(flock, flock.count++, place, Math.floor(totalMass / 5), speed, direction);
        }
      }
    }
  }
}

/**
 * Settles the collisions of a list that has just moved, and plays up to `most` further steps while
 * the board stays crowded. Returns how many.
 */
export function playCrowded(flock: Flock, most: number): number {
  const { size } = flock;
  const area = size * size;
  enter(flock);
  let board = 0;
  let steps = 0;
  for (let crowded = true; crowded && steps < most; steps++, board = area - board) {
    crowded = isCrowded(sweep(size, board, area - board), size);
  }
  leave(flock, board);
  return steps;
}
