/**
 * An input format as data: lines of numbers, boards and lists. Parsing, validating, formatting,
 * random inputs, shrinking, the page's editor and the exported validator come from it.
 */
import type { Random } from "../../core/random.ts";
import type { Text } from "../../core/text.ts";
import type { Cell } from "../scene.ts";
import type { Wording } from "../wording.ts";
import type { Bound, Range, Scope } from "./formula.ts";

/** Why an input is refused or loose. The code is stable, such as `shared-cell`. */
export interface Cause {
  readonly code: string;
  readonly text: Wording;
}

/** One number of an input format. */
export interface Field {
  readonly kind: "field";
  /** Names the field in error codes: `speed` gives `speed-too-large`. Its key, by default. */
  readonly id: string;
  /** Its letter in the statement. */
  readonly symbol: string;
  /** Without the letter: "the speed". */
  readonly name: Text;
  /** A `count` is the length of the list with the same key. */
  readonly role?: "size" | "count" | "row" | "column";
  /** Outside this the input is loose: it gets its answer, with a note. */
  readonly official: Range;
  /** Outside this the input means nothing. By default, only what is negative and not official. */
  readonly possible?: Range;
  /** Above this the input is refused as too large. */
  readonly limit?: number;
  /** An even value means nothing. */
  readonly isOdd?: boolean;
  /** The only values that mean something, where they are no range. */
  readonly only?: readonly number[];
  /** It is written as one of these letters. The input holds the letter's place, from 0. */
  readonly letters?: string;
  /** For a direction: one arrow for each value, from the least. */
  readonly arrows?: string;
  /** In place of the plain message for a value that is not `possible`. */
  readonly refusal?: (value: number, scope: Scope) => Cause;
}

export type Fields = Readonly<Record<string, Field>>;

interface Clickable {
  /** For a picture with a layout of its own: the row and column, from 0, that a cell of it shows. */
  readonly numberAt?: (cell: Cell, scope: Scope) => readonly [number, number] | undefined;
}

/** A board, a row a line. The input holds its rows, unless it is packed. */
export interface GridPart extends Clickable {
  readonly kind: "grid";
  readonly rows: Bound;
  readonly columns: Bound;
  readonly cell: Field;
  /** Its digits or letters are written without spaces. */
  readonly isJoined?: boolean;
  /** One row, where "row 2 of the board" would mislead: "gear". */
  readonly rowNoun?: Wording;
  /** Where the centre cell has a rule of its own. */
  readonly centre?: Field;
  readonly packing?: {
    pack(rows: readonly (readonly number[])[]): unknown;
    unpack(packed: unknown, side: number): number[][];
  };
}

/** Things, a line each. The input holds an object for each, with the keys of `fields`. */
export interface ListPart extends Clickable {
  /** An `item` is one thing alone. */
  readonly kind: "list" | "item";
  /** One of them: "spell". */
  readonly noun: Text;
  /** So many of them, where "2 spells" and "마법 2개" are not the pattern. */
  readonly counted?: (count: number) => Text;
  readonly fields: Fields;
  /** By default, the count with the same key. */
  readonly length: Bound;
  /** All stand on one line. */
  readonly isOneLine?: boolean;
  /** The input holds the number of its one field, and no object. */
  readonly isBare?: boolean;
  /** Groups of keys in which no two things agree: `[["row", "column"], ["size"]]`. */
  readonly distinct?: readonly (readonly string[])[];
  /** The key whose value grows from each thing to the next. */
  readonly increasing?: string;
  /** Only for speed: a literal is built several times as fast as an object from its keys. */
  readonly make?: (values: readonly number[]) => object;
}

export type Part = GridPart | ListPart;

/** A row of a part, counted from 0, or the line of a single number. Without a key, the first line. */
export interface Spot {
  readonly part?: string;
  readonly index?: number;
}

export interface Breach extends Cause, Spot {}

/** What a format says beyond its lines. */
export interface SchemaOptions<Input = unknown> {
  /** The key of the number or list that counts the steps. With it, an input can be cut short. */
  readonly steps?: string;
  /** The official constraints that are no range. It is asked only about possible numbers. */
  constraints?(input: Input, lineOf: (spot: Spot) => number): Iterable<Breach>;
  /** Those constraints in words, for the statement. */
  readonly promises?: readonly Wording[];
  /**
   * Makes an input legal, changing little. Its numbers are in range, but it breaks `constraints` or
   * `distinct`. Random inputs, shrinking and the suite go through it, and the editor gets a button.
   */
  repair?(input: Input, random: Random): Input;
  /** Why an input has no answer, or is too large, though each of its numbers is allowed. */
  refusal?(input: Input): Breach | undefined;
}

export interface Schema<Input = unknown> extends SchemaOptions<Input> {
  /** The numbers that stand alone, by the input's keys. Under a list's key stands its length. */
  readonly header: Fields;
  readonly parts: Readonly<Record<string, Part>>;
  /** The order of the text: the keys of a line of numbers, or the key of a part. */
  readonly layout: readonly (readonly string[] | string)[];
}

export type InputOf<Format> = Format extends Schema<infer Input> ? Input : never;

/** "the speed s" */
export const fullName = ({ name, symbol }: Field): Text => ({
  en: `${name.en} ${symbol}`,
  ko: `${name.ko} ${symbol}`,
});

export const fieldsOf = (part: Part): Field[] =>
  part.kind === "grid"
    ? [part.cell, ...(part.centre ? [part.centre] : [])]
    : Object.values(part.fields);

export const allFields = ({ header, parts }: Schema): Field[] => [
  ...Object.values(header),
  ...Object.values(parts).flatMap(fieldsOf),
];

export const possibleRange = ({ possible, official: [least] }: Field): Range =>
  possible ?? [typeof least === "number" && least < 0 ? -1e9 : 0, Infinity];

/** A quantity, which can be smaller or larger. The others name something: a place, a direction. */
export const isAmount = ({ role, arrows, only, letters }: Field): boolean =>
  role !== "row" && role !== "column" && !arrows && !only && !letters;
