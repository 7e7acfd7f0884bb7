/** Two runs, frame beside frame, and where they part. */
import type { Text } from "../core/text.ts";
import type { Frame, Moment } from "./frame.ts";
import { isExtra, momentOf, sameMoment } from "./moments.ts";

/** Both boards at one moment. A run that has no frame of its own there keeps its last. */
export interface Pair {
  readonly moment: Moment;
  readonly right: Frame;
  readonly wrong: Frame;
  readonly ended: "right" | "wrong" | undefined;
  /** How the mistaken run ends, if not with an answer. */
  readonly derailment?: Text | undefined;
}

export function* inStep(rightRun: Iterable<Frame>, wrongRun: Iterable<Frame>): Generator<Pair> {
  const runs: Iterator<Frame, undefined>[] = [rightRun, wrongRun].map((run) =>
    run[Symbol.iterator](),
  );
  let [nextRight, nextWrong] = runs.map((run) => run.next().value);
  let [right, wrong] = [nextRight!, nextWrong ?? nextRight!];
  while (nextRight ?? nextWrong) {
    const together = nextRight && nextWrong && sameMoment(nextRight, nextWrong);
    const rightLeads = !nextWrong || (nextRight !== undefined && isExtra(nextRight, nextWrong));
    const moment = momentOf(rightLeads ? nextRight! : nextWrong!);
    const ended = !nextWrong ? "wrong" : !nextRight ? "right" : undefined;
    if (together || rightLeads) [right, nextRight] = [nextRight!, runs[0]!.next().value];
    if (together || !rightLeads) [wrong, nextWrong] = [nextWrong!, runs[1]!.next().value];
    yield { moment, right, wrong, ended };
  }
}

interface Parting extends Pick<Pair, "moment" | "right"> {
  /** How many frames the two runs have in common. */
  readonly index: number;
  /** Null when the mistaken run crashes or ends here. */
  readonly wrong: Frame | null;
}

/** The first frame at which two runs differ, or null if they never do. */
export function findParting(rightRun: Iterable<Frame>, wrongRun: Iterable<Frame>): Parting | null {
  let index = 0;
  for (const { moment, right, wrong, ended } of inStep(rightRun, wrongRun)) {
    if (ended || JSON.stringify(right) !== JSON.stringify(wrong))
      return { moment, index, right, wrong: ended === "wrong" ? null : wrong };
    index++;
  }
  return null;
}
