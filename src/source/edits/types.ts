/** Guesses at types, good enough to leave out most edits that would not compile or would crash. */
import { above, isDeclaration, isField, oneOf } from "../nodes.ts";
import type { Declared, Scopes } from "../probes/scopes.ts";
import type { Node } from "../tree.ts";
import {
  bare,
  isArithmetic,
  isBinary,
  isCall,
  isMember,
  isNumber,
  isSubscript,
  isUnary,
  partsOf,
} from "./shapes.ts";

/** As declared, with a `[]` for each dimension: `int[][]`, `vector<P>[]`. Empty if unknown. */
export type Type = string;

const NUMERIC = /^(unsigned)?(int|short|long|longlong|ll|char|size_t|double|float|Integer|Long)$/;
const COUNTING = /(\b(len|abs|min|max|sum|int|size|floor|floorMod|count|nextInt|parseInt))$/;
const isListValue = oneOf(`list list_comprehension dictionary set array object new_expression`);

export const isNumeric = (type: Type): boolean => NUMERIC.test(type);
export const isTruth = (type: Type): boolean => type === "bool" || type === "boolean";

/** The type of its items. */
export function itemOf(type: Type): Type {
  return type.endsWith("[]")
    ? type.slice(0, -2)
    : (/^(?!pair|tuple)\w+<(.*)>$/.exec(type)?.[1] ?? "");
}

export const depthOf = (type: Type): number => (itemOf(type) ? 1 + depthOf(itemOf(type)) : 0);

/** What the variable is given where it is declared. */
export function firstValueOf({ declaration }: Declared): Node | null {
  let node = declaration;
  while (node.parent!.type === "array_declarator") node = node.parent!;
  const parent = node.parent!;
  if (parent.type === "assignment") return parent.childForFieldName("right");
  return parent.type.endsWith("_declarator") ? parent.childForFieldName("value") : null;
}

function declaredType({ declaration }: Declared): Type {
  const holder = above(declaration, (node) => node.childForFieldName("type") !== null);
  if (!holder) return "";
  let dimensions =
    declaration.nextNamedSibling?.type === "dimensions" ? declaration.nextNamedSibling.text : "";
  for (let node = declaration.parent!; node !== holder; node = node.parent!)
    if (/^(array|pointer)_declarator$/.test(node.type)) dimensions += "[]";
  return (holder.childForFieldName("type")!.text + dimensions).replace(/\s|std::/g, "");
}

/** How many levels of a list this use of a name shows it to have. */
function depthShownBy(use: Node): number {
  let [node, depth] = [use, 0];
  while (isSubscript(node.parent) && node.parent!.firstNamedChild === node)
    [node, depth] = [node.parent!, depth + 1];
  const parent = node.parent!;
  const isIterated = parent.type.startsWith("for_") && isField(node, "right");
  const isMeasured = /^(len|sum|sorted)\($/.test(
    parent.parent?.text.slice(0, node.startIndex - parent.parent.startIndex) ?? "",
  );
  return depth + Number(isMember(parent) || isIterated || isMeasured);
}

/** Without declarations, a variable is a number unless its uses or first value show more. */
function typeByUse(variable: Declared, uses: readonly Node[]): Type {
  const value = firstValueOf(variable);
  if (value?.type === "true" || value?.type === "false") return "bool";
  const isList =
    isListValue(value) || /^(\[|(deque|list|set|dict|Array)\b)/.test(value?.text ?? "");
  const opened = /^\[*/.exec(value?.text ?? "")![0].length;
  const item = /\b(False|false)\b/.test(value?.text ?? "") ? "bool" : "int";
  return item + "[]".repeat(Math.max(Number(isList), opened, ...uses.map(depthShownBy)));
}

export interface Types {
  ofVariable(variable: Declared): Type;
  of(expression: Node): Type;
}

export function guessTypes(
  scopes: Scopes,
  isTyped: boolean,
  usesOf: (variable: Declared) => readonly Node[],
): Types {
  const known = new Map<Declared, Type>();
  function ofVariable(variable: Declared): Type {
    if (!known.has(variable)) {
      const type = isTyped ? declaredType(variable) : typeByUse(variable, usesOf(variable));
      known.set(variable, type);
      const value = firstValueOf(variable);
      const isUnpacked = variable.declaration.parent!.type === "structured_binding_declarator";
      if (/^(auto|var)$/.test(type))
        known.set(variable, isUnpacked ? "int" : value ? of(value) : "");
    }
    return known.get(variable)!;
  }

  function of(expression: Node): Type {
    const node = bare(expression);
    const [first, last] = [partsOf(node)[0], partsOf(node).at(-1)];
    if (isNumber(node)) return "int";
    if (isArithmetic(node)) return isNumeric(of(first!)) && isNumeric(of(last!)) ? "int" : "";
    if (isBinary(node)) return /<<|>>/.test(node.text) ? "" : "bool";
    if (isUnary(node)) return node.text.startsWith("-") ? "int" : "bool";
    if (isSubscript(node)) return last!.type === "slice" ? of(first!) : itemOf(of(first!));
    if (isCall(node)) {
      const called = (node.childForFieldName("name") ?? node.childForFieldName("function"))!.text;
      const owner = node.childForFieldName("object");
      return COUNTING.test(called) ? "int" : owner && called === "get" ? itemOf(of(owner)) : "";
    }
    if (isMember(node)) {
      if (!isTyped || /^(first|second|length)$/.test(last!.text)) return "int";
      const field = scopes.variables.find(
        ({ name, declaration }) =>
          name === last!.text && above(declaration, isDeclaration)?.type === "field_declaration",
      );
      return field ? ofVariable(field) : "";
    }
    if (node.type !== "identifier") return "";
    const variable = scopes.resolve(node);
    // A macro is the usual name that no declaration explains.
    return variable ? ofVariable(variable) : /^[A-Z_]+$/.test(node.text) ? "int" : "";
  }
  return { ofVariable, of };
}
