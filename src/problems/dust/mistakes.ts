import { amountAt, cellsWhere, formsByOrder, mapGrid, neighboursOf } from "../../kit/index.ts";
import { offsetsOf, portions, range, shifted, withAdded } from "../../kit/index.ts";
import type { MistakeSource, Offset } from "../../kit/index.ts";
import { PURIFIER, shareOf, takersOf, type Input, type Loop, type Rules } from "./rules.ts";
import type { State } from "./rules.ts";

const HALVES = {
  upper: { en: "The upper loop", ko: "위쪽 바람" },
  lower: { en: "The lower loop", ko: "아래쪽 바람" },
  both: { en: "Both loops", ko: "위아래 바람 모두" },
};

/** A form for each loop and one for both, in which `slip` changes what the wind leaves. */
const byHalf = (
  slip: (moved: number[], before: readonly number[], loop: Loop) => number[],
  name = "",
  more = { en: "", ko: "" },
) =>
  Object.fromEntries(
    Object.entries(HALVES).map(([half, { en, ko }]) => [
      half + name,
      {
        en: en + more.en,
        ko: ko + more.ko,
        patch: ({ carry }: Rules) => ({
          carry(dust: readonly number[], loop: Loop) {
            const isSpared = half === (loop.at(-1)!.row < loop[0]!.row ? "lower" : "upper");
            return isSpared ? carry(dust, loop) : slip(carry(dust, loop), dust, loop);
          },
        }),
      },
    ]),
  );

/** Each cell that the wind enters going one of these ways gets what the cell before it now holds. */
const smearing = (arrows: string) => (moved: number[], _: readonly number[], loop: Loop) => {
  const ways = offsetsOf(arrows).map(String);
  const wayInto = (at: number): string =>
    `${loop[at]!.row - loop[at - 1]!.row},${loop[at]!.column - loop[at - 1]!.column}`;
  for (const at of range(2, loop.length - 1)) {
    const isOnSide = wayInto(at) === wayInto(at - 1) && ways.includes(wayInto(at));
    if (isOnSide) moved[at] = moved[at - 1]!;
  }
  return moved;
};

const inPlace = (isListed: boolean) => ({
  spread({ room }: State, takers: typeof takersOf): State {
    for (const cell of cellsWhere(room, (dust) => dust >= (isListed ? 1 : 0))) {
      const [others, share] = [takers(room, cell), shareOf(amountAt(room, cell))];
      room = withAdded(room, [
        ...portions(others, share),
        ...portions([cell], -share * others.length),
      ]);
    }
    return { room };
  },
});

const overwriting = (least: number) => ({
  spread({ room }: State, takers: typeof takersOf): State {
    const next = room.map((line) => line.map((dust) => Math.min(dust, 0)));
    for (const cell of cellsWhere(room, (dust) => dust >= least)) {
      const [others, dust] = [takers(room, cell), amountAt(room, cell)];
      for (const { row, column } of others) next[row - 1]![column - 1]! += shareOf(dust);
      next[cell.row - 1]![cell.column - 1] = dust - shareOf(dust) * others.length;
    }
    return { room: next };
  },
});

const shrinking = (sides: readonly Offset[]) => () => ({
  spread({ room }: State): State {
    const next = room.map((line) => [...line]);
    for (const cell of cellsWhere(room, (dust) => dust >= 5)) {
      let left = amountAt(room, cell);
      for (const { row, column } of sides.map((side) => shifted(cell, side))) {
        if ((room[row - 1]?.[column - 1] ?? PURIFIER) === PURIFIER) continue;
        next[row - 1]![column - 1]! += shareOf(left);
        next[cell.row - 1]![cell.column - 1]! -= shareOf(left);
        left -= shareOf(left);
      }
    }
    return { room: next };
  },
});

