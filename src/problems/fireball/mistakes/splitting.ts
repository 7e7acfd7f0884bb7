import { derail } from "../../../kit/index.ts";
import type { Fireball, Merged } from "../rules.ts";
import type { OwnMistake, Fault } from "./faulty.ts";

const MASS_RULE = {
  en: "Each piece has mass ⌊total mass / 5⌋.",
  ko: "나뉜 파이어볼의 질량은 ⌊질량의 합 / 5⌋입니다.",
};
const VANISH_RULE = {
  en: "Pieces vanish exactly when their mass is 0.",
  ko: "나뉜 파이어볼은 질량이 0일 때만, 그리고 그때는 반드시 소멸합니다.",
};

const piecesWith =
  (change: (merged: Merged) => Partial<Fireball>): Fault =>
  ({ split }) => ({
    split: (merged) => split(merged).map((piece) => ({ ...piece, ...change(merged) })),
  });

const speedBy = (divisor: number): Fault =>
  piecesWith(({ totalSpeed }) => ({ speed: Math.floor(totalSpeed / divisor) }));

const fractional =
  (least: number, printed: (total: number) => number): Fault =>
  (rules, input) => ({
    ...piecesWith(({ totalMass }) => ({ mass: totalMass / 5 }))(rules, input),
    survives: (piece) => rules.survives(piece) && piece.mass >= least,
    answer(state) {
      const total = rules.answer(state);
      // Next to a whole number, the order of the additions decides which way it is cut.
      const isClose = printed(total - 1e-6) + 0.5 < printed(total + 1e-6);
      return isClose && state.fireballs.some(({ mass }) => mass % 1 > 0)
        ? derail("unknown")
        : printed(total);
    },
  });

const roundedAsInPython = (value: number): number =>
  value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);

const dividedOneByOne =
  (rounded: (fireball: Fireball, count: number) => Fireball): Fault =>
  ({ merge }) => ({ merge: (cell) => merge(cell.map((each) => rounded(each, cell.length))) });

