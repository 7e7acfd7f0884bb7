/** Edits that add a statement which may be missing: a reset, a jump, a store, or one like another. */
import { above, isJump, isLoop, isRoutine, isSequence } from "../nodes.ts";
import type { Declared } from "../probes/scopes.ts";
import { useOf } from "../probes/uses.ts";
import type { Node } from "../tree.ts";
import type { Draft } from "./edit.ts";
import { adding, type Addition, type Gap } from "./layout.ts";
import { isConstant } from "./names.ts";
import { parallels, repeats } from "./repeats.ts";
import { conditionOf, isIf, isOwner, isSubscript, operatorOf, partsOf, within } from "./shapes.ts";
import { fitsAmong, type Survey } from "./survey.ts";
import { depthOf, firstValueOf, isNumeric, isTruth } from "./types.ts";

const MOST_A_GAP = 8;
const READS_OR_PRINTS = /\b(input|readline|read\w*|next\w*|cin|cout|scanf|print\w*|log|write)\b/;

const neighboursOf = ({ statement }: Gap): Node[] =>
  isSequence(statement.parent) ? partsOf(statement.parent!) : [statement];

const isFirst = (gap: Gap): boolean =>
  gap.side === "before" && neighboursOf(gap)[0] === gap.statement;

/** The loop, branch or function whose body the gap is in. */
const holderOf = ({ statement }: Gap): Node | null =>
  above(statement, (node) => isLoop(node) || isIf(node) || isRoutine(node));

