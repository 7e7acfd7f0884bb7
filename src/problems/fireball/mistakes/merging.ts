import { derail, type Frame, sum } from "../../../kit/index.ts";
import type { Fireball, State } from "../rules.ts";
import {
  aloneButMerged,
  type OwnMistake,
  type Fault,
  inOrder,
  scanned,
  withFlights,
} from "./faulty.ts";

const weightless = (cell: readonly Fireball[]): boolean =>
  cell.length >= 2 && sum(cell, ({ mass }) => mass) < 5;

const unmergedIf =
  (test: (cell: readonly Fireball[]) => boolean): Fault =>
  ({ gather }) => ({
    gather: (fireballs, size) =>
      gather(fireballs, size).flatMap((cell) => (test(cell) ? cell.map((each) => [each]) : [cell])),
  });

/** What should have vanished in the split is still there when the step ends. */
function showingStale({ phase, state }: Frame<State>, stale: readonly Fireball[]): State {
  return phase === "split" ? { fireballs: [...state.fireballs, ...stale] } : state;
}

/** The board keeps copies, which stay put and join whatever lands there. */
const staleCopies =
  (counted: boolean): Fault =>
  ({ gather, answer }) => {
    let stale: Fireball[] = [];
    return {
      gather(fireballs, size) {
        const cells = gather([...stale, ...fireballs], size);
        stale = cells.filter(weightless).flat();
        return cells;
      },
      answer: (state) => answer(state) + (counted ? sum(stale, ({ mass }) => mass) : 0),
      show: (frame) => showingStale(frame, stale),
    };
  };

/** The board keeps indexes into the list, which by the next step belong to other fireballs. */
const staleIndexes: Fault = (rules, { size }) => {
  let stale: (Fireball & { index: number })[] = [];
  const moving = withFlights(rules, (flights, step) => {
    // After the first step, such a program has rebuilt its list cell by cell.
    const list = inOrder(step === 1 ? "listed" : "scanned", flights).map(({ landed }, index) => ({
      ...landed,
      index,
    }));
    const ghosts = stale.map(({ row, column, index }) => ({
      ...(list[index] ?? derail("unknown")),
      row,
      column,
    }));
    const cells = rules.gather([...ghosts, ...list], size);
    stale = cells.filter(weightless).flat() as typeof stale;
    return cells;
  });
  return { ...moving, show: (frame) => showingStale(frame, stale) };
};

const carriedOver =
  (...fields: ("totalMass" | "totalSpeed" | "count")[]): Fault =>
  ({ gather, merge }) => {
    let totals = { totalMass: 0, totalSpeed: 0, count: 0 };
    return {
      gather(fireballs, size) {
        totals = { totalMass: 0, totalSpeed: 0, count: 0 };
        return scanned(gather(fireballs, size));
      },
      merge(cell) {
        const merged = { ...merge(cell) };
        for (const field of fields) merged[field] = totals[field] += merged[field];
        return merged;
      },
    };
  };

