/** Judges a source again each time it is saved. */
import { UserError } from "../../core/errors.ts";
import { excerpt, type Text } from "../../core/text.ts";
import { VERDICT_NAMES } from "../../core/verdict.ts";
import type { Finding, Report } from "../../report/report.ts";
import { answerLabel } from "../../report/words.ts";
import { wrap } from "../drawing/layout.ts";
import { text as common } from "../text.ts";
import type { Hooks, Outcome, Settings, Solution } from "./outcome.ts";
import { onEverySave } from "./saves.ts";
import { judgeSingle, type Print } from "./single.ts";
import type { Task } from "./task.ts";
import type { Session } from "./teller.ts";

const text = {
  saved: (time: string): Text => ({ en: `Saved at ${time}`, ko: `${time}에 저장됨` }),
  last: (number: number, count: number): Text => ({
    en: count > 1 ? `The last counterexample ${number} of ${count}` : "The last counterexample",
    ko: count > 1 ? `지난 ${number}번 반례` : "지난 반례",
  }),
  passes: ({ en, ko }: Text): Text => ({ en: `${en} passes.`, ko: `${ko}는 이제 통과합니다.` }),
  fails: ({ en, ko }: Text, how: Text): Text => ({
    en: `${en} still fails (${how.en}).`,
    ko: `${ko}는 아직 통과하지 못합니다(${how.ko}).`,
  }),
  answers: (label: Text, expected: string, actual: string): Text => ({
    en: `${label.en}: ${excerpt(expected)}. Your output: ${excerpt(actual)}`,
    ko: `${label.ko} ${excerpt(expected)}, 내 출력 ${excerpt(actual)}`,
  }),
  fixed: ({ en, ko }: Text): Text => ({ en: `Fixed: ${en}`, ko: `‘${ko}’ 실수를 고쳤습니다.` }),
  found: ({ en, ko }: Text): Text => ({ en: `New: ${en}`, ko: `‘${ko}’ 실수를 새로 찾았습니다.` }),
  foundInput: { en: "New: another counterexample", ko: "다른 반례를 새로 찾았습니다." },
  safeNow: { en: "Fixed: the memory error", ko: "메모리 오류를 고쳤습니다." },
  unsafeNow: { en: "New: a memory error", ko: "메모리 오류를 새로 찾았습니다." },
  waiting: {
    en: "Waiting for the next save. Ctrl-C ends.",
    ko: "파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.",
  },
};

/**
 * A named fault is fixed when its counterexample passes and its name is gone. One with no name has nothing
 * else to be known by, so any other such fault is new once the old counterexample passes.
 */
export function changes(before: Report, after: Report, passing: ReadonlySet<string>): Text[] {
  const isSame = (old: Finding, now: Finding): boolean =>
    old.mistake && now.mistake
      ? old.mistake === now.mistake
      : old.verdict === now.verdict && !passing.has(old.input);
  const fixed = before.findings.filter(
    (old) =>
      old.mistake && passing.has(old.input) && !after.findings.some((now) => isSame(old, now)),
  );
  const fresh = after.findings.filter((now) => !before.findings.some((old) => isSame(old, now)));
  return [
    ...(before.unsafe && !after.unsafe && after.verdict === "AC" ? [text.safeNow] : []),
    ...fixed.map(({ title }) => text.fixed(title)),
    ...(after.unsafe && !before.unsafe ? [text.unsafeNow] : []),
    ...fresh.map(({ mistake, title }) => (mistake ? text.found(title) : text.foundInput)),
  ];
}

/** Ends only with the process, or with a failure of our own. */
export function watchSolution(
  session: Session,
  task: Task,
  solution: Solution,
  settings: Settings,
): Promise<never> {
  const { terminal, isJson } = session;
  const { say, paint, columns } = terminal;
  const tell = (...lines: string[]): Promise<void> | null =>
    isJson || lines.length === 0 ? null : terminal.print(...lines);
  let last: Outcome | null = null;

  async function judgeSave(signal: AbortSignal): Promise<void> {
    const { report: old, judgement: earlier = null } = last ?? {};
    const passing = new Set<string>();
    const retrying =
      (print: Print): Hooks["before"] =>
      async (run, options) => {
        if (!earlier || !task.retry) return;
        for (const [at, failure] of earlier.failures.entries()) {
          const { verdict, expected, actual } = await task.retry(run, options, earlier, failure);
          if (verdict === "AC") passing.add(failure.input);
          if (isJson || verdict === "undecided") continue;
          const which = text.last(at + 1, earlier.failures.length);
          const answers = text.answers(answerLabel(old!), expected, actual);
          const how = verdict === "WA" ? answers : VERDICT_NAMES[verdict];
          await print([
            verdict === "AC"
              ? paint("green", say(text.passes(which)))
              : paint("red", say(text.fails(which, how))),
          ]);
        }
      };
    const outcome = await judgeSingle(
      session,
      task,
      solution,
      { ...settings, signal },
      (print) => ({
        earlier,
        before: retrying(print),
      }),
    );
    if (!outcome.judgement) return;
    last = outcome;
    if (old && task.retry && !signal.aborted)
      await tell(
        ...changes(old, outcome.report, passing).flatMap((each) => wrap(say(each), columns)),
      );
  }

  return new Promise((_, reject) => {
    let running: AbortController | null = null;
    let judging = Promise.resolve();
    async function begin(earlier: Promise<void>): Promise<void> {
      const time = new Date().toTimeString().slice(0, 8);
      const isFirst = running === null;
      running?.abort();
      const { signal } = (running = new AbortController());
      try {
        // One that is stopped during its experiments still gives its counterexamples.
        await earlier;
        signal.throwIfAborted();
        if (!isFirst) await tell("", paint("bold", `══ ${say(text.saved(time))}`));
        await judgeSave(signal);
      } catch (error) {
        if (signal.aborted) return;
        if (isFirst || !(error instanceof UserError)) throw error;
        terminal.note(common.error(error.text));
      }
      if (!signal.aborted) await tell(paint("dim", say(text.waiting)));
    }
    onEverySave(solution.source, () => void (judging = begin(judging).catch(reject)));
  });
}
