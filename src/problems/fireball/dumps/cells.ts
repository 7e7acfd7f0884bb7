/** A printed board and a frame, cell by cell, in the figures that the dump has. */
import type { PrintedBoard } from "../../../core/dump.ts";
import { sum } from "../../../core/lists.ts";
import type { Cell } from "../../../core/scene.ts";
import { type Fireball, type State, wrap } from "../rules.ts";
import type { Meaning } from "./meanings.ts";

export type Figures = readonly number[];
/** The things in each cell that has any, by the cell's key. */
export type Cells<Thing = Figures> = Map<number, Thing[]>;

const ROW = 1024;
export const cellOf = (key: number): Cell => ({ row: Math.floor(key / ROW), column: key % ROW });

function add<Thing>(cells: Cells<Thing>, row: number, column: number, thing: Thing): void {
  const things = cells.get(row * ROW + column);
  if (things) things.push(thing);
  else cells.set(row * ROW + column, [thing]);
}

const grouped = new WeakMap<State, Cells<Fireball>>();

/** A merged fireball has no direction. */
export function fireballsOf(state: State): Cells<Fireball> {
  let cells = grouped.get(state);
  if (cells) return cells;
  grouped.set(state, (cells = new Map()));
  for (const fireball of state.fireballs) add(cells, fireball.row, fireball.column, fireball);
  for (const { row, column, totalMass: mass, totalSpeed: speed } of state.merged ?? [])
    add(cells, row, column, { row, column, mass, speed, direction: NaN });
  return cells;
}

export function printedCells(
  size: number,
  meaning: Meaning,
  { records }: PrintedBoard,
): Cells<Figures> {
  const { position, base, fields, tally, keepsDead } = meaning;
  const mass = fields.find(([field]) => field === "mass")?.[1] ?? -1;
  const cells: Cells<Figures> = new Map();
  for (const record of records) {
    if (tally ? record.at(-1)! <= 0 : keepsDead && record[mass] === 0) continue;
    // Right programs also call the last row 0 or -1.
    const [row, column] = position.map((at) => wrap(Math.round(record[at]!) + 1 - base, size) || 1);
    add(cells, row!, column!, tally ? record.slice(-1) : fields.map(([, at]) => record[at]!));
  }
  return cells;
}

export function figuresOf({ fields, tally }: Meaning, here: readonly Fireball[]): Figures[] {
  if (!tally) return here.map((fireball) => fields.map(([field]) => fireball[field]));
  if (tally === "count" || tally === "occupied") return [[tally === "count" ? here.length : 1]];
  const total = tally === "any" ? here[0]!.mass : sum(here, (fireball) => fireball[tally]);
  return total > 0 ? [[total]] : [];
}

const spelt = (things: readonly Figures[]): string => things.map(String).sort().join(";");

export function isSame(
  meaning: Meaning,
  printed: readonly Figures[],
  here: readonly Fireball[],
): boolean {
  const [first] = here as [Fireball];
  if (printed.length === 1 && meaning.tally === "any")
    return here.some(({ mass }) => mass === printed[0]![0]);
  if (printed.length === 1 && !meaning.tally && Number.isNaN(first.direction)) {
    // Programs keep a merged fireball in all sorts of ways, so only its mass is compared.
    const mass = printed[0]![meaning.fields.findIndex(([field]) => field === "mass")];
    return mass === undefined || mass === first.mass || mass === Math.floor(first.mass / 5);
  }
  return spelt(printed) === spelt(figuresOf(meaning, here));
}

export function rightCells(meaning: Meaning, state: State): Cells {
  return new Map(Array.from(fireballsOf(state), ([key, here]) => [key, figuresOf(meaning, here)]));
}
