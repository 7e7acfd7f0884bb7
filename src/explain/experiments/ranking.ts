/**
 * Ranks lines by what their edits did, and by how near they are to the first wrong value. Scores are
 * like log odds. Their weights were fitted to public wrong programs: see docs/accuracy.md.
 */
import { count, groups, lowestFirst, sum } from "../../core/lists.ts";
import { type Edit, linesOf } from "../../source/edits/edit.ts";
import type { Lead } from "../location.ts";
import { type Attempt, countOf, editsOf, type Examiner, mendedBy } from "./attempts.ts";
import type { Example } from "./examples.ts";

const LEADS: Readonly<Record<Lead["why"], number>> = {
  declaration: 4,
  crash: 4,
  overrun: 4,
  loop: 4,
  stored: 2,
  feeds: 2,
  between: 1,
  ran: 0,
};
const LINE = { onlyInFailing: 6.5, notInFailing: -2, declaration: 1.2, sharpness: 1.7 };
/** Of the lines that feed a failure, those that do so directly come first. */
const FEEDER = { place: -1.5, usualPlace: 7 };
/** A fault has more room in a line of many words, though no one edit of it is the likelier. */
const FORM = { words: 4, usualWords: 6 };
const MEND = {
  amount: 3.5,
  share: 3.5,
  counterexample: 1.2,
  broken: -2,
  further: -3.5,
  proved: 25,
};
const QUIET = { changed: 0.6, closer: 1 };
/** It orders the search. The likeliest edits are also those that help by luck, so no line gains by it. */
const EDIT_COST = -0.6;
const NEARNESS = 0.3;
/** The score of a line that ran, and of which no experiment says anything. */
const NO_EVIDENCE = -1;
/** So many of a line's experiments add up. */
const MOST_COUNTED = 6;

/** For each fault, the lines that ran on its counterexample, the nearest to it first. */
export type Leads = readonly (readonly Lead[])[];

/** What is known before any edit. */
export interface Clues {
  readonly leads: Leads;
  readonly text: string;
}

/** A line with its best experiment, if any showed something. */
export interface Ranked {
  readonly line: number;
  readonly score: number;
  readonly attempt?: Attempt;
}

type Prior = (line: number) => number;

/** A size or a macro never runs, and is suspect all the same. */
const priorOfEdit = (prior: Prior, { head, line }: Edit): number =>
  head === null ? Math.max(LINE.declaration, prior(line)) : prior(head);

