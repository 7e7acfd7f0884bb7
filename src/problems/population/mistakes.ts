import { amountAt, cellsWhere, derail, formsByOrder, isOnGrid, mapGrid } from "../../kit/index.ts";
import { neighboursOf, offsetsOf, range, shifted, SIDES, type Cell } from "../../kit/index.ts";
import type { Grid, MistakeSource, Offset } from "../../kit/index.ts";
import { averageOf, groupsOf, isOpen, type Input, type Rules, type State } from "./rules.ts";
import type { Union } from "./rules.ts";

interface Search {
  readonly sides?: readonly Offset[];
  /** A neighbour counts as seen even if it does not join. */
  readonly marksAll?: boolean;
  readonly comparesWithFirst?: boolean;
  /** Each union is averaged at once, and later ones can take its cells. */
  readonly sharesAtOnce?: "from-new-cells" | "from-every-cell";
}

/** A breadth-first search with a slip in it. Each member notes the cell from which it was reached. */
const searching =
  ({ sides = SIDES, marksAll, comparesWithFirst, sharesAtOnce }: Search) =>
  (state: State, given: Input): State => {
    const people = state.people.map((row) => [...row]);
    const keyOf = ({ row, column }: Cell): number => row * given.size + column;
    const [today, unions] = [new Set<number>(), [] as Union[]];
    for (const first of cellsWhere(people, () => true)) {
      if (today.has(keyOf(first)) && sharesAtOnce !== "from-every-cell") continue;
      const seen = (sharesAtOnce ? new Set<number>() : today).add(keyOf(first));
      const union = [{ ...first, from: first }];
      for (const cell of union) {
        for (const next of sides.map((side) => shifted(cell, side))) {
          if (!isOnGrid(people, next) || seen.has(keyOf(next))) continue;
          const joins = isOpen(given, people, comparesWithFirst ? first : cell, next);
          if (joins || marksAll) seen.add(keyOf(next));
          if (joins) union.push({ ...next, from: { row: cell.row, column: cell.column } });
        }
      }
      if (union.length > 1) unions.push(union);
      const average = averageOf(people, union);
      for (const cell of sharesAtOnce ? union : []) {
        people[cell.row - 1]![cell.column - 1] = average;
        today.add(keyOf(cell));
      }
    }
    return { ...state, unions };
  };

/** One pass in reading order, in which `meet` gives the new numbers of two cells with an open border. */
const numbering =
  (meet: (own: number, other: number) => [number, number]) =>
  (state: State, given: Input): State => {
    const numbers = state.people.map((row) => row.map(() => 0));
    let count = 0;
    for (const cell of cellsWhere(numbers, () => true)) {
      for (const next of offsetsOf("→↓").map((side) => shifted(cell, side))) {
        if (!isOnGrid(numbers, next) || !isOpen(given, state.people, cell, next)) continue;
        const [own, other] = [amountAt(numbers, cell), amountAt(numbers, next)];
        [numbers[cell.row - 1]![cell.column - 1], numbers[next.row - 1]![next.column - 1]] = meet(
          own || other || ++count,
          other,
        );
      }
    }
    const unions = range(1, count).map((number) => cellsWhere(numbers, (each) => each === number));
    return { ...state, unions: unions.filter((union) => union.length > 0) };
  };

/** A mistaken run that comes back to a board never ends. */
function untilRepeated(open: Rules["open"]): Rules["open"] {
  const boards = new Set<string>();
  return (state, given) =>
    boards.size === boards.add(String(state.people)).size ? derail("endless") : open(state, given);
}

