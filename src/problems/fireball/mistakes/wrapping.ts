import { derail } from "../../../kit/index.ts";
import { COLUMN_STEP, ROW_STEP } from "../rules.ts";
import { across, down, type OwnMistake, type Fault } from "./faulty.ts";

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

const wrapOnce = (position: number, size: number): number =>
  position < 1 ? position + size : position > size ? position - size : position;

/** Which positions are still outside the array depends on the language: Python has negative indexes. */
const outsideAfterOneWrap =
  (kind: "crash" | "corrupt", lowest: (size: number) => number): Fault =>
  ({ move }) => ({
    move(fireball, size) {
      const isOutside = [fireball.row + down(fireball), fireball.column + across(fireball)]
        .map((target) => wrapOnce(target, size))
        .some((position) => position < lowest(size) || position > size);
      return isOutside ? derail(kind) : move(fireball, size);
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

export const wrappingAround: readonly OwnMistake[] = [
  {
    id: "diagonal-wrap",
    title: { en: "Wraps along the diagonal", ko: "대각선을 따라 되돌아옴" },
    rule: "move",
    instead: {
      en: "A fireball that leaves the board on a diagonal comes back at the other end of that same diagonal.",
      ko: "대각선으로 격자를 벗어난 파이어볼을 같은 대각선의 반대쪽 끝으로 보냅니다.",
    },
    lookFor: {
      en: "Look for code that walks backward to the far edge. Take the row modulo N and the column modulo N, each alone.",
      ko: "반대쪽 끝까지 거꾸로 따라가는 코드를 찾아보세요. 행과 열을 각각 N으로 나눈 나머지로 구하면 됩니다.",
    },
    forms: {
      "full-speed": {
        en: "It walks all s cells",
        ko: "s칸을 모두 이동",
        patch: alongDiagonal((speed) => speed),
      },
      "reduced-speed": {
        en: "It walks s % N cells",
        ko: "s % N칸만 이동",
        patch: alongDiagonal((speed, size) => speed % size),
      },
    },
  },
  {
    id: "wrap-miscounted",
    title: { en: "Comes back in the wrong cell", ko: "격자를 넘어간 뒤의 위치가 틀림" },
    rule: "move",
    instead: {
      en: "A fireball that crosses an edge lands in another cell than it should.",
      ko: "가장자리를 넘어간 파이어볼이 다른 칸에 도착합니다.",
    },
    lookFor: {
      en: "Check the wrapping formula. With rows counted from 0 it is ((r + dr × s) % N + N) % N; abs() or a jump to the edge is not the same.",
      ko: "위치를 되돌리는 식을 확인하세요. 0부터 셀 때 ((r + dr × s) % N + N) % N입니다. abs()를 쓰거나 끝 칸으로 보내면 다른 값이 됩니다.",
    },
    forms: {
      absolute: {
        en: "A negative position is mended with abs()",
        ko: "음수 좌표를 abs()로 바꿈",
        patch: wrapping((position, size) => (Math.abs(position - 1) % size) + 1),
      },
      "to-far-edge": {
        en: "It jumps to the far edge, however far it flew",
        ko: "얼마나 넘어가든 반대쪽 끝 칸으로 보냄",
        patch: wrapping((position, size) => (position < 1 ? size : position > size ? 1 : position)),
      },
      "stops-at-edge": {
        en: "It stops at the edge",
        ko: "가장자리에서 멈춤",
        patch: wrapping((position, size) => Math.min(Math.max(position, 1), size)),
      },
    },
  },
  {
    id: "negative-wrap",
    title: { en: "The position stays negative", ko: "좌표가 음수로 남음" },
    rule: "move",
    instead: {
      en: "It goes wrong once a fireball flies more than N cells past the top or left edge, as when N is added only once before %.",
      ko: "파이어볼이 위쪽이나 왼쪽 끝을 N칸 넘게 지나가면 틀립니다. % 앞에서 N을 한 번만 더할 때 생기는 일입니다.",
    },
    lookFor: {
      en: "Look for (r + dr × s + N) % N. In C++, Java and JavaScript % keeps the minus sign. Use s % N for the distance, or ((x % N) + N) % N.",
      ko: "(r + dr × s + N) % N 꼴의 식을 찾아보세요. C++, Java, JavaScript의 %는 음수를 그대로 둡니다. 이동 거리로 s % N을 쓰거나 ((x % N) + N) % N으로 구하세요.",
    },
    forms: {
      "kept-from-0": {
        en: "It flies on off the board; rows count from 0",
        ko: "격자 밖에서 계속 이동(행은 0부터)",
        patch: wrapping((position, size) => addOnce(position, size, 0)),
      },
      "kept-from-1": {
        en: "It flies on off the board; rows count from 1",
        ko: "격자 밖에서 계속 이동(행은 1부터)",
        patch: wrapping((position, size) => addOnce(position, size, 1)),
      },
      "crash-from-0": {
        en: "The negative index crashes it; rows count from 0",
        ko: "음수 인덱스로 런타임 에러(행은 0부터)",
        patch: negativeIndex(0, "crash"),
      },
      "crash-from-1": {
        en: "The negative index crashes it; rows count from 1",
        ko: "음수 인덱스로 런타임 에러(행은 1부터)",
        patch: negativeIndex(1, "crash"),
      },
      "corrupt-from-0": {
        en: "It writes outside the array; rows count from 0",
        ko: "배열 밖에 씀(행은 0부터)",
        patch: negativeIndex(0, "corrupt"),
      },
      "corrupt-from-1": {
        en: "It writes outside the array; rows count from 1",
        ko: "배열 밖에 씀(행은 1부터)",
        patch: negativeIndex(1, "corrupt"),
      },
    },
  },
  {
    id: "wrapped-once",
    title: { en: "Wraps around only once", ko: "격자를 한 바퀴 넘게 도는 경우를 놓침" },
    rule: "move",
    instead: {
      en: "It adds or subtracts N once, so a fireball that goes round more than once stays outside the board.",
      ko: "N을 한 번만 더하거나 빼서, 한 바퀴 넘게 도는 파이어볼이 격자 밖에 남습니다.",
    },
    lookFor: {
      en: "Look for if (r > N) r -= N with no % before it. The speed can be 1,000, so use s % N for the distance.",
      ko: "% 없이 if (r > N) r -= N만 쓴 곳을 찾아보세요. 속력은 1,000까지 가능하므로 이동 거리로 s % N을 써야 합니다.",
    },
    forms: {
      crash: {
        en: "Any index off the board crashes it",
        ko: "격자 밖 인덱스로 런타임 에러",
        patch: outsideAfterOneWrap("crash", () => 1),
      },
      "crash-in-python": {
        en: "In Python, where small negative indexes still work",
        ko: "작은 음수 인덱스는 통하는 파이썬",
        patch: outsideAfterOneWrap("crash", (size) => 1 - size),
      },
      corrupt: {
        en: "It writes outside the array",
        ko: "배열 밖에 씀",
        patch: outsideAfterOneWrap("corrupt", () => 1),
      },
    },
  },
];
