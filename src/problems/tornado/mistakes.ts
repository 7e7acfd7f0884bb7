import type { MistakesSource } from "../../kit/catalogue.ts";
import { amountAt, isOnBoard, type MistakeSource, type Patch, type Text } from "../../kit/index.ts";
import { ALPHA, SHARES, turnedLeft, type Input, type Rules, type Share } from "./rules.ts";
import type { State, Tornado } from "./rules.ts";

type Fault = Patch<Rules, Input, State>;

const WAYS: readonly Text[] = [
  { en: "left", ko: "왼쪽" },
  { en: "down", ko: "아래쪽" },
  { en: "right", ko: "오른쪽" },
  { en: "up", ko: "위쪽" },
];

/** As the tornado sees them. */
const SIDES: readonly Text[] = [
  { en: "right", ko: "오른편" },
  { en: "middle", ko: "가운데" },
  { en: "left", ko: "왼편" },
];
const AXES = {
  ahead: { en: "front to back", ko: "앞뒤" },
  aside: { en: "left to right", ko: "좌우" },
};

const tableOf =
  (direction: number, other: number): Fault =>
  ({ landing }) => ({
    landing: (tornado, share) =>
      landing(tornado.direction === direction ? { ...tornado, direction: other } : tornado, share),
  });

const signFlipped =
  (direction: number, entry: Share, axis: "ahead" | "aside"): Fault =>
  ({ landing }) => ({
    landing(tornado, share) {
      const isWrong = tornado.direction === direction && share === entry;
      return landing(tornado, isWrong ? { ...share, [axis]: -share[axis] } : share);
    },
  });

/** Programs often spell out four tables, and any one table or sign of them can be wrong. */
function* wrongTables(): Generator<[id: string, form: Text & { patch: Fault }]> {
  for (const [direction, { en, ko }] of WAYS.entries()) {
    for (const [other, way] of WAYS.entries()) {
      const title = {
        en: `Going ${en}, it uses the table for going ${way.en}`,
        ko: `${ko}으로 갈 때 ${way.ko}의 표를 씀`,
      };
      if (other !== direction)
        yield [`${en}-as-${way.en}`, { ...title, patch: tableOf(direction, other) }];
    }
    for (const share of [...SHARES, ALPHA]) {
      const name = share === ALPHA ? "α" : `${share.percent}%`;
      const side = SIDES[Math.sign(share.aside) + 1]!;
      for (const axis of (["ahead", "aside"] as const).filter((each) => share[each] !== 0)) {
        const title = {
          en: `Going ${en}, the ${side.en} ${name} cell is mirrored ${AXES[axis].en}`,
          ko: `${ko}으로 갈 때 ${side.ko} ${name} 칸의 ${AXES[axis].ko} 부호가 틀림`,
        };
        const id = `${en}-${side.en}-${share.percent}-${axis}`;
        yield [id, { ...title, patch: signFlipped(direction, share, axis) }];
      }
    }
  }
}

/** As Python's `round` does. */
const roundHalfToEven = (value: number): number =>
  value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);

const REST_RULE = {
  en: "α gets whatever is left once the nine shares, each rounded down, are taken away.",
  ko: "α로 가는 모래는 소수점을 버린 아홉 칸의 모래를 전체에서 빼고 남은 양입니다.",
};

/** From the first cell that passes the test, that one included, nothing is scattered. */
const stopsAt =
  (isBeyond: (tornado: Tornado) => boolean): Fault =>
  ({ scatter }) => {
    let hasStopped = false;
    return {
      scatter(state, blown) {
        hasStopped ||= isBeyond(state.tornado);
        return hasStopped ? state : scatter(state, blown);
      },
    };
  };

const END_RULE = {
  en: "The tornado goes on until it has entered (1, 1). It scatters there, and makes no further move.",
  ko: "토네이도는 (1, 1)에 도착할 때까지 이동하고, 그 칸의 모래까지 날린 뒤 바로 사라집니다.",
};

