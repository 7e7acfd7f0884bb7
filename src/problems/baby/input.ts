import { cellsWhere, mapGrid, read, schema, sum, withAmount } from "../../kit/index.ts";
import type { Breach, Grid } from "../../kit/index.ts";
import { EMPTY, SHARK, sharksIn } from "./rules.ts";

function notOneShark({ sea }: { sea: Grid }): Breach | undefined {
  const found = sum(sea, (row) => sum(row, (value) => Number(value === SHARK)));
  if (found === 1) return undefined;
  const text = {
    en: `the board must hold exactly one 9, the shark, but it holds ${found}`,
    ko: `아기 상어를 뜻하는 9는 하나만 있어야 하는데 ${found}개입니다`,
  };
  return { code: "not-one-shark", text, part: "sea", index: (sharksIn(sea)[1]?.row ?? 1) - 1 };
}

export const input = schema(
  [
    { size: read.size("N", [2, 20], { limit: 60 }) },
    {
      sea: read.grid(
        "N",
        "N",
        read.oneOf("A", { en: "the content", ko: "칸의 값" }, [0, 1, 2, 3, 4, 5, 6, 9]),
      ),
    },
  ],
  {
    promises: [{ en: "Exactly one cell holds 9", ko: "9는 정확히 하나 있습니다" }],
    refusal: notOneShark,
    constraints: (given) => [notOneShark(given) ?? []].flat(),
    repair({ size, sea }, random) {
      const places = [
        sharksIn(sea),
        cellsWhere(sea, (value) => value === EMPTY),
        cellsWhere(sea, () => true),
      ];
      const cell = random.pick(places.find((cells) => cells.length > 0)!);
      return {
        size,
        sea: withAmount(
          mapGrid(sea, (value) => value % SHARK),
          cell,
          SHARK,
        ),
      };
    },
  },
);
