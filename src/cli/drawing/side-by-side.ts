import { range } from "../../core/lists.ts";
import type { Text } from "../../core/text.ts";
import { contrastsOf, type Panel, type Shot } from "../../kit/shot.ts";
import type { Screen } from "../terminal.ts";
import { drawGrid, partShown, windowAround } from "./board.ts";
import { drawCounters } from "./frame.ts";
import { pad, widthOf, wrap } from "./layout.ts";

const GUTTER = 4;
const MOST_ROWS = 15;

const text = {
  differing: (count: number): Text => ({
    en: `! marks the ${count === 1 ? "cell that differs" : `${count} cells that differ`}.`,
    ko: `서로 다른 ${count}칸에 !를 붙였습니다.`,
  }),
};

/** A shot's two boards with their differing cells marked. Large ones are cut down to the first of those. */
export function sideBySide(shot: Shot, screen: Screen): string[] {
  const { say, paint, columns } = screen;
  const [{ scene: right, differing }] = shot.panels as [Panel];
  const marks = differing.map(({ row, column }) => ({ row, column, kind: "burst" as const }));
  const focus = differing[0] ?? { row: 1, column: 1 };
  const contrasts = contrastsOf(shot, 0).map(
    ({ about, ...sides }) =>
      `${say(about)}: ✓ ${sides.right.map(say).join(", ")} ✗ ${sides.wrong.map(say).join(", ")}`,
  );

  for (let count = MOST_ROWS; ; count--) {
    const window = windowAround(right, focus, MOST_ROWS, count);
    const [first, second] = shot.panels.map(({ title, scene }) => [
      paint("bold", say(title!)),
      ...drawGrid({ ...scene, marks }, window, "spaced", screen).lines,
      ...drawCounters(scene, screen),
    ]) as [string[], string[]];
    const widest = (lines: string[]): number => Math.max(...lines.map(widthOf));
    if (widest(first) + GUTTER + widest(second) > columns - 2 && count > 1) continue;
    const lines = range(0, Math.max(first.length, second.length) - 1).map((index) =>
      (pad(first[index] ?? "", widest(first) + GUTTER) + (second[index] ?? "")).trimEnd(),
    );
    const notes = [
      ...(differing.length > 0 ? [text.differing(differing.length)] : []),
      ...partShown(right, window),
      ...shot.panels.flatMap(({ remark }) => remark ?? []),
    ];
    const below = [[...new Set(notes.map(say))].join(" "), ...contrasts].filter(Boolean);
    return [...lines, ...below.flatMap((each) => wrap(each, columns))];
  }
}
