import { amountAt, cellsWhere, count, derail, neighboursOf, type Cell } from "../../kit/index.ts";
import type { MistakeSource, Patch } from "../../kit/index.ts";
import { compare, FREE, likesOf, type Input, type Rating, type Rules } from "./rules.ts";
import type { State } from "./rules.ts";

type Fault = Patch<Rules, Input, State>;

/** What happens in place of a seat with no liked and no free neighbour. */
const unplaced =
  (instead: (size: number, last: Cell) => Cell): Fault =>
  ({ seat }, { size }) => {
    let last: Cell = { row: 1, column: 1 };
    return {
      seat(state, student, best) {
        last = best.liked + best.free === 0 ? instead(size, last) : best;
        return seat(state, student, { ...best, row: last.row, column: last.column });
      },
    };
  };

/** Where no free seat has a liked neighbour, it considers these seats alone. */
const fallingBack =
  (isConsidered: (seat: number, cell: Cell) => boolean): Fault =>
  ({ candidatesOf }) => ({
    candidatesOf(seats, student, rating) {
      const all = candidatesOf(seats, student, rating);
      if (all.some(({ liked }) => liked > 0)) return all;
      const others = cellsWhere(seats, isConsidered).map((cell) => rating(seats, cell, student));
      return others.length > 0 ? others.map((each) => ({ ...each, liked: 0 })) : derail("unknown");
    },
  });

const onDiagonal = fallingBack((_, { row, column }) => row === column);

const misreading =
  (down: keyof Cell, across: keyof Cell): Fault =>
  ({ rate }) => ({
    rate(seats, cell, student) {
      const isFree = (other: Cell): boolean =>
        amountAt(seats, { row: other[down], column: other[across] }) === FREE;
      return { ...rate(seats, cell, student), free: count(neighboursOf(seats, cell), isFree) };
    },
  });

/** `rerated` gives the two counts by which the program ranks a seat, in place of the right ones. */
const ranking =
  (rerated: (liked: number, free: number) => [first: number, second: number]): Fault =>
  () => {
    const keyed = (rating: Rating): Rating => {
      const [liked, free] = rerated(rating.liked, rating.free);
      return { ...rating, liked, free };
    };
    return { compare: (one, other) => compare(keyed(one), keyed(other)) };
  };

const zeroWorth =
  (worth: number, round = (score: number) => score): Fault =>
  ({ worthOf, answer }) => ({
    worthOf: (liked) => worthOf(liked) || worth,
    answer: (state) => round(answer(state)),
  });

