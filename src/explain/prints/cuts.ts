/** The ways to cut prints into boards, which are records of numbers with no meaning yet. */
import { count, first, range, sum } from "../../core/lists.ts";
import type { Size } from "../tables/readings.ts";
import { type Form, hasWords, isCellEntry, listIn, mainGroup } from "./prints.ts";
import type { Output } from "./prints.ts";
import { type Figures, type Group, type InCell, isFlat, isGroup } from "./values.ts";
import { prefixed, recordsOf, type Value, weigh } from "./values.ts";

/** The indexes of its first print, and of the one after its last. An empty board has none. */
export type Board = readonly [from: number, to: number];

export interface Cut {
  /**
   * What a record is. In a `grid`: row, column (both from 0) and number of a cell that is not 0.
   * In `cells`: row, column and figures of a thing in a cell. In a `list`: the figures of a thing.
   * In a `line`: the index and a number that is not 0.
   */
  readonly layout: "grid" | "cells" | "list" | "line";
  readonly boards: readonly Board[];
  readonly recordsOf: (board: Board) => Figures[];
  /** How many numbers it uses. Labels and tallies can be cut into boards too, but use few. */
  readonly weight: number;
  readonly isUsual: boolean;
  /** Grids: the board that they are of, and how many more columns they have. */
  readonly size?: Size;
  readonly padding?: number;
  /** Nothing closes the last board, so its end may be missing. */
  readonly isOpen?: boolean;
}

/** A cut into more than `mostBoards` is none, and would only take memory. */
type Material = Output & { readonly mostBoards: number };

/** The form of the whole is told from so many prints or boards. */
const MOST_SAMPLED = 200;

/** Several ways often give the same boards. The first is kept. */
function distinct(cuts: readonly Cut[]): Cut[] {
  const isSame = (one: Cut, other: Cut): boolean =>
    one.boards.length === other.boards.length &&
    one.boards.every(([from], at) => from === other.boards[at]![0]);
  return cuts.filter(
    (cut, at) => cut.boards.length > 0 && cuts.findIndex((other) => isSame(cut, other)) === at,
  );
}

/** Each print that passes is a board, and so is an empty one for each that `isBare`. */
function eachAlone(
  { prints, mostBoards }: Material,
  passes: (form: Form) => boolean,
  isBare: (form: Form) => boolean = () => false,
): Board[] {
  if (count(prints, (form) => isBare(form) || passes(form)) > mostBoards) return [];
  const boards: Board[] = [];
  prints.forEach((form, at) => {
    if (isBare(form)) boards.push([at, at]);
    else if (passes(form)) boards.push([at, at + 1]);
  });
  return boards;
}

const printsOf = ([from, to]: Board): number[] => range(from, to - 1);

const weightOf = (prints: readonly Form[], boards: readonly Board[]): number =>
  sum(boards, (board) => sum(prints.slice(...board), ({ weight }) => weight));

/** Arrays are often made a row and a column larger, or one on every side. */
const MOST_PADDING = 2;

function gridCuts(
  all: readonly Board[],
  rowsOf: (board: Board) => readonly Group[],
  size: Size,
  weight: number,
): Cut[] {
  // Many programs print once, to check it, the table that numbers the cells.
  const numbers = all.length > 1 ? rowsOf(all[0]!).flat(1) : [[]];
  const isNumbering =
    new Set(numbers.filter((cell) => !isGroup(cell) && cell <= numbers.length)).size ===
      numbers.length && numbers.length > 4;
  const boards = isNumbering ? all.slice(1) : all;
  if (boards.length === 0) return [];
  const sampled = boards.slice(0, Math.ceil((50 * MOST_SAMPLED) / (size.rows * size.columns)));
  const cells = sampled.flatMap(rowsOf).flatMap((row): Value[] => row.filter(isGroup));
  const layout = cells.length > 0 ? "cells" : "grid";
  // Lists that are as long as a row look like cells, but have no empty one among them.
  const isSure =
    layout === "grid" ||
    cells.length < sum(sampled.flatMap(rowsOf), ({ length }) => length) ||
    cells.some((cell) => weigh(cell) === 1);
  const ways: InCell[] =
    layout === "cells" && cells.every(isFlat) ? ["things", "figures", "counts"] : ["figures"];
  const inCell = (cell: Value, way: InCell): Figures[] =>
    recordsOf(cell, way, true).filter((thing) =>
      thing.length > 1 ? thing.some((figure) => figure > 0) : isGroup(cell) || cell !== 0,
    );
  return ways.map((way) => ({
    layout,
    boards,
    recordsOf: (board) =>
      rowsOf(board).flatMap((line, row) =>
        line.flatMap((cell, column) =>
          inCell(cell, way).map((thing) => prefixed([row, column], thing)),
        ),
      ),
    weight,
    isUsual: isSure || way === "counts",
    size,
    padding: rowsOf(boards[0]!)[0]!.length - size.columns,
  }));
}

