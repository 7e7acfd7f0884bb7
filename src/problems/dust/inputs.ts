import { randomInput, type EventRule, type Generators, type Random } from "../../kit/index.ts";
import { input } from "./input.ts";
import { intakeOf } from "./picture.ts";
import { answer, type Input, type State } from "./rules.ts";

/** A misplaced heap changes the total only when the wind has brought it round to the purifier. */
function aired(random: Random, side: number, laps: number): Input {
  const spans = {
    R: [6, side],
    C: [6, side],
    T: [1, 4 * side * laps],
    A: random.pick([
      [0, 4],
      [0, 9],
      [0, 60],
      [0, 1000],
      [995, 1000],
    ] as const),
  } as const;
  return randomInput(input, random, spans, random.pick([15, 50, 100]));
}

export const generators: Generators<Input> = {
  small: (random) => aired(random, 8, 1),
  medium: (random) => aired(random, 14, 1),
  "long-run": {
    scale: "large",
    description: { en: "1,000 seconds in a small room", ko: "작은 방에서 1,000초" },
    generate: (random) => randomInput(input, random, { R: [9, 12], C: [9, 12], T: 1000 }),
  },
  largest: {
    scale: "large",
    description: {
      en: "A full room of 50×50, for a lap of the wind",
      ko: "미세먼지가 가득한 50×50 방에서 바람이 한 바퀴",
    },
    generate: (random) => randomInput(input, random, { R: 50, C: 50, T: 200 }),
  },
  "longest-run": {
    scale: "large",
    slow: true,
    description: {
      en: "A full room of 50×50, for 1,000 seconds",
      ko: "미세먼지가 가득한 50×50 방에서 1,000초",
    },
    generate: (random) => randomInput(input, random, { R: 50, C: 50, T: 1000 }),
  },
};

export const events: EventRule<Input, State>[] = [
  {
    id: "room-cleaned",
    text: { en: "the last dust is gone", ko: "미세먼지가 모두 사라짐" },
    phase: "blow",
    happens: (before, after) => answer(before) > 0 && answer(after) === 0,
  },
  {
    id: "over-a-thousand",
    text: { en: "a cell holds more than 1,000", ko: "한 칸의 미세먼지가 1,000을 넘음" },
    phase: "spread",
    happens: (_, { room }) => room.some((line) => line.some((dust) => dust > 1000)),
  },
  {
    id: "both-loops-clean",
    text: { en: "both winds bring dust to the purifier", ko: "위아래에서 모두 미세먼지가 정화됨" },
    phase: "blow",
    happens: ({ room }) => intakeOf(room).every((dust) => dust > 0),
  },
];