const list: MistakeSource<Rules, Input, State>[] = [
  {
    id: "table-turned-wrong",
    title: { en: "One direction's table is wrong", ko: "한 방향의 비율 표가 틀림" },
    rule: {
      en: "The table of shares turns with the tornado, and is the same on both sides.",
      ko: "비율 표는 토네이도의 방향에 맞춰 회전하고, 진행 방향의 양옆이 대칭입니다.",
    },
    instead: {
      en: "In one of the four directions, sand lands in a wrong cell.",
      ko: "네 방향 중 한 방향에서 모래가 엉뚱한 칸에 떨어집니다.",
    },
    lookFor: {
      en: "Check that direction's offsets, or the code that turns the table. Scatter 100 sand, and print the board.",
      ko: "그 방향의 dx, dy 표나 표를 회전하는 코드를 확인하세요. 모래 100을 날려 보고 격자를 출력하면 바로 보입니다.",
    },
    forms: Object.fromEntries(wrongTables()),
  },
  {
    id: "turns-before-scatter",
    title: { en: "It turns before it scatters", ko: "모래를 날리기 전에 방향을 바꿈" },
    rule: "move",
    instead: {
      en: "At the end of a leg it scatters in the direction of the next move.",
      ko: "꺾이는 칸에서 다음에 갈 방향으로 모래를 날립니다.",
    },
    lookFor: {
      en: "Check where the direction changes. It must come after the scattering.",
      ko: "방향을 바꾸는 줄이 모래를 날리는 줄보다 뒤에 있는지 확인하세요.",
    },
    patch: ({ landing }) => ({
      landing(tornado, share) {
        const turned = { ...tornado, direction: turnedLeft(tornado.direction) };
        return landing(tornado.walked === tornado.leg ? turned : tornado, share);
      },
    }),
  },
  {
    id: "remainder-as-percent",
    title: { en: "α gets a flat 55%", ko: "α를 55%로 계산함" },
    rule: REST_RULE,
    instead: {
      en: "It works out α as a percentage too, so what rounding leaves over disappears.",
      ko: "α도 비율로 계산해서, 소수점을 버리고 남은 모래가 사라집니다.",
    },
    lookFor: {
      en: "Look for a 55 or 45 in the code. Add up the nine shares, and subtract that sum.",
      ko: "코드에 55나 45가 있는지 보세요. 아홉 칸으로 보낸 양을 더해 두었다가 전체에서 빼야 합니다.",
    },
    forms: {
      "fifty-five": {
        en: "55%, rounded down",
        ko: "55%에서 소수점을 버림",
        patch: ({ shareOf }) => ({ restOf: (amount) => shareOf(amount, 55) }),
      },
      "less-forty-five": {
        en: "All but 45%",
        ko: "전체에서 45%를 뺌",
        patch: ({ shareOf }) => ({ restOf: (amount) => amount - shareOf(amount, 45) }),
      },
    },
  },
  {
    id: "rounds-to-nearest",
    title: { en: "Shares are rounded to the nearest", ko: "소수점을 반올림함" },
    rule: {
      en: "Each share is rounded down: 7% of 99 is 6.",
      ko: "비율로 나눈 모래는 소수점 아래를 버립니다. 99의 7%는 6입니다.",
    },
    instead: {
      en: "It rounds each share to the nearest whole number.",
      ko: "비율로 나눈 모래를 반올림합니다.",
    },
    lookFor: {
      en: "Look for round or Math.round. Multiply by the percentage, and divide by 100 in whole numbers.",
      ko: "round나 Math.round를 찾아보세요. 퍼센트를 곱한 뒤 100으로 정수 나눗셈을 하면 됩니다.",
    },
    forms: {
      "half-up": {
        en: "A half rounds up",
        ko: "0.5는 올림",
        patch: () => ({ shareOf: (amount, percent) => Math.round(amount * (percent / 100)) }),
      },
      "half-to-even": {
        en: "A half rounds to even",
        ko: "0.5는 짝수 쪽으로",
        patch: () => ({
          shareOf: (amount, percent) => roundHalfToEven(amount * (percent / 100)),
        }),
      },
    },
  },
  {
    id: "lost-shares-not-subtracted",
    title: { en: "Lost sand goes to α as well", ko: "밖으로 나간 모래를 α에서 빼지 않음" },
    rule: REST_RULE,
    instead: {
      en: "It subtracts only the shares that stay on the board, so α gets the lost ones a second time.",
      ko: "격자 안에 떨어진 모래만 빼서, 밖으로 나간 모래가 α에 한 번 더 들어갑니다.",
    },
    lookFor: {
      en: "The sum of the shares must grow in both branches of the bounds check.",
      ko: "흩날린 양의 합은 격자 안이든 밖이든 항상 더해야 합니다. 범위 검사의 양쪽을 확인하세요.",
    },
    patch: ({ restOf }, { size }) => ({
      restOf: (amount, shares) =>
        restOf(
          amount,
          shares.filter((share) => isOnBoard(share, size)),
        ),
    }),
  },
  {
    id: "alpha-not-counted",
    title: { en: "α off the board is not counted", ko: "격자 밖으로 나간 α를 세지 않음" },
    rule: {
      en: "α can lie off the board like any other cell, and then its sand is lost too.",
      ko: "α도 격자 밖일 수 있고, 그때는 α의 모래도 밖으로 나간 양에 들어갑니다.",
    },
    instead: {
      en: "It drops α's sand without adding it to the answer.",
      ko: "α가 격자 밖이면 그 모래를 정답에 더하지 않고 버립니다.",
    },
    lookFor: {
      en: "Look at the bounds check for α, and its else.",
      ko: "α의 범위 검사와 그 else 부분을 확인하세요.",
    },
    patch: ({ scatter }, { size }) => ({
      scatter: (state, blown) =>
        scatter(state, isOnBoard(blown.at(-1)!, size) ? blown : blown.slice(0, -1)),
    }),
  },
  {
    id: "spiral-stops-early",
    title: { en: "The spiral stops early", ko: "나선을 끝까지 돌지 않음" },
    rule: END_RULE,
    instead: {
      en: "It stops on the outermost ring, before the top row is done.",
      ko: "가장 바깥 둘레를 돌다가 맨 윗줄을 지나기 전에 멈춥니다.",
    },
    lookFor: {
      en: "Check the loop's condition. It must go on while the row or the column differs from the corner's: ||, not &&.",
      ko: "반복 조건을 확인하세요. 행과 열 중 하나라도 끝 칸과 다르면 계속해야 하므로 &&가 아니라 ||입니다.",
    },
    forms: {
      "in-first-column": {
        en: "It stops after its first cell of column 1",
        ko: "1열의 첫 칸까지만 날리고 멈춤",
        patch: stopsAt(({ row, column }) => column === 1 && row > 2),
      },
      "before-last-leg": {
        en: "It stops in the top right corner",
        ko: "오른쪽 위 칸에서 멈춤",
        patch: stopsAt(({ row, direction }) => row === 1 && direction === 0),
      },
    },
  },
  {
    id: "last-move-skipped",
    title: { en: "The last cell is not scattered", ko: "마지막 칸의 모래를 날리지 않음" },
    rule: END_RULE,
    instead: {
      en: "It stops on reaching (1, 1), before the sand there blows away.",
      ko: "(1, 1)에 도착하자마자 그 칸의 모래를 날리지 않고 끝냅니다.",
    },
    lookFor: {
      en: "The test for the end must come after the scattering.",
      ko: "종료 조건은 모래를 날린 다음에 검사해야 합니다.",
    },
    patch: stopsAt(({ row, column }) => row === 1 && column === 1),
  },
  {
    id: "move-after-corner",
    title: { en: "One more move after the corner", ko: "(1, 1)에서 한 칸 더 이동함" },
    rule: END_RULE,
    instead: {
      en: "It moves on to column −1, which Python reads as the last column, and scatters that cell's sand again.",
      ko: "−1번 열로 한 칸 더 이동합니다. Python에서는 마지막 열을 가리키므로 그 칸의 모래를 또 날립니다.",
    },
    lookFor: {
      en: "The last leg is N−1 cells long, not N. Test for the end after every move.",
      ko: "마지막 직선 구간은 N칸이 아니라 N−1칸입니다. 한 칸 이동할 때마다 종료 조건을 검사하세요.",
    },
    forms: {
      // In other languages this crashes on every input, which is no evidence for a name.
      "negative-index": ({ scatter, shareOf }, { size }) => {
        let stale = 0;
        return {
          scatter(state, blown) {
            const { row, column } = state.tornado;
            if (row === 1 && column === size) stale = amountAt(state.sand, state.tornado);
            const next = scatter(state, blown);
            // From beside the corner, only one share of 1% falls on the board.
            const extra = row === 1 && column === 1 ? stale - shareOf(stale, 1) : 0;
            return { ...next, lost: next.lost + extra };
          },
        };
      },
    },
  },
];

// A step copies a few rows, however large the board is.
export const mistakes: MistakesSource<Input, State> = { list, weigh: ({ sand }) => sand.length };
