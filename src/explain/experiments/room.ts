/**
 * What a program does past the end of an array is chance, so a trial may pass where the program
 * fails. A longer array can then be tried only by the judge.
 */
import { applyChanges } from "../../core/trials.ts";
import type { Edit } from "../../source/edits/edit.ts";
import { listEdits } from "../../source/edits/index.ts";
import type { Mend } from "../pinpointing.ts";
import type { Groundwork } from "./preparation.ts";

const MOST_JUDGED = 4;

export async function mendRoom({
  copies: { source, loadWasm },
  faults,
  judgeMend,
}: Pick<Groundwork, "copies" | "faults" | "judgeMend">): Promise<{
  edit: Edit;
  mend: Mend;
} | null> {
  const short = faults.flatMap(({ leads }) => leads).find(({ why }) => why === "declaration");
  if (!short) return null;
  const edits = await listEdits(source, loadWasm);
  const longer = edits.filter(({ kind, line }) => kind === "size" && line === short.line);
  for (const edit of longer.slice(0, MOST_JUDGED)) {
    const text = applyChanges(source.text, edit.changes);
    const result = await judgeMend(text);
    if ("passed" in result)
      return { edit, mend: { source: text, lines: [edit.line], inputs: result.passed } };
  }
  return null;
}
