/**
 * Chooses among the fits. The boards are right if a believable story makes them all right.
 * Otherwise the stories that get furthest name the wrong board, if they agree on its step.
 */
import { boardsOf, type Fit, isLabelled, isProven, isSurelyRight } from "./align.ts";
import { lineOf, printedOf, suitsLabels, varies } from "./align.ts";
import { distance, doubtAbout, type Facts, isConvincing } from "./doubt.ts";
import { Unclear } from "./error.ts";
import type { Reading } from "./readings.ts";
import { causes } from "./text.ts";

/** A right decision with no fit has its boards at irregular places. The likeliest wrong fit is first. */
export type Decision =
  | { readonly isRight: true; readonly reading: Reading; readonly fit?: Fit }
  | { readonly isRight: false; readonly fits: readonly Fit[] };

type Measure = (fit: Fit) => number | boolean;

/** The fits that score highest by the first measure, then by the second, and so on. */
function best(fits: readonly Fit[], ...measures: Measure[]): readonly Fit[] {
  return measures.reduce((left, measure) => {
    const scores = left.map((fit) => Number(measure(fit)));
    const most = scores.reduce((a, b) => Math.max(a, b), -Infinity);
    return left.filter((_, at) => scores[at] === most);
  }, fits);
}

const reach: Measure = (fit) => fit.right;
const isFlawless: Measure = (fit) => fit.right === boardsOf(fit);
const hasUsualReading: Measure = ({ reading }) => reading.standing === "usual";
const hasUsualPlaces = ({ schedule }: Fit): boolean =>
  schedule.places.every(({ isUsual }) => isUsual);
const fewPrints: Measure = ({ schedule }) => -schedule.places.length - Number(schedule.initial) / 2;
const endsStep: Measure = ({ wrong, schedule }) =>
  schedule.places.at(-1)!.prints(wrong!.step, wrong!.step.length - 1);

/** Many fits differ only in their later places, so a measure of the board is taken once for them all. */
function byBoard(measure: Measure): Measure {
  const known = new Map<Reading, Map<string, number | boolean>>();
  return (fit) => {
    const key = `${fit.right} ${fit.wrong?.frame.step} ${fit.wrong?.step.indexOf(fit.wrong.frame)}`;
    const values = known.get(fit.reading) ?? new Map<string, number | boolean>();
    if (!values.has(key)) known.set(fit.reading, values.set(key, measure(fit)));
    return values.get(key)!;
  };
}

const distanceTo = (fit: Fit, input: unknown, frame = fit.wrong!.frame): number =>
  distance(printedOf(fit), fit.reading.table.rows(input, frame) ?? []);

/**
 * A program that leaves out a phase prints after it what a right one prints before it. So a story
 * that is as simple stands, until a board is right at or after the moment where it goes wrong.
 */
function isUnrefuted(rival: Fit, first: Fit, { hasFixedSteps }: Facts): boolean {
  const { frame, step } = rival.wrong!;
  const { lastRight } = first;
  if (rival.reading !== first.reading || !hasUsualPlaces(rival)) return false;
  // Where a wrong program can take any number of steps, the count of boards proves nothing.
  const isOutcounted = hasFixedSteps && first.isExact && !rival.isExact && !isLabelled(rival);
  const isSimple = rival.schedule.places.length <= first.schedule.places.length;
  const isAfterLastRight =
    !lastRight ||
    (lastRight.step - frame.step || step.indexOf(lastRight) - step.indexOf(frame)) < 0;
  const lead = rival.right - first.right;
  const isEarlier = frame.step < first.wrong!.frame.step;
  const isCredible = lead > 0 || (lead === 0 ? isSimple || !hasFixedSteps : isSimple && isEarlier);
  return isCredible && isAfterLastRight && !isOutcounted;
}

function accuse(fits: readonly Fit[], all: readonly Fit[], facts: Facts): Decision {
  const likely = best(
    fits,
    reach,
    hasUsualReading,
    (fit) => facts.hasFixedSteps && fit.isExact,
    hasUsualPlaces,
    ({ wrong }) => wrong!.place !== null,
    ({ telling, wrong }) => telling.has(wrong!.place),
    (fit) => facts.hasFixedSteps && isProven(fit),
  );
  // With nothing else to go by, one print stands at the end of the step.
  const nearness = byBoard((fit) => -distanceTo(fit, facts.aligner.input));
  const first = best(
    likely,
    ({ isExact }) => isExact,
    (fit) => !varies(fit),
    endsStep,
    fewPrints,
    ({ reading }) => !reading.table.partial,
    nearness,
  )[0]!;
  const alike = likely.filter((fit) => fit !== first && fit.reading.cut === first.reading.cut);
  const rivals = all.filter((fit) => isUnrefuted(fit, first, facts));
  const steps = [...new Set([first, ...alike, ...rivals].map(({ wrong }) => wrong!.frame.step))];
  const doubt = doubtAbout(first, facts) ?? (steps.length > 1 && causes.severalSteps(steps));
  if (doubt) throw new Unclear(doubt);
  return { isRight: false, fits: [first, ...alike] };
}

