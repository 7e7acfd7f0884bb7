import type { JSX } from "preact";
import type { Text } from "../../core/text.ts";
import type { Moment } from "../../kit/frame.ts";
import { words } from "../../report/words.ts";
import { Player } from "../player/player.tsx";
import type { Picking } from "../player/use-pointing.ts";
import { useRun } from "../recording/use-run.ts";
import { useSay } from "../settings.ts";
import { usePage } from "../state/context.ts";
import { Answer } from "../ui/answer.tsx";
import { JobState, Notice } from "../ui/notice.tsx";

const text = {
  surveying: { en: "Working out the run", ko: "끝까지 계산하는 중" },
  cut: (shown: number, steps: number): Text => ({
    en: `The timeline holds the first ${shown} of ${steps} steps.`,
    ko: `타임라인에는 전체 ${steps}턴 중 처음 ${shown}턴만 나옵니다.`,
  }),
};

interface Props {
  readonly input: unknown;
  readonly opening?: Moment | undefined;
  readonly picking?: Picking | undefined;
  /** Why this input may not be the one that the user means to share. */
  readonly doubt?: Text | undefined;
}

/** The right run of an input. */
export function Run({ input, opening, picking, doubt }: Props): JSX.Element {
  const say = useSay();
  const { recording, job, answer } = useRun(usePage().parts, input);
  const { steps = 0, lastStep, frames, expectedLength } = recording;
  return (
    <Player {...{ recording, opening, picking }} subject={{ input, doubt }}>
      <div class="outcome" aria-busy={job.status === "running"}>
        <Answer label={words.answer} value={answer ?? "…"} />
        <JobState job={job} doing={text.surveying} share={frames.length / expectedLength} />
      </div>
      {steps > lastStep && <Notice kind="warning">{say(text.cut(lastStep, steps))}</Notice>}
    </Player>
  );
}
