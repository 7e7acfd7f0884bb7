/** What the Judge tab says beside a report. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Text } from "../../core/text.ts";
import { progressName } from "../../report/words.ts";
import { useSay } from "../settings.ts";
import { usePage } from "../state/context.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { Notice } from "../ui/notice.tsx";
import type { Stage } from "./judging.ts";
import { text } from "./text.ts";

function nameOf(stage: Stage): Text {
  if (stage.stage === "downloading") return text.stages.downloading(stage.done, stage.total);
  return "done" in stage ? progressName(stage) : text.stages[stage.stage];
}

export function Progress({ stage }: { stage: Stage }): JSX.Element {
  const name = useSay()(nameOf(stage));
  // An endless bar would be redrawn all the time, with the cores that the judging needs.
  if (stage.stage !== "downloading" && stage.stage !== "testing" && stage.stage !== "experimenting")
    return <p class="progress uncounted">{name}</p>;
  return (
    <label class="progress">
      {name}
      <progress value={stage.done} max={stage.total} />
    </label>
  );
}

/** Why the page gives no verdict, and the command that does. */
export function UseCommand({ why, fileName }: { why?: Text; fileName: string }): JSX.Element {
  const say = useSay();
  const shown = useRef<HTMLPreElement>(null);
  // No quoting is safe in every shell, so an odd name is left for the learner to put in.
  const name = /^[\p{L}\d_][\p{L}\d_ .()+-]*$/u.test(fileName)
    ? fileName.replace(/.*[ ()].*/, '"$&"')
    : fileName.replace(/.*(?=\.)/s, "main");
  const command = `shark judge ${usePage().parts.problem.id} ${name}`;
  return (
    <div class="use-command">
      {why && <Notice kind="warning">{say(why)}</Notice>}
      <p class="faint">{say(text.useCommand(name))}</p>
      <div class="row">
        <pre class="grow" ref={shown} tabIndex={0}>
          {command}
        </pre>
        <CopyButton
          value={command}
          select={() => getSelection()!.selectAllChildren(shown.current!)}
        />
      </div>
    </div>
  );
}

/** Blogs and word processors put these in place of spaces, and no compiler takes them. */
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const INVISIBLE = /[\u200b\ufeff]/g;

interface CharactersProps {
  readonly code: string;
  readonly onCode: (code: string) => void;
}

/** Tells of characters that came into the code on its way here. */
export function OddCharacters({ code, onCode }: CharactersProps): JSX.Element {
  const say = useSay();
  const plain = code.replace(ODD_SPACES, " ").replace(INVISIBLE, "");
  return (
    <>
      {plain !== code && (
        <Notice kind="warning">
          <p>{say(text.oddSpaces)}</p>
          <button onClick={() => onCode(plain)}>{say(text.plainSpaces)}</button>
        </Notice>
      )}
      {code.includes("\ufffd") && <Notice kind="warning">{say(text.notUtf8)}</Notice>}
    </>
  );
}
