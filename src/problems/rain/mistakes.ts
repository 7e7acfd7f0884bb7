import { amountAt, byCell, derail, portions, shifted, withAdded } from "../../kit/index.ts";
import type { Cell, MistakeSource, Patch } from "../../kit/index.ts";
import { DIAGONALS, DIRECTIONS, type Input, type Rules, type State, wrapped } from "./rules.ts";

type Fault = Patch<Rules, Input, State>;

/** Adds N so many times before `%`. A line that is still negative is no index. */
const addingSize =
  (times: number): Fault =>
  ({ move }, { size }) => ({
    move(state, order) {
      const isNegative = (line: number): boolean => (line - 1 + times * size) % size < 0;
      for (const cloud of state.clouds) {
        const { row, column } = shifted(cloud, DIRECTIONS[order.direction - 1]!, order.distance);
        if (isNegative(row) || isNegative(column)) derail("corrupt");
      }
      return move(state, order);
    },
  });

/**
 * The result depends on the order of the clouds. Later ones are listed as they form, and programs
 * list the first four in any order. With no list, the board is scanned after each move.
 */
const boostingEarly =
  (firstFour: readonly number[] | null): Fault =>
  ({ boost }) => {
    let step = 0;
    const inOrder = (wet: readonly Cell[]): readonly Cell[] => {
      if (!firstFour) return wet.toSorted(byCell);
      return ++step === 1 ? firstFour.map((at) => wet[at]!) : wet;
    };
    return {
      boost(state, sources) {
        let sofar = withAdded(state.water, portions(state.wet, -1));
        return boost({ ...state, wet: inOrder(state.wet) }, (_, cell) => {
          sofar = withAdded(sofar, portions([cell], 1));
          return sources(sofar, cell);
        });
      },
    };
  };

