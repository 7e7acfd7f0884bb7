/** Finds grids: nested lists, or a row a line. */
import { range, sum } from "../../core/lists.ts";
import { type Cut, type FoundBoard, sheetOf } from "./cut.ts";
import { type Entry, mainGroup } from "./entries.ts";
import { type Found, prefixed, recordsOf, widthOf } from "./records.ts";
import { causes } from "./text.ts";
import { isGroup, isNumber, type Value, weigh } from "./values.ts";

type Row = readonly Value[];

interface Grid {
  readonly line: number;
  readonly rows: readonly Row[];
}

/** Arrays are often made a row and a column larger, or one on every side. */
const MOST_PADDING = 2;

const weighRows = (rows: readonly Row[]): number => sum(rows, (row) => sum(row, weigh) + 1);

function thingsIn({ rows }: Grid, singly: boolean): Found[] {
  const found: Found[] = [];
  rows.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      if (cell === 0 || (isGroup(cell) && cell.items.length === 0)) return;
      for (const thing of recordsOf(cell, singly, true)) {
        const isPlaceholder = thing.figures.length > 1 && thing.figures.every((each) => each <= 0);
        if (!isPlaceholder) found.push(prefixed({ figures: [row, column], names: [] }, thing));
      }
    }),
  );
  return found;
}

function cutsOf(grids: readonly Grid[]): Cut[] {
  if (grids.length === 0) return [];
  const weight = sum(grids, ({ rows }) => weighRows(rows));
  const isPlain = grids.every(({ rows }) => rows.every((row) => row.every(isNumber)));
  const ways = (isPlain ? [false] : [false, true])
    .map((singly) => grids.map((grid): FoundBoard => ({ ...grid, found: thingsIn(grid, singly) })))
    .map((boards) => ({ boards, width: widthOf(boards.flatMap(({ found }) => found)) }));
  const isSameAgain = ways[0]!.width === ways[1]?.width;
  const isNested = grids.some(({ rows }) =>
    rows.some((row) => row.some((cell) => isGroup(cell) && cell.items.some(isGroup))),
  );
  return ways
    .slice(0, isSameAgain || isNested ? 1 : 2)
    .filter(({ width }) => width !== null)
    .map(({ boards }) => ({ ...sheetOf(isPlain ? "grid" : "cell-lists", boards), weight }));
}

function nestedGrids(entries: readonly Entry[], side: number): Grid[] {
  return entries.flatMap((entry) => {
    const items = mainGroup(entry)?.items ?? [];
    const rows = items.filter(isGroup).map((row) => row.items);
    const isGrid = rows.length >= side && rows.length === items.length;
    return isGrid && rows.every((row) => row.length >= side && row.length === rows[0]!.length)
      ? [{ line: entry.line, rows }]
      : [];
  });
}

function rowOf(entry: Entry, width: number): Row | undefined {
  const { data, digits } = entry;
  if (digits) return digits.length === width ? Array.from(digits, Number) : undefined;
  if (data.items.length === width) return data.names.length > 0 ? undefined : data.items;
  const group = mainGroup(entry);
  return group?.items.length === width && group.names.length === 0 ? group.items : undefined;
}

/** Blank lines and rulers may stand between rows. Anything else ends the grid. */
function rowGrids(entries: readonly Entry[], side: number, width: number): Cut[] {
  const runs: { line: number; row: Row }[][] = [[]];
  for (const entry of entries) {
    const row = rowOf(entry, width);
    if (row) runs.at(-1)!.push({ line: entry.line, row });
    else if (/[\p{L}#]/u.test(entry.shape)) runs.push([]);
  }
  const filled = runs.filter((run) => run.length > 0);
  const weight = weighRows(filled.flat().map(({ row }) => row));
  return [...new Set([width, side])].flatMap((height): Cut[] => {
    // The last may be cut off, or be an answer with as many digits as a row has.
    const broken = filled.find(
      (run, index) => run.length % height > 0 && index < filled.length - 1,
    );
    if (broken ?? (filled[0] && filled[0].length < height)) {
      const { length, 0: first } = broken ?? filled[0]!;
      const fault = causes.brokenGrid(first!.line, length, side);
      return [{ layout: "grid", boards: [], names: [], weight, fault }];
    }
    return cutsOf(
      filled.flatMap((run) =>
        range(0, Math.floor(run.length / height) - 1).map((index) => {
          const rows = run.slice(index * height, (index + 1) * height);
          return { line: rows[0]!.line, rows: rows.map(({ row }) => row) };
        }),
      ),
    );
  });
}

export function findGrids(entries: readonly Entry[], side: number): Cut[] {
  return [
    ...cutsOf(nestedGrids(entries, side)),
    ...range(side, side + MOST_PADDING).flatMap((width) => rowGrids(entries, side, width)),
  ];
}
