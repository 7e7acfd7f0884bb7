/** Chooses the inputs for a search, and lists its edits. */
import pLimit from "p-limit";
import { count, lowestFirst } from "../../core/lists.ts";
import type { Text } from "../../core/text.ts";
import type { Trial, Trials } from "../../core/trials.ts";
import { listEdits } from "../../source/edits/index.ts";
import type { Locator } from "../locate.ts";
import type { Lead } from "../location.ts";
import type { Copies } from "../pinpointing.ts";
import { Examiner } from "./attempts.ts";
import { NOTES } from "./evidence.ts";
import { type Check, costOf, type Example, exampleOf, spread } from "./examples.ts";
import { Plan } from "./plan.ts";
import { type JudgeMend, Prover } from "./proof.ts";
import { type Leads, type Ranking, rankingOf } from "./ranking.ts";
import type { Search } from "./search.ts";

const FAILING = 16;
const PASSING = 16;
const FURTHER_PASSING = 104;
const UNTRIED = 4;
/** The lines that run are found for so many of them. */
const COVERED = 28;
/** Where the judge has left few failing or passing inputs, random ones are sorted into the two. */
const ENOUGH = { failing: 28, passing: 60 };
const DRAWN = [
  { many: 20, unless: ENOUGH },
  { many: 200, unless: ENOUGH },
  { many: 600, unless: { failing: 12, passing: 0 } },
];
/** A fault that shows on so little work is not one of room. */
const SMALL_WORK = 100;
/** Inputs of more work than this are used only where there are no others. */
const QUICK_WORK = 400;
/** Edits at a time. A compile takes a while, however few it holds. */
const BATCH = { c: 1000, cpp: 1000, java: 700, python: 400, javascript: 400 };
/** Where each trial is a process, few edits get their turn, and the likeliest must get it soon. */
const SLOW_BATCH = 250;
const MOST_LANES = 4;

/** What experiments start from. */
export interface Groundwork {
  readonly copies: Copies;
  /** Each list has the smallest first, and a fault's begins with its counterexample. */
  readonly faults: readonly {
    readonly failing: readonly Check[];
    readonly leads: readonly Lead[];
  }[];
  readonly passing: readonly Check[];
  readonly untried: () => Promise<readonly Check[]>;
  /** Up to so many small random inputs that no earlier call gave. */
  readonly draw: (count: number) => Check[];
  readonly linesRun: Locator["linesRun"] | undefined;
  readonly judgeMend: JudgeMend;
  readonly jobs: number;
  /** From 0 to 1. */
  readonly timeSpent: () => number;
}

function chosen(checks: readonly Check[], count: number): Check[] {
  const quick = checks.filter(({ work }, index) => work <= QUICK_WORK || index < count / 2);
  return spread(quick, count);
}

/** The first of each list, then the second of each, and so on. */
const interleaved = <Item>(lists: readonly (readonly Item[])[]): Item[] =>
  lists
    .flatMap((list) => list.map((item, index) => ({ item, index })))
    .sort((one, other) => one.index - other.index)
    .map(({ item }) => item);

/** From both ends: the first, the middle, the second, the one after the middle. */
const mixed = <Item>(items: readonly Item[]): Item[] =>
  interleaved([
    items.slice(0, Math.ceil(items.length / 2)),
    items.slice(Math.ceil(items.length / 2)),
  ]);

/** An input with its fault. Null if it passes, and undefined if the judge has not run it. */
type Chosen = [Check, number | null | undefined];

async function choose({ faults, passing, untried }: Groundwork): Promise<Chosen[]> {
  const each = Math.ceil(FAILING / faults.length);
  const failing = interleaved(
    faults.map((own, fault) =>
      mixed(chosen(own.failing, each)).map((check): Chosen => [check, fault]),
    ),
  );
  const quick = mixed(chosen(passing, PASSING).toReversed());
  // Only an edit that has broken none of the quick ones gets this far.
  const further = passing
    .filter((check) => !quick.includes(check))
    .sort((one, other) => one.work - other.work);
  // The judge soon gives up on a program that does not end.
  const others = failing.length + quick.length < FAILING ? chosen(await untried(), UNTRIED) : [];
  return [
    ...failing,
    ...others.map((check): Chosen => [check, undefined]),
    ...[...quick, ...further.slice(-FURTHER_PASSING)].map((check): Chosen => [check, null]),
  ];
}

