/** The forms of expressions and statements that edits look for, in any of the five grammars. */
import { above, isField, isRoutine, oneOf } from "../nodes.ts";
import type { Node } from "../tree.ts";

export const isNumber = oneOf("integer number number_literal decimal_integer_literal");
export const isSubscript = oneOf("subscript subscript_expression array_access");
export const isMember = oneOf("attribute field_expression field_access member_expression");
export const isCall = oneOf("call call_expression method_invocation");
export const isBinary = oneOf(
  "binary_operator boolean_operator comparison_operator binary_expression",
);
export const isUnary = oneOf("unary_operator not_operator unary_expression");
export const isArguments = oneOf("argument_list arguments");
export const isList = oneOf(
  "list tuple expression_list pattern_list array array_pattern initializer_list array_initializer",
);
export const isAssignment = oneOf(`assignment assignment_expression augmented_assignment
  augmented_assignment_expression`);
export const isIf = oneOf("if_statement elif_clause");
const isParenthesised = oneOf("parenthesized_expression condition_clause");

/** Without comments. */
export const partsOf = (node: Node): Node[] => node.namedChildren.filter((part) => !part.isExtra);

export const operatorOf = (node: Node): string =>
  (node.childForFieldName("operator") ?? node.childForFieldName("operators") ?? node.children[1])
    ?.type ?? "";

export const isLogical = (node: Node | null): boolean =>
  isBinary(node) && /^(and|or|&&|\|\|)$/.test(operatorOf(node!));

export const isComparison = (node: Node | null): boolean =>
  node?.type === "comparison_operator" ||
  (isBinary(node) && /^([<>]|[<>=!]==?)$/.test(operatorOf(node!)));

export const isArithmetic = (node: Node | null): boolean =>
  isBinary(node) && /^([-+%]|\*\*?|\/\/?)$/.test(operatorOf(node!));

export const bare = (node: Node): Node =>
  isParenthesised(node) && partsOf(node).length === 1 ? bare(partsOf(node)[0]!) : node;

/** `i` in `a[i]`. */
export function indexOf(subscript: Node): Node {
  const index = partsOf(subscript).at(-1)!;
  return index.type === "subscript_argument_list" ? (index.firstNamedChild ?? index) : index;
}

/** Whether it is `a` or `a[i]` in `a[i].b`. */
export const isOwner = (node: Node): boolean =>
  ((isSubscript(node.parent) || isMember(node.parent)) && node.parent!.firstNamedChild === node) ||
  isField(node, "object");

/** Whether a value is stored in it. */
export function isTarget(node: Node): boolean {
  const parent = node.parent!;
  if (parent.type.includes("pattern") || parent.type === "update_expression") return true;
  if (isAssignment(parent) || parent.type.startsWith("for_")) return isField(node, "left");
  return (
    parent.type === "pointer_expression" ||
    (operatorOf(parent) === ">>" && parent.text.includes("cin"))
  );
}

/** It is the value of a constant, which may be the length of an array. */
export function isOfConstant(node: Node): boolean {
  if (isField(node, "default_value")) return /^[^=]*\bconst(expr)?\b/.test(node.parent!.text);
  const declarator = above(node, ({ type }) => type === "init_declarator");
  return (
    declarator?.children[0]!.type === "identifier" &&
    !above(node, isRoutine) &&
    /^[^=]*\bconst(expr)?\b[^=<]*=/.test(declarator.parent!.text)
  );
}

/** It is in the length of a C array, where each edit takes a compile of its own. */
export const isFixedLength = (node: Node): boolean =>
  isOfConstant(node) || above(node, ({ type }) => type === "array_declarator") !== null;

/** The test of a branch, loop or conditional expression. */
export function conditionOf(node: Node): Node | null {
  const python = { conditional_expression: 1, if_clause: 0 }[node.type];
  const test =
    node.childForFieldName("condition") ?? (python === undefined ? null : partsOf(node)[python]);
  return test && !node.type.startsWith("switch") && test.type !== "empty_statement"
    ? bare(test)
    : null;
}

/** Its text, fit to stand beside any operator. */
export const operand = (node: Node): string =>
  isBinary(node) || /^(conditional|ternary|not_|assignment)/.test(node.type)
    ? `(${node.text})`
    : node.text;

/** The node and all below it, in the order of the source. */
export const within = (node: Node): Node[] => [node, ...partsOf(node).flatMap(within)];
