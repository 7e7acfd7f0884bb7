import { byCell, cellKey, derail, groupByCell } from "../../../kit/index.ts";
import type { Fireball } from "../rules.ts";
import {
  aloneButMerged,
  dependsOnOrder,
  type OwnMistake,
  type Fault,
  inEitherOrder,
  inOrder,
  type Order,
  withFlights,
} from "./faulty.ts";

/** A cell is marked when a fireball lands on one that is yet to leave, and merged whatever it then holds. */
const markedEarly =
  (order: Order): Fault =>
  (rules, { size }) =>
    withFlights(rules, (flights, step) => {
      const queue = inOrder(order, flights);
      const leaving = groupByCell(queue);
      const flightTo = new Map(queue.map((flight, turn) => [flight.landed, { flight, turn }]));
      return rules
        .gather(
          flights.map(({ landed }) => landed),
          size,
        )
        .map((cell) => {
          const { flight, turn } = flightTo.get(cell[0]!)!;
          const others = (leaving.get(cellKey(cell[0]!)) ?? []).filter((other) => other !== flight);
          if (cell.length > 1 || others.length === 0) return cell;
          dependsOnOrder(step);
          return flightTo.get(others[0]!.landed)!.turn > turn ? aloneButMerged(cell[0]!) : cell;
        });
    });

/** A fireball that lands on one that is yet to leave merges with it there. */
const caughtBeforeLeaving =
  (order: Order): Fault =>
  (rules, { size }) =>
    withFlights(rules, (flights, step) => {
      const arrivals = groupByCell(flights.map(({ landed }) => landed));
      const taken = new Set<string>();
      const ends = inOrder(order, flights).map(({ landed, ...before }) => {
        if (arrivals.get(cellKey(before))?.some((other) => other !== landed)) dependsOnOrder(step);
        const end = taken.has(cellKey(before)) ? before : landed;
        taken.add(cellKey(end));
        return end;
      });
      return rules.gather(ends, size);
    });

/** Two fireballs merge and split as soon as they meet, and a third then meets their pieces. */
const mergedOnArrival =
  (order: Order): Fault =>
  (rules, { size }) =>
    withFlights(rules, (flights, step) =>
      rules
        .gather(
          inOrder(order, flights).map(({ landed }) => landed),
          size,
        )
        .map((cell) => {
          if (cell.length <= 2) return cell;
          dependsOnOrder(step);
          return cell.reduce<Fireball[]>(
            (there, next) => [
              ...(there.length < 2
                ? there
                : rules.split(rules.merge(there)).filter(rules.survives)),
              next,
            ],
            [],
          );
        }),
    );

/** Two fireballs merge as soon as they meet, and leave the cell free for the next two. */
const mergedTwoByTwo =
  (order: Order): Fault =>
  (rules, { size }) =>
    withFlights(rules, (flights, step) => {
      const landings = inOrder(order, flights).map(({ landed }) => landed);
      return rules.gather(landings, size).flatMap((cell) => {
        if (cell.length > 2) dependsOnOrder(step);
        return cell.flatMap((_, at) => (at % 2 === 0 ? [cell.slice(at, at + 2)] : []));
      });
    });

/** One sweep over the board moves and merges, so what comes from a later cell is too late. */
const mergedInTheSameSweep: Fault = (rules, { size }) =>
  withFlights(rules, (flights) => {
    const inTime = flights.filter((flight) => byCell(flight, flight.landed) <= 0);
    const late = flights.filter((flight) => byCell(flight, flight.landed) > 0);
    const landings = inTime.map(({ landed }) => landed);
    return [...rules.gather(landings, size), ...late.map(({ landed }) => [landed])];
  });

export const midMove: readonly OwnMistake[] = [
  {
    id: "moved-twice",
    title: { en: "A fireball moves twice in a step", ko: "한 턴에 두 번 이동함" },
    rule: {
      en: "In each step every fireball moves exactly once.",
      ko: "파이어볼은 한 턴에 정확히 한 번 이동합니다.",
    },
    instead: {
      en: "A fireball that lands in a cell which the loop has not reached yet is moved again.",
      ko: "반복문이 아직 지나지 않은 칸에 도착한 파이어볼을 또 이동시킵니다.",
    },
    lookFor: {
      en: "Look for a move that writes into the board that it is reading. Write into a new board.",
      ko: "읽고 있는 격자에 바로 쓰는 이동 코드를 찾아보세요. 새 격자에 옮겨 담아야 합니다.",
    },
    forms: {
      "in-place": ({ move }) => ({
        move(fireball, size) {
          let [from, to] = [fireball, move(fireball, size)];
          for (let moves = 1; byCell(to, from) > 0; moves++) {
            // Stacked on a form that leaves the board, it could go on for ever.
            if (moves > size * size) derail("unknown");
            [from, to] = [to, move(to, size)];
          }
          return to;
        },
      }),
    },
  },
  {
    id: "collides-mid-move",
    title: { en: "Collides before all have moved", ko: "이동이 끝나기 전에 충돌을 처리함" },
    rule: "merge",
    instead: {
      en: "It marks or merges a collision while some fireballs have yet to move.",
      ko: "아직 이동하지 않은 파이어볼이 남아 있는데 충돌을 표시하거나 합칩니다.",
    },
    lookFor: {
      en: "Look for a test of the cell's size inside the loop that moves. Move all first, then look at the cells in a second loop.",
      ko: "이동 반복문 안에서 칸의 개수를 확인하는 코드를 찾아보세요. 모두 옮긴 다음 별도의 반복문에서 칸을 확인해야 합니다.",
    },
    forms: {
      ...inEitherOrder(
        "marked",
        "A cell is marked before its fireball has left",
        "아직 떠나지 않은 파이어볼을 보고 충돌로 표시",
        markedEarly,
      ),
      ...inEitherOrder(
        "caught",
        "One that has yet to leave is merged",
        "아직 떠나지 않은 파이어볼과 합침",
        caughtBeforeLeaving,
      ),
      ...inEitherOrder(
        "on-arrival",
        "Two split at once, and a third meets the pieces",
        "둘이 만나자마자 나뉘고 그 조각이 다음 것과 만남",
        mergedOnArrival,
      ),
      ...inEitherOrder("two-by-two", "They merge two by two", "둘씩 따로 합침", mergedTwoByTwo),
      "same-sweep": {
        en: "One sweep over the board both moves and merges",
        ko: "격자를 한 번 훑으면서 이동과 합치기를 같이 함",
        patch: mergedInTheSameSweep,
      },
    },
  },
];
