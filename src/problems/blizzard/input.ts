import { type Breach, type Cell, type Field, read, type Schema, schema } from "../../kit/index.ts";
import type { Text } from "../../kit/index.ts";
import { EMPTY, type Input, layOut, marblesOf, type Run, rules } from "./rules.ts";
import { fromGrid, spiralCells, toGrid } from "./spiral.ts";

export const OFFICIAL = { size: [3, 49], spells: [1, 100] } as const;

const text = {
  marbleInCentre: (centre: number): Text => ({
    en: `the centre (${centre}, ${centre}) holds a marble, but is the shark's cell and must be 0`,
    ko: `가운데 칸 (${centre}, ${centre})에 구슬이 있습니다. 상어가 있는 칸이므로 0이어야 합니다`,
  }),
  iceLeavesBoard: (reach: number, most: number): Text => ({
    en: `the reach s is ${reach}, so the ice leaves the board; it can be at most (N−1)/2 = ${most}`,
    ko: `거리 s 값이 ${reach}입니다. 얼음이 격자를 벗어나지 않으려면 (N−1)/2 = ${most} 이하여야 합니다`,
  }),
  gap: ({ row, column }: Cell): Text => ({
    en: `the spiral has a gap: cell (${row}, ${column}) is empty, but marbles follow it`,
    ko: `나선 중간에 빈칸이 있습니다. (${row}, ${column}) 칸이 비어 있는데 그 뒤에 구슬이 있습니다`,
  }),
  longRun: ({ row, column }: Cell, { length, marble }: Run): Text => ({
    en: `${length} marbles numbered ${marble} stand in a row from cell (${row}, ${column}); at the start there may be 3 at most`,
    ko: `(${row}, ${column}) 칸부터 ${marble}번 구슬 ${length}개가 연속합니다. 처음에는 3개까지만 연속할 수 있습니다`,
  }),
};

const MARBLE = read.number("A", { en: "the marble", ko: "구슬 번호" }, [0, 3], {
  id: "marble",
  possible: [0, 3],
});

const centre: Field = {
  ...MARBLE,
  official: [0, 0],
  possible: [0, 0],
  refusal: (marble, { N }) => ({
    code: marble > 3 ? "no-such-marble" : "marble-in-centre",
    text: text.marbleInCentre((N! + 1) / 2),
  }),
};

const reach = read.number("s", { en: "the reach", ko: "거리" }, [1, "(N - 1) / 2"], {
  possible: [0, "(N - 1) / 2"],
  refusal: (reach, { N }) => ({
    code: "ice-leaves-board",
    text: text.iceLeavesBoard(reach, (N! - 1) / 2),
  }),
});

function constraints({ size, cells }: Input): Breach[] {
  const spiral = spiralCells(size);
  const at = ({ row }: Cell) => ({ part: "cells", index: row - 1 });
  const lastMarble = cells.findLastIndex((cell) => cell !== EMPTY);
  const gaps = spiral
    .filter(
      (_, index) => index < lastMarble && cells[index] === EMPTY && cells[index - 1] !== EMPTY,
    )
    .map((cell) => ({ code: "gap-in-spiral", text: text.gap(cell), ...at(cell) }));
  const runs = rules.longRuns({ cells, score: 0 }).map((run) => {
    const cell = spiral[run.start]!;
    return { code: "four-in-a-row", text: text.longRun(cell, run), ...at(cell) };
  });
  return [...gaps, ...runs].sort((a, b) => a.index - b.index);
}

/** Closes the gaps, and ends each run at three marbles. */
function repair(input: Input): Input {
  const marbles = marblesOf(input.cells);
  for (let at = 3; at < marbles.length; at++)
    if (marbles.slice(at - 3, at).every((other) => other === marbles[at]))
      marbles[at] = (marbles[at]! % 3) + 1;
  return { ...input, cells: layOut(marbles, input.cells.length) };
}

export const input: Schema<Input> = schema(
  [
    {
      size: read.size("N", OFFICIAL.size, { isOdd: true, limit: 500 }),
      spells: read.count("M", OFFICIAL.spells, { id: "count", limit: 10_000 }),
    },
    {
      cells: read.grid<readonly number[]>("N", "N", MARBLE, {
        centre,
        packing: { pack: fromGrid, unpack: (cells: number[], size) => toGrid(size, cells) },
      }),
    },
    {
      spells: read.list(
        { en: "spell", ko: "마법" },
        { direction: read.direction(1, "↑↓←→"), reach },
        { make: (values) => ({ direction: values[0], reach: values[1] }) },
      ),
    },
  ],
  {
    steps: "spells",
    constraints,
    promises: [
      { en: "A is 0 for an empty cell, and at the centre", ko: "빈칸과 가운데 칸의 A는 0입니다" },
      {
        en: "At the start the spiral has no gap, and no four equal marbles in a row",
        ko: "처음에는 나선 중간에 빈칸이 없고, 같은 구슬이 4개 이상 연속하지 않습니다",
      },
    ],
    repair,
  },
);