/** A rare reading must make every board right, or get further than the usual ones on good evidence. */
function believable(fits: readonly Fit[], { aligner, answer }: Facts): Fit[] {
  const usualReach = best(fits.filter(hasUsualReading), reach)[0]?.right ?? -1;
  const convinces = byBoard(isConvincing);
  // A wrong initial board is rare, so it must be mostly the start, and less like the step's end.
  const isLikeStart = byBoard(
    (fit) =>
      distanceTo(fit, aligner.input) <
      Math.min(0.5, distanceTo(fit, aligner.input, fit.wrong!.step.at(-1))),
  );
  // Labels that right boards bear out are steps.
  const labelled = new Set(
    fits.flatMap((fit) => (isLabelled(fit) && fit.proven.size > 0 ? fit.reading : [])),
  );
  return fits.filter((fit) => {
    if (fit.wrong && !isLabelled(fit) && labelled.has(fit.reading)) return false;
    if (hasUsualReading(fit))
      return fit.wrong?.frame.step !== 0 || (!fit.reading.labels?.[0] && isLikeStart(fit));
    if (fit.proven.size === 0) return false;
    if (isFlawless(fit) && answer !== "wrong") return true;
    return fit.reading.standing === "rare" && fit.right > usualReach && convinces(fit);
  });
}

export function decide(all: readonly Fit[], facts: Facts): Decision {
  const { aligner, told, answer } = facts;
  const fits = believable(all, facts);
  const [flawless] = best(
    fits.filter(isFlawless),
    isSurelyRight,
    suitsLabels,
    hasUsualReading,
    hasUsualPlaces,
    boardsOf,
    fewPrints,
    (fit) => fit.lastRight?.step ?? 0,
  );
  if (flawless && isSurelyRight(flawless))
    return { isRight: true, reading: flawless.reading, fit: flawless };

  const differing = best(
    fits.filter(({ wrong }) => wrong),
    suitsLabels,
  );
  const exact = best(
    differing.filter((fit) => fit.isExact && (told || hasUsualPlaces(fit))),
    reach,
  );
  const readings = flawless
    ? []
    : [
        ...new Set(
          [...best(fits, reach), ...all.filter(hasUsualReading)].map(({ reading }) => reading),
        ),
      ];
  const inOrder = flawless ? [] : aligner.countInOrder(readings);
  const reading =
    flawless?.reading ?? readings.find(({ cut }, at) => inOrder[at] === cut.boards.length);
  if (reading) {
    // Every board is a right one. But with one for each step, a wrong one may just look like another.
    if (exact.length > 0 && (answer === "wrong" || (told && !flawless)))
      return accuse(exact, differing, facts);
    // Nor do boards at irregular places clear a program whose answer is wrong.
    const rival =
      answer === "absent"
        ? exact.find(isProven)
        : answer === "wrong" && !flawless && best(differing, reach)[0];
    if (rival) throw new Unclear(causes.rightOrWrong(lineOf(rival)));
    return { isRight: true, reading, ...(flawless && { fit: flawless }) };
  }

  // A run that printed its answer printed all its boards, and the input may say how many those are.
  const isWhole = answer !== "absent" && facts.hasFixedSteps && exact.length > 0;
  const possible = best(differing, (fit) => !isWhole || fit.isExact || varies(fit), reach);
  const right = possible[0]?.right ?? -1;
  const isCounted = exact[0]?.right === right;
  const surplus = fits.find(
    (fit) =>
      fit.ending === "surplus" && fit.right >= Math.max(right + Number(isCounted), aligner.steps),
  );
  if (surplus) throw new Unclear(causes.tooMany(boardsOf(surplus), aligner.steps));
  if (!possible[0] || fits.some((fit) => fit.ending === "unknown" && fit.right > right))
    throw new Unclear(causes.otherContent(facts.readings[0]!.lineOf(0)));

  const further = inOrder.findIndex((count) => count > right);
  const isRegular =
    (isCounted || possible.some(isLabelled)) &&
    (told || answer === "wrong" || possible.some(isProven));
  if (further >= 0 && !isRegular)
    throw new Unclear(causes.irregular(readings[further]!.lineOf(inOrder[further]!)));
  const { cut, table } = possible[0].reading;
  const isRival = ({ reading: other, proven, right: count }: Fit): boolean =>
    other.standing === "rare" &&
    other.cut === cut &&
    other.table.part.en === table.part.en &&
    proven.size > 0 &&
    count > right;
  if (answer !== "wrong" && all.some(isRival))
    throw new Unclear(causes.rightOrWrong(lineOf(possible[0])));
  return accuse(possible, differing, facts);
}
