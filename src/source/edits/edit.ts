import type { Change } from "../../core/trials.ts";
import type { Node } from "../tree.ts";

/** How seldom each kind of edit is the mend that a person would write. */
const COSTS = {
  operator: 1,
  constant: 1.5,
  name: 1.5,
  word: 1.5,
  size: 1.5,
  copy: 1.5,
  rename: 1.5,
  loop: 2,
  branch: 2,
  swap: 2,
  reset: 2,
  remainder: 2,
  offset: 2.5,
  operand: 2.5,
  drop: 2.5,
  move: 2.5,
  jump: 2.5,
  test: 3,
  guard: 3,
  insert: 3,
  force: 4,
} as const;

export type EditKind = keyof typeof COSTS;

/** One small change to a source, such as a person might make. */
export interface Draft {
  readonly kind: EditKind;
  /** The line that it blames. */
  readonly line: number;
  /** Other lines that it changes. */
  readonly also?: readonly number[];
  /** It adds a statement on this side of its line, and leaves the line as it is. */
  readonly adds?: "before" | "after";
  /** The lower, the likelier. */
  readonly cost: number;
  readonly changes: readonly Change[];
}

export interface Edit extends Draft {
  /** The first line of the statement that it blames. Null outside any statement. */
  readonly head: number | null;
  /** A run in which this line does not run stays as it is. */
  readonly needs: number | null;
}

export const linesOf = ({ line, also = [] }: Draft): number[] => [line, ...also];

export const editOf = (kind: EditKind, line: number, changes: Change[], extraCost = 0): Draft => ({
  kind,
  line,
  cost: COSTS[kind] + extraCost,
  changes,
});

export const changeOf = (node: Node, text: string): Change => ({
  start: node.startIndex,
  end: node.endIndex,
  text,
});

export const replacing = (kind: EditKind, node: Node, text: string, extraCost = 0): Draft =>
  editOf(kind, node.firstLine, [changeOf(node, text)], extraCost);

export const swapping = (one: Node, other: Node, extraCost = 0): Draft =>
  editOf("swap", one.firstLine, [changeOf(one, other.text), changeOf(other, one.text)], extraCost);
