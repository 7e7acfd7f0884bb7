import { derail } from "../../../kit/index.ts";
import type { OwnMistake, Fault } from "./faulty.ts";

/** A speed above 7 is then no direction, and what follows depends on the language. */
const swapped =
  (beyondTable: (number: number) => number): Fault =>
  ({ read }) => ({
    read: (input) => ({
      ...read(input),
      fireballs: input.fireballs.map((each) => ({
        ...each,
        speed: each.direction,
        direction: each.speed <= 7 ? each.speed : beyondTable(each.speed),
      })),
    }),
  });

const stepsOffBy =
  (offset: number): Fault =>
  ({ read }) => ({ read: (input) => ({ ...read(input), steps: input.steps + offset }) });

export const reading: readonly OwnMistake[] = [
  {
    id: "speed-direction-swapped",
    title: { en: "Speed and direction are swapped", ko: "속력과 방향을 바꿔 읽음" },
    rule: {
      en: "A fireball is given as r c m s d: the speed comes before the direction.",
      ko: "파이어볼은 r c m s d 순서로 주어집니다. 속력이 방향보다 먼저입니다.",
    },
    instead: { en: "It reads r c m d s.", ko: "r c m d s 순서로 읽습니다." },
    lookFor: {
      en: "Check the line that reads a fireball, and the order of the fields in your struct or constructor.",
      ko: "입력을 읽는 줄과 구조체나 생성자의 필드 순서를 확인하세요.",
    },
    forms: {
      read: {
        en: "While every speed is at most 7",
        ko: "속력이 모두 7 이하인 경우",
        patch: swapped(() => derail("unknown")),
      },
      "read-checked": {
        en: "A speed above 7 then crashes it",
        ko: "속력이 7보다 크면 런타임 에러",
        patch: swapped(() => derail("crash")),
      },
      "read-wrapped": {
        en: "The direction is taken modulo 8",
        ko: "방향을 8로 나눈 나머지로 씀",
        patch: swapped((number) => number % 8),
      },
    },
  },
  {
    id: "step-count-off",
    title: { en: "One step too few or too many", ko: "이동 횟수가 하나 어긋남" },
    rule: { en: "There are exactly K steps.", ko: "이동은 정확히 K번 합니다." },
    instead: {
      en: "Its answer is that of K−1 or K+1 steps.",
      ko: "K−1번이나 K+1번 이동한 결과를 출력합니다.",
    },
    lookFor: {
      en: "Check the bounds of the main loop, and whether you add up the masses after the last split.",
      ko: "전체 반복문의 범위와, 마지막으로 나눈 뒤에 질량을 더하는지를 확인하세요.",
    },
    forms: {
      "one-short": { en: "One step too few", ko: "한 번 덜 이동", patch: stepsOffBy(-1) },
      "one-more": { en: "One step too many", ko: "한 번 더 이동", patch: stepsOffBy(1) },
    },
  },
];
