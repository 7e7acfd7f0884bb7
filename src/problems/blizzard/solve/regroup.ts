/**
 * Regrouping by table. A loop over single marbles spends its time on mispredicted branches, since
 * the end of a run cannot be foreseen. This one has no such branch: it looks up four cells and the
 * run that is still open, writes eight bytes, and moves on by as many as count. The table skips
 * empty cells, which does the sliding for free.
 */
import { EMPTY } from "../rules.ts";
import { FIRST, line, ROOM, WALL } from "./line.ts";

const lineWords = new DataView(line.buffer);
const draft = new Uint8Array(ROOM);
const draftWords = new DataView(draft.buffer);

/** A key is, two bits each from the top: the open run's length, its number, and four cells. */
const KEYS = 1 << 12;
/**
 * The marbles that describe the runs which the four cells close. A double carries their eight
 * bytes, being the widest thing that one instruction copies.
 */
const descriptions = new Float64Array(KEYS);
const descriptionLengths = new Uint8Array(KEYS);
/** The run that the four cells leave open, as the top of the next key. */
const openRuns = new Uint16Array(KEYS);
let tablesAreBuilt = false;

const runOf = (length: number, marble: number): number => (length << 10) | (marble << 8);

/** Since empty cells are skipped, the cells `a b c d` do what `0 a b c` do, and then `d`. */
function buildEntries(openRun: number): void {
  const bytes = new DataView(new ArrayBuffer(8));
  openRuns[openRun] = openRun;
  for (let cells = 1; cells < 256; cells++) {
    const key = openRun | cells;
    const shorter = openRun | (cells >> 2);
    const cell = cells & 3;
    let run = openRuns[shorter]!;
    let written = descriptionLengths[shorter]!;
    descriptions[key] = descriptions[shorter]!;
    const marble = (run >> 8) & 3;
    if (cell !== EMPTY && cell !== marble && marble !== EMPTY) {
      bytes.setFloat64(0, descriptions[key], true);
      bytes.setUint8(written++, run >> 10);
      bytes.setUint8(written++, marble);
      descriptions[key] = bytes.getFloat64(0, true);
      run = 0;
    }
    descriptionLengths[key] = written;
    openRuns[key] = cell === EMPTY ? run : runOf((run >> 10) + 1, cell);
  }
}

function buildTables(): void {
  buildEntries(runOf(0, EMPTY));
  for (const length of [1, 2, 3]) {
    for (const marble of [1, 2, 3]) buildEntries(runOf(length, marble));
  }
  tablesAreBuilt = true;
}

/** Multiplying by this gathers the low two bits of a word's four bytes in its top byte. */
const GATHER = (1 << 30) | (1 << 20) | (1 << 10) | 1;

/** Regroups a line whose runs are all shorter than four. Returns its new length. */
export function regroup(length: number, capacity: number): number {
  if (!tablesAreBuilt) buildTables();
  const end = FIRST + length;
  lineWords.setInt32(end, EMPTY);
  let written = 0;
  let openRun = 0;
  for (let place = FIRST; place < end && written < capacity; place += 4) {
    const key = openRun | (Math.imul(lineWords.getInt32(place, true), GATHER) >>> 24);
    draftWords.setFloat64(written, descriptions[key]!, true);
    written += descriptionLengths[key]!;
    openRun = openRuns[key]!;
  }
  if (openRun !== 0) {
    draft[written++] = openRun >> 10;
    draft[written++] = (openRun >> 8) & 3;
  }
  written = Math.min(written, capacity);
  line.set(draft.subarray(0, written), FIRST);
  line[FIRST + written] = WALL;
  return written;
}
