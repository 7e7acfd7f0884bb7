/** Edits that drop or move a statement, or change how branches hang together. */
import { above, isBlock, isDeclaration, isJump, isLoop, isRoutine, isSequence } from "../nodes.ts";
import type { Node } from "../tree.ts";
import { type Draft, editOf, replacing, swapping } from "./edit.ts";
import { type Gap, insertion, removal, textOf } from "./layout.ts";
import { isIf, partsOf } from "./shapes.ts";
import { canStandBeside, fitsAmong, statementsOf, type Survey } from "./survey.ts";

const FURTHEST = 4;
/** In lines. */
const NEAR = 2;
/** In lines. A longer statement has fewer places to go, as each costs more to compile. */
const LONGEST_MOVED = 6;

/** The bodies of a loop or of each arm of a branch. */
function bodiesOf(statement: Node): Node[] {
  const own = statement.childForFieldName("body") ?? statement.childForFieldName("consequence");
  const arms = statement.childrenForFieldName("alternative").flatMap((arm) => {
    const inner = arm.type === "else_clause" ? partsOf(arm).at(-1)! : arm;
    return isIf(inner) ? bodiesOf(inner) : [inner];
  });
  return own && !isRoutine(statement) ? [own, ...arms] : arms;
}

/** The places at the start or end of the bodies in a neighbour, and of those inside them. */
function* gapsInside(
  neighbour: Node | undefined,
  side: Gap["side"],
  cost: number,
): Generator<[Gap, number]> {
  for (const body of neighbour ? bodiesOf(neighbour) : []) {
    const statement = statementsOf(body).at(side === "before" ? 0 : -1);
    if (!statement) continue;
    yield [{ statement, side }, cost];
    yield* gapsInside(statement, side, cost + 0.5);
  }
}

function* destinations(survey: Survey, statement: Node): Generator<[Gap, number]> {
  const siblings = isSequence(statement.parent) ? partsOf(statement.parent!) : [statement];
  const index = siblings.findIndex((each) => each === statement);
  const isLong = statement.lastLine - statement.firstLine >= LONGEST_MOVED;
  for (const [at, sibling] of siblings.entries()) {
    const distance = Math.abs(at - index);
    const isEdge = at === 0 || at === siblings.length - 1;
    if (distance === 0 || (distance > FURTHEST && !isEdge)) continue;
    yield [{ statement: sibling, side: at < index ? "before" : "after" }, Math.log(distance)];
  }
  const [isFirst, isLast] = [index === 0, index === siblings.length - 1];
  const outers = survey.statements.filter(
    (outer) =>
      outer.startIndex < statement.startIndex &&
      outer.endIndex >= statement.endIndex &&
      isSequence(outer.parent),
  );
  for (const [level, outer] of outers
    .toReversed()
    .slice(0, isLong ? 1 : 3)
    .entries()) {
    yield [{ statement: outer, side: "before" }, level / 2 + (isFirst ? 0 : 1)];
    yield [{ statement: outer, side: "after" }, level / 2 + (isLast ? 0 : 1)];
  }
  yield* gapsInside(siblings[index - 1], "after", 0);
  yield* gapsInside(siblings[index + 1], "before", 0);
  if (isLong) return;
  yield* gapsInside(siblings[index + 2], "before", 1);
  yield* gapsInside(siblings[index + 1], "after", 1);
}

function* moves(survey: Survey, statement: Node): Generator<Draft> {
  const isKnown = ({ statement: other }: Gap): boolean =>
    survey.statements.some((each) => each === other);
  const declared = survey
    .namesIn(statement)
    .filter((name) => !survey.spelling.isTyped && survey.scopes.declares(name))
    .map((name) => survey.variableAt(name)!);
  for (const [gap, cost] of destinations(survey, statement)) {
    if (!isKnown(gap) || (gap.side === "after" && isJump(gap.statement))) continue;
    if (isJump(statement) && gap.side === "before") continue;
    if (!fitsAmong(survey, statement, [...survey.usable(gap.statement, gap.side), ...declared]))
      continue;
    if (!canStandBeside(survey, statement, gap.statement)) continue;
    const [out, back] = [
      removal(survey, statement),
      insertion(survey, gap, textOf(survey, statement)),
    ];
    // Into the block above, it stays where it is and only its indentation changes.
    const changes =
      back.start === out.start && out.text === "" ? [{ ...out, text: back.text }] : [out, back];
    const there = gap.side === "before" ? gap.statement.firstLine : gap.statement.lastLine;
    const isFar = there < statement.firstLine - NEAR || there > statement.lastLine + NEAR;
    // The fault may as well be that it is missing there.
    yield {
      ...editOf("move", statement.firstLine, changes, cost),
      ...(isFar && { also: [there] }),
    };
  }
}

function endsInElse(branch: Node): boolean {
  const last = branch.childrenForFieldName("alternative").at(-1);
  const arm = last?.type === "else_clause" ? partsOf(last).at(-1)! : last;
  return arm !== undefined && (!isIf(arm) || endsInElse(arm));
}

/** `if` for `else if` or `while`, and the reverse. */
function* otherBranches(survey: Survey, node: Node): Generator<Draft> {
  const keyword = node.children[0]!;
  const isPython = survey.language === "python";
  if (node.type === "elif_clause") yield replacing("branch", keyword, "if");
  if (node.type === "while_statement" && !/\b(break|continue)\b/.test(node.text))
    yield replacing("branch", keyword, "if", 1);
  if (node.type !== "if_statement") return;
  const before = node.previousSibling;
  if (before?.type === "else") {
    const change = { start: before.startIndex, end: node.startIndex, text: "" };
    yield editOf("branch", node.firstLine, [change]);
    return;
  }
  let previous = node.previousNamedSibling;
  while (previous?.isExtra) previous = previous.previousNamedSibling;
  if (isSequence(node.parent) && previous?.type === "if_statement" && !endsInElse(previous)) {
    // It joins two statements into one, so the change takes in the end of the first.
    const start = previous.endIndex - 1;
    const text = survey.text.slice(start, node.startIndex) + (isPython ? "elif" : "else if");
    yield editOf("branch", node.firstLine, [{ start, end: keyword.endIndex, text }]);
  }
  if (!node.childForFieldName("alternative")) yield replacing("branch", keyword, "while", 0.5);
}

/** Two values that are read in a row, each into the other's variable. */
function* otherNames(survey: Survey, declaration: Node): Generator<Draft> {
  const next = declaration.nextNamedSibling;
  if (!isDeclaration(next)) return;
  const [one, other] = [declaration, next!].map((each) => survey.namesIn(each)[0]);
  if (
    one &&
    other &&
    declaration.text.replace(one.text + " ", "") === next!.text.replace(other.text + " ", "")
  )
    yield swapping(one, other);
}

export function* statementEdits(survey: Survey): Generator<Draft> {
  for (const node of survey.nodes)
    if (isIf(node) || isLoop(node)) yield* otherBranches(survey, node);
  for (const statement of survey.statements) {
    if (isDeclaration(statement)) {
      yield* otherNames(survey, statement);
      continue;
    }
    const isResult =
      statement.type === "return_statement" &&
      isRoutine(above(statement, (node) => !isBlock(node)));
    if (isResult) continue;
    const lines = statement.lastLine - statement.firstLine;
    yield editOf("drop", statement.firstLine, [removal(survey, statement)], Math.log1p(lines));
    yield* moves(survey, statement);
  }
}
