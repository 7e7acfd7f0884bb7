/** Rain, written to be read. `solve.ts` gives the same answers, fast. */
import { amountAt, type Cell, cellKey, cellsWhere, type Grid, offsetsOf } from "../../kit/index.ts";
import { type Outcome, portions, shifted, totalOf, withAdded } from "../../kit/index.ts";

export interface Move {
  /** 1 is left, and the rest follow clockwise. */
  readonly direction: number;
  readonly distance: number;
}

export interface Input {
  readonly size: number;
  readonly water: Grid;
  readonly moves: readonly Move[];
}

export interface State {
  readonly water: Grid;
  readonly clouds: readonly Cell[];
  /** The cells on which it has rained in this step. */
  readonly wet: readonly Cell[];
}

export type Phase = "move" | "rain" | "boost" | "evaporate";

export const ARROWS = "←↖↑↗→↘↓↙";
export const DIRECTIONS = offsetsOf(ARROWS);

export const DIAGONALS = offsetsOf("↖↗↘↙");

/** Four clouds stand over the bottom left corner. They have cost no water. */
function start({ size, water }: Input): State {
  const clouds = [size - 1, size].flatMap((row) => [1, 2].map((column) => ({ row, column })));
  return { water, clouds, wet: [] };
}

/** Line N+1 is line 1, and line 0 is line N. `%` keeps the sign of a negative number. */
export function wrapped({ row, column }: Cell, size: number): Cell {
  const wrap = (line: number): number => ((((line - 1) % size) + size) % size) + 1;
  return { row: wrap(row), column: wrap(column) };
}

function move(state: State, { direction, distance }: Move): State {
  const size = state.water.length;
  const offset = DIRECTIONS[direction - 1]!;
  const clouds = state.clouds.map((cloud) => wrapped(shifted(cloud, offset, distance), size));
  return { ...state, clouds };
}

/** Each cloud adds 1 to its cell, and is gone. */
function rain({ water, clouds }: State): State {
  return { water: withAdded(water, portions(clouds, 1)), clouds: [], wet: clouds };
}

/** The diagonal neighbours that hold any water. Here nothing wraps. */
function sources(water: Grid, cell: Cell): Cell[] {
  const neighbours = DIAGONALS.map((diagonal) => shifted(cell, diagonal));
  return neighbours.filter((neighbour) => amountAt(water, neighbour) > 0);
}

/** After all the rain, each wet cell gains 1 for each source. The sources lose nothing. */
function boost(state: State, sourcesOf: typeof sources): State {
  const { water, wet } = state;
  const gains = wet.map((cell) => ({ ...cell, amount: sourcesOf(water, cell).length }));
  return { ...state, water: withAdded(water, gains) };
}

/** Only this step's wet cells are left out. Where the clouds came from does not matter. */
function newClouds({ water, wet }: State): Cell[] {
  const wetKeys = new Set(wet.map(cellKey));
  return cellsWhere(water, (amount, cell) => amount >= 2 && !wetKeys.has(cellKey(cell)));
}

/** A cloud takes 2 from its cell. */
function evaporate({ water }: State, clouds: readonly Cell[]): State {
  return { water: withAdded(water, portions(clouds, -2)), clouds, wet: [] };
}

/** The last clouds count for nothing. */
function answer({ water }: State): number {
  return totalOf(water);
}

export const rules = { start, move, rain, sources, boost, newClouds, evaporate, answer };
export type Rules = typeof rules;

export function* step(
  state: State,
  { moves }: Input,
  step: number,
  rules: Rules,
): Generator<Outcome<State, Phase>> {
  state = rules.move(state, moves[step - 1]!);
  yield { phase: "move", state };

  state = rules.rain(state);
  yield { phase: "rain", state };

  state = rules.boost(state, rules.sources);
  yield { phase: "boost", state };

  state = rules.evaporate(state, rules.newClouds(state));
  yield { phase: "evaporate", state };
}
