/** Edits of a number: another constant, one more or less, or a remainder. */
import { above, isField, isRoutine } from "../nodes.ts";
import type { Node } from "../tree.ts";
import { type Draft, replacing } from "./edit.ts";
import {
  isArguments,
  isArithmetic,
  isAssignment,
  isBinary,
  isComparison,
  isFixedLength,
  isList,
  isNumber,
  isOwner,
  isSubscript,
  isTarget,
  isUnary,
  operand,
  operatorOf,
  partsOf,
} from "./shapes.ts";
import type { Survey } from "./survey.ts";
import { isNumeric } from "./types.ts";

const DECLARES_ABS = /<(c?stdlib|cmath|algorithm|iostream|bits)\b/;

function* otherNumbers(node: Node): Generator<Draft> {
  const isNegative = isUnary(node) && /^-\d+$/.test(node.text);
  if (!isNegative && (!isNumber(node) || /^-\d+$/.test(node.parent!.text))) return;
  const value = Number(node.text);
  if (!Number.isSafeInteger(value)) return;
  const put = (other: number, cost: number): Draft =>
    replacing(
      "constant",
      node,
      other < 0 && isBinary(node.parent) ? `(${other})` : String(other),
      cost,
    );
  yield put(value + 1, 0);
  yield put(value - 1, 0);
  for (const other of new Set([0, 1, -value, value + 2, value - 2]))
    if (Math.abs(other - value) > 1 && (other >= 0 || other === -value)) yield put(other, 1.5);
  // A number that stands for "more than any", and is not.
  if (value >= 10 && value < 1e8) yield put(value * 10, 1);
  // Likewise where a search for the best begins.
  const isFirstValue = isField(node, "right", "value") && !isBinary(node.parent);
  if (value >= 100 && value < 1e9) yield put(1e9, 1);
  else if (isFirstValue && value <= 0) yield* [put(-1e9, 2), put(1e9, 3)];
}

function takesReference({ routines }: Survey, call: Node): boolean {
  const opening = `${call.children[0]!.text}(`;
  const heads = routines.map((routine) => routine.childForFieldName("declarator")!.text);
  return (
    /^(tie|swap)\(/.test(opening) ||
    heads.some((head) => head.startsWith(opening) && head.includes("&"))
  );
}

/** Whether a number is used whole here: as an index, a bound, an argument or a value. */
function isWholeNumber(survey: Survey, node: Node): boolean {
  const parent = node.parent!;
  if (/^-?\d+$/.test(node.text) || isOwner(node) || isTarget(node) || survey.scopes.declares(node))
    return false;
  if (
    parent.type === "return_statement" &&
    above(node, isRoutine)?.childForFieldName("declarator")?.type === "reference_declarator"
  )
    return false;
  if (survey.language === "cpp" && isArguments(parent) && takesReference(survey, parent.parent!))
    return false;
  const isUsed =
    isSubscript(parent) ||
    isArguments(parent) ||
    isComparison(parent) ||
    isAssignment(parent) ||
    isList(parent) ||
    /^(subscript_argument_list|slice|return_statement|dimensions_expr)$/.test(parent.type) ||
    (parent.type.endsWith("_declarator") && isField(node, "value")) ||
    (isArithmetic(parent) && !/[-+]/.test(operatorOf(parent))) ||
    (operatorOf(parent) === "<<" && isField(node, "right"));
  return isUsed && isNumeric(survey.types.of(node));
}

/** What the variable that a statement sets is kept below elsewhere. */
function boundsOf(survey: Survey, setter: Node): Node[] {
  const variable = !isComparison(setter) && survey.variableAt(setter.firstNamedChild!);
  return (variable ? survey.usesOf(variable) : [])
    .flatMap((use) =>
      /^(<|>=)$/.test(use.nextSibling?.type ?? "") ? (use.nextNamedSibling ?? []) : [],
    )
    .filter(
      (bound) =>
        bound.text !== "0" &&
        survey.namesIn(bound).every((name) => survey.variableAt(name)!.global),
    );
}

function* offsets(survey: Survey, node: Node, moduli: readonly Node[]): Generator<Draft> {
  if (!isWholeNumber(survey, node)) return;
  const parent = node.parent!;
  const put = (text: string): string => (isArithmetic(parent) ? `(${text})` : text);
  // The operators cover one side of a comparison, and the numbers a sum that ends in one.
  const isCovered =
    (isComparison(parent) && parent.firstNamedChild === node) || /[-+] ?\d+$/.test(node.text);
  if (!isCovered) {
    yield replacing("offset", node, put(`${node.text} + 1`));
    yield replacing("offset", node, put(`${node.text} - 1`));
  }
  if (isList(parent) || isAssignment(parent) || /^(return_statement|subscript)$/.test(parent.type))
    yield replacing("offset", node, `-${operand(node)}`, 1.5);
  if (!isArithmetic(node) || isArithmetic(parent)) return;
  const hasAbs = !survey.language.startsWith("c") || DECLARES_ABS.test(survey.text);
  if (operatorOf(node) === "-" && hasAbs)
    yield replacing(
      "offset",
      node,
      `${/java/.test(survey.language) ? "Math." : ""}abs(${node.text})`,
      1,
    );
  if (operatorOf(node) === "/" && survey.language === "javascript")
    yield replacing("operator", node, `Math.floor(${node.text})`);
  if (operatorOf(node) !== "%") {
    for (const modulus of new Set([...boundsOf(survey, parent), ...moduli].map(operand)))
      yield replacing("remainder", node, `(${node.text}) % ${modulus}`, 1.5);
  } else if (survey.language !== "python") {
    const modulus = partsOf(node).at(-1)!.text;
    yield replacing("remainder", node, `(${node.text} + ${modulus}) % ${modulus}`);
  }
}

export function* numberEdits(survey: Survey): Generator<Draft> {
  const divisors = survey.nodes
    .filter((node) => isBinary(node) && operatorOf(node) === "%")
    .map((node) => partsOf(node).at(-1)!);
  const moduli = [...new Map(divisors.map((node) => [node.text, node])).values()]
    .filter(
      (node) =>
        node.text !== "2" && survey.namesIn(node).every((name) => survey.variableAt(name)!.global),
    )
    .slice(0, 3);
  for (const node of survey.nodes) {
    if (isFixedLength(node)) continue;
    yield* otherNumbers(node);
    yield* offsets(survey, node, moduli);
  }
}
