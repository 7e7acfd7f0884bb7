/** Java refuses a statement that cannot be reached, and a local that may have no value yet. */
import type { Insertion } from "../dialect.ts";
import { above, isBlock, isJump, isLoop, isRoutine, oneOf } from "../../nodes.ts";
import type { Node } from "../../tree.ts";
import type { Declared } from "../scopes.ts";

const isSimple = oneOf(`expression_statement local_variable_declaration enhanced_for_statement
  assert_statement explicit_constructor_invocation`);

const takesBreak = (node: Node): boolean => isLoop(node) || node.type === "switch_expression";
const statementsOf = (node: Node): Node[] => node.namedChildren.filter(({ isExtra }) => !isExtra);

/** A `break` inside a `try` can be overruled by its `finally`, but no learner writes that. */
const isBrokenOutOf = (statement: Node): boolean =>
  statement
    .descendantsOfType("break_statement")
    .some((jump) => jump.namedChildren.length === 0 && above(jump, takesBreak) === statement);

/** True only where the compiler is sure to agree that what follows the statement can be reached. */
export function canComplete(node: Node | null | undefined): boolean {
  if (!node || isSimple(node)) return true;
  if (isJump(node)) return false;
  const part = (field: string): Node | null => node.childForFieldName(field);
  if (isBlock(node) || node.type === "switch_block_statement_group") {
    const last = statementsOf(node).at(-1);
    return last?.type === "switch_label" || canComplete(last);
  }
  if (isLoop(node)) {
    // Constants are written in capitals, and `while (1 < 2)` is as endless as `while (true)`.
    const mayEnd = /\b(?!true\b)[a-z]|\+\+|--/.test(part("condition")?.text ?? "");
    const isTested = node.type !== "do_statement" || canComplete(part("body"));
    return (mayEnd && isTested) || isBrokenOutOf(node);
  }
  switch (node.type) {
    case "if_statement":
      return canComplete(part("consequence")) || canComplete(part("alternative"));
    case "labeled_statement":
      return canComplete(node.namedChildren.at(-1));
    case "try_statement":
    case "try_with_resources_statement":
      return node.children.at(-1)!.type !== "finally_clause" && canComplete(part("body"));
    case "switch_expression": {
      const last = statementsOf(part("body")!).at(-1);
      const isRule = last?.type === "switch_rule";
      return isBrokenOutOf(node) || canComplete(isRule ? last.namedChildren.at(-1) : last);
    }
    default:
      return false;
  }
}

const lacksValue = ({ declaration: { parent } }: Declared): boolean =>
  parent!.parent!.type === "local_variable_declaration" && !parent!.childForFieldName("value");

/** A second assignment is an error for a final local, or one that a lambda or inner class uses. */
function mustStayUnset({ name, declaration, scope, routine }: Declared): boolean {
  if (/\bfinal\b/.test(declaration.parent!.parent!.children[0]!.text)) return true;
  return scope
    .descendantsOfType("identifier")
    .some((use) => use.text === name && above(use, isRoutine) !== routine);
}

/** A first value for each local that is declared without one. */
export const firstValues = (variables: readonly Declared[]): Insertion[] =>
  variables
    .filter((variable) => lacksValue(variable) && !mustStayUnset(variable))
    .map(({ declaration }) => {
      const declarator = declaration.parent!;
      const isArray = declarator.childForFieldName("dimensions") !== null;
      const type = isArray ? "" : declarator.parent!.childForFieldName("type")!.type;
      const isNumber = type === "integral_type" || type === "floating_point_type";
      const text = isNumber ? "=0" : type === "boolean_type" ? "=false" : "=null";
      return { at: declarator.endIndex, text };
    });

export function hasValue(variable: Declared, at: Node): boolean {
  if (lacksValue(variable) && mustStayUnset(variable)) return false;
  // A later case can be entered without passing the declaration.
  const group = variable.declaration.parent!.parent!.parent!;
  return group.type !== "switch_block_statement_group" || at.endIndex <= group.endIndex;
}
