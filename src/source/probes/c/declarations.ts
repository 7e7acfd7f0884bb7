/** Reads the declarations of C and C++, as far as a probe must know a variable's type. */
import { oneOf } from "../../nodes.ts";
import type { Node } from "../../tree.ts";

export type Layer = "array" | "pointer" | "function" | "reference";

export interface DeclaredType {
  /** From the outside in: `int *a[5]` is an array of pointers. */
  readonly layers: readonly Layer[];
  /** The declaration, parameter, field or typedef. */
  readonly holder: Node;
}

export const isRecord = oneOf("struct_specifier class_specifier");

export function typeOf(name: Node): DeclaredType {
  const layers: Layer[] = [];
  let holder = name.parent!;
  for (; holder.type.endsWith("_declarator"); holder = holder.parent!) {
    const layer = /^(array|pointer|function|reference)_/.exec(holder.type)?.[1];
    if (layer) layers.push(layer as Layer);
  }
  if (layers[0] === "array" && holder.type.endsWith("parameter_declaration")) layers[0] = "pointer";
  return { layers, holder };
}

/** How many dimensions the declaration itself gives an array. */
export function rankOf({ layers }: DeclaredType): number {
  const other = layers.findIndex((layer) => layer !== "array");
  return other < 0 ? layers.length : other;
}

export const hasWord = (holder: Node, word: RegExp): boolean =>
  holder.children.some((child) => child.children.length <= 1 && word.test(child.text));

/** The names that a declaration, field or typedef introduces. */
export function namesIn(holder: Node): Node[] {
  return holder.childrenForFieldName("declarator").map((declarator) => {
    let node = declarator;
    while (node.type.endsWith("_declarator") && node.namedChildren.length > 0)
      node = node.childForFieldName("declarator") ?? node.firstNamedChild!;
    return node;
  });
}

/** The data that each object of a struct or class holds, in order. */
export function fieldsOf(body: Node): Node[] {
  return body.namedChildren
    .filter((node) => node.type === "field_declaration" && !hasWord(node, /^(static|friend)$/))
    .flatMap(namesIn)
    .filter((name) => name.type === "field_identifier" && name.text !== "")
    .filter((name) => !typeOf(name).layers.includes("function"));
}
