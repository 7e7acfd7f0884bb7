import type { JSX } from "preact";
import { range } from "../../core/lists.ts";
import { excerpt, harmless, type Text } from "../../core/text.ts";
import { type Finding, type Report, suspectLinesOf } from "../../report/report.ts";
import { words } from "../../report/words.ts";
import { useSay } from "../settings.ts";
import { WithCode } from "../views/lesson.tsx";

const text = {
  title: { en: "Suspect lines, the likeliest first", ko: "의심되는 줄 (가능성이 높은 순서)" },
  titleOfOne: { en: "The suspect line", ko: "의심되는 줄" },
  line: (line: number): Text => ({ en: `Line ${line}`, ko: `${line}번째 줄` }),
};

/** With no counterexample to point at lines, the line that a compiler or a doubt names first. */
function namedLine({ verdict, message, doubts }: Report): number {
  const said = doubts[0] ? `${doubts[0].reason.en} ${doubts[0].message}` : "";
  const named = /(?:\bline |\.\w+:)(\d+)/i.exec(
    said || (verdict === "CE" ? (message?.en ?? "") : ""),
  );
  return Number(named?.[1]);
}

/** The lines to mark in the source, the telling one first. */
export function markedLines(report: Report, finding: Finding | undefined): number[] {
  // Version 0.2 kept ranges of lines in place of suspects.
  const ranges = finding?.pinpointing ? [] : (finding?.location?.lines ?? []);
  const lines = [
    ...(finding ? suspectLinesOf(finding) : []),
    ...ranges.flatMap(([first, last]) => range(first, last)),
    report.unsafe?.line,
    namedLine(report),
  ];
  return [...new Set(lines.filter((line): line is number => Boolean(line)))];
}

interface Props {
  readonly code: string | null;
  readonly finding: Finding;
  readonly onLine: (line: number) => void;
}

export function Suspects({ code, finding, onLine }: Props): JSX.Element {
  const say = useSay();
  const { suspects = [], values = [], note } = finding.pinpointing ?? {};
  const lines = suspectLinesOf(finding);
  const source = code?.split("\n") ?? [];
  return (
    <div class="suspects">
      {lines.length > 0 && <h3>{say(lines.length > 1 ? text.title : text.titleOfOne)}</h3>}
      {lines.map((line, rank) => (
        <button onClick={() => onLine(line)}>
          <span class="place">
            <b>{say(text.line(line))}</b>{" "}
            <code>{excerpt(source[line - 1]?.trim() ?? "", 200)}</code>
          </span>
          {suspects[rank] && (
            <small>
              <WithCode words={suspects[rank].evidence} />
            </small>
          )}
          {rank === 0 && values.length > 0 && (
            <small class="values">
              {say(words.values)}{" "}
              {values.map(([name, value]) => (
                <code>{harmless(`${name} = ${value}`)}</code>
              ))}
            </small>
          )}
        </button>
      ))}
      {note && <p class="faint">{say(note)}</p>}
    </div>
  );
}