/** More examples that pass, or show the first fault. Faults are told apart by how their runs end. */
async function drawn(
  { draw }: Pick<Groundwork, "draw">,
  examples: readonly Example[],
  trials: Trials,
): Promise<Example[]> {
  const faultsOf = ({ ending }: Trial): Set<number> =>
    new Set(
      examples.flatMap(({ fault, before }) => (before.ending === ending ? (fault ?? []) : [])),
    );
  async function sorted(check: Check): Promise<Example[]> {
    const before = await trials.original(check.input);
    const [fault = 0, other] = faultsOf(before);
    const example = exampleOf(check, before, fault);
    return example.fault === null || other === undefined ? [example] : [];
  }
  const found: Example[] = [];
  const countOf = (fault: number | null): number =>
    count([...examples, ...found], (each) => each.fault === fault);
  for (const { many, unless } of DRAWN) {
    const isEndless = found.some(({ before }) => before.ending === "limit");
    if (isEndless || (countOf(0) >= unless.failing && countOf(null) >= unless.passing)) break;
    found.push(...(await Promise.all(draw(many).map(sorted))).flat());
  }
  return (["failing", "passing"] as const).flatMap((kind) => {
    const isOfKind = ({ fault }: Example): boolean => fault === (kind === "failing" ? 0 : null);
    const wanted = Math.max(0, ENOUGH[kind] - count(examples, isOfKind));
    return lowestFirst(found.filter(isOfKind), costOf).slice(0, wanted);
  });
}

/** An edit of a size takes a compile of its own, and helps only a program that runs out of room. */
const mayNeedRoom = (examples: readonly Example[], leads: Leads): boolean =>
  leads.flat().some(({ why }) => why === "declaration") ||
  leads.some((_, fault) =>
    examples.every(
      (each) => each.fault !== fault || each.work > SMALL_WORK || each.before.ending === "crash",
    ),
  );

export interface Prepared extends Search {
  readonly leads: Leads;
  readonly ranking: () => Ranking;
}

/** The search, ready to run, or why there can be none. */
export async function prepareSearch(
  groundwork: Groundwork,
  trials: Trials,
): Promise<Prepared | Text> {
  const { copies, faults, linesRun, judgeMend, draw, jobs, timeSpent } = groundwork;
  const { source, loadWasm } = copies;

  // Each run that overlaps another starts a runtime of its own.
  const inTurn = pLimit(jobs);
  async function tried([check, known]: Chosen, index: number): Promise<Example | null> {
    const running = trials.original(check.input);
    // A run that is known to end need not wait for a compile to say so.
    const isCovered = index < COVERED && (known === null || (await running).ending !== "limit");
    const covering = isCovered && linesRun && check.case ? inTurn(linesRun, check.case) : null;
    const [before, lines] = await Promise.all([running, covering]);
    const example = { ...exampleOf(check, before, known ?? 0), lines };
    // Trials are built in another way than the program, which can show where it reads past an array.
    return known === undefined || known === example.fault ? example : null;
  }
  const [all, listed] = await Promise.all([
    choose(groundwork).then((checks) => Promise.all(checks.map(tried))),
    listEdits(source, loadWasm),
  ]);
  const examples = all.filter((example) => example !== null);
  if (examples.some(({ before }) => before.ending === "uncompiled")) return NOTES.uncompiled;
  if (examples.every(({ fault }) => fault === null)) return NOTES.unlike;
  examples.push(...(await drawn(groundwork, examples, trials)));

  const leads = faults.map((fault) => fault.leads);
  const edits = mayNeedRoom(examples, leads)
    ? listed
    : listed.filter(({ kind }) => kind !== "size");
  const examiner = new Examiner(examples, trials);
  const ranking = (): Ranking => rankingOf(examiner, { leads, text: source.text });
  const batch = trials.isSlow() ? SLOW_BATCH : BATCH[source.language];
  return {
    trials,
    examiner,
    leads,
    ranking,
    plan: new Plan({ edits, examiner, ranking, batch, timeSpent }),
    prover: new Prover({
      text: source.text,
      isSlow: trials.isSlow(),
      examiner,
      ranking,
      draw,
      judgeMend: (text) => trials.pauseFor(judgeMend(text)),
    }),
    lanes: Math.min(jobs, MOST_LANES),
  };
}
