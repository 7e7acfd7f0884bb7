/** Edits that make room: a longer array, or a wider number. */
import { isDeclaration, isField } from "../nodes.ts";
import type { Node } from "../tree.ts";
import { type Draft, replacing } from "./edit.ts";
import { isBinary, isNumber, isOfConstant, operand, operatorOf, partsOf } from "./shapes.ts";
import type { Survey } from "./survey.ts";

/** A square of more than this would not fit in memory. */
const LARGEST_SQUARED = 1000;

function isLength(node: Node): boolean {
  const parent = node.parent!;
  if (parent.type === "array_declarator")
    return isField(node, "size") && !parent.parent!.type.startsWith("parameter");
  if (parent.type === "dimensions_expr") return true;
  if (isBinary(parent))
    return (
      operatorOf(parent) === "*" && partsOf(parent)[0]!.type === "list" && isField(node, "right")
    );
  return /^(new )?Array$/.test(
    parent.parent?.text.slice(0, parent.startIndex - parent.parent.startIndex) ?? "",
  );
}

export function* sizeEdits(survey: Survey): Generator<Draft> {
  const wide = survey.language === "java" ? "long" : "long long";
  for (const node of survey.nodes) {
    if (
      (node.type === "preproc_arg" || (isNumber(node) && isOfConstant(node))) &&
      /^\d+\s*$/.test(node.text)
    ) {
      const value = Number(node.text);
      for (const other of [value + 1, value - 1, value * 2])
        yield replacing("size", node, node.text.replace(/\d+/, String(other)), 0.5);
    }
    if (
      survey.spelling.isTyped &&
      isDeclaration(node.parent) &&
      isField(node, "type") &&
      /^(int|short|char|byte)$/.test(node.text)
    ) {
      // Only a sum or a product outgrows its type.
      const grows = survey.scopes.variables.some(
        ({ name, declaration }) =>
          declaration.startIndex > node.startIndex &&
          declaration.endIndex < node.parent!.endIndex &&
          new RegExp(`\\b${name.replaceAll("$", "\\$")}\\b(\\[.*\\])? *[+*]=`).test(survey.text),
      );
      if (grows && !node.parent!.parent!.type.startsWith("for"))
        yield replacing("size", node, node.text === "int" ? wide : "int", 1.5);
    }
    if (!isLength(node)) continue;
    const length = operand(node);
    const isOnly = !/\]\s*\[/.test(
      node.parent!.parent!.text.split(/[=,]/).find((part) => part.includes(`[${node.text}]`)) ?? "",
    );
    yield replacing("size", node, isNumber(node) ? String(Number(length) * 2) : `(${length} * 2)`);
    if (isOnly && !(Number(length) > LARGEST_SQUARED))
      yield replacing("size", node, `(${length} * ${length})`, 0.5);
    else if (isOnly) yield replacing("size", node, String(Number(length) * 100), 0.5);
  }
}
