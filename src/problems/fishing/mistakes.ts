import { byCell, cellKey, derail, type MistakeSource, type Patch } from "../../kit/index.ts";
import { DOWN, type Input, type Rules, type Shark, type State, swum, UP } from "./rules.ts";

type FishingPatch = Patch<Rules, Input, State>;

const onOneBoard =
  (inOrder: (sharks: readonly Shark[]) => readonly Shark[]): FishingPatch =>
  () => ({
    swim(state, input, swimming) {
      const board = new Map(state.sharks.map((shark) => [cellKey(shark), shark]));
      const arrivals = new Map<Shark, Shark>();
      for (const shark of inOrder(state.sharks)) {
        if (board.get(cellKey(shark)) !== shark) continue;
        board.delete(cellKey(shark));
        const moved = swum(shark, input, swimming);
        if (moved.size > (board.get(cellKey(moved))?.size ?? -1)) board.set(cellKey(moved), moved);
        arrivals.set(shark, moved);
      }
      const moved = state.sharks.flatMap((shark) => arrivals.get(shark) ?? []);
      return { ...state, sharks: moved.filter((shark) => board.get(cellKey(shark)) === shark) };
    },
  });

/** Such programs take the plain remainder, so a multiple of the period is no move at all. */
const reducingBy =
  (period: (length: number, input: Input) => number): FishingPatch =>
  ({ travel }, input) => ({
    roundTrip: period,
    travel: (course, moves, length) => travel(course, moves % period(length, input), length),
  });

const reflectingOnce =
  (isReduced: boolean): FishingPatch =>
  ({ roundTrip }, input) => ({
    ...(!isReduced && { roundTrip: () => Infinity }),
    travel({ place, way }, moves, length) {
      const end = place + way * (isReduced ? moves % roundTrip(length, input) : moves);
      const back = end < 1 ? 2 - end : end > length ? 2 * length - end : end;
      if (back < 1 || back > length) derail("corrupt");
      return { place: back, way: back === end ? way : -way };
    },
  });

/** Several sharks stay in a cell, and the angler takes the first of them in this order. */
const sharing =
  (
    inOrder: (sharks: readonly Shark[]) => readonly Shark[],
    survivors: Rules["survivors"] = (crowd) => crowd,
  ): FishingPatch =>
  ({ nearest }) => ({
    survivors,
    nearest: (state) => nearest({ ...state, sharks: inOrder(state.sharks) }),
  });

const largestFirst = (sharks: readonly Shark[]): Shark[] =>
  sharks.toSorted((a, b) => b.size - a.size);