/** The statement that gives a variable its first value again, or empties it. */
function resetOf(survey: Survey, variable: Declared, gap: Gap): string | null {
  const { spelling, types, language } = survey;
  const { name } = variable;
  const type = types.ofVariable(variable);
  const assigned = survey
    .usesOf(variable)
    .find((use) => use.parent!.type.startsWith("assignment") && useOf(use, []) === "sets");
  const value = firstValueOf(variable) ?? assigned?.parent!.childForFieldName("right");
  const isUsable =
    value &&
    !READS_OR_PRINTS.test(value.text) &&
    !/^[{(]/.test(value.text) &&
    fitsAmong(survey, value, survey.usable(gap.statement, gap.side));
  if (depthOf(type) === 0) {
    if (isUsable) return `${name} = ${value.text}${spelling.end}`;
    return isNumeric(type) || isTruth(type)
      ? `${name} = ${isTruth(type) ? spelling.false : 0}${spelling.end}`
      : null;
  }
  const isFilled = isUsable && !/^(\[\]|\w+\(\)|new \w+<.*>\(\))$/.test(value.text);
  const isRead = value && READS_OR_PRINTS.test(value.text);
  const fresh = isFilled ? value.text : isRead && spelling.zerosLike?.(name, depthOf(type));
  if (!fresh) return spelling.emptied(name, type, survey.text);
  // In a function, Python would make a new local of it.
  const isOuter = language === "python" && variable.routine !== above(gap.statement, isRoutine);
  return `${name}${isOuter ? "[:]" : ""} = ${fresh}${spelling.end}`;
}

function* resets(survey: Survey, gap: Gap, changed: ReadonlySet<Declared>): Generator<Addition> {
  const holder = holderOf(gap);
  if (!holder) return;
  const isEdge = isFirst(gap) || gap.side === "after";
  const usedIn = (node: Node): Set<Declared | undefined> =>
    new Set(survey.namesIn(node).map((name) => survey.variableAt(name)));
  const [here, around] = [
    usedIn(gap.statement),
    usedIn(above(gap.statement, (node) => isLoop(node) || isRoutine(node)) ?? holder),
  ];
  for (const variable of survey.usable(gap.statement, gap.side)) {
    if (
      !changed.has(variable) ||
      !(isEdge
        ? around.has(variable) || variable.global
        : here.has(variable) && isLoop(gap.statement))
    )
      continue;
    const text = resetOf(survey, variable, gap);
    const isList = depthOf(survey.types.ofVariable(variable)) > 0;
    if (text)
      yield [
        text,
        (around.has(variable) ? 0 : 1.5) +
          (isFirst(gap) ? 0 : 0.5) +
          (isList ? 0 : 0.5) +
          (isIf(holder) ? 0.5 : 0),
      ];
  }
}

/** A counter that starts at 0, and is never counted. */
function* counts(survey: Survey, gap: Gap, changed: ReadonlySet<Declared>): Generator<Addition> {
  for (const variable of holderOf(gap) ? survey.usable(gap.statement, gap.side) : []) {
    const isIdle = !changed.has(variable) && !isConstant(variable) && !isLoop(variable.scope);
    if (isIdle && firstValueOf(variable)?.text === "0")
      yield [`${variable.name} += 1${survey.spelling.end}`, gap.side === "after" ? -1 : 0];
  }
}

function* jumps(survey: Survey, gap: Gap): Generator<Addition> {
  const { end } = survey.spelling;
  const outer = above(gap.statement, (node) => isLoop(node) || isRoutine(node));
  if (gap.side !== "after" || !isIf(holderOf(gap))) return;
  if (isLoop(outer)) yield* [[`break${end}`, 0] as const, [`continue${end}`, 0.5] as const];
  const routine = above(gap.statement, isRoutine);
  if (routine && (routine.childForFieldName("type")?.text ?? "void") === "void")
    yield [`return${end}`, 0.5];
}

/** Clears or marks an item of a list that the lines beside the gap use. */
function* stores(survey: Survey, gap: Gap): Generator<Addition> {
  const { spelling, types } = survey;
  const holder = holderOf(gap);
  const siblings = neighboursOf(gap);
  const previous = siblings[siblings.findIndex((each) => each === gap.statement) - 1];
  const beside = [
    gap.side === "after" ? gap.statement : previous,
    isIf(holder) && gap.side === "after" ? conditionOf(holder!) : null,
  ];
  for (const item of beside.flatMap((node) => (node ? within(node) : []))) {
    if (!isSubscript(item) || (isOwner(item) && isSubscript(item.parent))) continue;
    if (!fitsAmong(survey, item, survey.usable(gap.statement, gap.side))) continue;
    if (isConstant(survey.variableAt(survey.namesIn(item)[0] ?? item))) continue;
    const type = types.of(item);
    const values = isTruth(type)
      ? [spelling.true, spelling.false]
      : isNumeric(type)
        ? ["0", "1"]
        : [];
    for (const [index, value] of values.entries())
      yield [`${item.text} = ${value}${spelling.end}`, index];
    const emptied = depthOf(type) > 0 && spelling.emptied(item.text, type, survey.text);
    if (emptied) yield [emptied, 0];
  }
}

/** In a branch that has found a better value, keeps that value. */
function* records(survey: Survey, gap: Gap): Generator<Addition> {
  const holder = holderOf(gap);
  if (gap.side !== "after" || !isIf(holder)) return;
  for (const test of within(conditionOf(holder!)!).filter((node) =>
    /^[<>]=?$/.test(operatorOf(node)),
  ))
    for (const [best, value] of [partsOf(test), partsOf(test).toReversed()])
      if (survey.variableAt(best!) && survey.namesIn(value!).length > 0)
        yield [`${best!.text} = ${value!.text}${survey.spelling.end}`, 0];
}

export function* additionEdits(survey: Survey): Generator<Draft> {
  const changed = new Set(
    survey.scopes.variables.filter((variable) =>
      survey
        .usesOf(variable)
        .some(
          (use) =>
            use !== variable.declaration &&
            useOf(use, []) !== "reads" &&
            !use.parent!.parent!.type.startsWith("for") &&
            !use.parent!.type.startsWith("for"),
        ),
    ),
  );
  const models = survey.statements.filter(
    (node) =>
      (node.type === "expression_statement" || isIf(node)) &&
      node.text.split("\n").length <= (isIf(node) ? 5 : 1) &&
      !READS_OR_PRINTS.test(node.text),
  );
  for (const statement of survey.statements) {
    const before: Gap = { statement, side: "before" };
    const isLast = neighboursOf(before).at(-1) === statement && !isJump(statement);
    if (statement.previousSibling?.type === "else" && isIf(statement)) continue;
    for (const gap of isLast ? [before, { statement, side: "after" } as const] : [before]) {
      const found = {
        reset: resets(survey, gap, changed),
        jump: jumps(survey, gap),
        insert: [
          ...records(survey, gap),
          ...counts(survey, gap, changed),
          ...stores(survey, gap),
          ...repeats(survey, gap, models),
          ...parallels(survey, gap, models),
        ],
      };
      for (const kind of ["reset", "jump", "insert"] as const)
        for (const [text, cost] of [...found[kind]]
          .sort((one, other) => one[1] - other[1])
          .slice(0, MOST_A_GAP))
          yield adding(survey, kind, gap, text, cost);
    }
  }
}
