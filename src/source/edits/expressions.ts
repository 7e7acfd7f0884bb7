/** Edits within an expression: operators, operands and their order. */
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
  isFixedLength,
  isList,
  isLogical,
  isNumber,
  isOwner,
  isSubscript,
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
  for (const node of survey.nodes) {
    if (isFixedLength(node)) continue;
    yield* otherTokens(survey, node);
    yield* otherOperands(node);
    yield* otherOrders(survey, node);
    yield* copies(survey, node);
  }
}
