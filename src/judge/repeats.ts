/** Second looks at a failure: does it happen every time, and is it only about line ends? */
import type { Lab } from "./lab.ts";
import { endAlike, hasEnded, hasFailed, type Observation, says } from "./observation.ts";

/** Runs a failed input again, and tells the lab if it now ends differently. */
export async function repeatsItself(lab: Lab, first: Observation, times = 1): Promise<boolean> {
  if (times === 0 || !hasEnded(first)) return true;
  const second = await lab.glance(first);
  if (!hasEnded(second)) return true;
  if (endAlike(first, second)) return repeatsItself(lab, first, times - 1);
  const firstIsClearer = first.verdict === "WA" || !hasFailed(second);
  lab.unstable ??= firstIsClearer ? [first, second] : [second, first];
  return false;
}

/** Whether a failed input gets its answer once its lines end in CRLF, and only then. */
export async function needsCrlf(lab: Lab, failure: Observation): Promise<boolean> {
  const passes = async (): Promise<boolean> =>
    says(await lab.glance(failure, "\r\n"), failure.expected);
  // Twice each way, so that a program that answers at random is not taken for one of these.
  return (
    (await passes()) &&
    (await repeatsItself(lab, failure)) &&
    (await passes()) &&
    (await repeatsItself(lab, failure))
  );
}
