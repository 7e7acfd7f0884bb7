import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { plural, type Text } from "../../core/text.ts";
import type { Form, Mistake } from "../../kit/mistake.ts";
import { LESSON } from "../../report/words.ts";
import { useSay } from "../settings.ts";
import { usePage } from "../state/context.ts";
import { CopyButton } from "../ui/copy-button.tsx";

const MOST_SHOWN = 100_000;

const text = {
  counterexample: { en: "Counterexample", ko: "반례" },
  variant: { en: "In this variant:", ko: "이 유형:" },
  lines: (count: number): Text => ({ en: plural(count, "line"), ko: `${count}줄` }),
  cut: {
    en: "Only its start is shown. Copy takes all of it.",
    ko: "앞부분만 보여 줍니다. 복사 버튼을 누르면 전체가 복사됩니다.",
  },
  watch: { en: "Open it for editing", ko: "입력 칸으로 가져가기" },
};

/** A sentence in which backticks mark code. */
export function WithCode({ words }: { words: Text }): JSX.Element {
  const pieces = useSay()(words).split("`");
  return <>{pieces.map((piece, order) => (order % 2 === 1 ? <code>{piece}</code> : piece))}</>;
}

export function Lesson({
  mistake,
  form,
}: {
  mistake: Mistake;
  form: Form | undefined;
}): JSX.Element {
  const say = useSay();
  return (
    <dl class="card lesson">
      {(["rule", "instead", "lookFor"] as const).map((part) => (
        <div>
          <dt>{say(LESSON[part])}</dt>
          <dd>
            <WithCode words={mistake[part]} />
          </dd>
          {part === "instead" && form && mistake.forms.length > 1 && (
            <dd>
              <b>{say(text.variant)}</b> <WithCode words={form.title} />
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}

interface InputProps {
  readonly input: string;
  readonly title?: Text | undefined;
  /** What the Watch tab can open of it. */
  readonly editable: string | undefined;
}

export function Counterexample({ input, title, editable }: InputProps): JSX.Element {
  const say = useSay();
  const { watch } = usePage();
  const box = useRef<HTMLPreElement>(null);
  const lines = input.trimEnd().split("\n").length;
  return (
    <section class="card counterexample">
      <h2>
        {say(title ?? text.counterexample)} <small>{say(text.lines(lines))}</small>
      </h2>
      <pre ref={box} tabIndex={0}>
        {input.slice(0, MOST_SHOWN)}
      </pre>
      {input.length > MOST_SHOWN && <p class="faint">{say(text.cut)}</p>}
      <div class="row">
        <CopyButton value={input} select={() => getSelection()?.selectAllChildren(box.current!)} />
        {editable !== undefined && (
          <button class="grow" onClick={() => watch(editable)}>
            {say(text.watch)}
          </button>
        )}
      </div>
    </section>
  );
}
