/**
 * With no form to shrink against, we can still shrink against what goes with the failures: a rare
 * event, or a known mistake that shows on much the same inputs. Those pick the candidates worth a run.
 */
import { first } from "../../core/lists.ts";
import { eventsOf, type Simulation } from "../../kit/simulation.ts";
import type { Wanted } from "../diagnosis/input-builder.ts";
import type { Tools } from "../diagnosis/suspicion.ts";
import { effortOf, isLight, lightestFirst, type Sample, SEARCH_EFFORT } from "../sample.ts";

/** Of failed runs and of passed ones. Each is traced, and more would not change the ranking. */
const RUNS_COMPARED = 40;
/** Every form is played on them too, so the heaviest, which would take most of the time, are left out. */
const MOST_EFFORT = 3000;
const LEAST_COMPARED = 4;

interface Correlate {
  readonly holds: Wanted;
  /** A small input for which it holds, if one is known. */
  readonly example?: Sample | undefined;
}

/** `work` does not know how many frames a step has, and one step can have a thousand. */
function isQuickToFollow({ input, work }: Sample, simulation: Simulation): boolean {
  const mostFrames = Math.ceil((SEARCH_EFFORT * simulation.stepCount(input)) / effortOf(work));
  return first(mostFrames, simulation.trace(input)).length < mostFrames;
}

/** Those that hold for `start`, those first that best tell failed runs from passed ones. */
export function correlatesOf(
  start: Sample,
  runs: { failed: readonly Sample[]; passed: readonly Sample[] },
  { predictor, builder }: Tools,
  simulation: Simulation,
): Correlate[] {
  if (!isQuickToFollow(start, simulation)) return [];
  const known = new WeakMap<Sample, Map<string, number[]>>();
  const happens = (id: string, sample: Sample): boolean => {
    if (!known.has(sample)) known.set(sample, eventsOf(simulation, sample.input));
    return known.get(sample)!.has(id);
  };
  const correlates: Correlate[] = [
    ...simulation.events.map(({ id }) => ({ holds: (sample: Sample) => happens(id, sample) })),
    ...(isLight(start) ? predictor.forms : []).map((form) => ({
      holds: (sample: Sample) => predictor.separates([form], [], sample),
      example: builder.witnesses(form)[0],
    })),
  ];

  function compared(list: readonly Sample[]): Sample[] {
    let effort = 0;
    const drawn = builder.random.shuffle(list.filter(isLight)).slice(0, RUNS_COMPARED);
    return lightestFirst(drawn)
      .filter(({ work }, at) => (effort += effortOf(work)) <= MOST_EFFORT || at < LEAST_COMPARED)
      .filter((sample) => isQuickToFollow(sample, simulation));
  }
  const [failed, passed] = [compared(runs.failed), compared(runs.passed)];
  const share = (list: Sample[], holds: Wanted): number =>
    (list.filter(holds).length + 1) / (list.length + 1);
  return correlates
    .filter(({ holds }) => holds(start))
    .map((correlate) => {
      const recall = share(failed, correlate.holds);
      return { correlate, score: recall < 0.5 ? 0 : recall - share(passed, correlate.holds) };
    })
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .map(({ correlate }) => correlate);
}
