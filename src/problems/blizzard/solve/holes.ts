/**
 * Ice and explosions, at a cost that depends only on the marbles destroyed.
 *
 * A hole is a stretch of empty cells. Its two end cells know each other's place, so a walk crosses
 * it in one jump and sees the line as if the marbles had slid. A long run can only form across a
 * new hole, so each round looks only at the suspects: the marbles that follow the new holes.
 */
import { EMPTY, type Spell } from "../rules.ts";
import { spiralIndex } from "../spiral.ts";
import { FIRST, line, ROOM, WALL } from "./line.ts";

const otherEnd = new Int32Array(ROOM);
/** Places, in rising order. */
const suspects = new Int32Array(ROOM);
/** The first and the last place of each run that explodes in this round. */
const runs = new Int32Array(ROOM);

const before = (place: number): number =>
  line[place - 1] === EMPTY ? otherEnd[place - 1]! - 1 : place - 1;
const after = (place: number): number =>
  line[place + 1] === EMPTY ? otherEnd[place + 1]! + 1 : place + 1;

/**
 * Joins cells just emptied to the holes beside them. If that brings equal marbles together, it
 * adds a suspect. Returns the new number of suspects.
 */
function openHole(first: number, last: number, suspectCount: number): number {
  const left = before(first);
  const right = after(last);
  otherEnd[left + 1] = right - 1;
  otherEnd[right - 1] = left + 1;
  suspects[suspectCount] = right;
  return suspectCount + Number(line[left] === line[right]);
}

/** Starts a run. Returns the length of the line, holes included. */
export function layOut(cells: readonly number[]): number {
  let previous = FIRST - 1;
  line[previous] = WALL;
  for (let index = 0; index < cells.length; index++) {
    const place = FIRST + index;
    const cell = cells[index]!;
    line[place] = cell;
    if (cell === EMPTY) continue;
    if (place > previous + 1) {
      otherEnd[previous + 1] = place - 1;
      otherEnd[place - 1] = previous + 1;
    }
    previous = place;
  }
  line[previous + 1] = WALL;
  return previous + 1 - FIRST;
}

/** Casts a spell. Returns the number of suspects. */
export function ice({ direction, reach }: Spell, length: number): number {
  let suspectCount = 0;
  for (let distance = 1; distance <= reach; distance++) {
    const place = FIRST + spiralIndex(direction, distance);
    if (place >= FIRST + length) break;
    if (line[place] === EMPTY) continue;
    line[place] = EMPTY;
    suspectCount = openHole(place, place, suspectCount);
  }
  return suspectCount;
}

/** Makes a suspect of every marble that ends four in a row, and returns their number. */
export function suspectAll(length: number): number {
  let suspectCount = 0;
  let lastFour = 0;
  for (let place = FIRST; place < FIRST + length; place++) {
    const marble = line[place]!;
    if (marble === EMPTY) continue;
    lastFour = ((lastFour << 2) | marble) & 0xff;
    if (lastFour === marble * 0b01_01_01_01) suspects[suspectCount++] = place;
  }
  return suspectCount;
}

/** Plays rounds of explosions until no suspect is left. Returns what they score. */
export function explode(suspectCount: number): number {
  let score = 0;
  while (suspectCount > 0) {
    // All runs of a round explode at the same moment, so all are measured before any is removed.
    let runEnds = 0;
    for (let index = 0, last = 0; index < suspectCount; index++) {
      let first = suspects[index]!;
      const marble = line[first]!;
      if (first <= last || marble === EMPTY || marble === WALL) continue;
      let length = 1;
      for (last = first; line[after(last)] === marble; length++) last = after(last);
      for (; line[before(first)] === marble; length++) first = before(first);
      if (length < 4) continue;
      score += length * marble;
      runs[runEnds++] = first;
      runs[runEnds++] = last;
    }

    suspectCount = 0;
    for (let index = 0; index < runEnds; index += 2) {
      const first = runs[index]!;
      const last = runs[index + 1]!;
      for (let place = first; place <= last; place = after(place)) line[place] = EMPTY;
      suspectCount = openHole(first, last, suspectCount);
    }
  }
  return score;
}
