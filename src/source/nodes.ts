/** The kinds of syntax nodes. The five grammars name them alike enough to share these lists. */
import type { Node } from "./tree.ts";

export const oneOf = (types: string): ((node: Node | null) => boolean) => {
  const set = new Set(types.split(/\s+/));
  return (node) => node !== null && set.has(node.type);
};

export const isRoutine = oneOf(`function_definition lambda lambda_expression method_declaration
  constructor_declaration function_declaration function_expression arrow_function
  method_definition generator_function_declaration`);

export const isBlock = oneOf("compound_statement block statement_block constructor_body");

/** Holds statements in a row, so that one more needs no braces. */
export const isSequence = oneOf(`compound_statement block statement_block constructor_body module
  program case_statement switch_block_statement_group switch_case switch_default preproc_if
  preproc_ifdef preproc_else`);

export const isClassBody = oneOf("class_body field_declaration_list");

export const isLoop = oneOf(`for_statement while_statement do_statement for_range_loop
  enhanced_for_statement for_in_statement`);

export const isBranch = oneOf(`if_statement elif_clause switch_statement switch_expression
  match_statement try_statement try_with_resources_statement with_statement labeled_statement`);

export const isJump = oneOf(`break_statement continue_statement return_statement throw_statement
  raise_statement goto_statement`);

export const isDeclaration = oneOf(`declaration field_declaration local_variable_declaration
  lexical_declaration variable_declaration`);

/** Whether the node is one of these fields of its parent. */
export const isField = ({ field }: Node, ...fields: string[]): boolean => fields.includes(field!);

/** The nearest node above that passes. */
export function above(node: Node, passes: (node: Node) => boolean): Node | null {
  let found = node.parent;
  while (found && !passes(found)) found = found.parent;
  return found;
}
