/** Firestorm, written to be read. `solve.ts` gives the same answers, fast. */
import { amountAt, type Cell, cellsWhere, type Grid, gridOf } from "../../kit/index.ts";
import { neighboursOf, type Outcome, portions, totalOf, withAdded } from "../../kit/index.ts";

export interface Spell {
  /** The blocks have a side of 2^level. */
  readonly level: number;
}

export interface Input {
  /** The board has a side of 2^size. */
  readonly size: number;
  readonly ice: Grid;
  readonly spells: readonly Spell[];
}

export interface State {
  readonly ice: Grid;
}

export type Answer = [totalIce: number, largestLump: number];

export type Phase = "rotate" | "melt";

function start({ ice }: Input): State {
  return { ice };
}

/** The cell whose ice a quarter turn clockwise brings here. Inside the block, count from 0. */
function turnedFrom({ row, column }: Cell, side: number): Cell {
  const i = (row - 1) % side;
  const j = (column - 1) % side;
  const top = row - i;
  const left = column - j;
  return { row: top + (side - 1 - j), column: left + i };
}

/** Every block turns as one picture. With level 0 a block is one cell, and nothing moves. */
function rotate({ ice }: State, level: number): State {
  return { ice: gridOf(ice.length, (cell) => amountAt(ice, turnedFrom(cell, 2 ** level))) };
}

/** There is no ice off the board, so a corner has two such neighbours at most. */
export function icyNeighbours(ice: Grid, cell: Cell): Cell[] {
  return neighboursOf(ice, cell).filter((other) => amountAt(ice, other) > 0);
}

/** They are all chosen before any of them melts. */
function melting({ ice }: State): Cell[] {
  return cellsWhere(ice, (amount, cell) => amount > 0 && icyNeighbours(ice, cell).length < 3);
}

function melt({ ice }: State, cells: readonly Cell[]): State {
  return { ice: withAdded(ice, portions(cells, -1)) };
}

/** A lump is cells with ice that are joined through their sides. */
export function lumpsOf(ice: Grid): Cell[][] {
  // A cell is emptied when it joins a lump, so that it is found only once.
  const unfound = ice.map((amounts) => [...amounts]);
  const lumps: Cell[][] = [];
  for (const first of cellsWhere(ice, (amount) => amount > 0)) {
    if (amountAt(unfound, first) === 0) continue;
    const lump = [first];
    unfound[first.row - 1]![first.column - 1] = 0;
    // The loop also reaches the cells that it adds: a breadth-first search.
    for (const cell of lump) {
      for (const neighbour of icyNeighbours(unfound, cell)) {
        lump.push(neighbour);
        unfound[neighbour.row - 1]![neighbour.column - 1] = 0;
      }
    }
    lumps.push(lump);
  }
  return lumps;
}

/** No cells, if no ice is left. */
export function largestLump(ice: Grid): Cell[] {
  return lumpsOf(ice).reduce((best, lump) => (lump.length > best.length ? lump : best), []);
}

function answer({ ice }: State): Answer {
  return [totalOf(ice), largestLump(ice).length];
}

export const rules = { start, rotate, melting, melt, answer };
export type Rules = typeof rules;

export function* step(
  state: State,
  { spells }: Input,
  step: number,
  rules: Rules,
): Generator<Outcome<State, Phase>> {
  state = rules.rotate(state, spells[step - 1]!.level);
  yield { phase: "rotate", state };

  state = rules.melt(state, rules.melting(state));
  yield { phase: "melt", state };
}
