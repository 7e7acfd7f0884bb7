import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Text } from "../../core/text.ts";
import { useSay } from "../settings.ts";

interface Props {
  readonly id: string;
  readonly value: string;
  readonly label: Text;
  /** The line that holds an error. */
  readonly badLine?: number | undefined;
  readonly isInvalid?: boolean;
  readonly onText: (text: string) => void;
  readonly onFile: (file: File) => void;
}

/** Enough numbers to fill the tallest box. The rest are not drawn. */
const NUMBERS_SHOWN = 80;
const LINE_PIXELS = 20;

/** A text area with line numbers. What is wrong with its text is told by `<id>-state`. */
export function TextBox({ id, value, badLine, onText, onFile, ...props }: Props): JSX.Element {
  const say = useSay();
  const [scrolled, setScrolled] = useState(0);
  const count = useMemo(() => value.split("\n").length, [value]);
  const first = Math.floor(scrolled / LINE_PIXELS) + 1;
  const numbers = Array.from(
    { length: Math.min(NUMBERS_SHOWN, count - first + 1) },
    (_, order) => first + order,
  );
  return (
    <div class="text-box">
      <div class="gutter" aria-hidden="true">
        <div style={{ marginTop: `${-(scrolled % LINE_PIXELS)}px` }}>
          {numbers.map((number) => (
            <div class={number === badLine ? "bad" : undefined}>{number}</div>
          ))}
        </div>
      </div>
      <textarea
        {...{ id, value }}
        aria-label={say(props.label)}
        aria-invalid={props.isInvalid}
        aria-describedby={`${id}-state`}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => onText(currentTarget.value)}
        onScroll={({ currentTarget }) => setScrolled(Math.max(0, currentTarget.scrollTop))}
        onDrop={(event) => {
          const file = event.dataTransfer?.files[0];
          if (!file) return;
          event.preventDefault();
          onFile(file);
        }}
      />
    </div>
  );
}

/** Selects a line of a text box and scrolls to it. */
export function showLine(id: string, line: number): void {
  const area = document.querySelector<HTMLTextAreaElement>(`#${id}`);
  if (!area) return;
  const lines = area.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  area.focus();
  area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  area.scrollTop = (line - 3) * LINE_PIXELS;
}
