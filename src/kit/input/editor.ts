/** The page's editor, from the schema alone. */
import { range } from "../../core/lists.ts";
import { seeded } from "../../core/random.ts";
import { inBoth, type Text } from "../../core/text.ts";
import type { Action, Amount, Choice, Editor, FieldGroup } from "../editor.ts";
import { isOnBoard } from "../grid.ts";
import type { Cell } from "../scene.ts";
import { capitalised as capital } from "../wording.ts";
import { rangeAt, type Scope } from "./formula.ts";
import {
  blankOf,
  boardOf,
  fieldFinder,
  format,
  fromRows,
  type InputRows,
  originOf,
  type Row,
} from "./rows.ts";
import { scopeOfRows, toRows, withHeader, withNumber, withPart } from "./rows.ts";
import { type Field, fieldsOf, fullName, type ListPart, type Part, type Schema } from "./schema.ts";
import { legalised } from "./validate.ts";

/** A cell with at most this many values goes through them by clicks. */
const MOST_CYCLED = 4;
/** A loose input can list thousands. */
const MOST_LISTED = 100;
const REPAIRS_TRIED = 6;

const anyOne = ({ en }: Text): string => `${/^[aeiou]/i.test(en) ? "an" : "a"} ${en}`;

const text = {
  board: { en: "Board", ko: "격자" },
  clear: { en: "Clear", ko: "비우기" },
  repair: { en: "Make it legal", ko: "제한에 맞게 고치기" },
  remove: { en: "Remove", ko: "지우기" },
  another: { en: "Add another here", ko: "이 칸에 하나 더" },
  formHint: {
    en: "Change the input's numbers here.",
    ko: "여기에서 입력의 수를 바꿀 수 있습니다.",
  },
  add: (noun: Text): Text => ({ en: `Add ${anyOne(noun)}`, ko: `${noun.ko} 추가` }),
  numbered: (noun: Text, number: number): Text => ({
    en: `${capital(noun).en} ${number}`,
    ko: `${number}번째 ${noun.ko}`,
  }),
  at: (noun: Text, { row, column }: Cell): Text => ({
    en: `${capital(noun).en} at (${row}, ${column})`,
    ko: `(${row}, ${column})의 ${noun.ko}`,
  }),
  cycleHint: (name: Text): Text => ({
    en: `Each click on a cell changes ${name.en} in it.`,
    ko: `칸을 누를 때마다 그 칸의 ${name.ko} 값이 바뀝니다.`,
  }),
  amountHint: (name: Text): Text => ({
    en: `Click a cell to set ${name.en} in it. Each further click adds 1.`,
    ko: `칸을 누르면 그 칸의 ${name.ko} 값을 바꿀 수 있습니다. 한 번 더 누를 때마다 1씩 늘어납니다.`,
  }),
  placeHint: (noun: Text, turns: boolean): Text => ({
    en: `Click an empty cell to add ${anyOne(noun)}. Click one to select it${turns ? ", and again to turn it" : ""}.`,
    ko: `빈칸을 누르면 ${noun.ko} 하나가 생깁니다. 이미 있는 칸을 누르면 ${turns ? "선택되고, 한 번 더 누르면 방향이 바뀝니다" : "선택됩니다"}.`,
  }),
};

/** Each cell of the picture shows one of its numbers. */
const fillsBoard = (part: Part): boolean => part.kind === "grid" || part.numberAt !== undefined;

const standsOnBoard = (part: Part): boolean => part.kind === "list" && "row" in part.fields;

function valuesOf(field: Field, scope: Scope): readonly number[] | undefined {
  const [least, most] = rangeAt(field.official, scope);
  return field.only ?? (most - least < 100 ? range(least, most) : undefined);
}

/** A new thing. An amount of 10 is enough for something to happen. */
function newRow(
  { fields, increasing }: ListPart,
  rows: readonly Row[],
  scope: Scope,
  cell?: Cell,
): Row {
  return Object.entries(fields).map(([key, { official }], at) => {
    const [least, most] = rangeAt(official, scope);
    const plain =
      key === increasing ? (rows.at(-1)?.[at] ?? 0) + 1 : most >= 100 ? least + 9 : least;
    return cell?.[key as keyof Cell] ?? Math.min(plain, most);
  });
}

