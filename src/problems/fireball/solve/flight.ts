/**
 * Moves the list of fireballs and finds those that collide, without visiting an empty cell.
 *
 * Each move of a fireball has a ticket, higher than all before it, and a cell keeps the ticket of
 * the first to reach it in a step. A ticket from an earlier step means that the cell is free, so
 * the board needs no clearing.
 */
import { type Flock, MAX_FIREBALLS, MAX_SIZE, places, velocities } from "./flock.ts";

/** By place. The widest board has a shift of 10. */
const tickets = new Int32Array(MAX_SIZE << 10);
/** Tickets start again before they leave the engine's fast small integers. */
const MAX_TICKET = 2 ** 29;
/** The tickets of the latest step run from `firstTicket` to `lastTicket`. */
let firstTicket = 0;
let lastTicket = 0;

/** The fireballs that the latest step brought to a cell that another had reached first. */
export const latecomers = new Int32Array(MAX_FIREBALLS);

/** The fireball that reached a place first in the latest step. */
export const hostAt = (place: number): number => tickets[place]! - firstTicket;

/** Moves every fireball once. Returns the number of latecomers. */
export function fly({ size, shift, count }: Flock): number {
  if (lastTicket > MAX_TICKET) {
    tickets.fill(0);
    lastTicket = 0;
  }
  const first = (firstTicket = lastTicket + 1);
  lastTicket += count;

  // Row and column wrap in one go: the bias sets the top bit of each half that has reached N.
  const top = shift - 1;
  const halves = (1 << shift) | 1;
  const bias = Math.imul((1 << top) - size, halves);
  let late = 0;
  for (let index = 0; index < count; index++) {
    const sum = (places[index]! + velocities[index]!) | 0;
    const place = (sum - Math.imul(((sum + bias) >> top) & halves, size)) | 0;
    places[index] = place;
    if (tickets[place]! < first) tickets[place] = first + index;
    else latecomers[late++] = index;
  }
  return late;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * The number of steps of free flight after which the fireballs stand as before, relative to one
 * another: N, or N/g if all their velocities differ by multiples of a divisor g of N.
 */
export function period({ size, shift, count }: Flock): number {
  const mask = (1 << shift) - 1;
  let divisor = size;
  for (let index = 1; index < count && divisor > 1; index++) {
    const one = velocities[index - 1]!;
    const other = velocities[index]!;
    const down = Math.abs((one >> shift) - (other >> shift));
    const right = Math.abs((one & mask) - (other & mask));
    if (down % divisor > 0 || right % divisor > 0) divisor = gcd(gcd(divisor, down), right);
  }
  return size / divisor;
}
