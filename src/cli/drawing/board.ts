/** Draws a Scene as text, in as much detail as the width allows. */
import { range, sum } from "../../core/lists.ts";
import type { Text } from "../../core/text.ts";
import { type Cell, cellKey, extentOf, hasBelt, lineNumber } from "../../kit/scene.ts";
import type { Machine, Mark, Scene, Wall } from "../../kit/scene.ts";
import type { Screen, Style } from "../terminal.ts";
import { contentsOf } from "./cell.ts";
import { pad, widthOf } from "./layout.ts";

const LARGEST_WALLED_BOARD = 15;

/** Every mark has a sign of its own, so that none depends on colour. */
const MARKS: Readonly<Record<Mark["kind"], { sign: string; style: Style }>> = {
  changed: { sign: "*", style: "bold" },
  struck: { sign: "x", style: ["bold", "inverse", "blue"] },
  burst: { sign: "!", style: ["bold", "inverse", "red"] },
  chosen: { sign: ">", style: ["bold", "green"] },
};

/** The rows and columns to draw. */
export interface Window {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

interface Drawing {
  readonly lines: readonly string[];
  readonly width: number;
}

/** At most so many rows and columns, as nearly centred on a cell as they can be. */
export function windowAround(scene: Scene, centre: Cell, rows: number, columns = rows): Window {
  // A belt's wheels take no room in text.
  const all = extentOf({ ...scene, machines: [] });
  const around = (middle: number, count: number, least: number, total: number): number[] => {
    const first = Math.max(least, Math.min(middle - Math.floor(count / 2), least + total - count));
    return range(first, first + Math.min(count, total) - 1);
  };
  return {
    rows: around(centre.row, rows, all.row, all.rows),
    columns: around(centre.column, columns, all.column, all.columns),
  };
}

export const wholeBoard = (scene: Scene): Window =>
  windowAround(scene, { row: 1, column: 1 }, Number.MAX_SAFE_INTEGER);

/** A note for a window that leaves something out. */
export function partShown(scene: Scene, window: Window): Text[] {
  const whole = wholeBoard(scene);
  if (whole.rows.length + whole.columns.length === window.rows.length + window.columns.length)
    return [];
  const ends = (lines: readonly number[], last: number): number[] =>
    [Math.max(1, lines[0]!), Math.min(last, lines.at(-1)!)].map((line) => lineNumber(scene, line));
  const [rows, columns] = [ends(window.rows, scene.rows), ends(window.columns, scene.columns)];
  if (scene.origin === "none" || columns[0]! > columns[1]!)
    return [{ en: "Only a part is shown.", ko: "일부만 보여 줍니다." }];
  return [
    {
      en: `Only rows ${rows.join("–")} and columns ${columns.join("–")} are shown.`,
      ko: `${rows.join("~")}행, ${columns.join("~")}열만 보여 줍니다.`,
    },
  ];
}

/** Column numbers, written downward where a cell is too narrow for them. */
function ruler(numbers: readonly string[], cellWidth: number, pitch: number): string[] {
  const digits = Math.max(...numbers.map(({ length }) => length));
  const line = (part: (number: string) => string): string =>
    numbers.map((number) => ` ${part(number)}`.padEnd(pitch)).join("");
  if (digits <= cellWidth) return [line((number) => number)];
  return range(0, digits - 1).map((place) => line((number) => number.padStart(digits)[place]!));
}

const wallsOf = ({ row, column, rows, columns }: Machine): Wall[] => [
  ...range(row, row + rows - 1).flatMap((at) =>
    [column - 1, column + columns - 1].map((left): Wall => ({
      row: at,
      column: left,
      side: "right",
    })),
  ),
  ...range(column, column + columns - 1).flatMap((at) =>
    [row - 1, row + rows - 1].map((above): Wall => ({ row: above, column: at, side: "bottom" })),
  ),
];

export function drawGrid(
  scene: Scene,
  window: Window,
  /** `spaced` is full, with room to see which cell a mark belongs to. */
  detail: "full" | "spaced" | "brief",
  { paint, say }: Screen,
): Drawing {
  const marks = new Map(scene.marks.map((mark) => [cellKey(mark), MARKS[mark.kind]]));
  const tags = new Map(scene.places?.map((place) => [cellKey(place), place.tag && say(place.tag)]));
  const isSmall = detail !== "brief" && window.rows.length <= LARGEST_WALLED_BOARD;
  const standing = isSmall ? [...scene.walls, ...(scene.machines ?? []).flatMap(wallsOf)] : [];
  const walls = new Set(standing.map((wall) => cellKey(wall) + wall.side));
  const wallAt = (cell: Cell, side: string): boolean => walls.has(cellKey(cell) + side);

  const contentOf = contentsOf(scene, detail === "brief" ? detail : "full");
  const rows = window.rows.map((row) =>
    window.columns.map((column) => {
      const key = cellKey({ row, column });
      return {
        row,
        column,
        ...contentOf({ row, column }),
        mark: marks.get(key),
        tag: tags.get(key),
      };
    }),
  );
  const widest = (cells: (typeof rows)[number]): number =>
    cells.reduce((most, { lines, tag = "" }) => Math.max(most, ...[tag, ...lines].map(widthOf)), 1);
  const cellWidth = widest(rows.flat().filter(({ column }) => column <= scene.columns));
  const gap = walls.size > 0 ? 2 : cellWidth > 1 || detail === "spaced" ? 1 : 0;
  const pitch = 1 + cellWidth + gap;
  // Places to the right of the board do not widen its cells.
  const widths = window.columns.map((column, at) =>
    column <= scene.columns ? cellWidth : widest(rows.map((cells) => cells[at]!)),
  );

  const isRuled = scene.origin !== "none";
  const numberOf = (line: number, last: number): string =>
    isRuled && line >= 1 && line <= last ? String(lineNumber(scene, line)) : "";
  const margin = isRuled ? String(window.rows.at(-1)).length + 1 : 1;
  const before = window.columns[0]! - 1;
  /** A line of text: the row's number, any wall to its left, and then the cells. */
  const line = (row: number, label: string, cells: readonly string[]): string => {
    const edge = (column: number): string =>
      wallAt({ row, column }, "right") ? paint("dim", " │") : " ".repeat(gap);
    const start =
      label.padStart(margin - 1) + (wallAt({ row, column: before }, "right") ? "│" : " ");
    const drawn = cells.map((cell, at) => pad(cell, 1 + widths[at]!) + edge(window.columns[at]!));
    return (paint("dim", start) + drawn.join("")).trimEnd();
  };
  const wallsBelow = (row: number): string => {
    const below = window.columns.map(
      (column) =>
        (wallAt({ row, column }, "bottom") ? "─" : " ").repeat(pitch - 1) +
        joint({ row, column }, wallAt),
    );
    const isClosed = [row, row + 1].some((at) => wallAt({ row: at, column: before }, "right"));
    const start = (isClosed ? joint({ row, column: before }, wallAt) : "").padStart(margin);
    return paint("dim", (start + below.join("")).trimEnd());
  };
  const hasWallsBelow = (row: number): boolean =>
    window.columns.some((column) => wallAt({ row, column }, "bottom"));

  const numbers = window.columns.map((column) => numberOf(column, scene.columns));
  const lines = (isRuled ? ruler(numbers, cellWidth + gap, pitch) : []).map(
    (each) => " ".repeat(margin) + paint("dim", each.trimEnd()),
  );
  for (const cells of rows) {
    const { row } = cells[0]!;
    const tagged = cells.some(({ tag }) => tag)
      ? [
          line(
            NaN,
            "",
            cells.map(({ tag = "" }) => paint("dim", ` ${tag}`)),
          ),
        ]
      : [];
    // The tags of a belt stand outside it.
    const isUnderside = hasBelt(scene) && row > 1;
    if (!isUnderside) lines.push(...tagged);
    if (row === window.rows[0] && hasWallsBelow(row - 1)) lines.push(wallsBelow(row - 1));
    const height = Math.max(...cells.map((cell) => cell.lines.length));
    for (let level = 0; level < height; level++) {
      const drawn = cells.map(({ mark, tone, lines: own }) => {
        const sign = mark && level === 0 ? paint(mark.style, mark.sign) : " ";
        return sign + paint(tone, own[level] ?? "");
      });
      lines.push(line(row, level === 0 ? numberOf(row, scene.rows) : "", drawn));
    }
    const isSpaced = isSmall && scene.walls.length > 0 && row !== window.rows.at(-1);
    if (isSpaced || hasWallsBelow(row)) lines.push(wallsBelow(row));
    if (isUnderside) lines.push(...tagged);
  }
  return { lines, width: margin + sum(widths, (width) => 1 + width + gap) };
}

/** The piece of wall at a cell's bottom right corner. */
function joint({ row, column }: Cell, wallAt: (cell: Cell, side: string) => boolean): string {
  const up = wallAt({ row, column }, "right");
  const down = wallAt({ row: row + 1, column }, "right");
  const left = wallAt({ row, column }, "bottom");
  const right = wallAt({ row, column: column + 1 }, "bottom");
  return " │││─┘┐┤─└┌├─┴┬┼"[+up + 2 * +down + 4 * +left + 8 * +right]!;
}