export const merging: readonly OwnMistake[] = [
  {
    id: "cell-not-cleared",
    title: { en: "A cell is not cleared at mass 0", ko: "질량이 0일 때 칸을 비우지 않음" },
    rule: {
      en: "When the pieces have mass 0, nothing is left in the cell.",
      ko: "나뉜 파이어볼의 질량이 0이면 그 칸에는 아무것도 남지 않습니다.",
    },
    instead: {
      en: "The fireballs that merged into mass 0 stay in the cell.",
      ko: "합쳐져서 질량이 0이 된 파이어볼들이 칸에 그대로 남습니다.",
    },
    lookFor: {
      en: "Look for a `continue` for mass 0 that jumps over the line that clears the cell.",
      ko: "질량이 0일 때의 continue가 칸을 비우는 줄을 건너뛰지 않는지 확인하세요.",
    },
    forms: {
      "fly-on": {
        en: "They fly on as if they had not met",
        ko: "만나지 않은 것처럼 계속 이동",
        patch: unmergedIf(weightless),
      },
      copies: {
        en: "Copies stay in the cell and join later arrivals",
        ko: "칸에 남은 것이 나중에 온 파이어볼과 합쳐짐",
        patch: staleCopies(false),
      },
      "copies-counted": {
        en: "Copies stay in the cell and count in the answer",
        ko: "칸에 남은 것이 답에도 더해짐",
        patch: staleCopies(true),
      },
      indexes: {
        en: "The cell keeps indexes that now mean other fireballs",
        ko: "칸에 남은 인덱스가 다른 파이어볼을 가리킴",
        patch: staleIndexes,
      },
    },
  },
  {
    id: "lone-fireball-lost",
    title: { en: "A lone fireball is lost", ko: "혼자 있는 파이어볼이 사라짐" },
    rule: "merge",
    instead: {
      en: "It carries only the pieces of collisions into the next step.",
      ko: "합쳐졌다 나뉜 파이어볼만 다음 턴으로 넘깁니다.",
    },
    lookFor: {
      en: "Check the branch for a cell with exactly one fireball: it must go into the new list too.",
      ko: "파이어볼이 1개인 칸을 처리하는 부분을 확인하세요. 그 파이어볼도 새 목록에 넣어야 합니다.",
    },
    forms: {
      always: {
        en: "It is lost in every step",
        ko: "턴마다 사라짐",
        patch: ({ gather }) => ({
          gather: (fireballs, size) => gather(fireballs, size).filter((cell) => cell.length > 1),
        }),
      },
      "counted-last": {
        en: "It is lost, but counted in the last step",
        ko: "사라지지만 마지막 턴에는 답에 더함",
        patch: ({ gather }, { steps }) => {
          let step = 0;
          return {
            gather(fireballs, size) {
              step++;
              return gather(fireballs, size).filter((cell) => cell.length > 1 || step === steps);
            },
          };
        },
      },
    },
  },
  {
    id: "lone-fireball-split",
    title: { en: "A lone fireball is split", ko: "혼자 있는 파이어볼도 나눔" },
    rule: "merge",
    instead: {
      en: "It splits every fireball, also one that met no other.",
      ko: "다른 파이어볼과 만나지 않은 파이어볼도 4개로 나눕니다.",
    },
    lookFor: {
      en: "Check the test for a collision: it needs two or more, not one or more.",
      ko: "합치는 조건을 확인하세요. 1개 이상이 아니라 2개 이상이어야 합니다.",
    },
    patch: ({ gather }) => ({
      gather: (fireballs, size) =>
        gather(fireballs, size).map((cell) => (cell.length > 1 ? cell : aloneButMerged(cell[0]!))),
    }),
  },
  {
    id: "collision-missed",
    title: { en: "Some collisions are not merged", ko: "합쳐야 할 칸을 건너뜀" },
    rule: "merge",
    instead: {
      en: "Whether it merges depends on there being exactly two, or more than two.",
      ko: "정확히 2개일 때만, 또는 3개 이상일 때만 합칩니다.",
    },
    lookFor: {
      en: "Check the test for a collision: it should be >= 2, not > 2 or == 2.",
      ko: "합치는 조건을 확인하세요. > 2나 == 2가 아니라 >= 2여야 합니다.",
    },
    forms: {
      "only-pairs": {
        en: "Only exactly two merge",
        ko: "정확히 2개일 때만 합침",
        patch: unmergedIf((cell) => cell.length > 2),
      },
      "no-pairs": {
        en: "Only three or more merge",
        ko: "3개 이상일 때만 합침",
        patch: unmergedIf((cell) => cell.length === 2),
      },
    },
  },
  {
    id: "merged-twice",
    title: { en: "A cell is merged more than once", ko: "한 칸을 여러 번 합침" },
    rule: {
      en: "A cell merges and splits once in a step.",
      ko: "한 칸에서 합치고 나누는 일은 한 턴에 한 번만 일어납니다.",
    },
    instead: {
      en: "Where three or more meet, it merges and splits the pieces again.",
      ko: "3개 이상 모인 칸에서 이미 나뉜 파이어볼을 다시 합치고 나눕니다.",
    },
    lookFor: {
      en: "Look for a list of cells to merge that gets the same cell once for every arrival.",
      ko: "합칠 칸의 목록에 같은 칸이 도착할 때마다 중복으로 들어가지 않는지 확인하세요.",
    },
    forms: {
      "each-arrival": ({ gather, merge, split, survives }) => ({
        gather: (fireballs, size) =>
          gather(fireballs, size)
            .map((cell) =>
              cell
                .slice(2)
                .reduce(
                  (there) => (there.length < 2 ? there : split(merge(there)).filter(survives)),
                  cell,
                ),
            )
            .filter((cell) => cell.length > 0),
      }),
    },
  },
  {
    id: "sums-not-reset",
    title: { en: "Sums run on from cell to cell", ko: "합을 칸마다 초기화하지 않음" },
    rule: {
      en: "Each cell adds up its own fireballs only.",
      ko: "질량과 속력은 그 칸에 있는 파이어볼끼리만 더합니다.",
    },
    instead: {
      en: "A cell's sum still holds that of the cells merged before it.",
      ko: "앞에서 합친 칸의 값이 다음 칸의 합에 남아 있습니다.",
    },
    lookFor: {
      en: "Check where the sums are set to 0: it must be inside the loop over the cells.",
      ko: "합을 0으로 만드는 위치를 확인하세요. 칸을 도는 반복문 안에 있어야 합니다.",
    },
    forms: {
      mass: {
        en: "The sum of masses runs on",
        ko: "질량의 합이 누적됨",
        patch: carriedOver("totalMass"),
      },
      speed: {
        en: "The sum of speeds runs on",
        ko: "속력의 합이 누적됨",
        patch: carriedOver("totalSpeed"),
      },
      both: {
        en: "Both sums run on",
        ko: "두 합이 모두 누적됨",
        patch: carriedOver("totalMass", "totalSpeed"),
      },
      count: { en: "The count runs on", ko: "개수가 누적됨", patch: carriedOver("count") },
    },
  },
  {
    id: "speed-reduced-early",
    title: { en: "The speed is reduced modulo N", ko: "속력을 N으로 나눈 나머지로 저장함" },
    rule: {
      en: "The pieces' speed is the average of the true speeds.",
      ko: "나뉜 파이어볼의 속력은 원래 속력의 평균입니다.",
    },
    instead: {
      en: "It keeps s % N as the speed. The moves are right, but merged speeds are not.",
      ko: "속력을 s % N으로 바꿔 저장합니다. 이동은 맞지만 합칠 때 속력이 달라집니다.",
    },
    lookFor: {
      en: "Look for `s %= N`. Use s % N for the distance only, and store s as it is.",
      ko: "s %= N을 찾아보세요. s % N은 이동 거리에만 쓰고 속력은 그대로 저장해야 합니다.",
    },
    forms: {
      stored: {
        en: "Every speed is stored as s % N",
        ko: "모든 속력을 s % N으로 저장",
        patch: ({ merge }, { size }) => ({
          merge: (cell) => merge(cell.map((each) => ({ ...each, speed: each.speed % size }))),
        }),
      },
      "pieces-only": {
        en: "Only the pieces' speed is reduced",
        ko: "나뉜 파이어볼의 속력만 s % N으로 저장",
        patch: ({ split }, { size }) => ({
          split: (merged) => split(merged).map((each) => ({ ...each, speed: each.speed % size })),
        }),
      },
    },
  },
];
