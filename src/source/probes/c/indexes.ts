/** Turns `a[i]` into `a[check(i, length of a)]`, so that a crash can tell its index. */
import type { Insertion } from "../dialect.ts";
import { above, isDeclaration, isField, isRoutine, oneOf } from "../../nodes.ts";
import type { Node } from "../../tree.ts";
import type { Declared } from "../scopes.ts";
import { hasWord, rankOf, typeOf } from "./declarations.ts";

const isPlace = oneOf("identifier field_expression subscript_expression");
const hasEffect = ["call_expression", "update_expression", "assignment_expression", "comment"];
const isConstant = oneOf("array_declarator template_argument_list sizeof_expression ERROR");
const isNoIndex = oneOf("initializer_list comma_expression");

/** `fill(a[0], a[N], 0)` and `&a[N][0]` name the end of an array without touching it. */
function marksPlace(access: Node): boolean {
  let whole = access;
  while (whole.parent!.type === "subscript_expression" && isField(whole, "argument"))
    whole = whole.parent!;
  const called = above(whole, ({ type }) => type === "call_expression")?.children[0]!.text ?? "";
  if (whole.previousSibling?.type === "&" && whole.parent!.type === "pointer_expression")
    return !called.includes("scanf");
  return whole.parent!.type === "argument_list" && /fill|copy|sort|element|accum/.test(called);
}

function runsWithTheProgram(access: Node): boolean {
  const isFixed = (node: Node): boolean =>
    isConstant(node) ||
    ((isDeclaration(node) || isRoutine(node)) && hasWord(node, /^constexpr$/)) ||
    (isDeclaration(node) && hasWord(node, /^static$/));
  return above(access, isRoutine) !== null && above(access, isFixed) === null;
}

/** The array and the index of `a[i]` or `a.at(i)`. */
function partsOf(node: Node): [array: Node | null, index: Node | null] {
  const callee = node.childForFieldName("function");
  if (
    callee &&
    (callee.childForFieldName("field")?.text !== "at" || callee.children[1]?.text !== ".")
  )
    return [null, null];
  const list = node.childForFieldName("indices") ?? node.childForFieldName("arguments");
  const index =
    list?.namedChildren.length === 1 ? list.firstNamedChild : node.childForFieldName("index");
  return [(callee ?? node).childForFieldName("argument"), index];
}

/** Whether the declaration shows it to be a plain array, whose length may be no constant. */
function isDeclaredArray(array: Node, variables: readonly Declared[]): boolean {
  let [name, depth] = [array, 0];
  for (; name.type === "subscript_expression"; depth++) name = name.childForFieldName("argument")!;
  const variable = variables.findLast(
    ({ name: text, declaration, scope }) =>
      text === name.text &&
      declaration.startIndex < name.startIndex &&
      name.endIndex <= scope.endIndex,
  );
  return variable !== undefined && rankOf(typeOf(variable.declaration)) > depth;
}

export function checkedIndexes(
  root: Node,
  variables: readonly Declared[],
  isCpp: boolean,
): Insertion[] {
  return root.descendantsOfType(["subscript_expression", "call_expression"]).flatMap((access) => {
    const [array, index] = partsOf(access);
    if (!array || !index || !isPlace(array) || isNoIndex(index)) return [];
    // The array is named a second time.
    if (array.descendantsOfType(hasEffect).length > 0 || /[\n"'\\]/.test(array.text)) return [];
    if (access.hasError || marksPlace(access) || !runsWithTheProgram(access)) return [];
    const isPlain = !isCpp || isDeclaredArray(array, variables);
    const length = `${isPlain ? "PROBE_LENGTH" : "probe_cpp::probe_size"}(${array.text})`;
    const rest = `,${length},${index.firstLine},"${array.text.replaceAll("\t", " ")}")`;
    return [
      { at: index.startIndex, text: isPlain ? "probe_index(" : "probe_cpp::probe_checked(" },
      { at: index.endIndex, text: rest },
    ];
  });
}
