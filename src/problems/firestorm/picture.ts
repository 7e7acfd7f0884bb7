import { amountAt, type Amounts, type Cell, changedCells, detailsOf } from "../../kit/index.ts";
import { isSameCell, type Picture, plural, type Scene, type Text } from "../../kit/index.ts";
import { totalOf, wallsAround } from "../../kit/index.ts";
import { icyNeighbours, type Input, largestLump, lumpsOf, rules, type State } from "./rules.ts";

const legend: Text = {
  en: "A cell shows its ice, and is darker the more it holds. At the end, a line surrounds the largest lump.",
  ko: "칸의 숫자는 얼음의 양이고, 많을수록 색이 진합니다. 마지막 장면에서는 가장 큰 덩어리에 테두리가 생깁니다.",
};

const text = {
  gauge: { en: "total ice", ko: "얼음의 합" },
  unmoved: { en: "L = 0, so nothing moves.", ko: "L = 0이므로 아무것도 움직이지 않습니다." },
  rotated: (level: number, side: number): Text => ({
    en: `L = ${level}: each ${side}×${side} block turned a quarter clockwise.`,
    ko: `L = ${level}: ${side}×${side} 부분 격자가 각각 시계 방향으로 90도 회전했습니다.`,
  }),
  melted: (count: number): Text =>
    count === 0
      ? { en: "Nothing melts.", ko: "얼음이 줄어드는 칸이 없습니다." }
      : { en: `Ice melted in ${plural(count, "cell")}.`, ko: `${count}칸에서 얼음이 줄었습니다.` },
  cellMelted: ({ row, column }: Cell, neighbours: number, was: number, is: number): Text => ({
    en: `(${row}, ${column}) had ${plural(neighbours, "neighbour")} with ice: ${was} → ${is}`,
    ko: `(${row}, ${column}) 인접한 얼음 ${neighbours}칸: ${was} → ${is}`,
  }),
  largest: (count: number): Text => ({
    en: count === 0 ? "No ice is left." : `The largest lump has ${plural(count, "cell")}.`,
    ko: count === 0 ? "남은 얼음이 없습니다." : `가장 큰 덩어리는 ${count}칸입니다.`,
  }),
  ice: (amount: number, neighbours: number): Text => ({
    en: `ice: ${amount}; neighbours with ice: ${neighbours}`,
    ko: `얼음: ${amount}, 인접한 얼음: ${neighbours}칸`,
  }),
  lump: (count: number): Text => ({
    en: `in a lump of ${plural(count, "cell")}`,
    ko: `${count}칸짜리 덩어리`,
  }),
};

function rotating(level: number, before: State, { ice }: State, amounts: Amounts): Partial<Scene> {
  const caption = level === 0 ? text.unmoved : text.rotated(level, 2 ** level);
  // A mistaken run is not shown turning in a way that it did not.
  const turns = level > 0 && changedCells(rules.rotate(before, level).ice, ice).length === 0;
  return { caption, marks: [], ...(turns && { amounts: { ...amounts, turned: 2 ** level } }) };
}

export const picture: Picture<Input, State> = {
  legend,
  gauge: { label: text.gauge, of: ({ ice }) => totalOf(ice) },
  scene({ spells }, { step, phase, state }, previous, { amounts, marks }) {
    if (!previous) return {};
    if (phase === "rotate")
      return rotating(spells[step - 1]!.level, previous.state, state, amounts!);

    const [before, { ice }] = [previous.state.ice, state];
    const melted = {
      caption: text.melted(marks.length),
      ...detailsOf(marks, (cell) =>
        text.cellMelted(
          cell,
          icyNeighbours(before, cell).length,
          amountAt(before, cell),
          amountAt(ice, cell),
        ),
      ),
    };
    if (step < spells.length) return melted;
    const lump = largestLump(ice);
    return {
      ...melted,
      walls: wallsAround(lump),
      details: [text.largest(lump.length), ...melted.details],
    };
  },
  describeCell(_, { state: { ice } }, cell) {
    const lump = lumpsOf(ice).find((cells) => cells.some((other) => isSameCell(other, cell)));
    const own = text.ice(amountAt(ice, cell), icyNeighbours(ice, cell).length);
    return lump ? [own, text.lump(lump.length)] : [own];
  },
};