function indexesAt({ fields }: ListPart, rows: readonly Row[], { row, column }: Cell): number[] {
  const [rowAt, columnAt] = ["row", "column"].map((key) => Object.keys(fields).indexOf(key));
  return rows.flatMap((each, index) =>
    each[rowAt!] === row && each[columnAt!] === column ? index : [],
  );
}

export function buildEditor<Input>(schema: Schema<Input>): Editor<Input> {
  const parts = Object.entries(schema.parts);
  const [boardKey = "", board] =
    parts.find(([, part]) => fillsBoard(part) || standsOnBoard(part)) ?? [];
  const things = board && !fillsBoard(board) ? (board as ListPart) : undefined;
  const [cellField] = board ? fieldsOf(board) : [];
  const isCycled =
    !things && !!cellField && (valuesOf(cellField, {})?.length ?? Infinity) <= MOST_CYCLED;
  const scopeIn = (input: InputRows): Scope => scopeOfRows(schema, input);
  const asWritten = ({ row, column }: Cell): Cell => ({
    row: row - 1 + originOf(schema),
    column: column - 1 + originOf(schema),
  });
  const action = (label: Text, change: () => InputRows): Action<Input> => ({
    label,
    apply: () => fromRows(schema, change()),
  });

  function setting(
    field: Field,
    value: number,
    scope: Scope,
    change: (value: number) => InputRows,
  ): Amount<Input> | Choice<Input> {
    const [least, most] = rangeAt(field.official, scope);
    const set = (to: number): Input => fromRows(schema, change(to));
    const common = { label: capital(fullName(field)), value, set };
    const { arrows, letters, only } = field;
    if (!arrows && !letters && !only)
      return { ...common, least: Math.min(least, most), most, stride: field.isOdd ? 2 : 1 };
    const options = valuesOf(field, scope)!.map((value, index) => ({
      value,
      label: letters?.[index] ?? `${value}${arrows?.[index] ?? ""}`,
    }));
    return { ...common, options };
  }

  /** The "Add" button of a list that has room for one more. */
  function adding(input: InputRows, key: string, part: ListPart): Action<Input>[] {
    const [rows, scope, count] = [input.parts[key]!, scopeIn(input), schema.header[key]];
    if (!count || rows.length >= rangeAt(count.official, scope)[1]) return [];
    const added = (): InputRows => withPart(input, key, [...rows, newRow(part, rows, scope)]);
    return [action(text.add(part.noun), added)];
  }

  function boardGroup(whole: Input, input: InputRows): FieldGroup<Input> {
    const scope = scopeIn(input);
    const emptied = (): Row[] =>
      things ? [] : input.parts[boardKey]!.map((row) => row.map(() => blankOf(cellField!, scope)));
    const repaired = (): Input => legalised(schema, whole, seeded(1)) ?? whole;
    return {
      title: text.board,
      settings: Object.entries(input.header).map(([key, value]) =>
        setting(schema.header[key]!, value, scope, (to) => withHeader(schema, input, key, to)),
      ),
      actions: [
        ...(board ? [action(text.clear, () => withPart(input, boardKey, emptied()))] : []),
        ...(schema.repair ? [{ label: text.repair, apply: repaired }] : []),
        ...parts.flatMap(([key, part]) =>
          part.kind === "list" && key !== boardKey ? adding(input, key, part) : [],
        ),
      ],
    };
  }

  function rowGroup(input: InputRows, key: string, index: number, title: Text): FieldGroup<Input> {
    const part = schema.parts[key] as ListPart;
    const [rows, scope, count] = [input.parts[key]!, scopeIn(input), schema.header[key]];
    const fewest = !count ? Infinity : key === boardKey ? 0 : rangeAt(count.official, scope)[0];
    const remove = action(text.remove, () => withPart(input, key, rows.toSpliced(index, 1)));
    return {
      title,
      settings: Object.entries(part.fields).flatMap(([name, field], column) =>
        key === boardKey && (name === "row" || name === "column")
          ? []
          : setting(field, rows[index]![column]!, scope, (to) =>
              withNumber(input, key, [index, column], to),
            ),
      ),
      actions: rows.length > fewest ? [remove] : [],
    };
  }

  /** Where the number that a cell shows stands in the board's rows. */
  function numberAt(input: InputRows, cell: Cell): readonly [number, number] | undefined {
    if (!board) return undefined;
    const at = board.numberAt
      ? board.numberAt(cell, scopeIn(input))
      : ([cell.row - 1, cell.column - 1] as const);
    return at && input.parts[boardKey]![at[0]]?.[at[1]] !== undefined ? at : undefined;
  }

  function cellGroups(input: InputRows, cell: Cell): FieldGroup<Input>[] {
    const [rows, scope, written] = [input.parts[boardKey]!, scopeIn(input), asWritten(cell)];
    if (things) {
      const groups = indexesAt(things, rows, written)
        .slice(0, MOST_LISTED)
        .map((index) => rowGroup(input, boardKey, index, text.at(things.noun, written)));
      const last = groups.pop();
      if (!last) return [];
      const added = () =>
        withPart(input, boardKey, [...rows, newRow(things, rows, scope, written)]);
      const isAlone = things.distinct?.some((keys) => keys.includes("row"));
      const another = isAlone ? [] : [action(text.another, added)];
      return [...groups, { ...last, actions: [...last.actions, ...another] }];
    }
    const at = numberAt(input, cell);
    if (isCycled || !at) return [];
    const field = fieldFinder(board!, scope)(...at);
    const amount = setting(field, rows[at[0]]![at[1]]!, scope, (to) =>
      withNumber(input, boardKey, at, to),
    );
    const title =
      board!.kind === "grid"
        ? inBoth(() => `(${written.row}, ${written.column})`)
        : text.numbered(board!.noun, at[0] + 1);
    return [{ title, settings: [amount], actions: [] }];
  }

  const turnAt = things ? fieldsOf(things).findIndex(({ arrows }) => arrows) : -1;

  function click(input: InputRows, cell: Cell, again: boolean): InputRows | undefined {
    const [rows, scope] = [input.parts[boardKey]!, scopeIn(input)];
    const advanced = (row: number, column: number): InputRows => {
      const field = fieldFinder(board!, scope)(row, column);
      const [least, most] = rangeAt(field.official, scope);
      const value = rows[row]![column]!;
      const next = field.only?.find((other) => other > value) ?? value + 1;
      return withNumber(input, boardKey, [row, column], value < most ? next : least);
    };
    if (!things) {
      const at = numberAt(input, cell);
      return at && (isCycled || again) ? advanced(...at) : undefined;
    }
    if (!isOnBoard(cell, ...boardOf(schema, scope)!)) return undefined;
    const [index] = indexesAt(things, rows, asWritten(cell));
    if (index === undefined)
      return withPart(input, boardKey, [...rows, newRow(things, rows, scope, asWritten(cell))]);
    return again && turnAt >= 0 ? advanced(index, turnAt) : undefined;
  }

  /** An edit can leave no answer, as a second shark does. It is then repaired, or else not made. */
  function answerable(before: Input, after: Input): Input {
    if (!schema.refusal?.(after)) return after;
    const repairs = range(1, REPAIRS_TRIED).flatMap(
      (seed) => legalised(schema, after, seeded(seed)) ?? [],
    );
    return repairs.find((each) => format(schema, each) !== format(schema, before)) ?? before;
  }

  const keptAnswerable = (before: Input, group: FieldGroup<Input>): FieldGroup<Input> => ({
    ...group,
    settings: group.settings.map((each) => ({
      ...each,
      set: (to) => answerable(before, each.set(to)),
    })),
    actions: group.actions.map((each) => ({
      ...each,
      apply: () => answerable(before, each.apply()),
    })),
  });

  const cellHint = cellField && (isCycled ? text.cycleHint : text.amountHint)(cellField.name);
  return {
    hint: things ? text.placeHint(things.noun, turnAt >= 0) : (cellHint ?? text.formHint),
    click(input, cell, again) {
      const changed = click(toRows(schema, input), cell, again);
      return changed ? answerable(input, fromRows(schema, changed)) : input;
    },
    groups(whole, selected) {
      const input = toRows(schema, whole);
      const listed = parts.flatMap(([key, part]) =>
        part.kind === "grid" || key === boardKey
          ? []
          : input.parts[key]!.slice(0, MOST_LISTED).map((_, index) => {
              const title =
                part.kind === "item" ? capital(part.noun) : text.numbered(part.noun, index + 1);
              return rowGroup(input, key, index, title);
            }),
      );
      return [
        boardGroup(whole, input),
        ...(selected ? cellGroups(input, selected) : []),
        ...listed,
      ].map((group) => keptAnswerable(whole, group));
    },
  };
}