const TRIP_RULE = {
  en: "A shark turns at each edge that it meets. It is back as it was after 2(R−1) moves up and down, or 2(C−1) across.",
  ko: "상어는 가장자리를 만날 때마다 방향을 바꿉니다. 세로로는 2(R−1)칸, 가로로는 2(C−1)칸을 가면 처음과 같아집니다.",
};

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "eats-before-all-moved",
    title: {
      en: "A shark fights one that has yet to leave",
      ko: "아직 움직이지 않은 상어와 크기를 겨룸",
    },
    rule: "eat",
    instead: {
      en: "It moves the sharks one by one on a single board, so one that arrives meets one that has not moved yet.",
      ko: "격자 하나에서 상어를 차례로 옮기기 때문에, 도착한 상어가 아직 떠나지 않은 상어와 만납니다.",
    },
    lookFor: {
      en: "Put the sharks that have moved on a new, empty board.",
      ko: "이동을 마친 상어는 비어 있는 새 격자에 놓으세요.",
    },
    forms: {
      "in-input-order": {
        en: "In the order of the input",
        ko: "입력 순서대로",
        patch: onOneBoard((sharks) => sharks),
      },
      "row-by-row": {
        en: "Row by row",
        ko: "윗줄부터 차례로",
        patch: onOneBoard((sharks) => sharks.toSorted(byCell)),
      },
    },
  },
  {
    id: "wrong-round-trip",
    title: { en: "The speed is reduced by the wrong period", ko: "속력을 잘못된 주기로 나눔" },
    rule: TRIP_RULE,
    instead: {
      en: "It takes the speed modulo another number.",
      ko: "속력을 다른 수로 나눈 나머지만큼 움직입니다.",
    },
    lookFor: {
      en: "Check the divisor after %: 2 * (R - 1) for directions 1 and 2, and 2 * (C - 1) for 3 and 4.",
      ko: "% 뒤의 수를 확인하세요. 방향 1, 2는 2 * (R - 1), 방향 3, 4는 2 * (C - 1)입니다.",
    },
    forms: {
      "twice-the-side": { en: "2R, 2C", patch: reducingBy((length) => 2 * length) },
      "one-less": { en: "2R−1, 2C−1", patch: reducingBy((length) => 2 * length - 1) },
      "one-way": { en: "R−1, C−1", patch: reducingBy((length) => length - 1) },
      "other-side": {
        en: "R and C change places",
        ko: "R과 C가 뒤바뀜",
        patch: reducingBy((length, { rows, columns }) => 2 * (rows + columns - length - 1)),
      },
    },
  },
  {
    id: "up-down-swapped",
    title: { en: "Up and down change places", ko: "위와 아래가 뒤바뀜" },
    rule: {
      en: "Direction 1 is up, towards row 1, and 2 is down.",
      ko: "방향 1은 위(1행 쪽), 방향 2는 아래입니다.",
    },
    instead: {
      en: "It sends a shark of direction 1 down, and one of direction 2 up.",
      ko: "방향 1인 상어를 아래로, 방향 2인 상어를 위로 보냅니다.",
    },
    lookFor: {
      en: "Check the table of directions: up takes 1 from the row.",
      ko: "방향 배열을 확인하세요. 위로 가면 행이 1 줄어듭니다.",
    },
    patch: ({ start }) => ({
      start(input) {
        const swapped = (direction: number): number =>
          direction <= DOWN ? UP + DOWN - direction : direction;
        return start({
          ...input,
          sharks: input.sharks.map((shark) => ({ ...shark, direction: swapped(shark.direction) })),
        });
      },
    }),
  },
  {
    id: "eaten-shark-lives",
    title: { en: "An eaten shark swims on", ko: "잡아먹힌 상어가 계속 헤엄침" },
    rule: "eat",
    instead: {
      en: "It keeps the largest shark on the board, but leaves a smaller one in the list.",
      ko: "격자에는 가장 큰 상어만 남기지만, 작은 상어를 리스트에서 지우지 않습니다.",
    },
    lookFor: {
      en: "Mark the loser as dead in both cases: when it came first, and when it came second.",
      ko: "작은 상어가 먼저 와 있던 경우와 나중에 온 경우 모두 죽은 것으로 표시하는지 확인하세요.",
    },
    forms: {
      always: { en: "Every loser", ko: "진 상어가 모두", patch: sharing(largestFirst) },
      overwritten: {
        en: "A loser that came first",
        ko: "먼저 와 있던 상어만",
        patch: sharing(largestFirst, (crowd) =>
          crowd.filter((shark, at) => largestFirst(crowd.slice(0, at + 1))[0] === shark),
        ),
      },
      "turned-away": {
        en: "A loser that came second",
        ko: "나중에 온 상어만",
        patch: sharing(largestFirst, (crowd) =>
          crowd.filter(
            (shark, at) =>
              largestFirst(crowd.slice(0, at + 1))[0] !== shark || largestFirst(crowd)[0] === shark,
          ),
        ),
      },
    },
  },
  {
    id: "nobody-eaten",
    title: { en: "Sharks share a cell for good", ko: "한 칸에 모인 상어가 모두 살아남음" },
    rule: "eat",
    instead: {
      en: "It removes no shark from a shared cell.",
      ko: "같은 칸에 모인 상어를 하나도 없애지 않습니다.",
    },
    lookFor: {
      en: "After each swim, every cell must be left with one shark at most.",
      ko: "이동이 끝날 때마다 칸마다 한 마리만 남기는지 확인하세요.",
    },
    forms: {
      "first-caught": {
        en: "The first of them is caught",
        ko: "그중 첫 상어를 잡음",
        patch: sharing((sharks) => sharks),
      },
      "last-caught": {
        en: "The last of them is caught",
        ko: "그중 마지막 상어를 잡음",
        patch: sharing((sharks) => sharks.toReversed()),
      },
    },
  },
  {
    id: "largest-not-updated",
    title: { en: "The wrong shark survives", ko: "가장 크지 않은 상어가 살아남음" },
    rule: "eat",
    instead: {
      en: "It does not compare each shark with the largest so far, so a later and smaller one can win.",
      ko: "지금까지의 최댓값과 비교하지 않아서, 나중에 온 더 작은 상어가 남을 수 있습니다.",
    },
    lookFor: {
      en: "Where a larger shark is found, the best size must be raised too.",
      ko: "더 큰 상어를 찾았을 때 최댓값도 함께 갱신하는지 확인하세요.",
    },
    forms: {
      "last-wins": {
        en: "The last one wins",
        ko: "마지막 상어가 남음",
        patch: () => ({ survivors: (crowd) => crowd.slice(-1) }),
      },
      "against-first": {
        en: "Each is compared with the first",
        ko: "첫 상어하고만 비교함",
        patch: () => ({
          survivors: (crowd) => [crowd.findLast(({ size }) => size >= crowd[0]!.size)!],
        }),
      },
    },
  },
  {
    id: "one-bounce-only",
    title: { en: "A shark turns at one edge only", ko: "가장자리에서 한 번만 튕김" },
    rule: TRIP_RULE,
    instead: {
      en: "It mirrors the final position only once, which leaves a fast shark off the board.",
      ko: "도착 위치를 한 번만 접기 때문에 빠른 상어는 격자 밖에 남습니다.",
    },
    lookFor: {
      en: "Mirror the position in a loop, until it is on the board. Even less than one round trip can meet both edges.",
      ko: "격자 안에 들어올 때까지 되풀이해서 접으세요. 한 번 왕복하기 전에도 양쪽 끝에 모두 닿을 수 있습니다.",
    },
    forms: {
      "whole-speed": {
        en: "With the whole speed",
        ko: "속력을 그대로 씀",
        patch: reflectingOnce(false),
      },
      "reduced-speed": {
        en: "After round trips are left out",
        ko: "왕복한 만큼을 뺀 뒤",
        patch: reflectingOnce(true),
      },
    },
  },
  {
    id: "swims-cell-by-cell",
    title: { en: "It is slow when the sharks are fast", ko: "상어가 빠르면 느려짐" },
    rule: {
      en: "There can be 10,000 sharks with speeds up to 1,000, which is too many single moves.",
      ko: "상어는 10,000마리, 속력은 1,000까지여서 한 칸씩 옮기기에는 너무 많습니다.",
    },
    instead: {
      en: "It is quick on as many slow sharks, so its time goes into their moves.",
      ko: "상어의 수가 같아도 속력이 작으면 빠릅니다. 한 칸씩 옮기는 데 시간을 쓰고 있습니다.",
    },
    lookFor: {
      en: "Look for a loop that runs s times. Take s modulo 2(R−1) or 2(C−1), or work out the end directly.",
      ko: "s번 도는 반복문을 찾아보세요. s를 2(R−1)이나 2(C−1)로 나눈 나머지만 움직이거나, 도착 위치를 바로 계산하면 됩니다.",
    },
    slowOn: { test: "largest", control: "slow-sharks" },
  },
];
