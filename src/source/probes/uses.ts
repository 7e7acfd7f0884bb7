/** What a statement does with a variable that it names. */
import { isField, oneOf } from "../nodes.ts";
import type { Node } from "../tree.ts";
import { isPattern } from "./scopes.ts";

const isPart = oneOf(`subscript subscript_expression array_access attribute field_expression
  field_access member_expression pointer_expression`);

const isAssignment = oneOf(`assignment assignment_expression augmented_assignment
  augmented_assignment_expression`);

const isCall = oneOf("call call_expression method_invocation");

const CHANGING_METHOD =
  /^(push|pop|emplace|append|add|put|set|insert|extend|remove|erase|delete|clear|resize|assign|swap|fill|sort|reverse|rotate|shift|unshift|splice|offer|poll|update|discard|merge|compute)/;

const CHANGING_FUNCTION =
  /(memset|memcpy|memmove|fill|fill_n|swap|sort|reverse|rotate|scanf|arraycopy|heappush|heappop|std::copy|^copy)$/;

/** `a` in `a[i].b`, and `b` in `this.b`. */
function isWhole(node: Node): boolean {
  const { parent } = node;
  if (!isPart(parent)) return false;
  return parent!.firstNamedChild === node || parent!.firstNamedChild!.type === "this";
}

const calledName = (call: Node): string =>
  (call.childForFieldName("name") ?? call.childForFieldName("function"))!.text;

/** `own` names the program's own functions, which are followed rather than guessed at. */
export function useOf(name: Node, own: readonly string[]): "reads" | "sets" | "changes" {
  let node = name;
  while (isWhole(node) || node.parent!.type === "parenthesized_expression") node = node.parent!;
  const inPart = node !== name;
  let parent = node.parent!;
  if (isCall(parent) && isField(node, "function", "object")) {
    if (CHANGING_METHOD.test(calledName(parent).split(/\.|->/).at(-1)!)) return "changes";
    // What a method gives can be a part of its object: `rows.get(r).add(x)`.
    return isWhole(parent) || isField(parent, "object") ? useOf(parent, own) : "reads";
  }
  while (isPattern(parent)) [node, parent] = [parent, parent.parent!];
  const operator = parent.childForFieldName("operator")?.text ?? "=";
  if (isAssignment(parent) && isField(node, "left")) {
    return operator === "=" && !inPart ? "sets" : "changes";
  }
  if (parent.type === "update_expression" || parent.type === "delete_statement") return "changes";
  if (operator === ">>" && isField(node, "right") && /^(std::)?cin\b/.test(parent.text)) {
    return inPart ? "changes" : "sets";
  }
  const call = parent.parent;
  const called = isCall(call) ? calledName(call!) : "";
  if (!CHANGING_FUNCTION.test(called)) return "reads";
  return own.includes(called) && !call!.childForFieldName("object") ? "reads" : "changes";
}
