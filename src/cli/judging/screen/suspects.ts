/** The lines of the source that are suspected, and the mend. */
import { structuredPatch } from "diff";
import { excerpt, harmless } from "../../../core/text.ts";
import type { Mend } from "../../../explain/pinpointing.ts";
import { type Finding, type Report, suspectLinesOf } from "../../../report/report.ts";
import { hasTitle, words } from "../../../report/words.ts";
import { paragraphs, wrap } from "../../drawing/layout.ts";
import { numbered } from "./quote.ts";
import { type Block, drawPlace, nameOf, type View } from "./view.ts";

const CONTEXT_LINES = 3;

const text = {
  first: { en: "Look at this line first.", ko: "이 줄부터 살펴보세요." },
  others: { en: "Other suspect lines:", ko: "그 밖에 의심되는 줄:" },
  unchanged: { en: "Your file was not changed.", ko: "원래 파일은 그대로 두었습니다." },
};

/** A line of the source after so many lines before it, without the indentation that they share. */
export function drawCode(view: View, { code }: Report, line: number, before: number): string[] {
  const first = Math.max(1, line - before);
  const lines = (code?.split("\n").slice(first - 1, line) ?? []).map((each) =>
    each.replaceAll("\t", "    "),
  );
  const margin = Math.min(...lines.map((each) => each.search(/\S/)).filter((at) => at >= 0));
  const flush = lines.map((each) => each.slice(margin));
  return numbered(view, flush, first, line);
}

/** The first suspect, ending in its own line. `ranks` are those of its values and of its context. */
export function drawFirstSuspect(
  view: View,
  report: Report,
  finding: Finding,
  ranks: Record<"values" | "context", number>,
): Block[] {
  const [line] = suspectLinesOf(finding);
  if (!line) return [];
  const place = drawPlace(
    view,
    report,
    line,
    view.say(hasTitle(finding) ? finding.title : text.first),
  );
  const { suspects = [], values = [] } = finding.pinpointing ?? {};
  const list = values.map(([name, value]) => `${excerpt(name)} = ${excerpt(value)}`).join(", ");
  const code = drawCode(view, report, line, CONTEXT_LINES);
  const context = code.splice(0, Math.min(CONTEXT_LINES, line - 1));
  return [
    [place.map((row) => view.paint("bold", row))],
    [paragraphs(suspects[0] ? [suspects[0].evidence] : [], view, "  ")],
    [list ? wrap(`${view.say(words.values)} ${list}`, view.columns, "  ") : [], ranks.values],
    // The nearest line is served first.
    ...context.map((row, at): Block => [[row], ranks.context + (context.length - at) / 10]),
    [code],
  ];
}

export function listOtherSuspects(view: View, finding: Finding): string[] {
  const others = suspectLinesOf(finding).slice(1);
  return others.length > 0 ? [`${view.say(text.others)} ${others.join(", ")}`] : [];
}

/** Each with its evidence. */
export function drawOtherSuspects(view: View, report: Report, finding: Finding): string[] {
  const rows = (finding.pinpointing?.suspects.slice(1) ?? []).flatMap(({ line, evidence }) => [
    ...drawCode(view, report, line, 0),
    ...paragraphs([evidence], view, "    "),
  ]);
  return rows.length > 0 ? [view.paint("bold", view.say(text.others)), ...rows] : [];
}

/** A unified diff. Its lines are the learner's own, and are neither cut nor wrapped. */
export function drawMend(view: View, { source, code }: Report, mend: Mend): string[] {
  const { hunks } = structuredPatch("", "", code ?? "", mend.source, "", "", { context: 3 });
  const colours = { "+": "green", "-": "red" } as const;
  const name = nameOf(source);
  return [
    ...paragraphs([words.mend(mend), text.unchanged], view),
    view.paint("bold", `--- ${name}`),
    view.paint("bold", `+++ ${name}`),
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      view.paint("cyan", `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`),
      ...lines.map((line) => {
        const colour = colours[line[0] as keyof typeof colours];
        return colour ? view.paint(colour, harmless(line)) : harmless(line);
      }),
    ]),
  ];
}