/** `barred` is given the cells where the clouds stood before the move, and the wet ones. */
const barring =
  (barred: (left: readonly Cell[], wet: readonly Cell[]) => readonly Cell[]): Fault =>
  ({ move, newClouds }) => {
    let left: readonly Cell[] = [];
    return {
      move(state, order) {
        left = state.clouds;
        return move(state, order);
      },
      newClouds: (state) => newClouds({ ...state, wet: barred(left, state.wet) }),
    };
  };

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "negative-wrap",
    title: { en: "A cloud's index goes negative", ko: "구름의 좌표가 음수가 됨" },
    rule: {
      en: "s can be far larger than N, so a cloud can lap the board many times.",
      ko: "s는 N보다 훨씬 클 수 있어서, 구름이 격자를 여러 바퀴 돌기도 합니다.",
    },
    instead: {
      en: "Its remainder stays negative after a long move up or left.",
      ko: "위나 왼쪽으로 멀리 이동하면 나머지가 음수로 남습니다.",
    },
    lookFor: {
      en: "% keeps the sign in C, C++, Java and JavaScript. Write ((x + d * s) % N + N) % N.",
      ko: "C, C++, Java, JavaScript의 %는 음수를 음수로 둡니다. ((x + d * s) % N + N) % N처럼 쓰세요.",
    },
    forms: {
      "size-added-once": { en: "N is added once", ko: "N을 한 번만 더함", patch: addingSize(1) },
      "nothing-added": { en: "N is not added", ko: "N을 더하지 않음", patch: addingSize(0) },
    },
  },
  {
    id: "codetree-directions",
    title: { en: "It has Codetree's directions", ko: "코드트리 ‘나무 타이쿤’의 방향 번호를 씀" },
    rule: {
      en: "The directions 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙.",
      ko: "방향 1부터 8은 차례로 ← ↖ ↑ ↗ → ↘ ↓ ↙ 입니다.",
    },
    instead: {
      en: "It reads them as → ↗ ↑ ↖ ← ↙ ↓ ↘, as Codetree's Tree Tycoon does.",
      ko: "→ ↗ ↑ ↖ ← ↙ ↓ ↘ 순서로 읽습니다. 코드트리에서는 맞지만 백준에서는 틀립니다.",
    },
    lookFor: {
      en: "Check the table of column steps: every sign is the other way.",
      ko: "열 방향 배열의 부호를 모두 반대로 바꾸세요.",
    },
    patch: ({ move }) => ({
      move: (state, { direction, distance }) =>
        move(state, { direction: ((13 - direction) % 8) + 1, distance }),
    }),
  },
  {
    id: "boost-wraps",
    title: { en: "The boost looks across the edge", ko: "물복사버그가 경계를 넘음" },
    rule: "boost",
    instead: {
      en: "It also counts diagonal cells on the opposite side of the board.",
      ko: "격자 반대쪽에 있는 칸까지 대각선 칸으로 셉니다.",
    },
    lookFor: {
      en: "Only clouds wrap. Check all four bounds: in Python, index −1 is the last row or column.",
      ko: "경계를 넘는 것은 구름뿐입니다. 범위를 네 방향 모두 검사하세요. Python에서 −1은 마지막 칸입니다.",
    },
    forms: {
      "every-edge": {
        en: "At every edge",
        ko: "모든 경계에서",
        patch: (_, { size }) => ({
          sources: (water, cell) =>
            DIAGONALS.map((diagonal) => wrapped(shifted(cell, diagonal), size)).filter(
              (other) => amountAt(water, other) > 0,
            ),
        }),
      },
      "negative-index": {
        en: "At the top and the left",
        ko: "위쪽과 왼쪽 경계에서",
        patch: (_, { size }) => ({
          sources: (water, cell) =>
            DIAGONALS.map((diagonal) => shifted(cell, diagonal))
              .map(({ row, column }) => ({ row: row || size, column: column || size }))
              .filter((other) => amountAt(water, other) > 0),
        }),
      },
    },
  },
  {
    id: "boost-during-rain",
    title: {
      en: "The boost comes before all rain has fallen",
      ko: "비가 다 내리기 전에 물을 복사함",
    },
    rule: "boost",
    instead: {
      en: "It boosts each cell right after its own rain, and so misses dry cells that later clouds wet.",
      ko: "한 칸에 비를 내리자마자 물을 복사해서, 뒤의 구름이 채울 빈 바구니를 세지 못합니다.",
    },
    lookFor: {
      en: "Look for one loop over the clouds that does both. Make it two.",
      ko: "비와 물복사버그를 한 반복문에서 처리하는지 보세요. 반복문을 둘로 나눠야 합니다.",
    },
    forms: {
      "upper-row-first": {
        en: "First clouds from the top",
        ko: "첫 구름은 윗줄부터",
        patch: boostingEarly([0, 1, 2, 3]),
      },
      "lower-row-first": {
        en: "From the bottom",
        ko: "첫 구름은 아랫줄부터",
        patch: boostingEarly([2, 3, 0, 1]),
      },
      "by-column-upward": {
        en: "Column by column, up",
        ko: "열마다 아래에서 위로",
        patch: boostingEarly([2, 0, 3, 1]),
      },
      "by-column-downward": {
        en: "Column by column, down",
        ko: "열마다 위에서 아래로",
        patch: boostingEarly([0, 2, 1, 3]),
      },
      "by-cell": {
        en: "In the order of the board",
        ko: "격자를 훑는 순서대로",
        patch: boostingEarly(null),
      },
    },
  },
  {
    id: "cloud-reforms",
    title: {
      en: "A cloud forms where it has just rained",
      ko: "구름이 사라진 칸에 다시 구름이 생김",
    },
    rule: "evaporate",
    instead: {
      en: "It lets the wet cells evaporate too.",
      ko: "방금 비가 내린 칸을 제외하지 않습니다.",
    },
    lookFor: {
      en: "Check whether the wet cells are marked, and still marked when the clouds form.",
      ko: "비가 내린 칸을 표시하는지, 구름을 만들기 전에 그 표시를 지우지는 않는지 확인하세요.",
    },
    patch: barring(() => []),
  },
  {
    id: "old-cells-barred",
    title: {
      en: "The cells that the clouds left are barred",
      ko: "구름이 이동하기 전의 칸을 제외함",
    },
    rule: "evaporate",
    instead: {
      en: "It forms no cloud where the clouds stood before they moved.",
      ko: "구름이 이동하기 전에 있던 칸에 새 구름을 만들지 않습니다.",
    },
    lookFor: {
      en: "Mark the cells after the move, and clear the marks from before it.",
      ko: "이동한 뒤의 칸을 표시하고, 이동하기 전의 표시는 지우세요.",
    },
    forms: {
      instead: {
        en: "In place of the wet cells",
        ko: "비가 내린 칸 대신",
        patch: barring((left) => left),
      },
      too: {
        en: "As well as the wet cells",
        ko: "비가 내린 칸과 함께",
        patch: barring((left, wet) => [...left, ...wet]),
      },
    },
  },
  {
    id: "wet-marks-kept",
    title: { en: "Wet cells stay barred for ever", ko: "비가 내린 칸의 표시를 지우지 않음" },
    rule: "evaporate",
    instead: {
      en: "It forms no cloud where it rained in any earlier step.",
      ko: "이전 턴에 비가 내렸던 칸에도 구름을 만들지 않습니다.",
    },
    lookFor: {
      en: "The marks must be cleared once in every step, in every cell.",
      ko: "visited 배열을 턴마다 모든 칸에서 초기화하는지 확인하세요.",
    },
    patch: ({ newClouds }) => {
      const wet: Cell[] = [];
      return {
        newClouds(state) {
          wet.push(...state.wet);
          return newClouds({ ...state, wet });
        },
      };
    },
  },
  {
    id: "list-lookup",
    title: { en: "It is slow when there are many clouds", ko: "구름이 많으면 느려짐" },
    rule: {
      en: "A step can have 2500 clouds, and must still take only a few passes over the board.",
      ko: "구름은 한 턴에 2500개까지 생깁니다. 그래도 격자를 몇 번 훑는 시간 안에 한 턴이 끝나야 합니다.",
    },
    instead: {
      en: "It is quick on a board of the same size with few clouds, so its time goes into the clouds.",
      ko: "크기가 같아도 구름이 적은 입력에서는 빠릅니다. 구름을 다루는 데 시간을 쓰고 있습니다.",
    },
    lookFor: {
      en: "Look for a search of the list of clouds for each cell: in, contains, includes or find. Use a grid of flags or a set.",
      ko: "칸마다 in, contains, includes, find로 구름 리스트를 뒤지는지 보세요. visited 배열이나 set을 쓰면 됩니다.",
    },
    slowOn: { test: "largest", control: "few-clouds" },
  },
];