export interface BrokenGrid {
  readonly line: number;
  readonly rows: number;
  readonly weight: number;
}

/** Nested lists, or a row a line. `broken` are the rows that make no whole grid. */
export function findGrids(output: Material, size: Size): { cuts: Cut[]; broken: BrokenGrid[] } {
  const { prints, dataOf, sourceOf } = output;
  const nested = eachAlone(output, ({ inner, innerWidth }) => {
    const [down, across] = [inner - size.rows, innerWidth - size.columns];
    return Math.min(down, across) >= 0 && Math.abs(down - across) <= MOST_PADDING;
  });
  const innerOf = ([from]: Board): Group[] => mainGroup(dataOf(from)) as Group[];
  const cuts = gridCuts(nested, innerOf, size, weightOf(prints, nested));
  const broken: BrokenGrid[] = [];
  for (const padding of range(0, MOST_PADDING)) {
    const width = size.columns + padding;
    for (const isPacked of width > 1 ? [false, true] : [false]) {
      function isRow(form: Form): boolean {
        if (isPacked) return form.digits === width;
        if (form.count !== width) return form.inner === width;
        // "step 3" is no row of a board with one column.
        if (width === 1 && form.inner < 0 && hasWords(form)) return false;
        return form.isFlat || form.inner >= 0 || !form.widths.figures;
      }
      function rowOf(print: number): Group {
        if (isPacked) return Array.from(sourceOf(print), (digit) => +digit || 0);
        return prints[print]!.count === width ? dataOf(print) : mainGroup(dataOf(print))!;
      }
      // Blank lines and rulers may stand between rows. Anything else ends the grid.
      const runs: number[][] = [];
      let [isOpen, weight] = [false, 0];
      prints.forEach((form, at) => {
        if (!isRow(form)) return (isOpen &&= form.count === 0 && !hasWords(form));
        if (!isOpen) runs.push([]);
        runs.at(-1)!.push(at);
        weight += isPacked ? width + 1 : form.weight;
        return (isOpen = true);
      });
      for (const height of new Set([size.rows + padding, size.rows])) {
        // The last may be cut off, or be an answer with as many digits as a row has.
        const uneven = runs.find(({ length }, at) =>
          at < runs.length - 1 ? length % height > 0 : at === 0 && length < height,
        );
        if (uneven) broken.push({ line: output.lineOf(uneven[0]!), rows: uneven.length, weight });
        const boards = (uneven ? [] : runs).flatMap((run) =>
          range(1, Math.floor(run.length / height)).map((nth): Board => [
            run[(nth - 1) * height]!,
            run[nth * height - 1]! + 1,
          ]),
        );
        const rowsOf = (board: Board): Group[] =>
          printsOf(board)
            .filter((print) => isRow(prints[print]!))
            .map(rowOf);
        cuts.push(...gridCuts(boards, rowsOf, size, weight));
      }
    }
  }
  return { cuts, broken };
}

const WIDEST_RECORD = 9;

/**
 * Boards that take several lines. An empty one shows only by its heading or its closing line, whose
 * shapes are learnt from the line before (-1) or after (1) each other board.
 */
function runsOf(prints: readonly Form[], passes: (form: Form) => boolean, side: number): Board[] {
  const isPart = (at: number): boolean => at in prints && passes(prints[at]!);
  const marks = new Set<string>();
  prints.forEach((form, at) => side && !isPart(at) && isPart(at - side) && marks.add(form.shape));
  // The answer follows the last board, and closes nothing.
  if (count(prints, (form) => form.shape === "#") < 2) marks.delete("#");
  const runs: [number, number][] = [];
  prints.forEach((form, at) => {
    if (isPart(at) && isPart(at - 1)) runs.at(-1)![1]++;
    else if (isPart(at)) runs.push([at, at + 1]);
    else if (marks.has(form.shape) && !isPart(at - side)) runs.push([at, at]);
  });
  return runs;
}

