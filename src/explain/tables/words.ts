/** Rows, and how two sides' rows differ, in words. */
import { count } from "../../core/lists.ts";
import { inBoth, type Text } from "../../core/text.ts";
import { type Cell, nameCell, type Scene } from "../../kit/scene.ts";
import { cellOfRow, isCell, lacking, type Row, type Table } from "../../kit/tables.ts";
import { type Comparison, rowsIn } from "./difference.ts";

/** How many columns say where a row is: a cell, or a place in a line or on a gear. */
export function placeWidth(table: Table): number {
  const { columns } = table;
  if (columns.some(isCell)) return count(columns, isCell);
  const first = columns.findIndex(({ kind }) => kind === "amount");
  return first >= 0 ? first : columns.length === 1 && !("cellOf" in table) ? 0 : columns.length;
}

/** What a row says beside its place. */
export const figuresOf = (table: Table, row: Row): Row => row.slice(placeWidth(table));

/** "mass 3, speed 1" */
function namedFigures({ columns }: Table, row: Row, from: number, to?: number): Text {
  const named = row.map((value, at) => ({ value, name: columns[at]!.name })).slice(from, to);
  return inBoth((language) =>
    named.map(({ name, value }) => `${name[language]} ${value}`).join(", "),
  );
}

const NOTHING = { en: "nothing", ko: "없음" };

/** A line for each kind of thing among the rows of one cell, or among rows that have no cell. */
export function describeRows(table: Table, rows: readonly Row[], hasCell: boolean): Text[] {
  const from = hasCell ? placeWidth(table) : 0;
  if (rows.length === 0) {
    const [only, other] = table.columns.slice(from);
    const isZero = only?.kind === "amount" && !other;
    return [isZero ? inBoth((language) => `${only.name[language]} 0`) : NOTHING];
  }
  const kinds = new Map<string, [Row, number]>();
  for (const row of rows) kinds.set(String(row), [row, (kinds.get(String(row))?.[1] ?? 0) + 1]);
  return [...kinds]
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([, [row, copies]]) => {
      const words = row.length > from ? namedFigures(table, row, from) : table.part;
      return inBoth((language) => words[language] + (copies > 1 ? ` ×${copies}` : ""));
    });
}

/** A Korean noun as the subject of a sentence. The particle depends on its last sound. */
function asSubject(noun: string, aside = ""): string {
  const syllable = noun.charCodeAt(noun.length - 1) - 0xac00;
  if (syllable < 0 || syllable > 11171) return `${noun}${aside} 값이`;
  return noun + aside + (syllable % 28 === 0 ? "가" : "이");
}

function differs(where: Text | null, what: Text, right: number, theirs: number): Text {
  return {
    en: `${where ? `At ${where.en}, the` : "The"} ${what.en} should be ${right}, but yours is ${theirs}.`,
    ko: `${where ? `${where.ko}${(where.ko + what.ko).includes("의 ") ? "에서" : "의"} ` : ""}${asSubject(what.ko)} 다릅니다. 규칙대로라면 ${right}인데 내 코드에서는 ${theirs}입니다.`,
  };
}

/**
 * One sentence on how all of a program's rows differ from the right ones in one cell, or outside
 * the cells. Null where they do not.
 */
export function describeDifference(
  comparison: Comparison,
  scene: Scene,
  all: { right: readonly Row[]; theirs: readonly Row[] },
  cell: Cell | null,
): Text | null {
  const { table, input } = comparison;
  const { part, columns } = table;
  const right = rowsIn(comparison, all.right, cell);
  const theirs = rowsIn(comparison, all.theirs, cell);
  const [missing, extra] = [lacking(right, theirs), lacking(theirs, right)];
  const row = missing[0] ?? extra[0];
  if (!row) return null;
  const width = placeWidth(table);
  const where = cell ? nameCell(scene, cell) : width ? namedFigures(table, row, 0, width) : null;
  const isHere = (other: Row): boolean => other.slice(0, width).every((at, k) => at === row[k]);

  const isOneNumber = columns.length === width + 1 && columns[width]!.kind === "amount";
  if (isOneNumber && count(right, isHere) <= 1 && count(theirs, isHere) <= 1) {
    const [meant, held] = [right, theirs].map((rows) => rows.find(isHere)?.[width] ?? 0);
    return differs(where, columns[width]!.name, meant!, held!);
  }
  const changed = (other: Row): number[] => [...row.keys()].filter((at) => row[at] !== other[at]);
  const near = missing[0] && extra.find((other) => isHere(other) && changed(other).length === 1);
  if (near) {
    const [at] = changed(near) as [number];
    const { en, ko } = columns[at]!.name;
    const what = {
      en: all.right.length > 1 ? `${en} of one of the ${part.en}` : en,
      ko: width > 0 ? `${part.ko}의 ${ko}` : ko,
    };
    return differs(where, what, row[at]!, near[at]!);
  }
  const [from, to] = [all.right, all.theirs].map(
    (rows) => rows.length === 1 && cellOfRow(table, input, rows[0]!),
  );
  if (from && to && columns.length === width) {
    const [meant, held] = [nameCell(scene, from), nameCell(scene, to)];
    return {
      en: `The ${part.en} should be at ${meant.en}, but your program has ${held.en}.`,
      ko: `${part.ko}의 위치가 다릅니다. 규칙대로라면 ${meant.ko}인데 내 코드에서는 ${held.ko}입니다.`,
    };
  }
  const copiesIn = (rows: readonly Row[]): number =>
    count(rows, (other) => changed(other).length === 0);
  const [meant, held] = [copiesIn(right), copiesIn(theirs)];
  const kind = row.length > width ? namedFigures(table, row, width) : undefined;
  if (where && meant + held === 1) {
    const [en, ko] = kind ? [` (${kind.en})`, `(${kind.ko})`] : ["", ""];
    const thing = asSubject(part.ko, ko);
    return meant === 1
      ? {
          en: `At ${where.en}, one${en} is missing from your ${part.en}.`,
          ko: `${where.ko}에 있어야 할 ${thing} 내 코드에는 없습니다.`,
        }
      : {
          en: `At ${where.en}, there is one too many${en} in your ${part.en}.`,
          ko: `${where.ko}에 없어야 할 ${thing} 내 코드에는 있습니다.`,
        };
  }
  const what = {
    en: `number of ${part.en}${kind ? ` with ${kind.en}` : ""}`,
    ko: `${kind ? `${kind.ko}인 ` : ""}${part.ko} 수`,
  };
  return differs(where, what, meant, held);
}
