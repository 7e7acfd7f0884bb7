/**
 * Chooses among the fits. A board is called wrong only if no reading makes it right, the readings
 * that are left agree on its step, and nothing suggests that it is a print of something else.
 */
import type { Evidence } from "../../core/dump.ts";
import type { Frame } from "../../core/frame.ts";
import { agrees, type Fit, type LooseFit } from "./align.ts";
import { Unclear } from "./error.ts";
import { varies } from "./schedules.ts";
import { isEmpty, type Source } from "./sources.ts";
import { causes } from "./text.ts";

export interface Case extends Omit<Evidence, "confirmed"> {
  readonly fits: readonly Fit[];
  readonly steps: number;
  /** Costs a second run, so it is asked only when needed. */
  readonly loosely: (sources: readonly Source[]) => LooseFit;
}

export type Decision =
  | { readonly kind: "right"; readonly fit: Fit }
  | { readonly kind: "irregular"; readonly fit: LooseFit }
  /** The nearest fit first. With `hasPhase` they all put the wrong board at the same moment. */
  | { readonly kind: "wrong"; readonly fits: readonly Fit[]; readonly hasPhase: boolean };

/** How many boards on a right board is looked for, after one that shows a phase half done. */
const LOOK_AHEAD = 60;
const FEW_BOARDS = 2;

const countOf = ({ source }: Fit): number => source.boards.length;
const lineOf = ({ source, right }: Fit): number => source.boards[right]!.line;
const frameOf = ({ wrong }: Fit): Frame => wrong!.frame;
const isUsual = ({ source, schedule }: Fit): number =>
  2 * +(source.standing === "usual") + +(schedule.standing === "usual");
const isExcuse = ({ source, schedule }: Fit): boolean =>
  source.standing === "excuse" || schedule.standing === "excuse";
const isProven = ({ proven, wrong }: Fit): boolean => proven.has(wrong!.place);

/** The boards that the schedule prints beyond those of the dump; null where that varies. */
function missing(fit: Fit, steps: number): number | null {
  const { schedule } = fit;
  return varies(schedule)
    ? null
    : +schedule.initial + schedule.places.length * (steps + 1 - fit.from) - countOf(fit);
}

function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const most = scores.reduce((one, other) => Math.max(one, other), -Infinity);
  return items.filter((_, index) => scores[index] === most);
}

const distances = new WeakMap<Frame, Map<Source, Map<number, number>>>();

function distance({ source, right, wrong }: Fit): number {
  const bySource = distances.get(wrong!.frame) ?? new Map<Source, Map<number, number>>();
  const byBoard = bySource.get(source) ?? new Map<number, number>();
  distances.set(wrong!.frame, bySource.set(source, byBoard));
  if (!byBoard.has(right))
    byBoard.set(right, [...source.reading.differing(source.boards[right]!, wrong!.frame)].length);
  return byBoard.get(right)!;
}

/** The right board follows a little later, or the run goes on as if this print were not there. */
function isHalfDone(fit: Fit): boolean {
  const { source, right, rightAgain } = fit;
  if (!isProven(fit) && rightAgain.length > 0) return true;
  if (rightAgain.includes(right + 1)) return false;
  return source.boards
    .slice(right + 1, right + LOOK_AHEAD)
    .some((board, at) => !isEmpty(board) && agrees(source, right + 1 + at, frameOf(fit)));
}

function isBelievable(fit: Fit, { steps, told, answer }: Case): boolean {
  const { source, right, proven } = fit;
  const confirmed = proven.size > 0;
  if (!confirmed && source.standing !== "usual") return false;
  // Fewer boards than steps can be those of any steps.
  const isPlaced =
    isProven(fit) ||
    (fit.suitsLabels && fit.offset !== undefined) ||
    countOf(fit) >= steps ||
    right > 1 ||
    (told && countOf(fit) > 1);
  const evidence = { confirmed, told, answer };
  return isPlaced && source.reading.isMistaken(source.boards[right]!, frameOf(fit), evidence);
}

/** The fits that explain most: they get furthest, and then they have the number of boards right. */
function contenders(furthest: readonly Fit[], facts: Case): Fit[] {
  const believable = furthest.filter((fit) => isBelievable(fit, facts));
  const nearest = Math.min(...new Set(believable.filter((fit) => frameOf(fit).step).map(distance)));
  // A wrong initial board is rare, so it has to look more like the start than like anything else.
  const placed = believable.filter((fit) => frameOf(fit).step > 0 || distance(fit) < nearest);
  const exact = best(placed, (fit) => +(missing(fit, facts.steps) === 0));
  return best(
    best(exact, (fit) => +isProven(fit)),
    isUsual,
  ).sort((one, other) => distance(one) - distance(other));
}

