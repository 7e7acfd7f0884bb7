import { amountAt, cellKey, cellsWhere, derail, gridOf, shifted, SIDES } from "../../kit/index.ts";
import type { Cell, Grid, MistakeSource, Patch } from "../../kit/index.ts";
import { icyNeighbours, type Input, lumpsOf, type Rules, type State } from "./rules.ts";

type Fault = Patch<Rules, Input, State>;

/** `from` gives the place in a block, from 0, whose ice comes to (i, j). */
const turning =
  (from: (i: number, j: number, side: number) => [i: number, j: number]): Fault =>
  () => ({
    rotate: ({ ice }, level) => ({
      ice: gridOf(ice.length, ({ row, column }) => {
        const side = 2 ** level;
        const [i, j] = [(row - 1) % side, (column - 1) % side];
        const [fromI, fromJ] = from(i, j, side);
        return amountAt(ice, { row: row - i + fromI, column: column - j + fromJ });
      }),
    }),
  });

/** Only the cells that pass the test take part in the turn. Rows and columns count from 0. */
const turningOnly =
  (turns: (above: number, left: number, side: number) => boolean): Fault =>
  ({ rotate }) => ({
    rotate(state, level) {
      const turned = rotate(state, level).ice;
      return {
        ice: gridOf(turned.length, (cell) =>
          amountAt(turns(cell.row - 1, cell.column - 1, 2 ** level) ? turned : state.ice, cell),
        ),
      };
    },
  });

const blocks = (turns: (down: number, across: number) => boolean): Fault =>
  turningOnly((above, left, side) => turns(Math.floor(above / side), Math.floor(left / side)));

const rings = (turns: (depth: number, side: number) => boolean): Fault =>
  turningOnly((above, left, side) => {
    const [i, j] = [above % side, left % side];
    return turns(Math.min(i, j, side - 1 - i, side - 1 - j), side);
  });

const atLevelZero =
  (instead: (state: State, rotate: Rules["rotate"]) => State): Fault =>
  ({ rotate }) => ({
    rotate: (state, level) => (level === 0 ? instead(state, rotate) : rotate(state, level)),
  });

const ROTATE_RULE = {
  en: "Every block turns a quarter clockwise, as one picture: in a block of side b, (i, j) goes to (j, b−1−i).",
  ko: "모든 부분 격자가 통째로 시계 방향으로 90도 회전합니다. 한 변이 b이면 (i, j)가 (j, b−1−i)로 갑니다.",
};

const isExposed = (ice: Grid, cell: Cell): boolean => icyNeighbours(ice, cell).length < 3;

/** `melts` is given the board before the turn, and the one after it. */
const lookingBack =
  (melts: (before: Grid, after: Grid, cell: Cell) => boolean): Fault =>
  ({ rotate }) => {
    let before: Grid;
    return {
      rotate(state, level) {
        before = state.ice;
        return rotate(state, level);
      },
      melting: ({ ice }) => cellsWhere(ice, (_, cell) => melts(before, ice, cell)),
    };
  };

const secondLine =
  (printed: (largest: number, ice: Grid) => number): Fault =>
  ({ answer }) => ({
    answer(state) {
      const [total, largest] = answer(state);
      return [total, printed(largest, state.ice)];
    },
  });

/** The largest search, if one starts in every cell not yet seen. An empty start is worth `worth`. */
function largestSearch(ice: Grid, worth: number): number {
  const lumpAt = new Map(lumpsOf(ice).flatMap((lump) => lump.map((cell) => [cellKey(cell), lump])));
  const seen = new Set<unknown>();
  let largest = 0;
  for (const start of cellsWhere(ice, () => true)) {
    const isEmpty = !lumpAt.has(cellKey(start));
    let count = isEmpty ? worth : 0;
    for (const cell of isEmpty ? icyNeighbours(ice, start) : [start]) {
      const lump = lumpAt.get(cellKey(cell))!;
      if (!seen.has(lump)) count += lump.length;
      seen.add(lump);
    }
    largest = Math.max(largest, count);
  }
  return largest;
}

