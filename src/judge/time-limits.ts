/** How long a run may take, by what it is for. */
import { TIME_TOLERANCE } from "../core/run.ts";
import { hasEnded, type Observation } from "./observation.ts";
import type { JudgeOptions } from "./options.ts";
import { effortOf, isLight, type Sample } from "./sample.ts";

/** Room for a hiccup of the machine, such as a garbage collection. */
const BRIEF_MS = 250;
/** A light input needs milliseconds, so there the limit gets this much room and no tolerance. */
export const LIGHT_MS = 2000;
const LIGHT_MS_PER_WORK = 10;
/** An input is like another with up to this many times its work, and may take as many times as long. */
export const ALIKE = 4;

/** Solutions that PyPy runs within a limit of 1 s have taken CPython up to ten times as long. */
const SLOWER_RUNTIME_MS = 10_000;
/** With this much work, even a plain solution takes CPython seconds. */
const TOO_HEAVY_FOR_SLOWER_RUNTIME = 1_000_000;
/** The longer limit, for a test on which solutions that the original judge accepts are slow here. */
const LONG = { times: 10, leastMs: 30_000 };

export class TimeLimits {
  /** The limit with its tolerance. */
  private readonly fullMs: number;
  private readonly options: JudgeOptions;
  private readonly observations: () => Iterable<Observation>;

  constructor(options: JudgeOptions, observations: () => Iterable<Observation>) {
    this.options = options;
    this.observations = observations;
    const { limits, timing, hasFasterRuntime } = options;
    const tolerated = Math.max(
      limits.timeMs * TIME_TOLERANCE,
      hasFasterRuntime ? SLOWER_RUNTIME_MS : 0,
    );
    this.fullMs = timing === "exact" ? limits.timeMs : tolerated;
  }

  /** For a run that we can do without: several times what inputs like it have taken. */
  brief(sample: Sample): number {
    return Math.min(this.fullMs, BRIEF_MS + this.usual(sample));
  }

  /** For a test's first run. Past it, the test is run again, cold and alone. */
  firstTry(sample: Sample): number {
    const { timeMs } = this.options.limits;
    return Math.min(this.fullMs, (isLight(sample) ? 2 * BRIEF_MS : timeMs) + this.usual(sample));
  }

  /** Past this, a cold run with nothing beside it is TLE. It is never below the limit. */
  final(sample: Sample): number {
    const { timing, limits } = this.options;
    // The limit is for one case, and several get what they took alone on top.
    if (sample.cases) return this.fullMs + this.usual(sample);
    if (timing === "exact" || !isLight(sample) || sample.slow)
      return this.long(sample) ?? this.fullMs;
    const room = LIGHT_MS + LIGHT_MS_PER_WORK * sample.work + this.usual(sample);
    return Math.min(this.fullMs, Math.max(limits.timeMs, room));
  }

  /** The longer limit, if the test gets it: for being built to be slow, or for the runtime's sake. */
  long(sample: Sample): number | null {
    const { timing, limits, hasFasterRuntime } = this.options;
    const isDue =
      sample.slow ||
      (hasFasterRuntime && sample.work >= TOO_HEAVY_FOR_SLOWER_RUNTIME) ||
      (timing === "loops-only" && !isLight(sample));
    return isDue && timing !== "exact" ? Math.max(LONG.leastMs, LONG.times * limits.timeMs) : null;
  }

  /** By the median, so that a few runs that a fault makes slow do not lengthen all the others. */
  private usual(sample: Sample): number {
    if (sample.cases) return sample.cases.reduce((total, each) => total + this.usual(each), 0);
    const effort = effortOf(sample.work);
    const alike: number[] = [];
    let lighterMs = 0;
    for (const seen of this.observations()) {
      const ratio = effort / effortOf(seen.work);
      if (!hasEnded(seen) || ratio < 1 / ALIKE) continue;
      if (ratio <= ALIKE) alike.push(seen.timeMs * Math.max(1, ratio));
      else lighterMs = Math.max(lighterMs, seen.timeMs);
    }
    const medianMs = alike.sort((one, other) => one - other)[alike.length >> 1] ?? lighterMs;
    return ALIKE * Math.max(medianMs, this.options.startMs ?? 0);
  }
}
