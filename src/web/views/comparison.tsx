import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Text } from "../../core/text.ts";
import { mistakeTitles } from "../../draw/mistake-titles.ts";
import { nameMoment } from "../../kit/moments.ts";
import type { Pairing } from "../../kit/pairing.ts";
import { findForm } from "../parts.ts";
import { words } from "../../report/words.ts";
import { Player } from "../player/player.tsx";
import { pairedRecording } from "../recording/paired.ts";
import { useSay } from "../settings.ts";
import { usePage } from "../state/context.ts";
import { Answer } from "../ui/answer.tsx";
import { JobState } from "../ui/notice.tsx";
import { type Job, useJob } from "../work/use-job.ts";

const text = {
  pairing: { en: "Playing both runs", ko: "두 실행을 비교하는 중" },
  mistaken: { en: "With the mistake", ko: "실수한 결과" },
  partAt: (moment: Text): Text => ({
    en: `≠ They part at ${moment.en}.`,
    ko: `≠ ${moment.ko}에서 처음 달라집니다.`,
  }),
  neverPart: { en: "The boards agree to the end.", ko: "격자는 끝까지 같습니다." },
};

interface Props {
  readonly input: unknown;
  readonly form: string;
}

function Paired({ input, form, pairing }: Props & { pairing: Pairing }): JSX.Element {
  const say = useSay();
  const { parts } = usePage();
  const { pairs, expected, mistaken, parting } = pairing;
  const recording = useMemo(() => pairedRecording(parts, input, pairing), [pairing]);
  const { moment } = pairs.at(parting ?? -1)!;
  const titles = mistakeTitles(findForm(parts, form)![0], pairing);
  const where = text.partAt(nameMoment(moment, parts.simulation.phases));
  return (
    <Player recording={recording} opening={moment} subject={{ input, form, titles }}>
      <div class="outcome">
        <Answer label={words.answer} value={expected} />
        <Answer label={text.mistaken} value={say(mistaken)} isWrong />
        <span class="faint">{say(parting === undefined ? text.neverPart : where)}</span>
      </div>
    </Player>
  );
}

/** Holds the place of two boards until a job has them. */
export function AwaitedBoards({ job }: { job: Job<unknown> }): JSX.Element {
  return (
    <section class="card stage waiting" aria-busy={job.status === "running"}>
      <JobState job={job} doing={text.pairing} />
    </section>
  );
}

/** The right run beside the run with one form of a mistake. */
export function Comparison(props: Props): JSX.Element {
  const job = useJob("pair", usePage().parts, props.input, props.form);
  const [pairing] = job.reports;
  return pairing ? <Paired {...props} pairing={pairing} /> : <AwaitedBoards job={job} />;
}