const withoutIce = (printed: () => number): Fault => secondLine((largest) => largest || printed());

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "anticlockwise",
    title: { en: "The blocks turn the wrong way", ko: "반시계 방향으로 회전함" },
    rule: ROTATE_RULE,
    instead: { en: "It turns them anticlockwise.", ko: "부분 격자를 반대 방향으로 돌립니다." },
    lookFor: {
      en: "Check which side of the assignment has the turned indexes.",
      ko: "회전한 좌표를 대입문의 왼쪽과 오른쪽 중 어디에 썼는지 확인하세요.",
    },
    patch: turning((i, j, side) => [j, side - 1 - i]),
  },
  {
    id: "quarters-slide",
    title: { en: "It follows Codetree's rule", ko: "코드트리 ‘회전하는 빙하’의 규칙으로 회전함" },
    rule: ROTATE_RULE,
    instead: {
      en: "It moves a block's four quarters clockwise without turning them, as Codetree's Rotating Glacier asks.",
      ko: "부분 격자를 4등분해 자리만 옮기고, 각 조각은 돌리지 않습니다. 코드트리에서는 맞지만 백준에서는 틀립니다.",
    },
    lookFor: {
      en: "Look for half the side in the rotation. Here each single cell moves by the formula.",
      ko: "회전하는 코드에서 한 변의 절반을 쓰는 곳을 찾아, 칸마다 공식대로 옮기도록 바꾸세요.",
    },
    patch: turning((i, j, side) => {
      const half = side >> 1;
      return (i & half) === (j & half) ? [i ^ half, j] : [i, j ^ half];
    }),
  },
  {
    id: "some-blocks-only",
    title: { en: "Only some blocks turn", ko: "일부 부분 격자만 회전함" },
    rule: ROTATE_RULE,
    instead: {
      en: "It skips every second block. The shading in the statement's picture only tells blocks apart.",
      ko: "부분 격자를 하나씩 건너뜁니다. 문제 그림의 색칠은 부분 격자를 구분하려는 것일 뿐입니다.",
    },
    lookFor: {
      en: "Check the loops over the blocks: both step by 2^L, and skip none.",
      ko: "부분 격자를 도는 두 반복문이 모두 2^L씩 증가하고, 건너뛰는 조건이 없는지 확인하세요.",
    },
    forms: {
      "first-and-alternate": {
        en: "From the first block",
        ko: "첫 칸부터 체크무늬",
        patch: blocks((down, across) => (down + across) % 2 === 0),
      },
      "second-and-alternate": {
        en: "From the second",
        ko: "둘째 칸부터 체크무늬",
        patch: blocks((down, across) => (down + across) % 2 === 1),
      },
      "double-stride": {
        en: "Twice the stride",
        ko: "두 배 간격으로 건너뜀",
        patch: blocks((down, across) => down % 2 === 0 && across % 2 === 0),
      },
    },
  },
  {
    id: "rings-turned-wrong",
    title: { en: "A block's inner rings do not all turn", ko: "안쪽 테두리를 빠뜨리고 회전함" },
    rule: ROTATE_RULE,
    instead: {
      en: "It turns a block's outer ring, and leaves some ring inside as it was.",
      ko: "부분 격자의 바깥 테두리는 돌리지만, 안쪽 테두리 일부는 그대로 둡니다.",
    },
    lookFor: {
      en: "The next ring starts one cell further in, and its side is 2 shorter. A block has b/2 rings.",
      ko: "다음 테두리는 한 칸 안쪽에서 시작하고 한 변이 2 짧습니다. 테두리는 모두 b/2개입니다.",
    },
    forms: {
      "outer-only": {
        en: "The outer ring only",
        ko: "바깥 테두리만",
        patch: rings((depth) => depth === 0),
      },
      "every-second": {
        en: "Every second ring",
        ko: "테두리를 하나씩 건너뜀",
        patch: rings((depth) => depth % 2 === 0),
      },
      "one-for-each-level": {
        en: "L rings only",
        ko: "테두리를 L개만",
        patch: rings((depth, side) => depth < Math.log2(side)),
      },
    },
  },
  {
    id: "level-zero-unhandled",
    title: { en: "L = 0 goes wrong", ko: "L = 0을 처리하지 못함" },
    rule: "rotate",
    instead: {
      en: "It treats a block of one cell as if it were larger.",
      ko: "한 칸짜리 부분 격자를 더 큰 격자처럼 다룹니다.",
    },
    lookFor: {
      en: "Look for 2^(L−1), or half of the side. With L = 0, copy the board as it is.",
      ko: "2^(L−1)이나 한 변의 절반을 쓰는 곳을 찾아보세요. L = 0이면 격자를 그대로 두어야 합니다.",
    },
    forms: {
      crash: { en: "It crashes", ko: "런타임 에러", patch: atLevelZero(() => derail("crash")) },
      "as-level-one": {
        en: "It turns as for L = 1",
        ko: "L = 1처럼 회전",
        patch: atLevelZero((state, rotate) => rotate(state, 1)),
      },
      "board-emptied": {
        en: "The board is emptied",
        ko: "격자가 비워짐",
        patch: atLevelZero(({ ice }) => ({ ice: gridOf(ice.length, () => 0) })),
      },
    },
  },
  {
    id: "melts-in-place",
    title: { en: "Cells melt one after another", ko: "얼음을 한 칸씩 바로 줄임" },
    rule: "melt",
    instead: {
      en: "It melts each cell as it looks at it, so later cells miss a neighbour that has just reached 0.",
      ko: "검사하면서 바로 줄이기 때문에, 방금 0이 된 칸이 뒤에 검사하는 칸에 영향을 줍니다.",
    },
    lookFor: {
      en: "Look for a subtraction inside the loop that counts neighbours. Collect the cells first, and melt them afterwards.",
      ko: "인접한 칸을 세는 반복문 안에서 빼고 있는지 보세요. 줄어들 칸을 먼저 모은 뒤 한꺼번에 줄여야 합니다.",
    },
    patch: () => ({
      melting({ ice }) {
        const board = ice.map((amounts) => [...amounts]);
        return cellsWhere(ice, (amount, cell) => {
          const melts = amount > 0 && isExposed(board, cell);
          if (melts) board[cell.row - 1]![cell.column - 1]!--;
          return melts;
        });
      },
    }),
  },
  {
    id: "ice-below-zero",
    title: { en: "Ice goes below 0", ko: "얼음이 음수가 됨" },
    rule: "melt",
    instead: { en: "It melts cells that have no ice.", ko: "얼음이 없는 칸도 1씩 줄입니다." },
    lookFor: {
      en: "Skip a cell of 0 before you count its neighbours.",
      ko: "인접한 칸을 세기 전에 얼음이 0인 칸은 건너뛰세요.",
    },
    forms: {
      "added-up": {
        en: "It lowers the total",
        ko: "음수가 합에 들어감",
        patch: () => ({ melting: ({ ice }) => cellsWhere(ice, (_, at) => isExposed(ice, at)) }),
      },
      "taken-for-ice": {
        en: "It counts as ice",
        ko: "음수인 칸을 얼음으로 침",
        patch: ({ answer }) => {
          const isIce = (ice: Grid, cell: Cell): boolean => amountAt(ice, cell) !== 0;
          return {
            melting: ({ ice }) =>
              cellsWhere(
                ice,
                (_, at) => SIDES.filter((to) => isIce(ice, shifted(at, to))).length < 3,
              ),
            answer: ({ ice }) => [
              answer({ ice })[0],
              answer({ ice: gridOf(ice.length, (cell) => Number(isIce(ice, cell))) })[1],
            ],
          };
        },
      },
    },
  },
  {
    id: "neighbours-before-rotation",
    title: {
      en: "Neighbours are counted before the turn",
      ko: "회전하기 전의 격자에서 인접한 칸을 셈",
    },
    rule: "melt",
    instead: {
      en: "It chooses the cells that melt from the board as it was before the turn.",
      ko: "줄어들 칸을 회전하기 전의 격자를 보고 정합니다.",
    },
    lookFor: {
      en: "Check which of your two boards the melting reads.",
      ko: "얼음을 줄일 때 두 배열 중 어느 쪽을 읽는지 확인하세요.",
    },
    patch: lookingBack((before, after, at) => amountAt(after, at) > 0 && isExposed(before, at)),
  },
  {
    id: "melt-chains",
    title: { en: "Melting spreads within a step", ko: "한 턴에 얼음이 연쇄로 줄어듦" },
    rule: "melt",
    instead: {
      en: "When a cell reaches 0, it looks at the neighbours again and melts them too.",
      ko: "어떤 칸이 0이 되면 그 옆 칸을 다시 검사해서 같은 턴에 또 줄입니다.",
    },
    lookFor: {
      en: "Look for a queue or a loop around the melting. One pass over the board is all.",
      ko: "얼음을 줄이는 곳에 큐나 반복이 있는지 보세요. 격자를 한 번만 훑으면 됩니다.",
    },
    patch: ({ melting, melt }) => ({
      melting(state) {
        const cells = new Map<string, Cell>();
        for (let known = -1; known < cells.size;) {
          known = cells.size;
          for (const cell of melting(melt(state, [...cells.values()])))
            cells.set(cellKey(cell), cell);
        }
        return [...cells.values()];
      },
    }),
  },
  {
    id: "level-zero-skipped",
    title: { en: "Nothing melts when L = 0", ko: "L = 0이면 얼음을 줄이지 않음" },
    rule: "melt",
    instead: { en: "It skips the whole spell.", ko: "그 턴을 통째로 건너뜁니다." },
    lookFor: {
      en: "Look for a continue or return for L = 0 that jumps over the melting too.",
      ko: "L = 0일 때의 continue나 return이 얼음을 줄이는 부분까지 건너뛰는지 보세요.",
    },
    patch: ({ melt }, { spells }) => {
      let step = 0;
      return {
        melt: (state, cells) => (spells[step++]!.level === 0 ? state : melt(state, cells)),
      };
    },
  },
  {
    id: "empty-cell-starts-lump",
    title: { en: "A search starts on a cell without ice", ko: "얼음이 없는 칸에서 탐색을 시작함" },
    rule: {
      en: "A lump is cells with ice that are joined through their sides. An empty cell is in none.",
      ko: "덩어리는 얼음이 있는 칸끼리 이어진 것입니다. 얼음이 없는 칸은 어느 덩어리에도 속하지 않습니다.",
    },
    instead: {
      en: "It also searches from empty cells, which count or join the lumps beside them.",
      ko: "빈칸에서도 탐색을 시작해서, 그 칸을 세거나 옆의 덩어리들을 하나로 이어 버립니다.",
    },
    lookFor: {
      en: "The loop that starts the searches must check for ice, as the search itself does.",
      ko: "BFS나 DFS를 시작하는 반복문에서도 그 칸에 얼음이 있는지 확인해야 합니다.",
    },
    forms: {
      counted: {
        en: "The empty cell counts",
        ko: "빈칸까지 셈",
        patch: secondLine((_, ice) => largestSearch(ice, 1)),
      },
      joining: {
        en: "It only joins lumps",
        ko: "덩어리를 잇기만 함",
        patch: secondLine((_, ice) => largestSearch(ice, 0)),
      },
    },
  },
  {
    id: "no-lump-unhandled",
    title: { en: "No ice left is not handled", ko: "얼음이 다 녹은 경우를 처리하지 않음" },
    rule: {
      en: "With no ice left, the second line is 0.",
      ko: "남은 얼음이 없으면 둘째 줄에 0을 출력합니다.",
    },
    instead: {
      en: "It prints the value that the largest size began with, or crashes.",
      ko: "최댓값의 초깃값을 그대로 출력하거나 런타임 에러가 납니다.",
    },
    lookFor: {
      en: "Begin the largest size at 0, and take no maximum of an empty list.",
      ko: "최댓값은 0에서 시작하세요. 빈 리스트에 max를 쓰는 곳도 찾아보세요.",
    },
    forms: {
      crash: { en: "It crashes", ko: "런타임 에러", patch: withoutIce(() => derail("crash")) },
      one: { en: "It prints 1", ko: "1을 출력", patch: withoutIce(() => 1) },
      "minus-one": { en: "It prints −1", ko: "−1을 출력", patch: withoutIce(() => -1) },
      "least-integer": {
        en: "It prints the least int",
        ko: "int의 최솟값을 출력",
        patch: withoutIce(() => -(2 ** 31)),
      },
    },
  },
];
