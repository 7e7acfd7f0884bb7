/** Lists the small edits of a source. docs/locating.md says what each kind finds. */
import { range } from "../../core/lists.ts";
import type { Source } from "../../core/run.ts";
import type { Variant } from "../../core/trials.ts";
import { type LoadWasm, parse } from "../parse.ts";
import { additionEdits } from "./additions.ts";
import type { Edit, EditKind } from "./edit.ts";
import { expressionEdits } from "./expressions.ts";
import { isMisplaced } from "./layout.ts";
import { loopEdits } from "./loops.ts";
import { nameEdits } from "./names.ts";
import { numberEdits } from "./numbers.ts";
import { sentinelEdits } from "./sentinels.ts";
import { sizeEdits } from "./sizes.ts";
import { statementEdits } from "./statements.ts";
import { surveyOf } from "./survey.ts";
import { testEdits } from "./tests.ts";
import { twinsOf } from "./twins.ts";

const LISTS = [
  expressionEdits,
  numberEdits,
  nameEdits,
  testEdits,
  loopEdits,
  statementEdits,
  additionEdits,
  sizeEdits,
  sentinelEdits,
];
const ACTS_ELSEWHERE = new Set<EditKind>(["move", "branch", "rename", "size"]);

/** Whether two changes touch the same text, or add text at one place. */
export const overlaps = (changes: Variant): boolean =>
  changes
    .toSorted((one, other) => one.start - other.start || one.end - other.end)
    .some(
      (change, index, all) =>
        index > 0 && (change.start < all[index - 1]!.end || change.start === all[index - 1]!.start),
    );

/** The likeliest first. Each changes the source, and no two in the same way. */
export async function listEdits(source: Source, load: LoadWasm): Promise<Edit[]> {
  const survey = surveyOf(source, await parse(source, load));
  const heads: number[] = [];
  const headed = [
    ...survey.statements,
    ...survey.nodes.filter(({ type }) => type === "elif_clause"),
  ];
  for (const statement of headed.sort((one, other) => one.startIndex - other.startIndex))
    for (const line of range(statement.firstLine, statement.lastLine))
      heads[line] = statement.firstLine;
  const seen = new Set<string>();
  const drafts = LISTS.flatMap((list) => [...list(survey)]).filter(
    ({ changes }) => !changes.some((change) => isMisplaced(survey, change)),
  );
  return [...drafts, ...twinsOf(drafts, source.text)]
    .sort((one, other) => one.cost - other.cost)
    .filter(({ changes }) => {
      const key = JSON.stringify(changes);
      const isIdle = changes.every(
        ({ start, end, text }) => source.text.slice(start, end) === text,
      );
      return !isIdle && !overlaps(changes) && !seen.has(key) && seen.add(key);
    })
    .map((draft) => {
      const head = heads[draft.line] ?? null;
      return {
        ...draft,
        head,
        needs: ACTS_ELSEWHERE.has(draft.kind) || draft.also ? null : head,
      };
    });
}
