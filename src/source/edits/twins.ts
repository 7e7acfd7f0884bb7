/** A slip is copied with its line, so the same change to lines of one shape counts as one edit. */
import { groups } from "../../core/lists.ts";
import type { Draft } from "./edit.ts";

const MOST_TWINS = 4;

const textOf = (code: string): string => code.replace(/(#|\/\/ ).*|\s/g, "");
const shapeOf = (code: string): string => textOf(code).replace(/\w+/g, "x").replace(/[-+]/g, "+");

const joined = ([first, ...others]: readonly Draft[]): Draft => ({
  ...first!,
  also: others.map(({ line }) => line),
  cost: first!.cost + 0.5,
  changes: [first!, ...others].flatMap(({ changes }) => changes),
});

export function* twinsOf(drafts: readonly Draft[], text: string): Generator<Draft> {
  const lines = text.split("\n");
  const lineOf = ({ line }: Draft): string => lines[line - 1]!;
  function keyOf(draft: Draft): string {
    const { start, end, text: added } = draft.changes[0]!;
    const old = text.slice(start, end);
    const isWrapped = old.length > 0 && added.includes(old) && !/^\d+$/.test(old);
    const change =
      draft.kind === "drop" || draft.kind === "force"
        ? added
        : isWrapped
          ? added.replace(old, "…")
          : `${old}→${added}`;
    const before = text.slice(text.lastIndexOf("\n", start - 1) + 1, start);
    return [draft.kind, change, shapeOf(before), shapeOf(lineOf(draft))].join("\n");
  }

  const single = drafts.filter(
    ({ changes, adds, kind }) =>
      changes.length === 1 && !adds && kind !== "guard" && kind !== "test",
  );
  for (const alike of groups(single, keyOf)) {
    alike.sort((one, other) => one.line - other.line);
    // Lines such as the head of a loop have one shape everywhere, and are copies only word for word.
    const isPlain = /^\s*(for\b|\w+ *= *\w+;?\s*$)/.test(lineOf(alike[0]!));
    const sets = [...(isPlain ? [] : [alike]), ...groups(alike, (each) => textOf(lineOf(each)))];
    for (const set of sets) if (set.length > 1 && set.length <= MOST_TWINS) yield joined(set);
    for (const [index, draft] of alike.entries())
      if (alike[index + 1]?.line === draft.line + 1) yield joined([draft, alike[index + 1]!]);
  }
}
