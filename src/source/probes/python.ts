import type { Node } from "../tree.ts";
import { accessesByLine } from "./accesses.ts";
import type { Dialect, Insertion } from "./dialect.ts";
import type { Outlined } from "./outline.ts";
import runtime from "./python-runtime.py?raw";

/** A probe needs a line of its own before a loop or branch. This ends such a line. */
const ADDED = " #shark\n";

function insertions(root: Node, { places }: Outlined): Insertion[] {
  const source = "\n".repeat(root.startIndex) + root.text;
  const indentOf = ({ startIndex }: Node): string | undefined =>
    /^\s*$/.exec(source.slice(source.lastIndexOf("\n", startIndex) + 1, startIndex))?.[0];
  const statements = (block: Node): Node[] => block.namedChildren.filter((node) => !node.isExtra);
  const first = statements(root).find(
    ({ type, children }) => type !== "future_import_statement" && children[0]?.type !== "string",
  );
  const start = { at: first?.startIndex ?? 0, text: `from shark_probe import _shark${ADDED}` };
  const calls = places.map(({ site, node, isEnd }): Insertion => {
    const call = `_shark(${site})`;
    const indent = indentOf(isEnd ? statements(node)[0]! : node);
    if (!isEnd) {
      return {
        at: node.startIndex,
        text: indent === undefined ? `${call}; ` : call + ADDED + indent,
      };
    }
    const last = node.children.findLast(({ isExtra }) => !isExtra)!;
    const inline = last.type === ";" ? call : `; ${call}`;
    return {
      at: last.endIndex,
      text: indent === undefined ? inline : `\n${indent}${call} #shark-end\n`,
    };
  });
  // A warm interpreter has frames of its own beneath the program's.
  const limits = root
    .descendantsOfType("call")
    .filter(({ children }) => children[0]!.text.endsWith("setrecursionlimit"))
    .map(({ children }) => ({ at: children.at(-1)!.startIndex + 1, text: "_shark.depth + " }));
  return [start, ...calls, ...limits];
}

/** The line of the learner's file that each line of the copy comes from, from index 1. */
function originalLines(text: string): number[] {
  const origins = [0];
  let line = 1;
  for (const each of text.split("\n")) {
    // The probe at the end of a body breaks a line in two.
    if (/^\s*_shark\(\d+\) #shark-end$/.test(each)) line--;
    origins.push(line);
    if (!/ #shark(-end)?$/.test(each)) line++;
  }
  return origins;
}

export const python: Dialect = {
  insertions,
  finish(text, root, { outline, variables }) {
    const facts = {
      sees: outline.sites.map(({ sees }) => sees),
      variables: variables.map(({ name, global }) => [name, global]),
      lines: originalLines(text),
      accesses: accessesByLine(root, "subscript"),
    };
    const head = `FACTS = ${JSON.stringify(JSON.stringify(facts))}\n`;
    return { text, files: { "shark_probe.py": head + runtime } };
  },
};
