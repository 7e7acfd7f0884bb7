/** Prints under an `if`, or twice in a row, follow no schedule. Their boards are still the run's. */
import type { Frame, Moment } from "../../core/frame.ts";
import { agrees } from "./align.ts";
import type { Source } from "./sources.ts";

/** A source's boards as frames of the right run, in order but at no regular places. */
export interface LooseFit {
  readonly source: Source;
  right: number;
  lastRight?: Moment;
}

/** `patience` is how many steps may pass between two boards. */
export function alignLoosely(
  steps: Iterable<Frame[]>,
  sources: readonly Source[],
  patience: number,
): LooseFit {
  const fits = sources.map((source): LooseFit => ({ source, right: 0 }));
  const isDone = ({ source, right }: LooseFit): boolean => right === source.boards.length;
  for (const frames of steps) {
    const now = frames.at(-1)!.step;
    const open = fits.filter(({ lastRight }) => now - (lastRight?.step ?? 0) <= patience);
    if (open.length === 0) break;
    for (const fit of open) {
      for (const frame of frames.slice(now > 0 ? 1 : 0)) {
        for (; !isDone(fit) && agrees(fit.source, fit.right, frame); fit.right++)
          fit.lastRight = frame;
      }
      if (isDone(fit)) return fit;
    }
  }
  return fits.reduce((best, fit) => (fit.right > best.right ? fit : best));
}
