/** Looks inside a wrong solution: by its variables, and then by experiments on edited copies. */
import { checkFailed } from "../core/bugs.ts";
import type { Text } from "../core/text.ts";
import { NOTES } from "../explain/experiments/evidence.ts";
import type { Result, Suspicion } from "../explain/experiments/index.ts";
import type { Locator } from "../explain/locate.ts";
import { evidenceOf } from "../explain/location-text.ts";
import type { Lead } from "../explain/location.ts";
import {
  type Copies,
  DEFAULT_EXPLAIN_MS,
  type Mend,
  MOST_SUSPECTS,
  type Pinpointing,
} from "../explain/pinpointing.ts";
import type { Dossier } from "./dossier.ts";
import type { Failure } from "./judgement.ts";
import { isLight } from "./sample.ts";
import { text } from "./text.ts";

const TICK_MS = 250;
/** Ranking takes a moment, so it is done once in so many ticks. */
const TICKS_A_RANKING = 4;
/** Of the time for experiments. The rest is for the values on the first suspect line. */
const SHARE_FOR_SEARCH = 0.93;

const LOCATING: Text = { en: "The search for the faulty line", ko: "틀린 줄을 찾는" };

type Fault = Dossier["faults"][number] & { readonly leads: readonly Lead[] };

interface Inspection {
  readonly failures: Failure[];
  readonly mend: Mend | null;
}

/** Another format, or slowness that has a name, is no fault of a few lines. */
const hasLines = ({ failure }: Pick<Fault, "failure">): boolean =>
  !failure.isMisprinted && !(failure.mistake && !failure.form);

/** It passes a limit only on inputs that are too large to try edits on. */
const isOnlySlow = ({ failure: { verdict }, failing }: Fault): boolean =>
  (verdict === "TLE" || verdict === "MLE") && !isLight(failing[0]!);

async function located(fault: Dossier["faults"][number], locator: Locator | null): Promise<Fault> {
  const { failure, failed } = fault;
  if (!locator || !hasLines(fault) || failure.cases.length > 1) return { ...fault, leads: [] };
  try {
    const { location, reason = null, leads } = await locator.locate(failed);
    const suspects = leads
      .filter(({ why }) => why !== "ran")
      .slice(0, MOST_SUSPECTS)
      .map(({ line, why }) => ({ line, evidence: evidenceOf(why) }));
    const values = suspects[0] ? await locator.valuesAt(failed, suspects[0].line) : [];
    const found = {
      location,
      pinpointing: suspects[0] ? { suspects, values, note: null } : null,
      notLocated: reason && !suspects[0] ? text.notLocated(reason) : null,
      hints: location ? [] : failure.hints,
    };
    return { ...fault, leads, failure: { ...failure, ...found } };
  } catch (error) {
    const pinpointing = { suspects: [], values: [], note: checkFailed(LOCATING, error) };
    return { ...fault, leads: [], failure: { ...failure, pinpointing } };
  }
}

/** A failure with what experiments found. Where they found nothing, it keeps the probes' suspects. */
function pinpointed(failure: Failure, found: Suspicion | undefined, note: Text | null): Failure {
  const before = failure.pinpointing;
  const suspects = found?.suspects.length ? found.suspects : (before?.suspects ?? []);
  if (suspects.length === 0 && !note) return failure;
  const values = before && before.suspects[0]?.line === suspects[0]?.line ? before.values : [];
  const pinpointing = { suspects, values, note: note ?? before?.note ?? null };
  return suspects.length > 0
    ? { ...failure, pinpointing, notLocated: null, hints: [] }
    : { ...failure, pinpointing };
}

async function valuesAtFirst(
  locator: Locator,
  { source, buildCopy, loadWasm }: Copies,
  { failed }: Fault,
  { suspects, edited }: Suspicion,
): Promise<Pinpointing["values"]> {
  const { probeOf } = await import("../source/probes/index.ts");
  const other = edited && {
    probe: probeOf({ ...source, text: edited.text }, buildCopy, loadWasm),
    line: edited.line,
  };
  return locator.valuesAt(failed, suspects[0]!.line, other ?? undefined);
}