const scoringBy =
  (sought: (own: number, other: number) => number): Fault =>
  () => ({
    likedAround: (seats, cell, { students }) =>
      count(neighboursOf(seats, cell), (next) => {
        const other = students.find(({ number }) => number === amountAt(seats, next));
        const line = other ? [other.number, ...likesOf(other)] : [];
        return line.includes(sought(amountAt(seats, cell), amountAt(seats, next)));
      }),
  });

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "taken-seat-chosen",
    title: { en: "A taken seat is chosen again", ko: "이미 찬 자리에 또 앉힘" },
    rule: "seat",
    instead: {
      en: "It leaves taken seats among the candidates, and seats one student on top of another.",
      ko: "이미 찬 자리도 후보에 남겨 두어서, 다른 학생이 앉은 자리를 덮어씁니다.",
    },
    lookFor: {
      en: "Look for a loop over the seats that does not skip the taken ones.",
      ko: "자리를 고르는 반복문에서 찬 자리를 건너뛰는지 확인하세요.",
    },
    forms: {
      "at-zero": {
        en: "Where no seat has a liked neighbour",
        ko: "좋아하는 학생과 인접한 빈자리가 없을 때",
        patch: fallingBack(() => true),
      },
      always: {
        en: "For every student",
        ko: "언제나",
        patch: () => ({
          candidatesOf: (seats, student, rating) =>
            cellsWhere(seats, () => true).map((cell) => rating(seats, cell, student)),
        }),
      },
    },
  },
  {
    id: "diagonal-only",
    title: { en: "Only the diagonal is searched", ko: "대각선의 자리만 살펴봄" },
    rule: "seat",
    instead: {
      en: "When no free seat is beside a liked student, it looks only at the seats whose row equals their column.",
      ko: "좋아하는 학생과 인접한 빈자리가 없으면, 행과 열의 번호가 같은 자리만 살펴봅니다.",
    },
    lookFor: {
      en: "Look for a zip of two ranges, or one index for both row and column, where two nested loops are needed.",
      ko: "이중 반복문 대신 zip을 쓰거나, 행과 열에 같은 인덱스를 쓰는 곳을 찾아보세요.",
    },
    forms: {
      free: {
        en: "Its free seats",
        ko: "그중 빈자리만",
        patch: fallingBack((seat, { row, column }) => row === column && seat === FREE),
      },
      all: { en: "Its taken seats too", ko: "그중 찬 자리까지", patch: onDiagonal },
      "all-then-crash": {
        en: "Its taken seats too, so a seat stays empty and it crashes",
        ko: "찬 자리까지 살펴보고, 끝까지 남은 빈자리에서 런타임 에러가 남",
        patch: (rules, input) => ({
          ...onDiagonal(rules, input),
          likedAround: (seats, cell, given) =>
            amountAt(seats, cell) === FREE
              ? derail("crash")
              : rules.likedAround(seats, cell, given),
        }),
      },
    },
  },
  {
    id: "best-starts-at-zero",
    title: { en: "A seat with 0 and 0 is never chosen", ko: "두 값이 모두 0인 자리를 고르지 못함" },
    rule: {
      en: "A student takes the best free seat, even if it has no liked and no free neighbour.",
      ko: "인접한 칸에 좋아하는 학생도 빈자리도 없더라도, 빈자리 중에서 가장 좋은 곳에 앉습니다.",
    },
    instead: {
      en: "When every free seat has 0 and 0, it takes a default or stale seat, or none.",
      ko: "모든 빈자리의 두 값이 0이면 초깃값이나 이전 학생의 자리를 쓰거나, 자리를 찾지 못합니다.",
    },
    lookFor: {
      en: "Look for best counts that start at 0, or taken seats that are rated 0. Use −1 for both.",
      ko: "최댓값을 0에서 시작하거나, 이미 찬 자리의 값을 0으로 두는 곳을 찾아보세요. 둘 다 −1로 바꾸세요.",
    },
    forms: {
      "first-seat": {
        en: "It takes the top left seat",
        ko: "왼쪽 위 자리에 앉힘",
        patch: unplaced(() => ({ row: 1, column: 1 })),
      },
      "last-seat": {
        en: "It takes the bottom right seat",
        ko: "오른쪽 아래 자리에 앉힘",
        patch: unplaced((size) => ({ row: size, column: size })),
      },
      "seat-before": {
        en: "It takes the seat of the student before",
        ko: "바로 앞 학생의 자리에 앉힘",
        patch: unplaced((_, last) => last),
      },
      crash: {
        en: "It finds no seat, and crashes",
        ko: "자리를 찾지 못해 런타임 에러가 남",
        patch: unplaced(() => derail("crash")),
      },
      "crash-on-a-tie": {
        en: "It crashes where seats tie and none has a free neighbour",
        ko: "후보가 여럿인데 인접한 빈자리가 모두 0이면 런타임 에러가 남",
        patch: ({ candidatesOf }) => ({
          candidatesOf(seats, student, rating) {
            const all = candidatesOf(seats, student, rating).sort(compare);
            const [best, second] = all as [Rating, Rating?];
            const isTied = best.liked === 0 || second?.liked === best.liked;
            return isTied && best.free === 0 ? derail("crash") : all;
          },
        }),
      },
      "not-seated": {
        en: "The student gets no seat",
        ko: "그 학생을 앉히지 않음",
        patch: ({ seat }) => ({
          seat: (state, student, best) =>
            best.liked + best.free === 0 ? state : seat(state, student, best),
        }),
      },
    },
  },
  {
    id: "free-neighbours-miscounted",
    title: {
      en: "Free neighbours are looked up in the wrong seats",
      ko: "인접한 빈자리를 엉뚱한 칸에서 셈",
    },
    rule: "seat",
    instead: {
      en: "It mixes up row and column when it tests whether a neighbour is free.",
      ko: "인접한 칸이 비었는지 볼 때 행과 열을 혼동합니다.",
    },
    lookFor: {
      en: "Check the two indexes in the test for a free seat.",
      ko: "빈자리인지 검사할 때 쓰는 두 인덱스를 확인하세요.",
    },
    forms: {
      swapped: {
        en: "Row and column change places",
        ko: "행과 열이 바뀜",
        patch: misreading("column", "row"),
      },
      "row-twice": {
        en: "The row stands for both",
        ko: "행을 두 번 씀",
        patch: misreading("row", "row"),
      },
      "column-twice": {
        en: "The column stands for both",
        ko: "열을 두 번 씀",
        patch: misreading("column", "column"),
      },
    },
  },
  {
    id: "ranking-reversed",
    title: { en: "The seats are ranked in the wrong order", ko: "자리의 우선순위가 틀림" },
    rule: "seat",
    instead: {
      en: "One of its four keys has the wrong sign or the wrong place.",
      ko: "네 가지 기준 가운데 부호나 순서가 틀린 것이 있습니다.",
    },
    lookFor: {
      en: "Check the key of the sort, or the comparisons with the best seat so far.",
      ko: "정렬 기준이나, 지금까지 가장 좋은 자리와 비교하는 조건을 확인하세요.",
    },
    forms: {
      "fewest-liked": {
        en: "The fewest liked neighbours win",
        ko: "좋아하는 학생이 적은 자리를 고름",
        patch: ranking((liked, free) => [-liked, free]),
      },
      "fewest-free": {
        en: "The fewest free neighbours win",
        ko: "인접한 빈자리가 적은 자리를 고름",
        patch: ranking((liked, free) => [liked, -free]),
      },
      "free-first": {
        en: "Free neighbours count before liked ones",
        ko: "좋아하는 학생보다 빈자리를 먼저 따짐",
        patch: ranking((liked, free) => [free, liked]),
      },
    },
  },
  {
    id: "scores-by-wrong-list",
    title: {
      en: "A seat is scored by the neighbour's likes",
      ko: "옆 학생이 좋아하는 학생으로 만족도를 구함",
    },
    rule: "score",
    instead: {
      en: "It looks into the line of the neighbour, and not that of the student in the seat.",
      ko: "그 자리에 앉은 학생이 아니라 옆자리 학생이 좋아하는 학생의 목록을 봅니다.",
    },
    lookFor: {
      en: "Check the index into the lists of liked students, in the final sum.",
      ko: "만족도를 더할 때 좋아하는 학생 목록을 찾는 인덱스를 확인하세요.",
    },
    forms: {
      "liked-by": {
        en: "It counts the neighbours who like the student",
        ko: "그 학생을 좋아하는 이웃을 셈",
        patch: scoringBy((own) => own),
      },
      "own-line": {
        en: "It finds each neighbour in their own line",
        ko: "이웃을 그 이웃 자신의 줄에서 찾음",
        patch: scoringBy((_, other) => other),
      },
    },
  },
  {
    id: "zero-not-skipped",
    title: { en: "No liked neighbour still scores", ko: "좋아하는 학생이 0명인데 점수를 더함" },
    rule: "score",
    instead: {
      en: "It scores 10 to the power of the count less 1, with no exception for a count of 0.",
      ko: "0명인 경우를 따로 처리하지 않고 10의 (인원 − 1)제곱을 더합니다.",
    },
    lookFor: {
      en: "Look for a power of 10, or an index of count − 1, with no test for 0.",
      ko: "0명인지 확인하지 않고 10의 거듭제곱이나 (인원 − 1)번 인덱스를 쓰는 곳을 찾아보세요.",
    },
    forms: {
      tenth: { en: "It adds 0.1", ko: "0.1을 더함", patch: zeroWorth(0.1) },
      "tenths-rounded": {
        en: "It adds 0.1, and rounds the sum down",
        ko: "0.1을 더하고 합의 소수점을 버림",
        patch: zeroWorth(0.1, (score) => Math.floor(score + 0.01)),
      },
      one: { en: "It adds 1", ko: "1을 더함", patch: zeroWorth(1) },
      "last-of-the-list": {
        en: "Index −1 gives 1,000",
        ko: "−1번 인덱스의 1,000을 더함",
        patch: zeroWorth(1000),
      },
    },
  },
];
