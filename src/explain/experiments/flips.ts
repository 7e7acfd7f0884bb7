/** Finds a wrong decision where no edit expresses its mend, by taking the other way once. */
import type { Trials } from "../../core/trials.ts";
import type { Flips } from "../../source/edits/flips.ts";
import { type Example, passes } from "./examples.ts";

const MOST_INPUTS = 6;
const MOST_MISSES = 2;

/** What flips of one condition did to the inputs of one fault. */
export interface Flipped {
  readonly line: number;
  readonly tried: readonly Example[];
  /** A flip at some visit gave the right answer. */
  readonly mended: readonly Example[];
}

/** Each list of inputs has the smallest first. A condition must mend that one to get the others. */
export async function tryFlips(
  flips: readonly Flips[],
  faults: readonly (readonly Example[])[],
  trials: Trials,
  onFound: (flipped: Flipped) => void,
): Promise<void> {
  const variants = flips.flatMap((each) => each.variants);
  const run = await trials.build(variants);

  async function tryOn({ line, variants: own }: Flips, failing: readonly Example[]): Promise<void> {
    const first = variants.indexOf(own[0]!);
    const [tried, mended] = [[], []] as [Example[], Example[]];
    for (const example of failing.slice(0, MOST_INPUTS)) {
      const runs = await Promise.all(own.map((_, at) => run(first + at, [{ input: example.input }])));
      tried.push(example);
      if (runs.flat().some((trial) => passes(example, trial))) mended.push(example);
      if (mended.length === 0 || tried.length - mended.length > MOST_MISSES) break;
    }
    if (mended.length > 0) onFound({ line, tried, mended });
  }
  await Promise.all(flips.flatMap((each) => faults.map((failing) => tryOn(each, failing))));
}
