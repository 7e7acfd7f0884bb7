import type { Node } from "../tree.ts";

/** Calls, slices and assignments, which cannot be worked out again after a crash. */
const UNREPEATABLE = /(?<!\blen)\(.*\)\s*[[.]|\w(?<!\blen)\(|[:=]|\+\+|--/;

/** For each line, the source of the array and of the index in each of its subscripts, inner first. */
export function accessesByLine(root: Node, type: string): Record<number, [string, string][]> {
  const accesses: Record<number, [string, string][]> = {};
  for (const node of root.descendantsOfType(type).sort((a, b) => a.endIndex - b.endIndex)) {
    if (UNREPEATABLE.test(node.text)) continue;
    (accesses[node.firstLine] ??= []).push([
      node.firstNamedChild!.text,
      node.namedChildren.at(-1)!.text,
    ]);
  }
  return accesses;
}
