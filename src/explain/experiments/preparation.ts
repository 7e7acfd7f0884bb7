/** Chooses the inputs for a search, and lists its edits. */
import type { Text } from "../../core/text.ts";
import type { Trials } from "../../core/trials.ts";
import { listExperiments } from "../../source/edits/index.ts";
import { SPELLINGS } from "../../source/edits/spelling.ts";
import type { Lead } from "../location.ts";
import type { Copies } from "../pinpointing.ts";
import { Examiner } from "./attempts.ts";
import { NOTES } from "./evidence.ts";
import { type Check, type Example, passes, spread } from "./examples.ts";
import { type JudgeMend, Search } from "./search.ts";

const FAILING = 16;
const PASSING = 16;
const FURTHER_PASSING = 104;
const UNTRIED = 4;
/** Inputs of more work than this are used only where there are no others. */
const QUICK_WORK = 400;
/** A compile takes seconds, however few edits it holds. */
const BATCH = { compiled: 1200, script: 400 };
const MOST_LANES = 4;

/** What experiments start from. */
export interface Groundwork<Given extends Check = Check> {
  readonly copies: Copies;
  /** Each list has the smallest first, and a fault's begins with its counterexample. */
  readonly faults: readonly {
    readonly failing: readonly Given[];
    readonly leads: readonly Lead[];
  }[];
  readonly passing: readonly Given[];
  readonly untried: () => Promise<readonly Given[]>;
  readonly linesRun: (check: Given) => Promise<ReadonlySet<number> | null>;
  readonly judgeMend: JudgeMend;
  readonly jobs: number;
  /** From 0 to 1. */
  readonly timeSpent: () => number;
}

function chosen<Given extends Check>(checks: readonly Given[], count: number): Given[] {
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

/** Each input with its fault. Null if it passes, and undefined if the judge has not run it. */
async function choose<Given extends Check>({
  faults,
  passing,
  untried,
}: Groundwork<Given>): Promise<[Given, number | null | undefined][]> {
  const each = Math.ceil(FAILING / faults.length);
  const failing = interleaved(
    faults.map((own, fault) =>
      mixed(chosen(own.failing, each)).map((check): [Given, number] => [check, fault]),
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
    ...others.map((check): [Given, undefined] => [check, undefined]),
    ...[...quick, ...further.slice(-FURTHER_PASSING)].map((check): [Given, null] => [check, null]),
  ];
}

/** The search, ready to run, or why there can be none. */
export async function prepareSearch<Given extends Check>(
  groundwork: Groundwork<Given>,
  trials: Trials,
): Promise<Search | Text> {
  const { copies, faults, linesRun, judgeMend, jobs, timeSpent } = groundwork;
  const { source, loadWasm } = copies;

  async function exampleOf(
    [check, known]: [Given, number | null | undefined],
    index: number,
  ): Promise<Example> {
    const before = await trials.original(check.input);
    const isCovered = index < FAILING + PASSING && before.ending !== "limit";
    const fault = known !== undefined ? known : passes(check, before) ? null : 0;
    return { ...check, fault, before, lines: isCovered ? await linesRun(check) : null };
  }
  const [all, { edits, flips }] = await Promise.all([
    choose(groundwork).then((checks) => Promise.all(checks.map(exampleOf))),
    listExperiments(source, loadWasm),
  ]);
  if (all.some(({ before }) => before.ending === "uncompiled")) return NOTES.uncompiled;
  // Trials are built in another way than the program, which can show where it reads past an array.
  const examples = all.filter(
    (example) => passes(example, example.before) === (example.fault === null),
  );
  if (examples.every(({ fault }) => fault === null)) return NOTES.unlike;

  const setup = {
    text: source.text,
    edits,
    flips,
    leads: faults.map(({ leads }) => leads),
    examiner: new Examiner(examples),
    trials,
    judgeMend,
    batch: SPELLINGS[source.language].isTyped ? BATCH.compiled : BATCH.script,
    lanes: Math.min(jobs, MOST_LANES),
    timeSpent,
  };
  return new Search(setup);
}
