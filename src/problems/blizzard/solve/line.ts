/**
 * The line of cells, a byte each, between two walls.
 *
 * The tuned code keeps its arrays in constants, sized for the largest input: the compiler then
 * knows their addresses and lengths, and the system gives memory only to the parts that are used.
 */
const MAX_CELLS = 500 * 500;

/** Equal to no marble, so that a walk along a run needs no other end. */
export const WALL = 4;

/** The place of the spiral's first cell. */
export const FIRST = 8;

/** Regrouping reads and writes whole words, so it goes a little past the last cell. */
export const ROOM = FIRST + MAX_CELLS + 64;

export const line = new Uint8Array(ROOM);
