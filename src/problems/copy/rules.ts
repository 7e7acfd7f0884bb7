/**
 * Copy, written to be read. `solve.ts` gives the same answers, fast.
 * Fish that share a cell and a direction do the same for ever, so they are counted, not listed.
 */
import { amountAt, byCell, type Cell, type Grid, gridOf, isOnBoard } from "../../kit/index.ts";
import { isSameCell, offsetsOf, type Outcome, shifted, sum } from "../../kit/index.ts";

export interface Fish extends Cell {
  /** 1 is left, and the rest follow clockwise. */
  readonly direction: number;
}

export interface Input {
  readonly steps: number;
  readonly fish: readonly Fish[];
  readonly shark: Cell;
}

export interface Shoal extends Fish {
  readonly count: number;
}

/** The three cells that the shark enters. */
export type Path = readonly Cell[];

export interface State {
  readonly fish: readonly Shoal[];
  /** The fish as they were at the cast. Their copies are not on the board yet. */
  readonly copies: readonly Shoal[];
  readonly shark: Cell;
  /** Of the last hunt. */
  readonly path: Path;
  /** How many more times each cell's smell must fade before it is gone. */
  readonly smell: Grid;
}

export type Phase = "cast" | "swim" | "hunt" | "fade" | "hatch";

export const SIZE = 4;

export const ARROWS = "←↖↑↗→↘↓↙";
export const DIRECTIONS = offsetsOf(ARROWS);

/** In the order that settles a tie. */
export const SHARK_MOVES = offsetsOf("↑←↓→");

/** A smell fades in the step that made it too, so it closes its cell for the next two swims. */
export const FRESH_SMELL = 3;

export const countOf = (shoals: readonly Shoal[]): number => sum(shoals, ({ count }) => count);

export const isAlike = (one: Fish, other: Fish): boolean =>
  isSameCell(one, other) && one.direction === other.direction;

/** One shoal for each cell and direction that has fish, in the order of the board. */
export function merged(shoals: readonly Shoal[]): Shoal[] {
  const all: Shoal[] = [];
  for (const shoal of shoals.toSorted((a, b) => byCell(a, b) || a.direction - b.direction)) {
    const alike = all.length > 0 && isAlike(all.at(-1)!, shoal) ? all.pop()!.count : 0;
    all.push({ ...shoal, count: shoal.count + alike });
  }
  return all;
}

function start({ fish, shark }: Input): State {
  const shoals = merged(fish.map((one) => ({ ...one, count: 1 })));
  return { fish: shoals, copies: [], shark, path: [], smell: gridOf(SIZE, () => 0) };
}

function cast(state: State): State {
  return { ...state, copies: state.fish };
}

/** Fish never block each other. */
export function isOpen({ shark, smell }: State, cell: Cell): boolean {
  return isOnBoard(cell, SIZE) && !isSameCell(cell, shark) && amountAt(smell, cell) === 0;
}

export const anticlockwise = (direction: number): number => (direction === 1 ? 8 : direction - 1);

/** With all eight cells closed, a shoal stays where it is and faces as it did. */
function swum(shoal: Shoal, state: State): Shoal {
  let { direction } = shoal;
  for (let tries = 0; tries < 8; tries++) {
    const cell = shifted(shoal, DIRECTIONS[direction - 1]!);
    if (isOpen(state, cell)) return { ...shoal, ...cell, direction };
    direction = anticlockwise(direction);
  }
  return shoal;
}

function swim(state: State, moved: readonly Shoal[]): State {
  return { ...state, fish: merged(moved) };
}

/** Every way to make three moves on the board, in dictionary order. A path may turn back. */
function paths(shark: Cell): Path[] {
  const around = (cell: Cell): Cell[] =>
    SHARK_MOVES.map((move) => shifted(cell, move)).filter((next) => isOnBoard(next, SIZE));
  const all: Path[] = [];
  for (const first of around(shark))
    for (const second of around(first))
      for (const third of around(second)) all.push([first, second, third]);
  return all;
}

export const isOn = (path: Path, cell: Cell): boolean => path.some((on) => isSameCell(on, cell));

/** The fish of a cell count once, however often the path enters it. */
function catchOf({ fish }: State, path: Path): number {
  return countOf(fish.filter((shoal) => isOn(path, shoal)));
}

/** The first of the best paths. The shark moves even when there is nothing to eat. */
function choose(all: readonly Path[], catches: readonly number[]): Path {
  return all[catches.indexOf(Math.max(...catches))]!;
}

/** Only a cell where the shark ate gets a smell, and an old one there starts again. */
function hunt(state: State, path: Path): State {
  const eaten = state.fish.filter((shoal) => isOn(path, shoal));
  return {
    ...state,
    fish: state.fish.filter((shoal) => !isOn(path, shoal)),
    shark: path.at(-1)!,
    path,
    smell: gridOf(SIZE, (cell) => (isOn(eaten, cell) ? FRESH_SMELL : amountAt(state.smell, cell))),
  };
}

function fade(state: State): State {
  return { ...state, smell: gridOf(SIZE, (cell) => Math.max(0, amountAt(state.smell, cell) - 1)) };
}

/** A fish that was eaten gets its copy too, and a copy may land on the shark or on a smell. */
function hatch(state: State): State {
  return { ...state, fish: merged([...state.fish, ...state.copies]), copies: [] };
}

function answer({ fish }: State): number {
  return countOf(fish);
}

export const rules = { start, cast, swum, swim, paths, catchOf, choose, hunt, fade, hatch, answer };
export type Rules = typeof rules;

export function* step(
  state: State,
  _input: Input,
  _step: number,
  rules: Rules,
): Generator<Outcome<State, Phase>> {
  state = rules.cast(state);
  yield { phase: "cast", state };

  const moved = state.fish.map((shoal) => rules.swum(shoal, state));
  state = rules.swim(state, moved);
  yield { phase: "swim", state };

  const all = rules.paths(state.shark);
  const catches = all.map((path) => rules.catchOf(state, path));
  state = rules.hunt(state, rules.choose(all, catches));
  yield { phase: "hunt", state };

  state = rules.fade(state);
  yield { phase: "fade", state };

  state = rules.hatch(state);
  yield { phase: "hatch", state };
}
