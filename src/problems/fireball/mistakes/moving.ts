import { derail } from "../../../core/catalogue.ts";
import { range } from "../../../core/lists.ts";
import { COLUMN_STEP, type Fireball, ROW_STEP, wrap } from "../rules.ts";
import { byCell } from "../trace.ts";
import type { Entry, Fault } from "./faulty.ts";

const WRAP_RULE = {
  en: "Rows and columns each wrap around by themselves, however far a fireball flies.",
  ko: "파이어볼이 아무리 멀리 가도 행과 열은 각각 따로 반대편으로 이어집니다.",
};

const down = ({ direction, speed }: Fireball): number => ROW_STEP[direction]! * speed;
const across = ({ direction, speed }: Fireball): number => COLUMN_STEP[direction]! * speed;

/** A move that aims at another cell, and wraps as it should. */
const aiming =
  (target: (fireball: Fireball) => [row: number, column: number]): Fault =>
  () => ({
    move(fireball, size) {
      const [row, column] = target(fireball);
      return { ...fireball, row: wrap(row, size), column: wrap(column, size) };
    },
  });

/** A move that aims at the right cell, and wraps in its own way. */
const wrapping =
  (bringBack: (position: number, size: number) => number): Fault =>
  () => ({
    move: (fireball, size) => ({
      ...fireball,
      row: bringBack(fireball.row + down(fireball), size),
      column: bringBack(fireball.column + across(fireball), size),
    }),
  });

/** `(position + N) % N` with C's remainder, for rows counted from 0 or, with 0 read as N, from 1. */
const addOnce = (position: number, size: number, base: 0 | 1): number =>
  base === 0 ? ((position - 1 + size) % size) + 1 : (position + size) % size || size;

const negativeIndex =
  (base: 0 | 1, kind: "crash" | "corrupt"): Fault =>
  ({ move }) => ({
    move(fireball, size) {
      const targets = [fireball.row + down(fireball), fireball.column + across(fireball)];
      return targets.some((target) => addOnce(target, size, base) < 1)
        ? derail(kind)
        : move(fireball, size);
    },
  });

const alongDiagonal =
  (distance: (speed: number, size: number) => number): Fault =>
  () => ({
    move(fireball, size) {
      const { row, column, direction, speed } = fireball;
      const [rowStep, columnStep] = [ROW_STEP[direction]!, COLUMN_STEP[direction]!];
      const room = (at: number, step: number): number =>
        step > 0 ? size - at : step < 0 ? at - 1 : size;
      const ahead = Math.min(room(row, rowStep), room(column, columnStep));
      const behind = Math.min(room(row, -rowStep), room(column, -columnStep));
      const shift = ((behind + distance(speed, size)) % (behind + 1 + ahead)) - behind;
      return { ...fireball, row: row + rowStep * shift, column: column + columnStep * shift };
    },
  });

/** Every way to get one entry of the two direction tables wrong. */
const tableTypos = Object.fromEntries(
  range(0, 7).flatMap((direction) =>
    [ROW_STEP, COLUMN_STEP].flatMap((table, axis) =>
      [-1, 0, 1]
        .filter((step) => step !== table[direction])
        .map((step) => [
          `${axis === 0 ? "row" : "column"}-${direction}-${["back", "still", "on"][step + 1]}`,
          aiming((ball) => {
            const slip = ball.direction === direction ? (step - table[direction]!) * ball.speed : 0;
            return [
              ball.row + down(ball) + (1 - axis) * slip,
              ball.column + across(ball) + axis * slip,
            ];
          }),
        ]),
    ),
  ),
);