/** It marks the countries with an open border, and `group` makes unions of the marks. */
const marking = (group: (marks: Grid) => Union[]) => ({
  open(state: State, given: Input): State {
    const { people } = state;
    const marks = mapGrid(people, (_, cell) =>
      Number(neighboursOf(people, cell).some((next) => isOpen(given, people, cell, next))),
    );
    return { ...state, unions: group(marks).filter((union) => union.length > 0) };
  },
});

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "visited-before-test",
    title: {
      en: "A neighbour is marked as visited too soon",
      ko: "국경을 검사하기 전에 방문 처리함",
    },
    rule: "open",
    instead: {
      en: "A country that is first met across a shut border can no longer join by another one.",
      ko: "닫힌 국경 너머로 먼저 살펴본 나라는, 다른 국경이 열려 있어도 연합에 들어가지 못합니다.",
    },
    lookFor: {
      en: "Look for a visited mark that is set outside the test of L and R.",
      ko: "L, R 조건을 검사하는 if 문 밖에서 방문 표시를 하는 곳을 찾아보세요.",
    },
    forms: formsByOrder((sides) => () => ({ open: searching({ sides, marksAll: true }) })),
  },
  {
    id: "unions-not-merged",
    title: { en: "Two groups that meet are not merged", ko: "이어진 두 연합을 합치지 않음" },
    rule: "open",
    instead: {
      en: "It numbers the cells in reading order, so a union with two arms can get two numbers.",
      ko: "칸을 순서대로 훑으며 연합 번호를 매기기 때문에, 두 갈래로 뻗은 연합이 둘로 나뉩니다.",
    },
    lookFor: {
      en: "Look for a number that is copied to one neighbour only. Search the whole union from its first cell.",
      ko: "연합 번호를 이웃 한 칸에만 옮겨 적는 곳을 찾아보세요. 첫 칸에서 연합 전체를 탐색하세요.",
    },
    forms: {
      overwrites: {
        en: "The later number wins",
        ko: "나중 번호로 덮어씀",
        patch: () => ({ open: untilRepeated(numbering((own) => [own, own])) }),
      },
      keeps: {
        en: "The earlier number stays",
        ko: "먼저 매긴 번호를 그대로 둠",
        patch: () => ({ open: untilRepeated(numbering((own, other) => [own, other || own])) }),
      },
    },
  },
  {
    id: "touching-unions-joined",
    title: { en: "Separate unions become one", ko: "서로 다른 연합을 하나로 봄" },
    rule: "share",
    instead: {
      en: "It notes which countries have an open border, and averages them together though no open border joins them.",
      ko: "국경이 열린 나라만 표시해 두고, 열린 국경으로 이어지지 않은 나라들까지 함께 평균을 냅니다.",
    },
    lookFor: {
      en: "Look for a mark of open or shut for each cell, where each border needs one.",
      ko: "열렸는지를 국경마다가 아니라 칸마다 저장하는 배열을 찾아보세요.",
    },
    forms: {
      touching: {
        en: "Those that touch",
        ko: "맞닿은 연합끼리",
        patch: () =>
          marking((marks) =>
            groupsOf(marks, (one, other) => amountAt(marks, one) + amountAt(marks, other) === 2),
          ),
      },
      all: {
        en: "All of them, also those far apart",
        ko: "떨어져 있는 연합까지 모두",
        patch: () => marking((marks) => [cellsWhere(marks, Boolean)]),
      },
    },
  },
  {
    id: "shared-too-early",
    title: {
      en: "New numbers open borders on the same day",
      ko: "바뀐 인구로 같은 날 국경을 또 엶",
    },
    rule: "open",
    instead: {
      en: "It writes a union's average at once, and a later search of that day takes those countries in again.",
      ko: "연합의 평균을 바로 적어 넣은 뒤, 같은 날의 다음 탐색이 그 나라들을 다시 연합에 넣습니다.",
    },
    lookFor: {
      en: "Look for visited marks that are cleared for each search, and not once a day.",
      ko: "방문 배열을 하루에 한 번이 아니라 탐색할 때마다 초기화하는 곳을 찾아보세요.",
    },
    forms: {
      "from-new-cells": {
        en: "Searches start at countries not yet visited",
        ko: "방문하지 않은 나라에서만 탐색을 시작함",
        patch: () => ({ open: searching({ sharesAtOnce: "from-new-cells" }) }),
      },
      "from-every-cell": {
        en: "Searches start at every country",
        ko: "모든 나라에서 탐색을 시작함",
        patch: () => ({ open: searching({ sharesAtOnce: "from-every-cell" }) }),
      },
    },
  },
  {
    id: "compared-with-first-cell",
    title: {
      en: "The difference is taken from the first country",
      ko: "인구 차이를 탐색을 시작한 나라와 비교함",
    },
    rule: "open",
    instead: {
      en: "It compares each country with the one where the search began, and not with its neighbour.",
      ko: "국경을 맞댄 나라가 아니라 탐색을 시작한 나라와 인구를 비교합니다.",
    },
    lookFor: {
      en: "Take the difference from the cell that came off the queue, not from the search's parameters.",
      ko: "인구 차이를 구할 때 큐에서 꺼낸 좌표 대신 함수의 매개변수를 쓰는 곳을 찾아보세요.",
    },
    patch: () => ({ open: searching({ comparesWithFirst: true }) }),
  },
  {
    id: "wrong-cell-summed",
    title: {
      en: "The wrong country is added to the total",
      ko: "연합의 인구 합에 엉뚱한 나라를 더함",
    },
    rule: "share",
    instead: {
      en: "When a neighbour joins, it adds the people of the country that it came from.",
      ko: "이웃 나라를 연합에 넣을 때, 그 나라가 아니라 지금 있는 나라의 인구를 더합니다.",
    },
    lookFor: {
      en: "The sum must use the next row and column, not the current ones.",
      ko: "합을 구할 때 다음 좌표 대신 현재 좌표를 쓰는 곳을 찾아보세요.",
    },
    forms: formsByOrder((sides) => () => ({
      open: untilRepeated(searching({ sides })),
      averageOf: (people, union) =>
        averageOf(
          people,
          union.map((cell) => (cell as { from?: Cell }).from ?? cell),
        ),
    })),
  },
  {
    id: "unions-counted",
    title: { en: "Unions are counted, not days", ko: "날수가 아니라 연합의 수를 셈" },
    rule: {
      en: "A day on which people move counts once, however many unions it has.",
      ko: "인구 이동이 일어난 날은 연합이 몇 개이든 하루로 셉니다.",
    },
    instead: { en: "It adds 1 for each union.", ko: "연합마다 답에 1을 더합니다." },
    lookFor: {
      en: "Look for a count that is raised inside the loop over the countries.",
      ko: "나라를 하나씩 보는 반복문 안에서 답을 늘리는 곳을 찾아보세요.",
    },
    patch: ({ share }) => ({
      share: (state, average) => ({
        ...share(state, average),
        days: state.days + state.unions.length,
      }),
    }),
  },
  {
    id: "board-scan-per-union",
    title: { en: "The whole board is gone over for each union", ko: "연합마다 땅 전체를 훑음" },
    rule: {
      en: "A day needs only one visit to each country.",
      ko: "하루에 나라마다 한 번씩만 방문하면 됩니다.",
    },
    instead: {
      en: "It goes over all N² countries for every union or country, on every day.",
      ko: "날마다, 연합이나 나라 하나를 처리할 때마다 N²개 나라를 모두 훑습니다.",
    },
    lookFor: {
      en: "Look for a new visited array or a double loop inside the search. Keep each union's cells in a list.",
      ko: "탐색 안에서 방문 배열을 새로 만들거나 이중 반복문을 도는 곳을 찾아보세요. 연합의 칸은 리스트에 모아 두세요.",
    },
    slowOn: { test: "many-lone-countries", control: "many-days" },
  },
];
