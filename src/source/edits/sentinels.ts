/** In Python, a function that returns `[]` or 0 for "nothing" may also return it as a real result. */
import { above, isRoutine } from "../nodes.ts";
import type { Node } from "../tree.ts";
import { changeOf, type Draft, editOf } from "./edit.ts";
import { conditionOf, isCall, partsOf } from "./shapes.ts";
import type { Survey } from "./survey.ts";
import { firstValueOf } from "./types.ts";

function emptyReturnsOf({ statements }: Survey, call: Node): Node[] {
  return statements
    .filter(({ text }) => /^return\s*(\[\]|0|False|\(\))$/.test(text))
    .filter(
      (each) => above(each, isRoutine)?.childForFieldName("name")?.text === call.children[0]!.text,
    );
}

export function* sentinelEdits(survey: Survey): Generator<Draft> {
  if (survey.language !== "python") return;
  for (const condition of survey.nodes.flatMap((node) => conditionOf(node) ?? [])) {
    const isNegated = condition.type === "not_operator";
    const tested = isNegated ? partsOf(condition)[0]! : condition;
    const variable = survey.variableAt(tested);
    const call = variable ? firstValueOf(variable) : tested;
    if (!isCall(call)) continue;
    const returns = emptyReturnsOf(survey, call!);
    const changes = [
      changeOf(condition, `${tested.text} is ${isNegated ? "" : "not "}None`),
      ...returns.map((each) => changeOf(each, "return None")),
    ];
    yield {
      ...editOf("word", condition.firstLine, changes, 0.5),
      also: returns.map(({ firstLine }) => firstLine),
    };
  }
}
