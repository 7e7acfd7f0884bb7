import { amountAt, byCell, derail, formsByOrder, isSameCell, mapGrid } from "../../kit/index.ts";
import { shifted, withAmount, type Cell, type MistakeSource } from "../../kit/index.ts";
import type { Patch } from "../../kit/index.ts";
import { byPreference, EMPTY, reach, SHARK, type Input, type Rules, type State } from "./rules.ts";
import type { Stop } from "./rules.ts";

const growing =
  (isDue: (state: State) => boolean, isReset = true): Patch<Rules, Input, State> =>
  () => ({
    grow(state) {
      const shark = { ...state.shark, size: state.shark.size + 1 };
      return isDue(state) ? { ...state, shark, meals: isReset ? 0 : state.meals } : state;
    },
  });

const movesBetween = (one: Cell, other: Cell): number =>
  Math.abs(one.row - other.row) + Math.abs(one.column - other.column);

const inOpenSea = (state: State): Stop[] =>
  reach({ ...state, fish: mapGrid(state.fish, () => EMPTY) });

const keepsNine = ({ start }: Rules) => ({
  start: (given: Input) => ({ ...start(given), fish: given.sea }),
});

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "depth-first-distance",
    title: { en: "Distances come from a depth-first search", ko: "깊이 우선 탐색으로 거리를 구함" },
    rule: "seek",
    instead: {
      en: "It takes the first way that it finds to a cell, which is seldom the shortest.",
      ko: "처음 찾은 길의 길이를 거리로 삼는데, 그 길은 대개 최단 경로가 아닙니다.",
    },
    lookFor: {
      en: "Look for a recursion or a stack in the search. Use a queue.",
      ko: "재귀나 스택으로 탐색하는 곳을 찾아보세요. 큐를 쓰세요.",
    },
    forms: formsByOrder(
      (sides) => () => ({
        reach({ fish, shark }) {
          const isShut = fish.map((row) => row.map((size) => size > shark.size));
          function visit(from: Stop): Stop[] {
            isShut[from.row - 1]![from.column - 1] = true;
            return sides.flatMap((side) => {
              const stop = { ...shifted(from, side), distance: from.distance + 1, from };
              return isShut[stop.row - 1]?.[stop.column - 1] === false
                ? [stop, ...visit(stop)]
                : [];
            });
          }
          return visit({ ...shark, distance: 0 });
        },
      }),
      ["↑←→↓", "↑↓←→", "↑→↓←"],
    ),
  },
  {
    id: "first-found-eaten",
    title: { en: "The first prey found is eaten", ko: "처음 찾은 먹이를 바로 먹음" },
    rule: "seek",
    instead: {
      en: "It trusts the order of its search. From a distance of 2, the first prey met need not be the topmost and leftmost.",
      ko: "탐색 순서만 믿습니다. 거리가 2 이상이면 처음 만난 먹이가 가장 위, 가장 왼쪽이 아닐 수 있습니다.",
    },
    lookFor: {
      en: "Look for a return or break at the first prey. Collect all at that distance, and then compare them.",
      ko: "먹이를 찾자마자 return이나 break를 하는 곳을 찾아보세요. 같은 거리의 먹이를 모두 모은 뒤에 비교하세요.",
    },
    forms: formsByOrder(
      (sides) =>
        ({ reach }) => ({ reach: (state) => reach(state, sides), choose: (prey) => prey[0] }),
      ["↑←→↓", "↑←↓→", "↑↓←→"],
    ),
  },
  {
    id: "straight-distance",
    title: { en: "The distance ignores bigger fish", ko: "큰 물고기를 무시하고 거리를 구함" },
    rule: "seek",
    instead: {
      en: "It adds the differences of the rows and the columns, as if nothing were in the way.",
      ko: "길을 막는 물고기가 없는 것처럼 행의 차와 열의 차를 더합니다.",
    },
    lookFor: {
      en: "Look for a sum of two absolute values. Take the distance from the search.",
      ko: "절댓값 두 개를 더해 거리로 쓰는 곳을 찾아보세요. 거리는 탐색에서 구하세요.",
    },
    forms: {
      always: {
        en: "Nothing is ever in the way",
        ko: "어디든 갈 수 있다고 봄",
        patch: () => ({ reach: inOpenSea }),
      },
      "within-reach": {
        en: "Only for fish that it can reach",
        ko: "갈 수 있는 물고기의 거리만 그렇게 구함",
        patch: ({ reach }) => ({
          reach(state) {
            const reached = reach(state);
            return inOpenSea(state).filter((stop) =>
              reached.some((other) => isSameCell(stop, other)),
            );
          },
        }),
      },
      "to-choose": {
        en: "Only to choose the prey",
        ko: "먹이를 고를 때만 그렇게 구함",
        patch: () => ({
          choose: (prey, { shark }) =>
            prey.toSorted(
              (one, other) =>
                movesBetween(shark, one) - movesBetween(shark, other) || byCell(one, other),
            )[0],
        }),
      },
    },
  },
  {
    id: "one-search-many-meals",
    title: { en: "Several meals from one search", ko: "한 번 탐색하고 여러 마리를 먹음" },
    rule: {
      en: "After each meal the shark looks for the nearest prey afresh, from where it now is.",
      ko: "한 마리를 먹을 때마다 지금 있는 칸에서 가장 가까운 먹이를 새로 찾습니다.",
    },
    instead: {
      en: "It goes on to the next prey of its old search.",
      ko: "앞서 탐색한 순서대로 다음 먹이를 먹으러 갑니다.",
    },
    lookFor: {
      en: "Look for a queue or list of prey that is not emptied after a meal.",
      ko: "먹은 뒤에도 비우지 않는 큐나 먹이 목록을 확인하세요.",
    },
    patch() {
      let listed: Stop[] = [];
      return {
        choose(prey) {
          if (listed.length === 0) listed = prey.toSorted(byPreference);
          const next = listed.shift();
          return next && prey.find((stop) => isSameCell(stop, next));
        },
      };
    },
  },
  {
    id: "start-not-cleared",
    title: { en: "The 9 stays on the board", ko: "아기 상어의 9를 지우지 않음" },
    rule: "start",
    instead: {
      en: "It takes the 9 for a fish, which is in the way of a smaller shark and is prey for one of size 10.",
      ko: "9를 물고기로 여깁니다. 그래서 상어가 작을 때는 길을 막고, 크기가 10이 되면 먹이가 됩니다.",
    },
    lookFor: {
      en: "Check the place where the 9 is read. Set that cell to 0.",
      ko: "입력에서 9를 찾는 곳을 확인하세요. 그 칸을 0으로 바꾸세요.",
    },
    forms: {
      "a-fish": {
        en: "It is in the way, and then prey",
        ko: "길을 막다가 나중에는 먹이가 됨",
        patch: keepsNine,
      },
      "in-the-way": {
        en: "It is in the way, but never prey",
        ko: "길만 막고 먹이는 되지 않음",
        patch: (rules) => ({
          ...keepsNine(rules),
          canEat: (shark, fish) => fish !== SHARK && rules.canEat(shark, fish),
        }),
      },
      "eats-itself": {
        en: "It moves with the shark, which eats itself for ever",
        ko: "상어를 따라 옮긴 9를 끝없이 먹음",
        witness: `7\n9${" 1".repeat(6)}\n${"1 1 1 1 1 1 1\n".repeat(5)}1 1 1 0 0 0 0\n`,
        patch: ({ choose }) => ({
          choose: (prey, state) =>
            state.shark.size > SHARK ? derail("endless") : choose(prey, state),
        }),
      },
    },
  },
  {
    id: "equal-size-eaten",
    title: { en: "Fish of the shark's size are eaten", ko: "크기가 같은 물고기를 먹음" },
    rule: {
      en: "The shark can pass a fish of its own size, but eats only smaller ones.",
      ko: "크기가 같은 물고기는 지나갈 수만 있고, 먹을 수 있는 것은 더 작은 물고기뿐입니다.",
    },
    instead: {
      en: "It eats every fish that it can pass.",
      ko: "지나갈 수 있는 물고기를 모두 먹습니다.",
    },
    lookFor: {
      en: "Look for one test for both passing and eating, or <= in the test for prey.",
      ko: "지나가는 조건과 먹는 조건이 같거나, 먹는 조건에 <=를 쓴 곳을 찾아보세요.",
    },
    patch: ({ canEat }) => ({
      canEat: (shark, fish) => fish === shark.size || canEat(shark, fish),
    }),
  },
  {
    id: "empty-cell-eaten",
    title: { en: "Empty cells count as fish", ko: "빈칸을 물고기로 보고 먹음" },
    rule: { en: "A cell with 0 holds no fish.", ko: "0인 칸에는 물고기가 없습니다." },
    instead: {
      en: "It tests only that the number is below the shark's size, so it eats empty cells too.",
      ko: "칸의 값이 상어의 크기보다 작은지만 보기 때문에 빈칸도 먹습니다.",
    },
    lookFor: {
      en: "Look for a test for prey that lacks > 0.",
      ko: "먹이를 찾는 조건에 > 0이 빠지지 않았는지 확인하세요.",
    },
    forms: {
      "for-ever": {
        en: "It never runs out of them",
        ko: "빈칸을 끝없이 먹음",
        patch: ({ choose }) => ({
          choose: (prey, state) =>
            reach(state).some((stop) => amountAt(state.fish, stop) < state.shark.size)
              ? derail("endless")
              : choose(prey, state),
        }),
      },
      "once-each": {
        en: "It eats each cell once",
        ko: "칸마다 한 번씩 먹음",
        patch: ({ start, eat }) => {
          const leaving = (state: State): State => ({
            ...state,
            fish: withAmount(state.fish, state.shark, -1),
          });
          return {
            start: (given) => leaving(start(given)),
            eat: (state) => leaving(eat(state)),
            canEat: (shark, fish) => fish >= EMPTY && fish < shark.size,
          };
        },
      },
    },
  },
  {
    id: "growth-miscounted",
    title: { en: "The shark grows at the wrong moment", ko: "상어가 커지는 시점이 틀림" },
    rule: "grow",
    instead: {
      en: "It grows after another number of meals.",
      ko: "먹은 물고기의 수가 규칙과 다를 때 커집니다.",
    },
    lookFor: {
      en: "Check the comparison of the count of meals with the size, and the count's reset to 0.",
      ko: "먹은 수와 크기를 비교하는 곳, 그리고 먹은 수를 0으로 되돌리는 곳을 확인하세요.",
    },
    forms: {
      "count-not-reset": {
        en: "The count is never reset",
        ko: "먹은 수를 초기화하지 않음",
        patch: growing(({ meals, shark }) => meals === shark.size, false),
      },
      "a-meal-late": {
        en: "It needs a meal more",
        ko: "한 마리를 더 먹어야 커짐",
        patch: growing(({ meals, shark }) => meals > shark.size),
      },
      "every-second-meal": {
        en: "It always needs two meals",
        ko: "항상 두 마리마다 커짐",
        patch: growing(({ meals }) => meals === 2),
      },
      never: { en: "It never grows", ko: "커지지 않음", patch: growing(() => false) },
    },
  },
];
