/** Where a run goes wrong: in words, and as two boards. */
import type { Text } from "../../../core/text.ts";
import { describeLocation } from "../../../explain/location-text.ts";
import { sightedShot } from "../../../explain/sighted-shot.ts";
import { nameMoment, sameMoment } from "../../../kit/moments.ts";
import { pairedShot, pairRuns } from "../../../kit/pairing.ts";
import { type Finding, suspectLinesOf } from "../../../report/report.ts";
import { paragraphs } from "../../drawing/layout.ts";
import { sideBySide } from "../../drawing/side-by-side.ts";
import { fit, labelled, type Parts, spaced, type View } from "./view.ts";

/** What one screen keeps free for `drawCause`. */
export const CAUSE_ROWS = 5;

const text = {
  rule: (phase: Text): Text => ({ en: `Rule of ${phase.en}`, ko: `‘${phase.ko}’ 규칙` }),
  partsAt: (moment: Text): Text => ({
    en: `The mistake first shows at ${moment.en}.`,
    ko: `이 실수는 ${moment.ko}에서 처음 드러납니다.`,
  }),
};

const inputOf = ({ problem }: Parts, { cases }: Finding): unknown =>
  problem.engine.parse(cases.at(-1)!);

function firstWrongShot(
  parts: Parts | null,
  finding: Finding,
): ReturnType<typeof sightedShot> | null {
  const firstWrong = finding.location?.firstWrong;
  if (!parts || !firstWrong) return null;
  const input = inputOf(parts, finding);
  for (const frame of parts.problem.engine.trace(input))
    if (sameMoment(frame, firstWrong.moment)) return sightedShot(parts, input, [firstWrong], frame);
  return null;
}

/** The first wrong value in words. */
export function drawCause(view: View, finding: Finding): string[] {
  const { location } = finding;
  const cells = firstWrongShot(view.parts, finding)?.sentences ?? [];
  const sentences = location ? describeLocation(location, view.parts?.simulation.phases ?? []) : [];
  if (view.isFull) return spaced(paragraphs([...sentences, ...cells], view));
  const all = [...sentences, ...cells.slice(0, 1)];
  // The cell is served first.
  const blocks = all.map(
    (each, at) => [paragraphs([each], view), each === cells[0] ? -0.5 : at] as const,
  );
  return all.length > 0 ? fit([[[""], all.length], ...blocks], CAUSE_ROWS) : [];
}

/** Why no line is suspected, and where to start looking instead. */
export const drawHints = (view: View, finding: Finding): string[][] =>
  (suspectLinesOf(finding).length > 0 ? [] : finding.hints).map((hint) => paragraphs([hint], view));

/** The first frame at which a named mistake leaves the right run, with both boards. */
function drawParting(view: View, parts: Parts, finding: Finding): string[] {
  const { simulation, presentation, catalogue } = parts;
  const form = catalogue.mistakes
    .flatMap(({ forms }) => forms)
    .find(({ id }) => id === finding.form);
  if (!form) return [];
  const input = inputOf(parts, finding);
  const { pairs, parting } = pairRuns(parts, input, form);
  if (parting === undefined) return [];
  const shot = pairedShot(presentation, input, pairs[parting]!);
  const where = text.partsAt(nameMoment(shot.moment, simulation.phases));
  return [...paragraphs([where], view), ...sideBySide(shot, view)];
}

/** The program's own variable where we saw it go wrong, else the catalogue's mistake. */
export function drawBoards(view: View, finding: Finding): string[] {
  const shot = firstWrongShot(view.parts, finding);
  if (!shot) return view.parts && !finding.location ? drawParting(view, view.parts, finding) : [];
  return shot.panels[0]!.differing.length > 0 ? sideBySide(shot, view) : [];
}

/** The rules of the phases from the first that can be wrong to the one that was seen to be. */
export function drawRules(view: View, { location }: Finding): string[] {
  if (!view.parts || (location?.kind !== "state" && location?.kind !== "unmatched")) return [];
  const { phases } = view.parts.simulation;
  const ids = [location.phase, location.firstWrong?.moment.phase ?? location.phase];
  const [from = 0, to = -1] = ids.map((id) => phases.findIndex((each) => each.id === id));
  const involved = phases.filter(
    ({ id }, at) => at > 0 && (ids.includes(id) || (from <= at && at <= to)),
  );
  return labelled(
    involved.map(({ name, rule }) => [text.rule(name), view.say(rule)]),
    view,
  );
}
