/** Judges one solution, and prints each thing as soon as it is known. */
import type { Progress } from "../../judge/options.ts";
import { entryOf } from "../../report/class.ts";
import { progressName } from "../../report/words.ts";
import { beforeExit } from "../exit.ts";
import {
  type Hooks,
  judgeSolution,
  type Outcome,
  type Settings,
  type Solution,
} from "./outcome.ts";
import { progressBar } from "./progress.ts";
import type { Task } from "./task.ts";
import { type Session, Teller } from "./teller.ts";
import { text } from "./text.ts";

export type Print = (lines: readonly string[]) => Promise<void>;

/** A signal to the process, or `settings.signal`, ends the report with what is known by then. */
export async function judgeSingle(
  session: Session,
  task: Task,
  solution: Solution,
  settings: Settings,
  hooksFor?: (print: Print) => Pick<Hooks, "earlier" | "before">,
): Promise<Outcome> {
  const { terminal, outputs } = session;
  const { signal } = settings;
  const bar = await progressBar(terminal);
  const teller = new Teller(session, task.problem);
  const print: Print = async (lines) => {
    if (lines.length === 0 || signal?.aborted) return;
    bar.hide();
    await terminal.print(lines.join("\n"));
  };
  function onProgress(progress: Progress): void {
    const { stage, done, total } = progress;
    const isCounted = stage !== "diagnosing" && stage !== "shrinking" && stage !== "checking";
    const name = progressName(progress);
    const label = stage === "experimenting" ? text.stoppable(name) : name;
    if (!signal?.aborted) bar.show(label, isCounted ? done : total, total);
  }
  function keepWhatIsKnown(): void {
    bar.hide();
    const report = teller.soFar();
    if (!report) return;
    terminal.printAtExit(...teller.end(report));
    outputs.write([entryOf(report)], { isStopped: true });
  }

  const release = beforeExit(keepWhatIsKnown);
  const onAbort = (): void => {
    release();
    // The next save's judging writes the files.
    bar.hide();
    const report = teller.soFar();
    if (report && !session.isJson) terminal.printAtExit(...teller.end(report));
  };
  signal?.addEventListener("abort", onAbort);
  bar.show(text.compiling);
  const hooks: Hooks = {
    ...hooksFor?.(print),
    onRun: (run, bare) => print(teller.onRun(run, bare, !task.hasOneInput)),
    async onEvent(event, bare) {
      await print(await teller.onEvent(event, bare));
      if (event.kind === "counterexample" && !signal?.aborted) bar.show(text.locating, 1, 1);
    },
  };
  const outcome = await judgeSolution(task, solution, { ...settings, onProgress }, hooks).finally(
    () => {
      release();
      signal?.removeEventListener("abort", onAbort);
      bar.hide();
    },
  );
  if (signal?.aborted) return outcome;
  await print(teller.end(outcome.report));
  outputs.write([entryOf(outcome.report)]);
  return outcome;
}