const EVERY_CELL = { en: "Every cell takes its turn", ko: "모든 칸을 차례로 처리함" };
const DUSTY_CELLS = {
  en: "Only cells that held dust take a turn",
  ko: "미세먼지가 있던 칸만 처리함",
};

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "spreads-in-place",
    title: { en: "The cells spread one after another", ko: "확산이 동시에 일어나지 않음" },
    rule: "spread",
    instead: {
      en: "It takes a cell's share from an amount that its neighbours have already added to.",
      ko: "이웃 칸에서 방금 받은 미세먼지까지 더한 양으로 확산되는 양을 구합니다.",
    },
    lookFor: {
      en: "Look for a single board that is both read and written. Collect the shares on a second one.",
      ko: "배열 하나를 읽으면서 동시에 고치는 곳을 찾아보세요. 확산되는 양은 다른 배열에 모으세요.",
    },
    forms: {
      "every-cell": { ...EVERY_CELL, patch: () => inPlace(false) },
      "dusty-cells": { ...DUSTY_CELLS, patch: () => inPlace(true) },
    },
  },
  {
    id: "share-shrinks",
    title: { en: "The share shrinks from side to side", ko: "방향마다 확산되는 양이 줄어듦" },
    rule: "spread",
    instead: {
      en: "It divides by 5 again for each side, after taking off what it has just given.",
      ko: "한 방향으로 준 양을 뺀 다음, 남은 양을 다시 5로 나눕니다.",
    },
    lookFor: {
      en: "Look for a division by 5 inside the loop over the four sides.",
      ko: "네 방향을 도는 반복문 안에서 5로 나누는 곳을 찾아보세요.",
    },
    forms: formsByOrder(shrinking),
  },
  {
    id: "remainder-overwrites",
    title: {
      en: "What a cell keeps wipes out what it received",
      ko: "남은 양으로 받은 양을 덮어씀",
    },
    rule: "spread",
    instead: {
      en: "It assigns what a cell keeps to the new board, and loses the shares that were already there.",
      ko: "칸에 남는 양을 새 배열에 그대로 대입해서, 이미 받아 둔 미세먼지가 사라집니다.",
    },
    lookFor: {
      en: "Look for an = where the new board needs +=.",
      ko: "새 배열에 +=가 아니라 =를 쓴 곳을 찾아보세요.",
    },
    forms: {
      "every-cell": { ...EVERY_CELL, patch: () => overwriting(0) },
      "dusty-cells": { ...DUSTY_CELLS, patch: () => overwriting(1) },
    },
  },
  {
    id: "spreads-into-purifier",
    title: { en: "Dust spreads into the purifier", ko: "공기청정기가 있는 칸으로 확산됨" },
    rule: "spread",
    instead: {
      en: "It gives the purifier's cells a share too, which is lost.",
      ko: "공기청정기가 있는 칸에도 미세먼지를 나눠 줘서, 그만큼이 사라집니다.",
    },
    lookFor: {
      en: "Look for a test of the neighbour that checks only the edges of the room.",
      ko: "이웃 칸이 방 안에 있는지만 검사하는 조건을 찾아보세요.",
    },
    patch: ({ spread }) => ({
      takersOf: neighboursOf,
      spread: (state, takers) => ({
        room: mapGrid(spread(state, takers).room, (dust, cell) =>
          amountAt(state.room, cell) === PURIFIER ? PURIFIER : dust,
        ),
      }),
    }),
  },
  {
    id: "shift-smears",
    title: { en: "One amount fills a side of the loop", ko: "한 칸의 값이 한 변을 모두 덮음" },
    rule: "blow",
    instead: {
      en: "It shifts a side in place from the end that the wind comes from, and so copies one cell all along it.",
      ko: "바람이 불어오는 쪽부터 제자리에서 옮기기 때문에, 한 칸의 값이 그 변 전체에 복사됩니다.",
    },
    lookFor: {
      en: "Check the direction of the loops that shift. Go against the wind, from the purifier's intake.",
      ko: "값을 옮기는 반복문의 방향을 확인하세요. 공기청정기로 들어가는 칸부터 바람을 거슬러 옮기세요.",
    },
    forms: {
      ...byHalf(smearing("→"), "-right", { en: ", going right", ko: ", 오른쪽으로 부는 변" }),
      ...byHalf(smearing("←"), "-left", { en: ", going left", ko: ", 왼쪽으로 부는 변" }),
      ...byHalf(smearing("↑"), "-up", { en: ", going up", ko: ", 위로 부는 변" }),
      ...byHalf(smearing("↓"), "-down", { en: ", going down", ko: ", 아래로 부는 변" }),
    },
  },
  {
    id: "intake-not-emptied",
    title: { en: "Dust stays before the purifier", ko: "공기청정기 앞 칸을 비우지 않음" },
    rule: "blow",
    instead: {
      en: "It moves only cells that hold dust, so the last cell of a loop keeps its own until more arrives.",
      ko: "미세먼지가 있는 칸만 옮기기 때문에, 공기청정기 바로 앞 칸은 다음 미세먼지가 올 때까지 그대로 남습니다.",
    },
    lookFor: {
      en: "Look for a test for dust around the shift. Zeros must move too.",
      ko: "미세먼지가 있을 때만 옮기는 조건을 확인하세요. 0도 함께 옮겨야 합니다.",
    },
    forms: byHalf((moved, before) => moved.with(-1, moved.at(-1) || before.at(-1)!)),
  },
  {
    id: "loop-cut-short",
    title: { en: "A loop ends a cell too soon", ko: "바람이 한 칸 일찍 끝남" },
    rule: "blow",
    instead: {
      en: "It never moves the dust in the cell before the purifier, and drops that of the cell before that.",
      ko: "공기청정기 바로 앞 칸의 미세먼지는 옮기지 않고, 그보다 한 칸 앞의 미세먼지를 없앱니다.",
    },
    lookFor: {
      en: "Check the bounds of the loop along column 1.",
      ko: "1열을 따라 옮기는 반복문의 범위를 확인하세요.",
    },
    forms: byHalf((moved, before) => moved.with(-1, before.at(-1)!)),
  },
  {
    id: "purifier-in-the-total",
    title: { en: "The purifier is added to the total", ko: "공기청정기의 -1까지 더함" },
    rule: {
      en: "The two −1s are the purifier, and no dust.",
      ko: "−1인 두 칸은 공기청정기이지 미세먼지가 아닙니다.",
    },
    instead: {
      en: "It adds up every cell, and prints 2 too little.",
      ko: "모든 칸을 더해서 답보다 2 작은 값을 출력합니다.",
    },
    lookFor: { en: "Check the final sum.", ko: "마지막에 합을 구하는 곳을 확인하세요." },
    patch: ({ answer }) => ({ answer: (state) => answer(state) + 2 * PURIFIER }),
  },
];
