import type { Copy } from "../../core/run.ts";
import { applyChanges } from "../../core/trials.ts";
import { isBlock, isSequence } from "../nodes.ts";
import type { Node } from "../tree.ts";
import type { Outlined, Place, Restrictions } from "./outline.ts";

/** Text to put in at an index of the learner's source. Those at one index keep their order. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
}

/** How one language is probed. */
export interface Dialect extends Restrictions {
  /** The probes' calls, and whatever else the copy needs among the learner's text. */
  insertions(root: Node, outlined: Outlined): Insertion[];
  /** Adds the probes' runtime to the text with its insertions. */
  finish(text: string, root: Node, outlined: Outlined): Copy;
}

/** Puts a statement at each place, with braces round a body that has none. Lines stay as they are. */
export function bracedCalls(places: readonly Place[], call: (place: Place) => string): Insertion[] {
  // Where several insertions meet, what ends there comes first, the innermost before the others.
  const closing: (Insertion & { readonly order: number })[] = [];
  const opening: Insertion[] = [];
  const wrapped = new Set<Node>();
  for (const place of places) {
    const { node, isEnd } = place;
    if (!isBlock(node) && !isSequence(node.parent) && !wrapped.has(node)) {
      wrapped.add(node);
      opening.push({ at: node.startIndex, text: "{" });
      closing.push({ at: node.endIndex, text: "}", order: 2 * node.startIndex });
    }
    if (!isEnd) opening.push({ at: node.startIndex, text: call(place) });
    else {
      const at = node.endIndex - (isBlock(node) ? 1 : 0);
      closing.push({ at, text: call(place), order: 2 * node.startIndex + 1 });
    }
  }
  return [...closing.sort((a, b) => b.order - a.order), ...opening];
}

export const insertAll = (source: string, insertions: readonly Insertion[]): string =>
  applyChanges(
    source,
    insertions.map(({ at, text }) => ({ start: at, end: at, text })),
  );