export const moving: readonly Entry[] = [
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
      en: "The two lines that compute the new position: r and c, dr and dc, x and y. Check the order in which you read and store them too.",
      ko: "새 위치를 구하는 두 줄에서 r과 c, dr과 dc, x와 y를 확인하세요. 입력받고 저장하는 순서도 살펴보세요.",
    },
    forms: {
      "column-from-row": aiming((ball) => [ball.row + down(ball), ball.row + across(ball)]),
      "row-from-column": aiming((ball) => [ball.column + down(ball), ball.column + across(ball)]),
      "column-from-new-row": aiming((ball) => [
        ball.row + down(ball),
        ball.row + down(ball) + across(ball),
      ]),
      "both-crossed": aiming((ball) => [ball.column + down(ball), ball.row + across(ball)]),
      "stored-crossed": aiming((ball) => [ball.column + across(ball), ball.row + down(ball)]),
      "steps-crossed": aiming((ball) => [ball.row + across(ball), ball.column + down(ball)]),
      "row-step-twice": aiming((ball) => [ball.row + down(ball), ball.column + down(ball)]),
      "column-step-twice": aiming((ball) => [ball.row + across(ball), ball.column + across(ball)]),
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
      en: "The direction arrays. They should be dr = -1 -1 0 1 1 1 0 -1 and dc = 0 1 1 1 0 -1 -1 -1.",
      ko: "방향 배열을 확인하세요. dr = -1 -1 0 1 1 1 0 -1, dc = 0 1 1 1 0 -1 -1 -1이어야 합니다.",
    },
    forms: {
      anticlockwise: aiming((ball) => [ball.row + down(ball), ball.column - across(ball)]),
      "upside-down": aiming((ball) => [ball.row - down(ball), ball.column + across(ball)]),
      ...tableTypos,
    },
  },
  {
    id: "diagonal-wrap",
    title: { en: "Wraps along the diagonal", ko: "대각선을 따라 되돌아옴" },
    rule: WRAP_RULE,
    instead: {
      en: "A fireball that leaves the board on a diagonal comes back at the other end of that same diagonal.",
      ko: "대각선으로 격자를 벗어난 파이어볼을 같은 대각선의 반대쪽 끝으로 보냅니다.",
    },
    lookFor: {
      en: "Code that walks backward to the far edge. Take the row modulo N and the column modulo N, each alone.",
      ko: "반대쪽 끝까지 거꾸로 따라가는 코드를 찾아보세요. 행과 열을 각각 N으로 나눈 나머지로 구하면 됩니다.",
    },
    forms: {
      "full-speed": alongDiagonal((speed) => speed),
      "reduced-speed": alongDiagonal((speed, size) => speed % size),
    },
  },
  {
    id: "wrap-miscounted",
    title: { en: "Comes back in the wrong cell", ko: "격자를 넘어간 뒤의 위치가 틀림" },
    rule: WRAP_RULE,
    instead: {
      en: "A fireball that crosses an edge lands in another cell than it should.",
      ko: "가장자리를 넘어간 파이어볼이 다른 칸에 도착합니다.",
    },
    lookFor: {
      en: "The wrapping formula. With rows counted from 0 it is ((r + dr × s) % N + N) % N; abs() or a jump to the edge is not the same.",
      ko: "위치를 되돌리는 식을 확인하세요. 0부터 셀 때 ((r + dr × s) % N + N) % N입니다. abs()를 쓰거나 끝 칸으로 보내면 다른 값이 됩니다.",
    },
    forms: {
      absolute: wrapping((position, size) => (Math.abs(position - 1) % size) + 1),
      "to-far-edge": wrapping((position, size) =>
        position < 1 ? size : position > size ? 1 : position,
      ),
      "stops-at-edge": wrapping((position, size) => Math.min(Math.max(position, 1), size)),
    },
  },
  {
    id: "negative-wrap",
    title: { en: "The position stays negative", ko: "좌표가 음수로 남음" },
    rule: WRAP_RULE,
    instead: {
      en: "It goes wrong once a fireball flies more than N cells past the top or left edge, as when N is added only once before %.",
      ko: "파이어볼이 위쪽이나 왼쪽 끝을 N칸 넘게 지나가면 틀립니다. % 앞에서 N을 한 번만 더할 때 생기는 일입니다.",
    },
    lookFor: {
      en: "(r + dr × s + N) % N. In C++, Java and JavaScript % keeps the minus sign. Use s % N for the distance, or ((x % N) + N) % N.",
      ko: "(r + dr × s + N) % N 꼴의 식을 찾아보세요. C++, Java, JavaScript의 %는 음수를 그대로 둡니다. 이동 거리로 s % N을 쓰거나 ((x % N) + N) % N으로 구하세요.",
    },
    forms: {
      "kept-from-0": wrapping((position, size) => addOnce(position, size, 0)),
      "kept-from-1": wrapping((position, size) => addOnce(position, size, 1)),
      "crash-from-0": negativeIndex(0, "crash"),
      "crash-from-1": negativeIndex(1, "crash"),
      "corrupt-from-0": negativeIndex(0, "corrupt"),
      "corrupt-from-1": negativeIndex(1, "corrupt"),
    },
  },
  {
    id: "moved-twice",
    title: { en: "A fireball moves twice in a step", ko: "한 번의 명령에 두 번 이동함" },
    rule: {
      en: "In each step every fireball moves exactly once.",
      ko: "명령 한 번에 파이어볼은 정확히 한 번 이동합니다.",
    },
    instead: {
      en: "A fireball that lands in a cell which the loop has not reached yet is moved again.",
      ko: "반복문이 아직 지나지 않은 칸에 도착한 파이어볼을 또 이동시킵니다.",
    },
    lookFor: {
      en: "A move that writes into the board that it is reading. Write into a new board.",
      ko: "읽고 있는 격자에 바로 쓰는 이동 코드를 찾아보세요. 새 격자에 옮겨 담아야 합니다.",
    },
    forms: {
      "in-place": ({ move }) => ({
        move(fireball, size) {
          let [from, to] = [fireball, move(fireball, size)];
          while (byCell(to, from) > 0) [from, to] = [to, move(to, size)];
          return to;
        },
      }),
    },
  },
];
