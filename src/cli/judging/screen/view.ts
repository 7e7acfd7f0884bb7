/** Where a report is drawn, and how much room it has. */
import { sum } from "../../../core/lists.ts";
import { harmless, type Text } from "../../../core/text.ts";
import type { Catalogue } from "../../../kit/mistake.ts";
import type { Presentation } from "../../../kit/presentation.ts";
import type { Problem } from "../../../kit/problem.ts";
import type { Simulation } from "../../../kit/simulation.ts";
import type { Tables } from "../../../kit/tables.ts";
import type { Report } from "../../../report/report.ts";
import { table, widthOf, wrap } from "../../drawing/layout.ts";
import type { Screen } from "../../terminal.ts";

const SCREEN_COLUMNS = 80;
/** Of 40. The others are for a note on which problem it is, and the prompt. */
const SCREEN_ROWS = 38;

export interface Parts {
  readonly problem: Problem;
  readonly simulation: Simulation;
  readonly presentation: Presentation;
  readonly tables: Tables;
  readonly catalogue: Catalogue;
}

/** What the call asks of a report. */
export interface Manner {
  readonly isFull: boolean;
  readonly showsMend: boolean;
  /** The path that stands for a teacher's problem in commands. */
  readonly problemFile: string | null;
}

export interface View extends Screen, Manner {
  /** The rows that are left of the screen. */
  readonly room: number;
  /** Null with no problem, and until there is a counterexample. */
  readonly parts: Parts | null;
  /** The files of the inputs that `--save` has kept. */
  readonly saved: ReadonlyMap<string, string>;
}

export function viewOf(
  { columns, hasColour, say, paint }: Screen,
  { isFull, showsMend, problemFile }: Manner,
): View {
  const size = isFull
    ? { columns, room: Infinity }
    : { columns: Math.min(columns, SCREEN_COLUMNS), room: SCREEN_ROWS };
  return {
    ...size,
    hasColour,
    say,
    paint,
    isFull,
    showsMend,
    problemFile,
    parts: null,
    saved: new Map(),
  };
}

export async function loadParts(problem: Problem): Promise<Parts> {
  const [simulation, presentation, tables, catalogue] = await Promise.all([
    problem.simulation(),
    problem.presentation(),
    problem.tables(),
    problem.mistakes(),
  ]);
  return { problem, simulation, presentation, tables, catalogue };
}

/** A terminal breaks a line that is too long, such as one with a long path. */
export const rowsOf = (lines: readonly string[]): number =>
  sum(lines, (line) => Math.max(1, Math.ceil(widthOf(line) / SCREEN_COLUMNS)));

/** Rows that stand or fall together. One with no rank always stands. */
export type Block = readonly [lines: readonly string[], rank?: number];

/** The blocks that there is room for, in their order. The lowest ranks are served first. */
export function fit(blocks: readonly Block[], room: number): string[] {
  const byRank = blocks.toSorted(([, one = -Infinity], [, other = -Infinity]) => one - other || 0);
  const kept = byRank.filter(([lines, rank]) => {
    if (rank !== undefined && rowsOf(lines) > room) return false;
    room -= rowsOf(lines);
    return true;
  });
  return blocks.filter((block) => kept.includes(block)).flatMap(([lines]) => lines);
}

export function labelled(entries: readonly (readonly [Text, string])[], screen: Screen): string[] {
  const rows = entries.map(([label, value]) => [screen.paint("bold", screen.say(label)), value]);
  return table(rows, screen.columns, "");
}

/** With a blank line before each that holds anything. */
export const spaced = (...blocks: readonly (readonly string[])[]): string[] =>
  blocks.flatMap((block) => (block.length > 0 ? ["", ...block] : []));

/** A path or a student's name, on one line. */
export const nameOf = (name: string): string => harmless(name).replace(/[\n\t]/g, " ");

/** `file:line: message`, which editors read as a compiler's. */
export function drawPlace(
  view: View,
  { source }: Report,
  line: number | null,
  what: string,
): string[] {
  const lines = wrap(`${line ? `${nameOf(source)}:${line}:` : "-"} ${what}`, view.columns - 2);
  return lines.map((each, at) => (at === 0 ? each : `  ${each}`));
}
