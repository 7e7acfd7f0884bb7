/** Edits that add a test: to a condition, round a statement, or to skip a round of a loop. */
import { above, isDeclaration, isField, isJump, isLoop, isRoutine } from "../nodes.ts";
import type { Declared } from "../probes/scopes.ts";
import type { Node } from "../tree.ts";
import { type Draft, editOf, replacing } from "./edit.ts";
import { adding, guarded, ifThen } from "./layout.ts";
import {
  bare,
  conditionOf,
  indexOf,
  isComparison,
  isIf,
  isLogical,
  isMember,
  isNumber,
  isOwner,
  isSubscript,
  isUnary,
  operand,
  operatorOf,
  partsOf,
  within,
} from "./shapes.ts";
import { callsTooEarly, fitsAmong, statementsOf, type Survey } from "./survey.ts";
import { depthOf, firstValueOf, isNumeric, isTruth, itemOf } from "./types.ts";

interface Test {
  readonly holds: string;
  readonly fails: string;
  readonly cost: number;
  /** It goes first, to keep the rest of a condition from reading outside a list. */
  readonly isBound?: boolean;
}

const MOST_TESTS = 10;
const OPPOSITES: Readonly<Record<string, string>> = {
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
  "==": "!=",
  "!=": "==",
  "===": "!==",
  "!==": "===",
};

const comparing = (left: string, operator: string, right: string, cost: number): Test => ({
  holds: `${left} ${operator} ${right}`,
  fails: `${left} ${OPPOSITES[operator]} ${right}`,
  cost,
});

function testOf({ spelling }: Survey, node: Node, cost: number): Test {
  const parts = partsOf(node);
  if (isUnary(node) && !node.text.startsWith("-"))
    return { holds: node.text, fails: parts[0]!.text, cost };
  return isComparison(node) && parts.length === 2 && operatorOf(node) in OPPOSITES
    ? comparing(parts[0]!.text, operatorOf(node), parts[1]!.text, cost)
    : { holds: node.text, fails: spelling.not + operand(node), cost };
}

const bound = (...args: Parameters<typeof comparing>): Test => ({
  ...comparing(...args),
  isBound: true,
});

const termsOf = (condition: Node): Node[] =>
  isLogical(condition) ? partsOf(condition).map(bare).flatMap(termsOf) : [condition];

/** Whether a value that is used is empty, or an index outside its list. */
function* testsOnValue(survey: Survey, node: Node, cost: number): Generator<Test> {
  const { types, spelling } = survey;
  if (
    !survey.variableAt(node) &&
    !isSubscript(node) &&
    !(isMember(node) && !node.parent!.type.startsWith("call"))
  )
    return;
  const type = types.of(node);
  const length = depthOf(type) > 0 && spelling.lengthOf(node.text, type);
  if (length && isSubscript(node.parent) && isOwner(node) && !isNumber(indexOf(node.parent!))) {
    const index = indexOf(node.parent!);
    if (index.type !== "slice") yield bound(index.text, "<", length, cost + 1.5);
  }
  // A list that is only ever indexed has one length throughout.
  const uses = survey
    .namesIn(node)
    .slice(0, 1)
    .flatMap((name) => survey.usesOf(survey.variableAt(name)!));
  if (length && !isOwner(node) && uses.some((use) => !isSubscript(use.parent))) {
    yield bound(length, ">", "0", cost);
    yield bound(length, ">", "1", cost + 1);
  } else if (
    length &&
    (isMember(node.parent) ||
      isField(node, "object") ||
      (isSubscript(node.parent) && depthOf(type) === 1 && isNumber(indexOf(node.parent!))))
  )
    yield bound(length, ">", "0", cost);
  if (isOwner(node)) return;
  const any = depthOf(type) === 1 && isSubscript(node) && spelling.hasAny?.(node.text);
  if (any) yield { holds: any, fails: spelling.not + any, cost };
  if (isTruth(type)) yield testOf(survey, node, cost + 0.5);
  if (isNumeric(type))
    yield comparing(node.text, ">", "0", cost + (survey.variableAt(node) ? 1 : 0));
  if (isNumeric(type) && /^(subscript|array_access)/.test(node.parent!.type))
    yield bound(node.text, ">=", "0", cost + 2);
}

