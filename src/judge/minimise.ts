import type { Reshaping } from "../core/testing.ts";

/**
 * Shrinks an input in-process for as long as `keeps` holds, trying at most `budget` candidates.
 * Returns every input on the way, the smallest last.
 */
export function minimise<Input>(
  reshaping: Reshaping<Input>,
  start: Input,
  keeps: (input: Input) => boolean,
  budget: number,
): Input[] {
  const path = [start];
  for (let shrunk = true; shrunk;) {
    shrunk = false;
    for (const candidate of reshaping.shrink(path.at(-1)!)) {
      if (budget-- <= 0) return path;
      shrunk = keeps(candidate);
      if (!shrunk) continue;
      path.push(candidate);
      break;
    }
  }
  return path;
}
