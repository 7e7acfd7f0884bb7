import type { Frame } from "../../core/frame.ts";
import { withPrevious } from "../../core/simulation.ts";
import type { Parts } from "../parts.ts";
import { type Entry, momentOf } from "./film.ts";

/** Twice the official most. A longer run is shown up to here. */
export const MOST_STEPS = 2000;
/** Bounds the memory. With `MOST_STEPS`, it also bounds the steps that a jump has to replay. */
const MOST_CHECKPOINTS = 350;
const REPORT_EVERY_MS = 120;

export interface Checkpoint {
  readonly index: number;
  /** The last frame of a step, from which the run can go on. */
  readonly frame: Frame;
}

/** What the survey found since its last report. */
export interface Stretch {
  readonly entries: Entry[];
  readonly checkpoints: Checkpoint[];
}

export function entryOf(
  { simulation, presentation }: Parts,
  input: unknown,
  frame: Frame,
  previous?: Frame,
): Entry {
  return {
    ...momentOf(frame),
    gauges: [presentation.scene(input, frame).gauge.value],
    events: previous ? simulation.eventsAt(input, frame, previous) : [],
  };
}

/** Plays the run once, and keeps a line about every frame but the boards of only a few. */
export function* survey(parts: Parts, input: unknown): Generator<Stretch> {
  const { simulation } = parts;
  const shown = simulation.cutShort(input, MOST_STEPS);
  const stride = Math.ceil(simulation.stepCount(shown) / MOST_CHECKPOINTS);
  const lastPhase = simulation.phases.at(-1)!.id;
  let stretch: Stretch = { entries: [], checkpoints: [] };
  let reported = performance.now();
  let index = 0;
  for (const [frame, previous] of withPrevious(simulation.trace(shown))) {
    stretch.entries.push(entryOf(parts, input, frame, previous));
    if (frame.phase === lastPhase && frame.step % stride === 0) {
      stretch.checkpoints.push({ index, frame });
    }
    index++;
    if (performance.now() - reported > REPORT_EVERY_MS) {
      yield stretch;
      stretch = { entries: [], checkpoints: [] };
      reported = performance.now();
    }
  }
  yield stretch;
}
