import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Location } from "../../explain/location.ts";
import { harmless } from "../../core/text.ts";
import type { Finding } from "../../report/report.ts";
import { words } from "../../report/words.ts";
import { Player } from "../player/player.tsx";
import { openingOf, ownRecording } from "../recording/own-run.ts";
import { usePage } from "../state/context.ts";
import { Answer } from "../ui/answer.tsx";
import { AwaitedBoards } from "../views/comparison.tsx";
import { useJob } from "../work/use-job.ts";

interface Props {
  readonly input: unknown;
  readonly location: Location;
  readonly finding: Finding;
}

/** The right run beside what the program's variables held. */
export function OwnRun({ input, location, finding }: Props): JSX.Element {
  const { parts } = usePage();
  const job = useJob("sightedFrames", parts, input, location.sightings);
  const [frames] = job.reports;
  const recording = useMemo(() => frames && ownRecording(parts, input, location, frames), [frames]);
  if (!recording) return <AwaitedBoards job={job} />;
  return (
    <Player recording={recording} opening={openingOf(location)} subject={{ input }}>
      <div class="outcome">
        <Answer label={words.answer} value={finding.expected} />
        <Answer label={words.actual} value={harmless(finding.actual)} isWrong />
      </div>
    </Player>
  );
}
