import { OFFICIAL } from "./input.ts";
import type { Input } from "./rules.ts";

const within = (value: number, [least, most]: readonly [number, number]): boolean =>
  value >= least && value <= most;

/** What `parse` and `validate` check together, without the cost of their messages. */
export function isLegal({ size, steps, fireballs }: Input): boolean {
  return (
    within(size, OFFICIAL.size) &&
    within(steps, OFFICIAL.steps) &&
    fireballs.every(
      ({ row, column, mass, speed }) =>
        within(row, [1, size]) &&
        within(column, [1, size]) &&
        within(mass, OFFICIAL.mass) &&
        within(speed, OFFICIAL.speed),
    ) &&
    new Set(fireballs.map(({ row, column }) => row * size + column)).size === fireballs.length
  );
}
