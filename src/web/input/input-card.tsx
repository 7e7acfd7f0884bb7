import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Text } from "../../core/text.ts";
import type { Desk } from "../desk.ts";
import { useSay } from "../settings.ts";
import { FileButton } from "../ui/file-button.tsx";
import { IconButton } from "../ui/icon.tsx";
import { Notice } from "../ui/notice.tsx";
import { replaced, restored, typed } from "./draft.ts";
import { read } from "./reading.ts";
import { Sources } from "./sources.tsx";
import { showLine, TextBox } from "./text-box.tsx";

const text = {
  input: { en: "Input", ko: "입력" },
  hint: {
    en: "Type or paste an input, or drop a file.",
    ko: "입력을 쓰거나 붙여 넣으세요. 파일을 끌어다 놓아도 됩니다.",
  },
  undo: { en: "Undo", ko: "되돌리기" },
  redo: { en: "Redo", ko: "다시 하기" },
  showLine: { en: "Go to the line", ko: "그 줄로 가기" },
  stale: {
    en: "The board still shows the input before.",
    ko: "격자에는 이전 입력이 그대로 보입니다.",
  },
  openAs: (title: Text): Text => ({ en: `Open as ${title.en}`, ko: `${title.ko} 입력으로 열기` }),
  loose: (first: Text, others: number): Text => ({
    en: `Outside the official constraints: ${first.en}${others > 0 ? ` (and ${others} more)` : ""}`,
    ko: `문제의 제한을 벗어난 입력입니다. ${first.ko}${others > 0 ? ` (그 밖에 ${others}곳)` : ""}`,
  }),
};

function State({ desk }: { desk: Desk }): JSX.Element {
  const say = useSay();
  const { parts, all, draft } = desk;
  const { input, trouble, line } = draft.reading;
  const { flaws, other } = useMemo(
    () => ({
      flaws: trouble ? [] : parts.problem.engine.validate(input),
      other: trouble && all.find((each) => each !== parts && !read(each, draft.text).trouble),
    }),
    [draft.reading],
  );
  if (trouble) {
    return (
      <Notice kind="error">
        <p>{say(trouble)}</p>
        <p class="faint">{say(text.stale)}</p>
        {other ? (
          <button onClick={() => desk.watch(other, draft.text)}>
            {say(text.openAs(other.problem.title))}
          </button>
        ) : (
          line && <button onClick={() => showLine("input", line)}>{say(text.showLine)}</button>
        )}
      </Notice>
    );
  }
  if (!flaws[0]) return <p class="faint">{say(text.hint)}</p>;
  return <Notice kind="warning">{say(text.loose(flaws[0].text, flaws.length - 1))}</Notice>;
}

export function InputCard({ desk }: { desk: Desk }): JSX.Element {
  const say = useSay();
  const { parts, draft, change } = desk;
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (desk.takePaste(pasted)) event.preventDefault();
  }
  return (
    <section class="card input" onPaste={onPaste}>
      <div class="row">
        <h2 class="grow">{say(text.input)}</h2>
        <IconButton
          icon="undo"
          label={text.undo}
          disabled={draft.earlier.length === 0}
          onClick={() => change((now) => restored(parts, now, "earlier"))}
        />
        <IconButton
          icon="redo"
          label={text.redo}
          disabled={draft.later.length === 0}
          onClick={() => change((now) => restored(parts, now, "later"))}
        />
        <FileButton onFile={desk.openFile} />
      </div>
      <Sources
        parts={parts}
        onText={(made) => change((now) => replaced(parts, now, made, "play"))}
      />
      <TextBox
        id="input"
        label={text.input}
        value={draft.text}
        badLine={draft.reading.line}
        isInvalid={draft.reading.trouble !== undefined}
        onText={(source) => change((now) => typed(parts, now, source))}
        onFile={desk.openFile}
      />
      <div id="input-state">
        <State desk={desk} />
      </div>
    </section>
  );
}
