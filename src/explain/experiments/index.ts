/** Finds faulty lines by editing copies of a program. docs/locating.md gives the method. */
import type { Text } from "../../core/text.ts";
import { applyChanges } from "../../core/trials.ts";
import { linesOf } from "../../source/edits/edit.ts";
import { evidenceOf } from "../location-text.ts";
import { type Mend, MOST_SUSPECTS, type Suspect } from "../pinpointing.ts";
import { editsOf, isSure } from "./attempts.ts";
import { NOTES, provedBy, shownBy } from "./evidence.ts";
import { type Groundwork, type Prepared, prepareSearch } from "./preparation.ts";
import { mendRoom } from "./room.ts";
import { runSearch } from "./search.ts";

/** What experiments say of one fault. */
export interface Suspicion {
  readonly suspects: readonly Suspect[];
  /** The source with the best edit of the first suspect, and where that line then is. */
  readonly edited: { readonly text: string; readonly line: number } | null;
}

export interface Result {
  /** Empty where no experiments were made. */
  readonly faults: readonly Suspicion[];
  readonly mend: Mend | null;
  readonly note: Text | null;
}

function suspicions(
  { ranking, leads, prover: { best, mend } }: Prepared,
  text: string,
): Suspicion[] {
  const { lines } = ranking();
  return leads.map((own, fault) => {
    const ranked = lines(fault, best).slice(0, MOST_SUSPECTS);
    const suspects = ranked.map(({ line, attempt }): Suspect => {
      if (mend && attempt === best) return { line, evidence: provedBy(line, best) };
      return {
        line,
        evidence: attempt
          ? shownBy(line, attempt)
          : evidenceOf(own.find((lead) => lead.line === line)!.why),
      };
    });
    const { line, attempt } = ranked[0] ?? {};
    const edit = attempt && editsOf(attempt).find((each) => linesOf(each).includes(line!));
    const edited = edit && applyChanges(text, edit.changes);
    // Lines of the two copies can be compared only where none has moved.
    const isInPlace =
      edited && edited.split("\n").length === text.split("\n").length && edit.kind !== "move";
    return { suspects, edited: isInPlace ? { text: edited, line: line! } : null };
  });
}

/** Experiments under way. */
export interface Experiments {
  /** Settles when a mend is proved or nothing is left to try. */
  readonly ended: Promise<void>;
  /** What is known so far. It has no suspects until an edit shows something, or early on, does well. */
  result(isEarly: boolean): Result;
  /** Ends every trial. */
  close(): void;
}

export function startExperiments(groundwork: Groundwork): Experiments {
  const { copies } = groundwork;
  const opening = copies.openTrials();
  let search: Prepared | undefined;
  let note: Text | null = null;
  let room: Awaited<ReturnType<typeof mendRoom>> = null;

  async function run(): Promise<void> {
    const trials = await opening;
    const prepared = "refused" in trials ? trials.refused : await prepareSearch(groundwork, trials);
    if ("plan" in prepared) await runSearch((search = prepared));
    else note = prepared;
    if (note === NOTES.unlike) room = await mendRoom(groundwork);
  }

  return {
    ended: run(),
    result(isEarly) {
      if (!room) {
        const isTelling =
          search?.prover.mend ?? search?.examiner.notable.some((each) => !isEarly || isSure(each));
        const faults = search && isTelling ? suspicions(search, copies.source.text) : [];
        return { faults, mend: search?.prover.mend ?? null, note };
      }
      const { edit, mend } = room;
      const suspects = [{ line: edit.line, evidence: provedBy(edit.line, { edit, base: null }) }];
      return {
        faults: groundwork.faults.map(() => ({ suspects, edited: null })),
        mend,
        note: null,
      };
    },
    close: () =>
      void opening.then(
        (trials) => "close" in trials && trials.close(),
        () => {},
      ),
  };
}
