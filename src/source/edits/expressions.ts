/** Edits within an expression: operators, numbers, operands and their order. */
import { above, isField, isLoop } from "../nodes.ts";
import type { Node } from "../tree.ts";
import { type Draft, editOf, replacing, swapping } from "./edit.ts";
import {
  bare,
  indexOf,
  isArguments,
  isArithmetic,
  isAssignment,
  isBinary,
  isCall,
  isComparison,
  isFixedLength,
  isList,
  isLogical,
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
import { depthOf, isNumeric } from "./types.ts";

/** Slips of a bound are commoner than a test that is the wrong way round. */
const NEAR = new Set(["< <=", "> >=", "== >=", "<= ==", "!= >", "=== >=", "+= =", "/ //"]);
const LONGEST_SWAPPED = 9;
/** Names mostly say what they are given, so it is likelier their use that is the wrong way round. */
const RENAMING = 0.5;

function* otherTokens(survey: Survey, node: Node): Generator<Draft> {
  const hasOperator = isBinary(node) || isAssignment(node) || node.type === "update_expression";
  const isWord = node.children.length === 0 || /^(break|continue)_/.test(node.type);
  const tokens = hasOperator
    ? node.children.filter((child) => !child.isNamed)
    : isWord && !survey.variableAt(node)
      ? [node.children[0] ?? node]
      : [];
  for (const token of tokens) {
    const { text } = token;
    if (text === "=") {
      const target = node.firstNamedChild!;
      if (!isNumeric(survey.types.of(target)) || survey.variableAt(target)?.declaration === target)
        continue;
    }
    if (/^(break|continue)$/.test(text) && !above(node, isLoop)) continue;
    const others = survey.spelling.alike
      .map((group) => group.split(" "))
      .filter((group) => group.includes(text));
    for (const other of new Set(others.flat())) {
      if (other === text || (other.endsWith("_front") && !survey.text.includes("deque"))) continue;
      const isNear = NEAR.has([text, other].sort().join(" "));
      yield replacing(
        hasOperator ? "operator" : "word",
        token,
        other,
        isNear || !hasOperator ? 0 : 1,
      );
    }
  }
}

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
  if (operatorOf(node) === "-")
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

function* otherOperands(node: Node): Generator<Draft> {
  const parts = partsOf(node);
  if (isUnary(node) && !isNumber(parts[0]!)) yield replacing("operand", node, parts[0]!.text);
  if (isCall(node) && /\b(abs|min|max|sorted|reversed|int|floor)$/.test(node.text.split("(")[0]!))
    for (const argument of partsOf(parts.at(-1)!))
      yield replacing("operand", node, operand(argument), 0.5);
  if (/^(list|array)$/.test(node.type) && parts.length === 1 && !isBinary(node.parent))
    yield replacing("operand", node, "[]");
  if (isList(node) && parts.length > 4 && !/[a-z]/i.test(node.text))
    for (const [at, item] of parts.slice(0, -1).entries()) {
      const change = { start: item.startIndex, end: parts[at + 1]!.startIndex, text: "" };
      yield editOf("operand", item.firstLine, [change], 1);
    }
  if (node.type === "call" && /\.pop\(0?\)$/.test(node.text))
    yield replacing("word", parts.at(-1)!, node.text.endsWith("0)") ? "()" : "(0)");
  if (!isArithmetic(node) && !isLogical(node)) return;
  const [left, right] = parts as [Node, Node];
  yield replacing("operand", node, left.text, isNumber(right) ? -1 : 0);
  yield replacing("operand", node, right.text, isLogical(node) ? 0 : 1);
  if (/^[-/]/.test(operatorOf(node))) yield swapping(left, right, 0.5);
  // Brackets that were forgotten: `a + b % n`, `a or b and c`.
  const isRegrouped = isBinary(right) && (isLogical(node) ? isLogical(right) : isArithmetic(right));
  if (isRegrouped) {
    const inner = partsOf(right)[0]!;
    const at = inner.endIndex - node.startIndex;
    yield replacing("operator", node, `(${node.text.slice(0, at)})${node.text.slice(at)}`, 1);
  }
  if (isLogical(node) && isLogical(left) && operatorOf(left) !== operatorOf(node)) {
    const at = partsOf(left)[1]!.startIndex - node.startIndex;
    yield replacing("operator", node, `${node.text.slice(0, at)}(${node.text.slice(at)})`, 1);
  }
}

function* otherOrders(survey: Survey, node: Node): Generator<Draft> {
  const parts = partsOf(node);
  if (isSubscript(node) && isSubscript(parts[0]!))
    yield swapping(indexOf(parts[0]!), indexOf(node));
  if (operatorOf(node) === ">>" && isBinary(parts[0]!))
    yield swapping(partsOf(parts[0]!)[1]!, parts[1]!);
  // A table of directions with its rows and columns the other way round.
  const pairs = parts.map(partsOf);
  if (
    isList(node) &&
    parts.length > 2 &&
    parts.every((part, at) => isList(part) && pairs[at]!.length === 2)
  )
    yield editOf(
      "swap",
      node.firstLine,
      pairs.flatMap(([one, other]) => swapping(one!, other!).changes),
      -0.25,
    );
  if ((!isList(node) && !isArguments(node)) || parts.length > LONGEST_SWAPPED) return;
  for (const [index, one] of parts.entries())
    for (const [between, other] of parts.slice(index + 1).entries()) {
      const type = survey.types.of(one);
      const isAlike =
        !survey.spelling.isTyped ||
        (type === survey.types.of(other) && (type !== "" || one.type === other.type));
      if (isAlike && one.text !== other.text)
        yield swapping(
          one,
          other,
          Math.min(1.5, between / 2) + (node.type.includes("pattern") ? RENAMING : 0),
        );
    }
}

/** A list that is shared where it should be copied. */
function* copies(survey: Survey, node: Node): Generator<Draft> {
  const { spelling, types } = survey;
  if (
    survey.language === "python" &&
    operatorOf(node) === "*" &&
    /^\[\s*(\[|deque\(|set\()/.test(node.text) &&
    node.children[0]!.type === "list"
  ) {
    const [rows, count] = partsOf(node) as [Node, Node];
    yield replacing("copy", node, `${rows.text.slice(0, -1)} for _ in range(${bare(count).text})]`);
  }
  const parent = node.parent!;
  const isHandedOn = isField(node, "right")
    ? isAssignment(parent) || isLoop(parent)
    : (isField(node, "value") && !isOwner(node)) || isArguments(parent);
  const type = isHandedOn && (survey.variableAt(node) || isSubscript(node)) ? types.of(node) : "";
  const copy = depthOf(type) > 0 && spelling.copyOf(node.text, type, depthOf(type));
  if (copy) yield replacing("copy", node, copy, isArguments(parent) ? 1 : 0);
  if (survey.language === "python" && isLoop(parent) && isField(node, "right"))
    yield replacing("loop", node, `reversed(${node.text})`);
}

export function* expressionEdits(survey: Survey): Generator<Draft> {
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
    yield* otherTokens(survey, node);
    yield* otherNumbers(node);
    yield* offsets(survey, node, moduli);
    yield* otherOperands(node);
    yield* otherOrders(survey, node);
    yield* copies(survey, node);
  }
}