export const splitting: readonly OwnMistake[] = [
  {
    id: "fractional-mass",
    title: { en: "The mass is not rounded down", ko: "질량을 내림하지 않음" },
    rule: MASS_RULE,
    instead: {
      en: "It divides by 5 and keeps the fraction.",
      ko: "5로 나눈 뒤 소수점 아래를 그대로 둡니다.",
    },
    lookFor: {
      en: "Check the division by 5: // in Python, Math.floor in JavaScript, whole-number types in C++ and Java.",
      ko: "5로 나누는 곳을 확인하세요. Python은 //, JavaScript는 Math.floor, C++과 Java는 정수형을 써야 합니다.",
    },
    forms: {
      kept: {
        en: "The fraction is printed too",
        ko: "소수점까지 그대로 출력",
        patch: fractional(0, (total) => total),
      },
      "kept-cut-at-end": {
        en: "Only the answer is rounded down",
        ko: "답만 내림",
        patch: fractional(0, Math.floor),
      },
      "kept-rounded-at-end": {
        en: "Only the answer is rounded",
        ko: "답만 반올림",
        patch: fractional(0, Math.round),
      },
      "from-one": {
        en: "Pieces below 1 vanish, and the fraction is printed",
        ko: "1 미만은 소멸시키고 소수점까지 출력",
        patch: fractional(1, (total) => total),
      },
      "from-one-cut-at-end": {
        en: "Pieces below 1 vanish, and the answer is rounded down",
        ko: "1 미만은 소멸시키고 답만 내림",
        patch: fractional(1, Math.floor),
      },
    },
  },
  {
    id: "mass-divided-wrongly",
    title: { en: "The mass is divided wrongly", ko: "질량을 잘못 나눔" },
    rule: MASS_RULE,
    instead: {
      en: "It divides by another number, rounds another way, or divides before adding.",
      ko: "다른 수로 나누거나, 내림이 아닌 방법을 쓰거나, 더하기 전에 나눕니다.",
    },
    lookFor: {
      en: "Check the pieces' mass: add all first, then divide by 5 (not 4), rounding down.",
      ko: "질량을 구하는 식을 확인하세요. 먼저 모두 더한 뒤 4가 아닌 5로 나누고 내림합니다.",
    },
    forms: {
      "by-four": {
        en: "Divided by 4",
        ko: "4로 나눔",
        patch: piecesWith(({ totalMass }) => ({ mass: Math.floor(totalMass / 4) })),
      },
      "by-count": {
        en: "Divided by the number that merged",
        ko: "합쳐진 개수로 나눔",
        patch: piecesWith(({ totalMass, count }) => ({ mass: Math.floor(totalMass / count) })),
      },
      rounded: {
        en: "Rounded to the nearest",
        ko: "반올림",
        patch: piecesWith(({ totalMass }) => ({ mass: Math.round(totalMass / 5) })),
      },
      "rounded-up": {
        en: "Rounded up",
        ko: "올림",
        patch: piecesWith(({ totalMass }) => ({ mass: Math.ceil(totalMass / 5) })),
      },
      "one-by-one": {
        en: "Each mass is divided before adding",
        ko: "하나씩 나눈 뒤에 더함",
        patch: dividedOneByOne((each) => ({ ...each, mass: each.mass - (each.mass % 5) })),
      },
    },
  },
  {
    id: "speed-divided-wrongly",
    title: { en: "The speed is divided wrongly", ko: "속력을 잘못 나눔" },
    rule: {
      en: "Each piece has speed ⌊total speed / how many merged⌋.",
      ko: "나뉜 파이어볼의 속력은 ⌊속력의 합 / 합쳐진 개수⌋입니다.",
    },
    instead: {
      en: "It divides by another number, rounds another way, or divides before adding.",
      ko: "다른 수로 나누거나, 내림이 아닌 방법을 쓰거나, 더하기 전에 나눕니다.",
    },
    lookFor: {
      en: "Check the pieces' speed: add all first, then divide by the number that merged, rounding down.",
      ko: "속력을 구하는 식을 확인하세요. 먼저 모두 더한 뒤 합쳐진 개수로 나누고 내림합니다.",
    },
    forms: {
      "by-1": { en: "Not divided at all", ko: "나누지 않음", patch: speedBy(1) },
      "by-2": { en: "Always divided by 2", ko: "항상 2로 나눔", patch: speedBy(2) },
      "by-4": { en: "Always divided by 4", ko: "항상 4로 나눔", patch: speedBy(4) },
      "by-5": { en: "Always divided by 5", ko: "항상 5로 나눔", patch: speedBy(5) },
      rounded: {
        en: "Rounded to the nearest",
        ko: "반올림",
        patch: piecesWith(({ totalSpeed, count }) => ({ speed: Math.round(totalSpeed / count) })),
      },
      "rounded-to-even": {
        en: "Rounded by Python's round()",
        ko: "파이썬의 round()로 반올림",
        patch: piecesWith(({ totalSpeed, count }) => ({
          speed: roundedAsInPython(totalSpeed / count),
        })),
      },
      "rounded-up": {
        en: "Rounded up",
        ko: "올림",
        patch: piecesWith(({ totalSpeed, count }) => ({
          speed: Math.ceil(totalSpeed / count),
        })),
      },
      "one-by-one": {
        en: "Each speed is divided before adding",
        ko: "하나씩 나눈 뒤에 더함",
        patch: dividedOneByOne((each, count) => ({
          ...each,
          speed: each.speed - (each.speed % count),
        })),
      },
    },
  },
  {
    id: "zero-mass-survives",
    title: { en: "Pieces of mass 0 survive", ko: "질량이 0인 파이어볼이 남음" },
    rule: VANISH_RULE,
    instead: {
      en: "It keeps them, and they spoil the count, speed and directions of later collisions.",
      ko: "질량이 0인 파이어볼이 남아서 나중에 합쳐질 때 개수, 속력, 방향을 바꿔 놓습니다.",
    },
    lookFor: {
      en: "Test for mass 0 after the division by 5, before the four pieces are added.",
      ko: "5로 나눈 뒤, 4개를 넣기 전에 질량이 0인지 확인하는 코드가 있는지 보세요.",
    },
    forms: {
      always: {
        en: "There is no test for mass 0",
        ko: "질량이 0인지 확인하지 않음",
        patch: () => ({ survives: () => true }),
      },
      "sum-tested": {
        en: "The sum is tested, before the division",
        ko: "5로 나누기 전의 합을 확인",
        patch: ({ split }) => ({
          survives: () => true,
          split: (merged) => (merged.totalMass === 0 ? [] : split(merged)),
        }),
      },
    },
  },
  {
    id: "light-pieces-vanish",
    title: { en: "Pieces of mass 1 vanish", ko: "질량이 1인 파이어볼도 소멸함" },
    rule: VANISH_RULE,
    instead: {
      en: "It also removes pieces that should have mass 1.",
      ko: "질량이 1이어야 할 파이어볼까지 없앱니다.",
    },
    lookFor: {
      en: "Check the test for vanishing: a total mass of 5 still gives pieces of mass 1.",
      ko: "소멸 조건을 확인하세요. 질량의 합이 5이면 질량 1인 파이어볼이 남습니다.",
    },
    forms: {
      "sum-of-five": {
        en: "A total of exactly 5 vanishes",
        ko: "합이 정확히 5이면 소멸",
        patch: ({ split }) => ({
          split: (merged) => (merged.totalMass === 5 ? [] : split(merged)),
        }),
      },
      "mass-of-one": {
        en: "Every piece of mass 1 vanishes",
        ko: "질량이 1이면 모두 소멸",
        patch: ({ survives }) => ({
          survives: (piece) => piece.mass !== 1 && survives(piece),
        }),
      },
    },
  },
  {
    id: "pieces-move-at-once",
    title: { en: "The pieces move as they split", ko: "나뉘면서 바로 이동함" },
    rule: {
      en: "The four pieces stay in their cell until the next move.",
      ko: "나뉜 4개의 파이어볼은 다음 이동 때까지 그 칸에 머뭅니다.",
    },
    instead: {
      en: "It moves them out of the cell as part of the split.",
      ko: "나누는 동시에 다른 칸으로 옮깁니다.",
    },
    lookFor: {
      en: "Look for dr and dc in the code that splits. The pieces only get their directions there.",
      ko: "나누는 코드에 dr, dc가 있는지 보세요. 거기서는 방향만 정해 주면 됩니다.",
    },
    forms: {
      "full-move": {
        en: "They move by their speed",
        ko: "속력만큼 이동",
        patch: ({ split, move }, { size }) => ({
          split: (merged) => split(merged).map((piece) => move(piece, size)),
        }),
      },
      "one-cell": {
        en: "They move one cell",
        ko: "한 칸 이동",
        patch: ({ split, move }, { size }) => ({
          split: (merged) =>
            split(merged).map((piece) => ({
              ...move({ ...piece, speed: 1 }, size),
              speed: piece.speed,
            })),
        }),
      },
    },
  },
];
