import type { JSX } from "preact";
import { harmless, type Text } from "../../core/text.ts";
import type { Mismatch } from "../../judge/answers.ts";
import { words } from "../../report/words.ts";
import { useSay } from "../settings.ts";

/** A browser takes seconds to lay out megabytes. */
const MOST_SHOWN = 100_000;

const text = {
  from: (line: number): Text => ({ en: `from line ${line}`, ko: `${line}번째 줄부터` }),
  cut: (all: number): Text => ({
    en: `Only the first ${MOST_SHOWN.toLocaleString("en")} of ${all.toLocaleString("en")} characters are shown.`,
    ko: `전체 ${all.toLocaleString("ko")}자 중 처음 ${MOST_SHOWN.toLocaleString("ko")}자만 보여 줍니다.`,
  }),
};

interface Props {
  readonly title: Text;
  readonly kind: "expected" | "actual" | "other";
  /** Where it is only the lines around the first difference, of a long output. */
  readonly around?: Mismatch | null | undefined;
  readonly children: string;
}

/** What a program printed, or should print. */
export function Printed({ title, kind, around, children }: Props): JSX.Element {
  const say = useSay();
  const whole = children.trimEnd();
  const shown = harmless(whole.slice(0, MOST_SHOWN)) || say(words.nothing);
  const marked = (line: string, at: number) =>
    at === around!.line - around!.from ? <mark>{line}</mark> : line;
  return (
    <div class={`printed ${kind}`}>
      <h3>
        {say(title)}{" "}
        {around && (
          <small>{say(text.from(around.from + (kind === "actual" ? around.shift : 0)))}</small>
        )}
      </h3>
      <pre tabIndex={0}>{around ? shown.split(/^/m).map(marked) : shown}</pre>
      {whole.length > MOST_SHOWN && <p class="faint">{say(text.cut(whole.length))}</p>}
    </div>
  );
}
