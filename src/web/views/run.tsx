import type { JSX } from "preact";
import type { Text } from "../../core/text.ts";
import { MOST_STEPS } from "../film/survey.ts";
import { useRun } from "../film/use-run.ts";
import type { Parts } from "../parts.ts";
import { Player } from "../player/player.tsx";
import type { Opening } from "../player/use-playback.ts";
import type { Picking } from "../player/use-pointing.ts";
import { useSay } from "../settings.ts";
import { JobState, Notice } from "../ui/notice.tsx";

const text = {
  answer: { en: "Answer", ko: "정답" },
  surveying: { en: "Working out the run", ko: "끝까지 계산하는 중" },
  cut: (steps: number): Text => ({
    en: `The timeline holds the first ${MOST_STEPS} of ${steps} steps.`,
    ko: `타임라인에는 ${steps}단계 중 앞의 ${MOST_STEPS}단계만 나옵니다.`,
  }),
};

interface Props {
  readonly parts: Parts;
  readonly input: unknown;
  readonly opening: Opening;
  readonly picking?: Picking | undefined;
}

/** The right run of an input. */
export function Run({ parts, input, opening, picking }: Props): JSX.Element {
  const say = useSay();
  const { film, job } = useRun(parts, input);
  const answer = job.reports.find((stretch) => stretch.answer !== undefined)?.answer;
  return (
    <Player {...{ parts, film, opening, picking }} subject={{ input }}>
      <div class="outcome" aria-busy={film.isGrowing}>
        <span class="answer">
          {say(text.answer)} <b>{answer ?? "…"}</b>
        </span>
        <JobState
          job={job}
          doing={text.surveying}
          share={film.entries.length / film.expectedLength}
        />
      </div>
      {film.steps > MOST_STEPS && <Notice kind="warning">{say(text.cut(film.steps))}</Notice>}
    </Player>
  );
}