function listCuts(output: Material, way: "figures" | "things"): Cut[] {
  const { prints, dataOf } = output;
  const weights = new Map<number, number>();
  for (const form of prints)
    weights.set(form.widths[way], (weights.get(form.widths[way]) ?? 0) + form.weight);
  const [[width, weight] = [0, weights.get(0) ?? 0]] = [...weights]
    .filter(([each]) => each > 0)
    .sort((one, other) => other[1] - one[1]);
  if (width > WIDEST_RECORD) return [];

  const isPart = ({ widths }: Form): boolean => widths[way] === width || widths[way] === 0;
  const parts = first(MOST_SAMPLED, prints.keys(), (at) => isPart(prints[at]!));
  const sampled = parts.map(dataOf);
  const areWhole = sampled
    .map(listIn)
    .every(([list, other]) => other === undefined && isGroup(list!) && list.every(isGroup));
  const cut = (boards: readonly Board[], isUsual: boolean): Cut => ({
    layout: "list",
    boards,
    recordsOf: (board) => printsOf(board).flatMap((print) => recordsOf(listIn(dataOf(print)), way)),
    weight,
    isUsual,
    isOpen:
      !areWhole &&
      boards.length > 0 &&
      Math.max(boards.at(-1)![0] + 1, boards.at(-1)![1]) === prints.length,
  });
  if (areWhole) return distinct([cut(eachAlone(output, isPart), true)]);

  // Without brackets around it, an empty list leaves only its label.
  const labels = new Set(output.forms.filter(isPart).map(({ label }) => label));
  const isBare = (form: Form): boolean => !isPart(form) && labels.has(form.shape);
  const areBoards = sampled.some(
    (data) => !isCellEntry(data) && recordsOf(listIn(data), way).length > 1,
  );
  const heading = prints[parts[0]! - 1];
  const side = heading && (hasWords(heading) || heading.count > 0) ? -1 : 1;
  const runs = [side, 0, -side].map((each, at) =>
    cut(runsOf(prints, isPart, each), !areBoards && at < 2),
  );
  const alone = [isBare, undefined].map((bare) => cut(eachAlone(output, isPart, bare), areBoards));
  return distinct(areBoards ? [...alone, ...runs] : [...runs, ...alone]);
}

export function findLists(output: Material): Cut[] {
  // A cell stands alone in a print, or is an entry of a dictionary.
  const isNested = ({ widths, inner }: Form): boolean => widths.things > 0 && inner >= 0;
  const hasCells = first(MOST_SAMPLED, output.prints.keys(), (at) => isNested(output.prints[at]!))
    .map(output.dataOf)
    .flatMap((data) => [data, [data[0] ?? 0].flat(1)[0] ?? 0])
    .some((each) => isGroup(each) && isCellEntry(each));
  return [...listCuts(output, "figures"), ...(hasCells ? listCuts(output, "things") : [])];
}

/** A tally, or the echo of a line of the input, has no more numbers than this. */
const LONGEST_ASIDE = 4;

/** Boards that are printed as one line of numbers, in square brackets or with spaces. */
export function findLines(output: Material): Cut[] {
  const { prints, dataOf } = output;
  return [true, false].flatMap((inBrackets) => {
    const lengthOf = ({ count, inner, isFlat: flat, isInnerFlat }: Form): number =>
      inBrackets ? (count <= 3 && isInnerFlat ? inner : -1) : flat ? count : -1;
    const longest = output.forms.reduce((most, form) => Math.max(most, lengthOf(form)), 0);
    if (!inBrackets && longest < 2) return [];
    const cut = (least: number, shortest: number, isUsual: boolean): Cut => {
      const long = output.forms.filter((form) => lengthOf(form) >= least);
      const labels = new Set(long.map(({ label }) => label));
      const isLong = (form: Form): boolean =>
        lengthOf(form) >= (inBrackets || form.label !== "" ? 0 : shortest);
      const boards = eachAlone(
        output,
        (form) => labels.has(form.label) && isLong(form),
        (form) =>
          !inBrackets &&
          form.count < 2 &&
          labels.has(form.shape) &&
          (form.shape !== "" || shortest === 0),
      );
      return {
        layout: "line",
        boards,
        recordsOf: (board) =>
          printsOf(board)
            .flatMap((print) => (inBrackets ? mainGroup(dataOf(print))! : dataOf(print)) as Figures)
            .flatMap((figure, index) => (figure ? [[index, figure]] : [])),
        weight: weightOf(prints, boards),
        isUsual,
        isOpen: !inBrackets && boards.at(-1)?.[0] === prints.length - 1,
      };
    };
    // Without brackets an empty board is a blank line, and a board of one looks like a step number.
    return distinct(
      (inBrackets ? [0] : [2, 0, 1]).flatMap((shortest) => [
        cut(Math.min(longest, LONGEST_ASIDE + 1), shortest, true),
        cut(inBrackets ? 0 : 2, shortest, false),
      ]),
    );
  });
}

/** The number in the label before each board, if all have one and they can be steps. */
export function stepLabels(
  { prints, sourceOf }: Output,
  { boards }: Cut,
  steps: number,
): number[] | undefined {
  const labels: number[] = [];
  let [next, number] = [0, NaN];
  for (const [from] of boards) {
    for (; next <= from; next++) {
      const form = prints[next]!;
      const isHeading =
        form.count < 3 && form.inner < 0 && (hasWords(form) || /[-=*]{2}/.test(form.label));
      const isLabel = isHeading || (next === from && form.label.includes("#"));
      number = Number((isLabel && /(?<= )-1\b|\d+/.exec(sourceOf(next))?.[0]) || number);
    }
    if (!(number <= steps && number >= (labels.at(-1) ?? -1))) return undefined;
    labels.push(number);
  }
  return labels;
}
