import type { Cell, Frame, Mark, Picture, Piece } from "../../kit/index.ts";
import { isSameCell, marksOf, range, type Scene, type Text, type Wall } from "../../kit/index.ts";
import { EMPTY, type Input, layOut, marblesOf, rules, runsOf, type State } from "./rules.ts";
import { text } from "./scene-text.ts";
import { spiralCells, toGrid } from "./spiral.ts";
import { amount, COLUMN, gridRows, numbered, ROW, type Table } from "../../kit/index.ts";

interface Spiral {
  readonly size: number;
  readonly track: readonly Cell[];
  readonly walls: readonly Wall[];
}

/** A wall stands between neighbours that do not follow each other in the spiral. */
function buildSpiral(size: number): Spiral {
  const track = spiralCells(size);
  const numbers = toGrid(size, range(1, track.length));
  const walls: Wall[] = [];
  numbers.forEach((line, above) => {
    line.forEach((number, left) => {
      const cell = { row: above + 1, column: left + 1 };
      const apart = (other?: number): boolean =>
        other !== undefined && Math.abs(other - number) > 1;
      if (apart(line[left + 1])) walls.push({ ...cell, side: "right" });
      if (apart(numbers[above + 1]?.[left])) walls.push({ ...cell, side: "bottom" });
    });
  });
  return { size, track, walls };
}

let lastSpiral: Spiral | undefined;

function spiralOf(size: number): Spiral {
  if (lastSpiral?.size !== size) lastSpiral = buildSpiral(size);
  return lastSpiral;
}

const filled = (cells: readonly number[]): number[] =>
  range(0, cells.length - 1).filter((index) => cells[index] !== EMPTY);

function marble({ row, column }: Cell, number: number, arrival?: Piece["arrival"]): Piece {
  return { row, column, shape: "ball", label: String(number), tone: number, arrival };
}

/** What a phase adds to the bare board. `pieces` are the marbles, without the shark. */
function change(input: Input, { step, phase, state }: Frame<State>, before: State): Partial<Scene> {
  const { track } = spiralOf(input.size);
  const [was, now] = [filled(before.cells), filled(state.cells)];
  const changed = range(0, track.length - 1).filter((at) => before.cells[at] !== state.cells[at]);
  const marked = (indexes: number[], kind: Mark["kind"]): Mark[] =>
    indexes.flatMap((at) => marksOf([track[at]!], kind));
  const earlier = (at: number): Piece => marble(track[at]!, before.cells[at]!);

  if (phase === "ice") {
    const spell = input.spells[step - 1]!;
    const caption = text.iced(spell, changed.length);
    return { departed: changed.map(earlier), marks: marked(rules.aim(spell), "struck"), caption };
  }
  if (phase === "explode") {
    const runs = rules.longRuns(before);
    return {
      departed: changed.map(earlier),
      marks: marked(changed, "burst"),
      caption: text.exploded(runs.length, before.score, state.score),
      details: runs.map(text.explosion),
    };
  }
  if (phase === "slide") {
    const moved = now.filter((at, order) => was[order] !== at).length;
    return {
      pieces: now.map((at, order) => {
        const from = was[order] ?? at;
        return marble(
          track[at]!,
          state.cells[at]!,
          from === at ? undefined : { by: "track", from },
        );
      }),
      marks: marked(changed, "changed"),
      caption: moved === 0 ? text.nothingSlid : text.slid(moved),
    };
  }
  const runs = runsOf(before.cells);
  const lost = rules.describe(runs).slice(track.length);
  return {
    pieces: now.map((at) => marble(track[at]!, state.cells[at]!, { by: "birth" })),
    departed: was.map(earlier),
    spilled: lost.map(spill),
    marks: marked(changed, "changed"),
    caption: text.regrouped(runs.length, lost.length),
    details: runs.length > 0 ? [text.groups(runs)] : [],
  };
}

const spill = (number: number): Pick<Piece, "label" | "tone"> => ({
  label: String(number),
  tone: number,
});

const legend: Text = {
  en: "A marble shows its number. The shark is at the centre, and the walls show the spiral.",
  ko: "구슬에는 번호가 표시됩니다. 가운데에 상어가 있고, 벽을 따라가면 나선입니다.",
};

function scene(input: Input, frame: Frame<State>, previous?: Frame<State>): Partial<Scene> {
  const { size, track, walls } = spiralOf(input.size);
  // A mistaken run can hold a line that is longer or shorter than the spiral.
  const fitted = ({ cells, score }: State): State => ({
    cells: layOut(cells, track.length),
    score,
  });
  const state = fitted(frame.state);
  const { cells } = state;
  const beyond = marblesOf(frame.state.cells.slice(track.length));
  const centre = (size + 1) / 2;
  const changes = previous ? change(input, { ...frame, state }, fitted(previous.state)) : {};
  const marbles = changes.pieces ?? filled(cells).map((at) => marble(track[at]!, cells[at]!));
  return {
    walls,
    track,
    ...changes,
    ...(beyond.length > 0 && { overhang: beyond.map(spill) }),
    pieces: [{ row: centre, column: centre, shape: "wizard", label: "S", tone: 0 }, ...marbles],
  };
}

function describeCell({ size }: Input, { state }: Frame<State>, cell: Cell): Text[] {
  const at = spiralCells(size).findIndex((other) => isSameCell(other, cell));
  if (at < 0) return [text.shark];
  const run = runsOf(state.cells).find(({ start, length }) => start <= at && at < start + length);
  return [text.cell(at + 1, state.cells[at] ?? EMPTY), ...(run ? [text.run(run.length)] : [])];
}

export const picture: Picture<Input, State> = {
  legend,
  gauge: { label: text.gauge, of: rules.answer },
  scene,
  describeCell,
};

const part = { en: "marbles", ko: "구슬" };
const MARBLE = amount("marble", "구슬 번호");
const PLACE = numbered("spiral cell", "칸 번호");

const lineRows = (cells: readonly number[]): number[][] =>
  cells.flatMap((marble, at) => (marble === EMPTY ? [] : [[at + 1, marble]]));

export const tables: Table<Input, State>[] = [
  {
    id: "cells",
    part,
    columns: [ROW, COLUMN, MARBLE],
    rows: ({ size }, { state }) => gridRows(toGrid(size, state.cells)),
  },
  {
    id: "line",
    part,
    columns: [PLACE, MARBLE],
    rows: (_, { state }) => lineRows(state.cells),
    cellOf: ({ size }, [place = 0]) => spiralCells(size)[place - 1],
  },
];
