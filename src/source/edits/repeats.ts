/** Statements that may be missing, made after others of the program. */
import { applyChanges } from "../../core/trials.ts";
import { isLoop } from "../nodes.ts";
import type { Declared } from "../probes/scopes.ts";
import type { Node } from "../tree.ts";
import { type Addition, type Gap, textOf } from "./layout.ts";
import { unlikeness } from "./names.ts";
import { isIf, isOwner, isSubscript, isTarget } from "./shapes.ts";
import { canStandBeside, fitsAmong, type Survey } from "./survey.ts";
import { depthOf, isNumeric } from "./types.ts";

/** A statement with each number that it uses replaced by one of a like name, such as `x` for `nx`. */
function adapted(survey: Survey, statement: Node, usable: readonly Declared[]): string | null {
  const changes = [];
  for (const name of survey.namesIn(statement)) {
    const variable = survey.variableAt(name)!;
    if (variable.global && usable.includes(variable) && !isSubscript(name.parent)) continue;
    if (isOwner(name) && usable.includes(variable)) continue;
    if (!isNumeric(survey.types.ofVariable(variable)) || isTarget(name)) return null;
    const other = usable.findLast(
      (each) =>
        each.name !== name.text &&
        each.name.at(-1)!.toLowerCase() === name.text.at(-1)!.toLowerCase() &&
        unlikeness(each.name, name.text) === 0 &&
        isNumeric(survey.types.ofVariable(each)),
    );
    if (!other) return null;
    changes.push({
      start: name.startIndex - statement.startIndex,
      end: name.endIndex - statement.startIndex,
      text: other.name,
    });
  }
  return changes.length > 0 ? applyChanges(statement.text, changes) : null;
}

export function* repeats(survey: Survey, gap: Gap, models: readonly Node[]): Generator<Addition> {
  const usable = survey.usable(gap.statement, gap.side);
  const line = gap.statement.firstLine;
  for (const model of models) {
    if (model === gap.statement || !canStandBeside(survey, model, gap.statement)) continue;
    const distance = Math.min(2.5, Math.log1p(Math.abs(model.firstLine - line)) / 1.5);
    // What a round of a loop does for each group is often missing for the last, just after it.
    const isEdge =
      gap.side === "after" || isLoop(gap.statement) || isLoop(gap.statement.previousNamedSibling);
    const cost = distance + (isEdge ? 0 : 1) + (isIf(model) ? 0.5 : 0);
    if (fitsAmong(survey, model, usable)) yield [textOf(survey, model), cost];
    const like = !isIf(model) && adapted(survey, model, usable);
    if (like) yield [like, cost];
  }
}

/** What the statement before does to one list, done to another of its type. */
export function* parallels(survey: Survey, gap: Gap, models: readonly Node[]): Generator<Addition> {
  const { types } = survey;
  const previous = gap.side === "after" ? gap.statement : gap.statement.previousNamedSibling;
  const model = models.find((each) => each === previous && !isIf(each));
  const list = model && survey.namesIn(model).map((name) => survey.variableAt(name)!)[0];
  if (!list || depthOf(types.ofVariable(list)) === 0) return;
  for (const other of survey.usable(gap.statement, gap.side))
    if (
      other !== list &&
      depthOf(types.ofVariable(other)) === depthOf(types.ofVariable(list)) &&
      (!survey.spelling.isTyped || types.ofVariable(other) === types.ofVariable(list))
    )
      yield [model.text.replace(/[\w$]+/g, (word) => (word === list.name ? other.name : word)), 1];
}
