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
  declaration: 3.3,
  crash: 3.3,
  overrun: 3.3,
  loop: 3,
  stored: 2.5,
  feeds: 2.5,
  between: 1,
  ran: 0,
};
const LINE = { onlyInFailing: 4, notInFailing: -2, declaration: 1.2, sharpness: 0.7 };
const MEND = { amount: 3, share: 4, counterexample: 1.5, broken: -2.8, further: -3, proved: 20 };
const EDIT_COST = -0.6;
/** A fault has more room in a condition, and in a line of many words. */
const FORM = { condition: 0.7, words: 2, usualWords: 6 };
/** The score of a line that ran, and of which no experiment says anything. */
const NO_EVIDENCE = -2.4;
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
  const isCondition = /^[\s}]*(if|elif|else if|while)\b/.test(line);
  return (
    FORM.condition * Number(isCondition) +
    FORM.words * Math.log((words.length + 1) / FORM.usualWords)
  );
}

/** How suspect a line is before any edit: by the wrong value, and by the runs that reach it. */
function priorOf(examples: readonly Example[], { leads, text }: Clues, fault: number): Prior {
  const code = text.split("\n");
  const near = leads[fault]!.filter(({ why }) => why !== "ran");
  // The fewer lines lead to the wrong value, the more it says of each.
  const sharpness = LINE.sharpness * (Math.log(leads[fault]!.length / near.length) - 1);
  const nearness = new Map(near.map(({ line, why }) => [line, LEADS[why] + sharpness]));
  function share(kind: number | null, line: number): number {
    const known = examples.filter((each) => each.lines && each.fault === kind);
    return (count(known, ({ lines }) => lines!.has(line)) + 0.5) / (known.length + 0.5);
  }
  function scoreOf(line: number): number {
    const ran = share(fault, line);
    const spectrum =
      LINE.onlyInFailing * ran * (1 - share(null, line)) + LINE.notInFailing * (1 - ran);
    return (nearness.get(line) ?? 0) + spectrum + formScore(code[line - 1] ?? "");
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
  const { examples, notable } = examiner;
  const surprise = surprises(examiner);
  const amountOf = (among: readonly Example[]): number => sum(among, (each) => surprise.get(each)!);
  const priors = leads.map((_, fault) => priorOf(examples, clues, fault));
  const nearness = (edit: Edit): number =>
    Math.max(...priors.map((prior) => priorOfEdit(prior, edit)));

  /** What an attempt's runs say for some failing inputs, or null if they say nothing. */
  function weightOf(attempt: Attempt, own: readonly Example[]): number | null {
    const edits = editsOf(attempt);
    const cost = EDIT_COST * sum(edits, (edit) => edit.cost) + MEND.further * (edits.length - 1);
    const mended = own.filter((each) => attempt.effects.get(each) === "mended");
    if (mended.length > 0) {
      return (
        MEND.amount * Math.log1p(amountOf(mended) / 2) +
        (MEND.share * amountOf(mended)) / amountOf(own) +
        MEND.counterexample * Number(mended[0] === own[0]) +
        MEND.broken * Math.min(countOf(attempt, "broken"), 2) +
        cost
      );
    }
    // An edit that moves wrong answers and no right one is at least near the fault.
    const tried = own.flatMap((each) => attempt.effects.get(each) ?? []);
    const changed = count(tried, (effect) => effect !== "same") / tried.length;
    if (countOf(attempt, "broken") > 0 || attempt.base || !(changed > 0)) return null;
    const kept = count([...attempt.effects.keys()], (each) => each.fault === null);
    return (
      changed * (1 + Math.log1p(Math.min(kept, 8))) + Math.log1p(countOf(attempt, "closer")) + cost
    );
  }

  function lines(fault: number, proved: Attempt | null): Ranked[] {
    const prior = priors[fault]!;
    const own = examples.filter((each) => each.fault === fault);
    const shown = notable.flatMap((attempt): Ranked[] => {
      const weight = weightOf(attempt, own);
      if (weight === null) return [];
      const bonus = attempt === proved ? MEND.proved : 0;
      return editsOf(attempt).flatMap((edit) =>
        linesOf(edit).map((line) => ({
          line,
          score: weight + bonus + (line === edit.line ? priorOfEdit(prior, edit) : prior(line)),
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

  const failing = examples.filter(({ fault }) => fault !== null);
  const scores = new Map<Attempt, number>();
  for (const attempt of notable) {
    const weight = weightOf(attempt, failing);
    if (weight !== null) scores.set(attempt, weight + 0.4 * sum(editsOf(attempt), nearness));
  }
  return {
    attempts: lowestFirst([...scores.keys()], (each) => -scores.get(each)!),
    scoreOf: (attempt) => scores.get(attempt),
    nearness,
    promise: (edit) => EDIT_COST * edit.cost + 0.4 * nearness(edit),
    lines,
  };
}
