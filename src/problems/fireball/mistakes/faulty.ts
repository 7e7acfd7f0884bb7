/** What the forms of Fireball's mistakes are made of. */
import { byCell, derail, type MistakeSource, type Patch } from "../../../kit/index.ts";
import {
  COLUMN_STEP,
  type Fireball,
  type Input,
  type Merged,
  ROW_STEP,
  type Rules,
  rules,
  type State,
} from "../rules.ts";

export const base = {
  merge: (cell: readonly Fireball[]): Merged =>
    rules.merge(cell.filter((each, index) => index === 0 || !("isCompanion" in each))),
};

export type Fault = Patch<Rules, Input, State>;
export type OwnMistake = MistakeSource<Rules, Input, State>;

export const down = ({ direction, speed }: Fireball): number => ROW_STEP[direction]! * speed;
export const across = ({ direction, speed }: Fireball): number => COLUMN_STEP[direction]! * speed;

/** The two orders in which programs go through the fireballs. */
export type Order = "listed" | "scanned";

export const inEitherOrder = (
  id: string,
  en: string,
  ko: string,
  of: (order: Order) => Fault,
): OwnMistake["forms"] => ({
  [`${id}-listed`]: { en: `${en} (in list order)`, ko: `${ko}(리스트 순서)`, patch: of("listed") },
  [`${id}-scanned`]: { en: `${en} (row by row)`, ko: `${ko}(격자 순서)`, patch: of("scanned") },
});

export function inOrder<Item extends Fireball>(
  order: Order,
  fireballs: readonly Item[],
): readonly Item[] {
  return order === "listed" ? fireballs : fireballs.toSorted(byCell);
}

/** Lets a form see where each fireball came from, and in which step it is. */
export function withFlights(
  { move }: Rules,
  gather: (flights: Flight[], step: number) => Fireball[][],
): Partial<Rules> {
  let flights: Flight[] = [];
  let step = 0;
  return {
    move(fireball, size) {
      const landed = move(fireball, size);
      flights.push({ ...fireball, landed });
      return landed;
    },
    gather() {
      const all = flights;
      flights = [];
      return gather(all, ++step);
    },
  };
}

/** A fireball before its move. */
export interface Flight extends Fireball {
  readonly landed: Fireball;
}

/** After the first step, each program has its fireballs in an order of its own. */
export function dependsOnOrder(step: number): void {
  if (step > 1) derail("unknown");
}

/** The cells as a double loop over the board meets them. */
export function scanned(cells: Fireball[][]): Fireball[][] {
  return cells.toSorted((one, other) => byCell(one[0]!, other[0]!));
}

/** Makes a fireball that is alone count as a collision, by giving it a companion that `merge` leaves out. */
export function aloneButMerged(fireball: Fireball): Fireball[] {
  const companion = { ...fireball, mass: 0, isCompanion: true };
  return [fireball, companion];
}
