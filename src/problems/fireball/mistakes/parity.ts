import { sum } from "../../../kit/index.ts";
import type { Fireball } from "../rules.ts";
import {
  dependsOnOrder,
  type OwnMistake,
  type Fault,
  inOrder,
  inEitherOrder,
  type Order,
  scanned,
  withFlights,
} from "./faulty.ts";

const RULE = {
  en: "The pieces head 0, 2, 4, 6 when the merged directions were all odd or all even, and 1, 3, 5, 7 otherwise.",
  ko: "합쳐진 방향이 모두 홀수이거나 모두 짝수이면 0, 2, 4, 6으로, 아니면 1, 3, 5, 7로 나뉩니다.",
};

const oddCount = (cell: readonly Fireball[]): number => sum(cell, ({ direction }) => direction % 2);
const isUniform = (cell: readonly Fireball[]): boolean => oddCount(cell) % cell.length === 0;

const judgedBy =
  (sameParity: (cell: readonly Fireball[]) => boolean): Fault =>
  ({ merge }) => ({ merge: (cell) => ({ ...merge(cell), sameParity: sameParity(cell) }) });

/** Only two of the fireballs are compared, so the order in which they arrived matters. */
const judgedByTwo =
  (first: number, second: number) =>
  (order: Order): Fault =>
  (rules, input) => ({
    ...withFlights(rules, (flights, step) => {
      const cells = rules.gather(
        inOrder(order, flights).map(({ landed }) => landed),
        input.size,
      );
      if (cells.some((cell) => cell.length > 2 && !isUniform(cell))) dependsOnOrder(step);
      return cells;
    }),
    ...judgedBy((cell) => isUniform([cell.at(first)!, cell.at(second)!]))(rules, input),
  });

/** What earlier cells showed is still remembered: within a step, or for the whole run. */
const remembered =
  (what: "mixed" | "parities", until: "step" | "end"): Fault =>
  ({ gather, merge }) => {
    const seen = new Set<number | boolean>();
    return {
      gather(fireballs, size) {
        if (until === "step") seen.clear();
        return scanned(gather(fireballs, size));
      },
      merge(cell) {
        if (what === "mixed") seen.add(isUniform(cell));
        else for (const { direction } of cell) seen.add(direction % 2);
        return {
          ...merge(cell),
          sameParity: what === "mixed" ? !seen.has(false) : seen.size === 1,
        };
      },
    };
  };