/** Whether another grid is empty at a cell that is used. */
function* testsAtCell(
  survey: Survey,
  node: Node,
  usable: readonly Declared[],
  cost: number,
): Generator<Test> {
  const row = node.firstNamedChild;
  if (!isSubscript(node) || !isSubscript(row) || !survey.variableAt(row!.firstNamedChild!)) return;
  const indexes = node.text.slice(row!.firstNamedChild!.text.length);
  for (const grid of usable) {
    const type = survey.types.ofVariable(grid);
    const isTable = /^[[({\s]+-?\d+ *,/.test(firstValueOf(grid)?.text ?? "");
    if (depthOf(type) !== 2 || isTable) continue;
    const cell = grid.name + indexes;
    if (isNumeric(itemOf(itemOf(type)))) yield comparing(cell, "!=", "0", cost);
    if (isTruth(itemOf(itemOf(type))))
      yield { holds: survey.spelling.not + cell, fails: cell, cost };
  }
}

/** Tests that could stand before a statement: on what it uses, or as the program makes them elsewhere. */
function testsAt(survey: Survey, statement: Node, terms: readonly Node[]): Test[] {
  const usable = survey.usable(statement);
  const line = statement.firstLine;
  const near = (node: Node): number =>
    Math.min(1.5, Math.log1p(Math.abs(node.firstLine - line)) / 2.5);
  const used = within(statement).filter((node) => node.firstLine <= line + 4);
  const names = new Set(used.map((node) => survey.variableAt(node)?.name));
  const tests = [
    ...used
      .filter((node) => fitsAmong(survey, isSubscript(node.parent) ? node.parent! : node, usable))
      .flatMap((node) => [
        ...testsOnValue(survey, node, near(node)),
        ...testsAtCell(survey, node, usable, near(node) + 0.25),
      ]),
    ...terms
      .filter((term) => term.firstLine !== line && fitsAmong(survey, term, usable))
      .filter((term) => !callsTooEarly(survey, term, statement))
      .map((term) =>
        testOf(
          survey,
          term,
          near(term) + (survey.namesIn(term).some(({ text }) => names.has(text)) ? 0 : 1),
        ),
      ),
  ].sort((one, other) => one.cost - other.cost);
  return tests
    .filter((test, index) => tests.findIndex(({ holds }) => holds === test.holds) === index)
    .slice(0, MOST_TESTS);
}

export function* testEdits(survey: Survey): Generator<Draft> {
  const { spelling } = survey;
  const holders = survey.nodes.filter((node) => conditionOf(node));
  const terms = holders
    .filter((holder) => holder.type !== "for_statement")
    .flatMap((holder) => termsOf(conditionOf(holder)!))
    .filter((term) => survey.namesIn(term).length > 0);

  for (const holder of holders) {
    const condition = conditionOf(holder)!;
    if (!isLoop(holder)) {
      yield replacing("force", condition, spelling.true);
      yield replacing("force", condition, spelling.false);
      for (const term of termsOf(condition)) {
        yield replacing("operator", term, testOf(survey, term, 0).fails, 1);
        // It tests for one value where any but 0 was meant, or the reverse.
        const left =
          /^===?$|^!==?$/.test(operatorOf(term)) &&
          /= ?-?[1-9]$/.test(term.text) &&
          partsOf(term)[0]!;
        if (left)
          yield replacing(
            "operator",
            term,
            `${left.text} ${operatorOf(term).startsWith("!") ? "==" : "!="} 0`,
            1.5,
          );
      }
    }
    if (!isIf(holder) && holder.type !== "while_statement") continue;
    const whole = /^(or|\|\|)$/.test(operatorOf(condition)) ? operand(condition) : condition.text;
    for (const { holds, fails, cost, isBound } of testsAt(survey, holder, terms)) {
      const ordered = (parts: string[]): string[] => (isBound ? parts.toReversed() : parts);
      yield replacing("test", condition, ordered([whole, holds]).join(` ${spelling.and} `), cost);
      yield replacing("test", condition, `${whole} ${spelling.and} ${fails}`, cost + 0.5);
      yield replacing(
        "test",
        condition,
        ordered([condition.text, fails]).join(` ${spelling.or} `),
        cost + 0.5,
      );
      yield replacing("test", condition, `${condition.text} ${spelling.or} ${holds}`, cost + 1);
    }
  }

  for (const statement of survey.statements) {
    if (isDeclaration(statement) || (isJump(statement) && statement.type.startsWith("return")))
      continue;
    const loop = above(statement, (node) => isLoop(node) || isRoutine(node));
    const isInRound =
      isLoop(loop) &&
      statementsOf(loop!.childForFieldName("body")!).some((each) => each === statement);
    for (const { holds, fails, cost } of testsAt(survey, statement, terms).slice(
      0,
      MOST_TESTS / 2,
    )) {
      if (!isIf(statement) && statement.text.split("\n").length <= 8) {
        yield editOf("guard", statement.firstLine, [guarded(survey, statement, holds)], cost);
        yield editOf("guard", statement.firstLine, [guarded(survey, statement, fails)], cost + 1);
      }
      if (!isInRound) continue;
      const gap = { statement, side: "before" } as const;
      yield adding(
        survey,
        "guard",
        gap,
        ifThen(survey, fails, `continue${spelling.end}`),
        cost + 0.5,
      );
      yield adding(survey, "guard", gap, ifThen(survey, fails, `break${spelling.end}`), cost + 1);
      yield adding(
        survey,
        "guard",
        gap,
        ifThen(survey, holds, `continue${spelling.end}`),
        cost + 1.5,
      );
    }
  }
}
