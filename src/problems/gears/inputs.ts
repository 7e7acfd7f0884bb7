import { type EventRule, type Generators, randomInput, range } from "../../kit/index.ts";
import { input } from "./index.ts";
import { type Input, type Order, rules, type State } from "./rules.ts";

/** A chain of three links is one draw in eight, and each gear and direction can begin it. */
const fullChain = ({ gear, direction }: Order): EventRule<Input, State> => ({
  id: `gear-${gear}-drives-all-${direction > 0 ? "clockwise" : "anticlockwise"}`,
  phase: "mesh",
  text: {
    en: `gear ${gear} turns ${direction > 0 ? "clockwise" : "anticlockwise"} and drives all the others`,
    ko: `${gear}번이 ${direction > 0 ? "시계" : "반시계"} 방향으로 돌며 나머지를 모두 돌림`,
  },
  happens: (_, { directions }, { orders }, { step }) =>
    !directions.includes(0) &&
    orders[step - 1]!.gear === gear &&
    directions[gear - 1] === direction,
});

export const events: EventRule<Input, State>[] = [
  ...range(1, 4).flatMap((gear) => [1, -1].map((direction) => fullChain({ gear, direction }))),
  {
    id: "chain-broken",
    phase: "mesh",
    text: {
      en: "different poles touch beyond the end of the chain",
      ko: "회전이 끊긴 너머에 서로 다른 극이 맞닿아 있음",
    },
    happens: (_, { teeth, directions }) =>
      range(1, 3).some((left) => directions[left] === 0 && rules.drives(teeth, left, left + 1)),
  },
];

// There are only 16 answers, so a wrong program needs many orders to be seldom right by chance.
export const generators: Generators<Input> = {
  medium: (random) => randomInput(input, random, { K: [7, 100] }),
  "one-way": {
    scale: "medium",
    description: {
      en: "One gear goes round and round",
      ko: "한 톱니바퀴만 같은 방향으로 계속 돌리는 입력",
    },
    generate: (random) =>
      randomInput(input, random, { K: [9, 100], g: random.int(1, 4), d: random.pick([-1, 1]) }),
  },
};