export const parity: readonly OwnMistake[] = [
  {
    id: "parity-by-sum",
    title: { en: "Parity is judged by the sum", ko: "방향의 합으로 홀짝을 판단함" },
    rule: RULE,
    instead: {
      en: "It takes an even sum of directions to mean all odd or all even. That holds for two fireballs, but not for three.",
      ko: "방향의 합이 짝수이면 모두 홀수이거나 모두 짝수라고 봅니다. 2개일 때는 맞지만 3개부터는 틀립니다.",
    },
    lookFor: {
      en: "Look for `sum % 2`. Count the odd directions, and compare that with 0 and with the number of fireballs.",
      ko: "합 % 2를 찾아보세요. 홀수 방향의 개수를 세어 0 또는 전체 개수와 같은지 비교해야 합니다.",
    },
    forms: {
      "even-sum": {
        en: "Only the sum is tested",
        ko: "합만 확인",
        patch: judgedBy((cell) => oddCount(cell) % 2 === 0),
      },
      "even-sum-or-all-odd": {
        en: "An even sum or all odd passes the test",
        ko: "합이 짝수이거나 모두 홀수이면 통과",
        patch: judgedBy((cell) => oddCount(cell) % 2 === 0 || isUniform(cell)),
      },
    },
  },
  {
    id: "parity-half-checked",
    title: { en: "Only half of the parity rule", ko: "홀짝 조건의 한쪽만 확인함" },
    rule: RULE,
    instead: {
      en: "It gives 0, 2, 4, 6 in only some of the cases in which all are odd or all are even.",
      ko: "모두 홀수이거나 모두 짝수인 경우 중 일부에서만 0, 2, 4, 6으로 나눕니다.",
    },
    lookFor: {
      en: "The condition needs both halves, all odd || all even, and compares d % 2, not d.",
      ko: "조건에 '모두 홀수 || 모두 짝수'가 둘 다 있는지, d가 아니라 d % 2를 비교하는지 확인하세요.",
    },
    forms: {
      "only-even": {
        en: "Only all even is tested",
        ko: "모두 짝수인지만 확인",
        patch: judgedBy((cell) => oddCount(cell) === 0),
      },
      "only-odd": {
        en: "Only all odd is tested",
        ko: "모두 홀수인지만 확인",
        patch: judgedBy((cell) => oddCount(cell) === cell.length),
      },
      "only-equal": {
        en: "It tests for equal directions",
        ko: "방향이 모두 같은지를 확인",
        patch: judgedBy((cell) => cell.every(({ direction }) => direction === cell[0]!.direction)),
      },
    },
  },
  {
    id: "parity-ignored",
    title: { en: "The directions are reversed or fixed", ko: "나뉘는 방향이 반대이거나 늘 같음" },
    rule: RULE,
    instead: {
      en: "It picks the opposite set of directions, or always the same one.",
      ko: "반대쪽 방향을 고르거나 언제나 같은 방향을 고릅니다.",
    },
    lookFor: {
      en: "Check the `if` that chooses between the two sets, and the flag that it reads.",
      ko: "두 방향 묶음 중 하나를 고르는 if 문과 그 조건에 쓰는 변수를 확인하세요.",
    },
    forms: {
      inverted: {
        en: "The two sets are swapped",
        ko: "두 경우가 서로 바뀜",
        patch: judgedBy((cell) => !isUniform(cell)),
      },
      "always-straight": {
        en: "Always 0, 2, 4, 6",
        ko: "항상 0, 2, 4, 6",
        patch: judgedBy(() => true),
      },
      "always-diagonal": {
        en: "Always 1, 3, 5, 7",
        ko: "항상 1, 3, 5, 7",
        patch: judgedBy(() => false),
      },
    },
  },
  {
    id: "parity-of-two",
    title: { en: "Parity is judged by two fireballs", ko: "파이어볼 둘만 보고 홀짝을 판단함" },
    rule: RULE,
    instead: {
      en: "Where three or more meet, only two of their directions decide.",
      ko: "3개 이상 모인 칸에서 두 개의 방향만으로 결정합니다.",
    },
    lookFor: {
      en: "Look for a flag that each turn of the loop overwrites. Once mixed, it must stay mixed.",
      ko: "반복할 때마다 덮어쓰는 플래그를 찾아보세요. 한 번 섞였으면 끝까지 섞인 것입니다.",
    },
    forms: {
      ...inEitherOrder("first-two", "The first two decide", "처음 둘만 봄", judgedByTwo(0, 1)),
      ...inEitherOrder("last-two", "The last two decide", "마지막 둘만 봄", judgedByTwo(-2, -1)),
      ...inEitherOrder("first-and-last", "The ends decide", "처음과 끝만 봄", judgedByTwo(0, -1)),
    },
  },
  {
    id: "parity-not-reset",
    title: { en: "The parity flag is not reset", ko: "홀짝 플래그를 초기화하지 않음" },
    rule: RULE,
    instead: {
      en: "The directions of cells merged earlier still count.",
      ko: "앞에서 합친 칸의 방향이 다음 칸의 판단에 남아 있습니다.",
    },
    lookFor: {
      en: "Check where the odd and even flags are set up: it must be inside the loop over the cells.",
      ko: "홀짝 플래그를 초기화하는 위치를 확인하세요. 칸을 도는 반복문 안에 있어야 합니다.",
    },
    forms: {
      "flag-in-step": {
        en: '"Mixed" is remembered until the step ends',
        ko: "'섞임' 표시가 턴이 끝날 때까지 남음",
        patch: remembered("mixed", "step"),
      },
      "flag-in-run": {
        en: '"Mixed" is remembered for the whole run',
        ko: "'섞임' 표시가 끝까지 남음",
        patch: remembered("mixed", "end"),
      },
      "parities-in-step": {
        en: "The odd and even flags last until the step ends",
        ko: "홀수, 짝수 표시가 턴이 끝날 때까지 남음",
        patch: remembered("parities", "step"),
      },
      "parities-in-run": {
        en: "The odd and even flags last for the whole run",
        ko: "홀수, 짝수 표시가 끝까지 남음",
        patch: remembered("parities", "end"),
      },
    },
  },
];