function findWrong(furthest: readonly Fit[], facts: Case): Decision & { kind: "wrong" } {
  const chosen = contenders(furthest, facts);
  const [first] = chosen;
  if (!first) {
    const [fit] = furthest as [Fit];
    const isPlaceless = countOf(fit) < facts.steps && fit.proven.size === 0;
    throw new Unclear(
      isPlaceless
        ? causes.whichStep(countOf(fit), facts.steps)
        : causes.unknownContent(lineOf(fit)),
    );
  }
  if (furthest.some((fit) => fit.source === first.source && isHalfDoneBeside(fit, chosen)))
    throw new Unclear(causes.halfDone(lineOf(first)));

  const furtherRounds = chosen.flatMap(({ source, right, wrong }) =>
    wrong!.roundEnds.filter((end) => source.reading.isFurtherRound?.(source.boards[right]!, end)),
  );
  const frames = chosen.map(frameOf);
  const steps = [...new Set([...frames, ...furtherRounds].map(({ step }) => step))];
  if (steps.length > 1) throw new Unclear(causes.severalSteps(lineOf(first), steps));
  const moments = new Set(frames.map(({ phase, round }) => `${phase} ${round}`));
  return {
    kind: "wrong",
    fits: chosen,
    hasPhase: moments.size === 1 && furtherRounds.length === 0,
  };
}

/** Once a place has printed right boards, only what it should have printed counts. */
function isHalfDoneBeside(fit: Fit, chosen: readonly Fit[]): boolean {
  return (chosen.includes(fit) || !isProven(chosen[0]!)) && isHalfDone(fit);
}

/** With a wrong answer at its end, a few boards do not prove an unusual reading. */
const isFarFetched = (fit: Fit): boolean => isUsual(fit) < 3 && countOf(fit) <= FEW_BOARDS;

export function decide(facts: Case): Decision {
  const { fits, steps, told, answer } = facts;
  const flawless = fits.filter((fit) => fit.right === countOf(fit));
  const [whole] = best(
    best(
      best(flawless, (fit) => +!fit.stopsEarly),
      (fit) => +fit.suitsLabels,
    ),
    isUsual,
  );
  const isDoubted = whole && answer === "wrong" && (isFarFetched(whole) || isExcuse(whole));
  if (whole && !whole.stopsEarly && whole.suitsLabels && !isDoubted)
    return { kind: "right", fit: whole };

  // The last board may be printed once more at the end.
  const possible = fits.filter((fit) => !isExcuse(fit) && (missing(fit, steps) ?? 0) >= -1);
  const [leader] = best(
    fits.filter((fit) => !isExcuse(fit)),
    ({ right }) => right,
  ) as [Fit];
  const differing = best(
    possible.filter(({ wrong }) => wrong),
    (fit) => +fit.suitsLabels,
  );
  const exact = best(
    differing.filter((fit) => missing(fit, steps) === 0 && isBelievable(fit, facts)),
    ({ right }) => right,
  );
  if (whole) {
    // The reading in which all is right has a flaw, and in another a wrong board looks like a right one.
    const rivals = exact.filter((fit) => isProven(fit) || answer === "wrong");
    if (rivals.length === 0) return { kind: "right", fit: whole };
    if (answer === "wrong" && (whole.stopsEarly || !whole.suitsLabels || isExcuse(whole)))
      return findWrong(rivals, facts);
    throw new Unclear(
      (whole.stopsEarly ? causes.earlyOrWrong : causes.unusualOrWrong)(lineOf(rivals[0]!)),
    );
  }

  const furthest = best(differing, ({ right }) => right);
  const reach = furthest[0]?.right ?? -1;
  const isExact = exact[0]?.right === reach;
  const isLabelled = furthest.some((fit) => fit.suitsLabels && fit.offset !== undefined);
  if (isExact && (told || answer === "wrong") && (reach === leader.right || isLabelled))
    return findWrong(furthest, facts);

  const promising = fits.filter(({ source, right }) => source.standing === "usual" || right > 1);
  const loose = facts.loosely([...new Set([leader, ...promising].map(({ source }) => source))]);
  if (loose.right === loose.source.boards.length) {
    const rival = exact.find((fit) => isExact && isProven(fit));
    if (rival) throw new Unclear(causes.unusualOrWrong(lineOf(rival)));
    return { kind: "irregular", fit: loose };
  }
  if (reach < 0 || (!leader.wrong && reach < leader.right))
    throw new Unclear(causes.tooMany(countOf(leader), steps));
  if (loose.right > reach && !isExact && !(isLabelled && told))
    throw new Unclear(causes.irregular(loose.source.boards[loose.right]!.line));
  const decision = findWrong(furthest, facts);
  // A reading with the right number of boards can fail sooner than one that merely fits longer.
  const sooner = exact.find(
    (fit) => !isExact && isProven(fit) && frameOf(fit).step !== frameOf(decision.fits[0]!).step,
  );
  if (sooner) throw new Unclear(causes.unusualOrWrong(lineOf(sooner)));
  return decision;
}