async function experiment(
  dossier: Dossier,
  copies: Copies,
  faults: readonly Fault[],
  locator: Locator | null,
): Promise<Inspection> {
  const { explainMs = DEFAULT_EXPLAIN_MS, jobs = 1, signal, onEvent, onProgress } = dossier.options;
  const tried = faults.filter((fault) => hasLines(fault) && !isOnlySlow(fault));
  if (tried.length === 0) return { failures: faults.map(({ failure }) => failure), mend: null };

  const started = performance.now();
  const timeSpent = (): number => (performance.now() - started) / explainMs;
  const over = new AbortController();
  const { startExperiments } = await import("../explain/experiments/index.ts");
  const experiments = startExperiments({
    copies,
    faults: tried,
    passing: dossier.passing,
    untried: dossier.untried,
    linesRun: locator?.linesRun,
    draw: dossier.draw,
    judgeMend: (source) => dossier.judgeMend(source, over.signal),
    jobs,
    timeSpent,
  });
  const inspectionOf = ({ faults: found, mend, note }: Result): Inspection => ({
    failures: faults.map((fault) =>
      tried.includes(fault)
        ? pinpointed(fault.failure, found[tried.indexOf(fault)], note)
        : fault.failure,
    ),
    mend,
  });

  /** Waits for work, but not past a share of the time or the user's stop. */
  async function within<Value>(
    share: number,
    work: Promise<Value>,
    onTick?: () => Promise<void>,
  ): Promise<Value | undefined> {
    let timer: ReturnType<typeof setInterval> | undefined;
    let stop = (): void => {};
    const stopped = new Promise<undefined>((resolve, reject) => {
      stop = () => resolve(undefined);
      if (signal?.aborted) stop();
      signal?.addEventListener("abort", stop);
      timer = setInterval(() => {
        const spent = timeSpent();
        if (spent >= share) return stop();
        onProgress?.({
          stage: "experimenting",
          done: Math.round(spent * explainMs),
          total: explainMs,
        });
        onTick?.().catch(reject);
      }, TICK_MS);
    });
    return Promise.race([work, stopped]).finally(() => {
      clearInterval(timer);
      signal?.removeEventListener("abort", stop);
    });
  }

  let note: Text | null = null;
  let ticks = 0;
  onProgress?.({ stage: "experimenting", done: 0, total: explainMs });
  try {
    await within(SHARE_FOR_SEARCH, experiments.ended, async () => {
      if (++ticks % TICKS_A_RANKING === 0)
        await onEvent?.({ kind: "pinpointed", ...inspectionOf(experiments.result(true)) });
    });
  } catch (error) {
    note = checkFailed(LOCATING, error);
  } finally {
    experiments.close();
    over.abort();
  }

  const result = experiments.result(signal?.aborted ?? false);
  note ??= signal?.aborted ? NOTES.stopped : result.note;
  const { failures, mend } = inspectionOf({ ...result, note });
  for (const [index, found] of result.faults.entries()) {
    const at = faults.indexOf(tried[index]!);
    const failure = failures[at]!;
    if (
      !locator ||
      found.suspects.length === 0 ||
      failure.cases.length > 1 ||
      signal?.aborted ||
      timeSpent() >= 1
    )
      continue;
    const asked = valuesAtFirst(locator, copies, tried[index]!, found).then(
      (values) => (values.length > 0 ? { values } : {}),
      (error: unknown) => ({ note: checkFailed(LOCATING, error) }),
    );
    failures[at] = {
      ...failure,
      pinpointing: { ...failure.pinpointing!, ...(await within(1, asked)) },
    };
  }
  return { failures, mend };
}

/** Tells of each failure before its location is sought and after, and then of all with their suspects. */
export async function inspectFailures(dossier: Dossier): Promise<Inspection> {
  const { problem, probe } = dossier;
  const { limits, copies, explainMs, signal, onEvent } = dossier.options;
  const locator = probe
    ? (await import("../explain/locate.ts")).locator(problem, probe, limits)
    : null;

  const hasExperiments = copies !== undefined && explainMs !== 0;
  const faults: Fault[] = [];
  for (const [index, bare] of dossier.faults.entries()) {
    const count = dossier.faults.length;
    await onEvent?.({ kind: "counterexample", failure: bare.failure, index, count });
    const fault = await located(bare, locator);
    signal?.throwIfAborted();
    // Experiments may yet find the line.
    const failure = hasExperiments ? { ...fault.failure, notLocated: null } : fault.failure;
    await onEvent?.({ kind: "located", failure, index, count });
    faults.push(fault);
  }

  const inspection = hasExperiments
    ? await experiment(dossier, copies, faults, locator)
    : { failures: faults.map(({ failure }) => failure), mend: null };
  await onEvent?.({ kind: "pinpointed", ...inspection });
  return inspection;
}
