import { range, type Text } from "../../../kit/index.ts";
import { COLUMN_STEP, type Fireball, ROW_STEP, wrap } from "../rules.ts";
import { across, down, type OwnMistake, type Fault } from "./faulty.ts";

/** A move that aims at another cell, and wraps as it should. */
const aiming =
  (target: (fireball: Fireball) => [row: number, column: number]): Fault =>
  () => ({
    move(fireball, size) {
      const [row, column] = target(fireball);
      return { ...fireball, row: wrap(row, size), column: wrap(column, size) };
    },
  });

const typo = (entry: string, wrong: number, right: number): Text => ({
  en: `${entry} is ${wrong}, not ${right}`,
  ko: `${entry} 값이 ${right} 대신 ${wrong}`,
});

/** Every way to get one entry of the two direction tables wrong. */
const tableTypos = Object.fromEntries(
  range(0, 7).flatMap((direction) =>
    [ROW_STEP, COLUMN_STEP].flatMap((table, axis) =>
      [-1, 0, 1]
        .filter((step) => step !== table[direction])
        .map((step) => [
          `${axis === 0 ? "row" : "column"}-${direction}-${["back", "still", "on"][step + 1]}`,
          {
            ...typo(`${axis === 0 ? "dr" : "dc"}[${direction}]`, step, table[direction]!),
            patch: aiming((ball) => {
              const slip =
                ball.direction === direction ? (step - table[direction]!) * ball.speed : 0;
              return [
                ball.row + down(ball) + (1 - axis) * slip,
                ball.column + across(ball) + axis * slip,
              ];
            }),
          },
        ]),
    ),
  ),
);

export const moving: readonly OwnMistake[] = [
  {
    id: "row-column-mixed",
    title: { en: "Row and column are mixed up", ko: "행과 열을 헷갈림" },
    rule: {
      en: "The new row comes from the old row and the row step, and the new column from the old column and the column step.",
      ko: "새 행은 원래 행과 행 방향으로, 새 열은 원래 열과 열 방향으로 구합니다.",
    },
    instead: {
      en: "It uses something of the row for the column, or the reverse.",
      ko: "열을 구할 때 행의 값을 쓰거나, 그 반대로 합니다.",
    },
    lookFor: {
      en: "Check the two lines that compute the new position: r and c, dr and dc, x and y. Check the order in which you read and store them too.",
      ko: "새 위치를 구하는 두 줄에서 r과 c, dr과 dc, x와 y를 확인하세요. 입력받고 저장하는 순서도 살펴보세요.",
    },
    forms: {
      "column-from-row": {
        en: "The new column starts from the old row",
        ko: "새 열을 이전 행으로 계산",
        patch: aiming((ball) => [ball.row + down(ball), ball.row + across(ball)]),
      },
      "row-from-column": {
        en: "The new row starts from the old column",
        ko: "새 행을 이전 열로 계산",
        patch: aiming((ball) => [ball.column + down(ball), ball.column + across(ball)]),
      },
      "column-from-new-row": {
        en: "The new column starts from the new row",
        ko: "새 열을 새 행으로 계산",
        patch: aiming((ball) => [ball.row + down(ball), ball.row + down(ball) + across(ball)]),
      },
      "both-crossed": {
        en: "Row and column start from each other",
        ko: "행은 이전 열로, 열은 이전 행으로 계산",
        patch: aiming((ball) => [ball.column + down(ball), ball.row + across(ball)]),
      },
      "stored-crossed": {
        en: "The new position is stored as (column, row)",
        ko: "새 위치를 (열, 행) 순서로 저장",
        patch: aiming((ball) => [ball.column + across(ball), ball.row + down(ball)]),
      },
      "steps-crossed": {
        en: "dr and dc are swapped",
        ko: "dr과 dc를 바꿔 씀",
        patch: aiming((ball) => [ball.row + across(ball), ball.column + down(ball)]),
      },
      "row-step-twice": {
        en: "dr is used for the column too",
        ko: "열에도 dr을 씀",
        patch: aiming((ball) => [ball.row + down(ball), ball.column + down(ball)]),
      },
      "column-step-twice": {
        en: "dc is used for the row too",
        ko: "행에도 dc를 씀",
        patch: aiming((ball) => [ball.row + across(ball), ball.column + across(ball)]),
      },
    },
  },
  {
    id: "direction-table-wrong",
    title: { en: "A direction points the wrong way", ko: "방향 배열이 틀림" },
    rule: {
      en: "The directions 0 to 7 are ↑ ↗ → ↘ ↓ ↙ ← ↖.",
      ko: "방향 0부터 7은 차례로 ↑ ↗ → ↘ ↓ ↙ ← ↖ 입니다.",
    },
    instead: {
      en: "It sends fireballs of some direction elsewhere.",
      ko: "어떤 방향의 파이어볼을 엉뚱한 쪽으로 보냅니다.",
    },
    lookFor: {
      en: "Check the direction arrays. They should be dr = -1 -1 0 1 1 1 0 -1 and dc = 0 1 1 1 0 -1 -1 -1.",
      ko: "방향 배열을 확인하세요. dr = -1 -1 0 1 1 1 0 -1, dc = 0 1 1 1 0 -1 -1 -1이어야 합니다.",
    },
    forms: {
      anticlockwise: {
        en: "The directions go anticlockwise",
        ko: "방향이 반시계 순서",
        patch: aiming((ball) => [ball.row + down(ball), ball.column - across(ball)]),
      },
      "upside-down": {
        en: "Up and down are swapped",
        ko: "위아래가 뒤집힘",
        patch: aiming((ball) => [ball.row - down(ball), ball.column + across(ball)]),
      },
      ...tableTypos,
    },
  },
];
