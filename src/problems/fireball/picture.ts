import { cellKey, groupByCell, isSameCell, marksOf, sum, type Arrival } from "../../kit/index.ts";
import type { Cell, Picture, Piece, Scene } from "../../kit/index.ts";
import {
  answer,
  COLUMN_STEP,
  type Fireball,
  type Input,
  type Merged,
  ROW_STEP,
  rules,
  type State,
} from "./rules.ts";
import { text } from "./scene-text.ts";

/** Two decimals, for the fractions that a mistaken run can hold. */
const figure = (value: number): string =>
  String(Number.isInteger(value) ? value : +value.toFixed(2));

const BIRTH: Arrival = { by: "birth" };

// Pieces come in thousands, so each is one literal: spreading would make them several times slower.
function ball({ row, column, mass, speed, direction }: Fireball, arrival?: Arrival): Piece {
  const label = figure(mass);
  const note = `s${figure(speed)}`;
  return { row, column, shape: "ball", label, note, tone: 0, direction, arrival };
}

function blast({ row, column, totalMass, count, ...rest }: Merged, arrival?: Arrival): Piece {
  const label = figure(totalMass);
  const unseen = `${rest.totalSpeed} ${rest.sameParity}`;
  return { row, column, shape: "blast", label, note: `×${count}`, unseen, tone: 0, arrival };
}

const balls = (fireballs: readonly Fireball[]): Piece[] => fireballs.map((each) => ball(each));
const blasts = (merged: readonly Merged[]): Piece[] => merged.map((each) => blast(each));

function moving({ fireballs }: State, size: number): Partial<Scene> {
  const cells = [...groupByCell(fireballs).values()];
  return {
    pieces: fireballs.map((fireball) => {
      // Whole laps end where they began: one is shown only when there would be no flight at all.
      const distance = fireball.speed % size || Math.min(fireball.speed, size);
      const rows = ROW_STEP[fireball.direction]! * distance;
      const columns = COLUMN_STEP[fireball.direction]! * distance;
      return ball(fireball, { by: "flight", rows, columns });
    }),
    marks: cells.flatMap((cell) => marksOf([cell[0]!], cell.length > 1 ? "burst" : "changed")),
    caption: text.moved(fireballs.length, cells.filter((cell) => cell.length > 1).length),
  };
}

function merging({ fireballs, merged = [] }: State, before: State): Partial<Scene> {
  if (merged.length === 0) return { caption: text.nothingMerged };
  const cells = groupByCell(before.fireballs);
  const partsOf = (cell: Cell): Fireball[] => cells.get(cellKey(cell)) ?? [];
  return {
    pieces: [...balls(fireballs), ...merged.map((each) => blast(each, BIRTH))],
    departed: balls(merged.flatMap(partsOf)),
    marks: marksOf(merged, "burst"),
    caption: text.merged(
      sum(merged, ({ count }) => count),
      merged.length,
    ),
    details: merged.map((each) => text.mergeSum(each, partsOf(each))),
  };
}

function splitting({ fireballs }: State, { merged = [] }: State): Partial<Scene> {
  if (merged.length === 0) return { caption: text.nothingSplit };
  const cells = groupByCell(merged);
  const isNew = (fireball: Fireball): boolean => cells.has(cellKey(fireball));
  const born = fireballs.filter(isNew).length;
  return {
    pieces: fireballs.map((each) => ball(each, isNew(each) ? BIRTH : undefined)),
    departed: blasts(merged),
    marks: marksOf(merged, "changed"),
    caption: text.split(born, 4 * merged.length - born),
    details: merged.map((each) => text.splitSum(each, rules.split(each))),
  };
}

export const picture: Picture<Input, State> = {
  legend: {
    en: "A fireball shows its direction, its mass and (s) its speed. A merged one shows its total mass and (×) how many it holds.",
    ko: "파이어볼에는 방향, 질량, 속력(s)이 표시됩니다. 합쳐진 파이어볼에는 질량의 합과 합쳐진 개수(×)가 표시됩니다.",
  },
  gauge: {
    label: { en: "total mass", ko: "질량의 합" },
    of: (state) => answer(state) + sum(state.merged ?? [], ({ totalMass }) => totalMass),
  },
  scene({ size }, { phase, state }, previous) {
    if (previous && phase === "move") return moving(state, size);
    const change = previous && (phase === "merge" ? merging : splitting)(state, previous.state);
    const still = (): Piece[] => balls(state.fireballs).concat(blasts(state.merged ?? []));
    return { ...change, pieces: change?.pieces ?? still() };
  },
  describeCell: (_, { state: { fireballs, merged = [] } }, cell) => [
    ...fireballs.filter((each) => isSameCell(each, cell)).map(text.fireball),
    ...merged.filter((each) => isSameCell(each, cell)).map(text.blast),
  ],
};