function formScore(line: string): number {
  const words = line.replace(/(#|\/\/\s).*/, "").match(/\w+/g) ?? [];
  return FORM.words * Math.log((words.length + 1) / FORM.usualWords);
}

/** How suspect a line is before any edit: by the wrong value, and by the runs that reach it. */
function priorOf(examples: readonly Example[], leads: Leads, fault: number): Prior {
  const near = leads[fault]!.filter(({ why }) => why !== "ran");
  // The fewer lines lead to the wrong value, the more it says of each.
  const sharpness = LINE.sharpness * (Math.log(leads[fault]!.length / near.length) - 1);
  const nearness = new Map(
    near.map(({ line, why }, at) => {
      const place = why === "feeds" ? FEEDER.place * Math.log((at + 1) / FEEDER.usualPlace) : 0;
      return [line, LEADS[why] + sharpness + place];
    }),
  );
  function share(kind: number | null, line: number): number {
    const known = examples.filter((each) => each.lines && each.fault === kind);
    return (count(known, ({ lines }) => lines!.has(line)) + 0.5) / (known.length + 0.5);
  }
  function scoreOf(line: number): number {
    const ran = share(fault, line);
    const spectrum =
      LINE.onlyInFailing * ran * (1 - share(null, line)) + LINE.notInFailing * (1 - ran);
    return (nearness.get(line) ?? 0) + spectrum;
  }
  const scores: number[] = [];
  return (line) => (scores[line] ??= scoreOf(line));
}

/** How much it says to mend each input. A small answer is hit by many edits, by luck. */
function surprises({ examples, notable, changes }: Examiner): Map<Example, number> {
  const lucky = notable
    .filter(
      (each) =>
        !each.base &&
        (countOf(each, "broken") > 0 || countOf(each, "changed") > countOf(each, "mended")),
    )
    .flatMap(mendedBy);
  return new Map(
    examples.map((example) => {
      const odds =
        ((changes.get(example) ?? 0) + 60) / (count(lucky, (each) => each === example) + 1);
      return [example, Math.min(4, Math.max(0.2, Math.log(odds)))];
    }),
  );
}

/** What the experiments so far say. */
export interface Ranking {
  /** Those that say something, the best first. */
  readonly attempts: readonly Attempt[];
  readonly scoreOf: (attempt: Attempt) => number | undefined;
  /** To any of the faults. */
  readonly nearness: (edit: Edit) => number;
  /** Before it is tried. */
  readonly promise: (edit: Edit) => number;
  readonly lines: (fault: number, proved: Attempt | null) => Ranked[];
}

export function rankingOf(examiner: Examiner, clues: Clues): Ranking {
  const { leads } = clues;
  const forms = clues.text.split("\n").map(formScore);
  const { examples, notable } = examiner;
  const surprise = surprises(examiner);
  const amountOf = (among: readonly Example[]): number => sum(among, (each) => surprise.get(each)!);
  const priors = leads.map((_, fault) => priorOf(examples, leads, fault));
  const nearness = (edit: Edit): number =>
    Math.max(...priors.map((prior) => priorOfEdit(prior, edit)));

  /** What an attempt's runs say for some failing inputs, or null if they say nothing. */
  function weightOf(attempt: Attempt, own: readonly Example[]): number | null {
    const mended = own.filter((each) => attempt.effects.get(each) === "mended");
    if (mended.length > 0) {
      return (
        MEND.amount * Math.log1p(amountOf(mended) / 2) +
        (MEND.share * amountOf(mended)) / amountOf(own) +
        MEND.counterexample * Number(mended[0] === own[0]) +
        MEND.broken * Math.min(countOf(attempt, "broken"), 2) +
        MEND.further * (editsOf(attempt).length - 1)
      );
    }
    // An edit that moves wrong answers and no right one is at least near the fault.
    const tried = own.flatMap((each) => attempt.effects.get(each) ?? []);
    const changed = count(tried, (effect) => effect !== "same") / tried.length;
    if (countOf(attempt, "broken") > 0 || attempt.base || !(changed > 0)) return null;
    const kept = count([...attempt.effects.keys()], (each) => each.fault === null);
    return (
      QUIET.changed * changed * (1 + Math.log1p(Math.min(kept, 8))) +
      QUIET.closer * Math.log1p(countOf(attempt, "closer"))
    );
  }

  function lines(fault: number, proved: Attempt | null): Ranked[] {
    const prior: Prior = (line) => priors[fault]!(line) + (forms[line - 1] ?? 0);
    const own = examples.filter((each) => each.fault === fault);
    const shown = notable.flatMap((attempt): Ranked[] => {
      const weight = weightOf(attempt, own);
      if (weight === null) return [];
      const scoreOf = (edit: Edit): number =>
        attempt === proved
          ? MEND.proved + priorOfEdit(priors[fault]!, edit)
          : priorOfEdit(prior, edit);
      return editsOf(attempt).flatMap((edit) =>
        linesOf(edit).map((line) => ({
          line,
          score: weight + scoreOf(edit),
          attempt,
        })),
      );
    });
    const ran = leads[fault]!.map(({ line }) => ({ line, score: prior(line) + NO_EVIDENCE }));
    const all = lowestFirst<Ranked>([...shown, ...ran], ({ score }) => -score);
    const each = groups(all, ({ line }) => line).map((same) => ({
      ...same[0]!,
      score: Math.log(sum(same.slice(0, MOST_COUNTED), ({ score }) => Math.exp(score))),
    }));
    return lowestFirst(each, ({ score }) => -score);
  }

  const promise = (edit: Edit): number => EDIT_COST * edit.cost + NEARNESS * nearness(edit);
  const failing = examples.filter(({ fault }) => fault !== null);
  const scores = new Map<Attempt, number>();
  for (const attempt of notable) {
    const weight = weightOf(attempt, failing);
    if (weight !== null) scores.set(attempt, weight + sum(editsOf(attempt), promise));
  }
  return {
    attempts: lowestFirst([...scores.keys()], (each) => -scores.get(each)!),
    scoreOf: (attempt) => scores.get(attempt),
    nearness,
    promise,
    lines,
  };
}
