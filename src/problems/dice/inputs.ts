import { amountAt, type EventRule, isOnGrid, isSameCell } from "../../kit/index.ts";
import { type Generators, type Random, randomInput, range } from "../../kit/index.ts";
import { input } from "./index.ts";
import { ARROWS, cellAhead, type Input, rules, SIDES, type State } from "./rules.ts";

export const events: EventRule<Input, State>[] = [
  {
    id: "nothing-printed",
    phase: "roll",
    text: { en: "every command is skipped", ko: "모든 명령을 무시해서 출력이 없음" },
    happens: (before, after, { commands }, { step }) =>
      step === commands.length && after.printed.length === 0 && isSameCell(before.die, after.die),
  },
  ...SIDES.map(([side], at): EventRule<Input, State> => ({
    id: `stopped-in-the-${side}`,
    phase: "roll",
    text: {
      en: `the edge stops a die that has numbers on it: ${ARROWS[at]}`,
      ko: `수가 적힌 주사위가 가장자리에 막힘: ${ARROWS[at]}`,
    },
    happens: (before, after, { commands }, { step }) =>
      commands[step - 1] === at + 1 && after.faces.bottom > 0 && isSameCell(before.die, after.die),
  })),
  {
    id: "face-overwritten",
    phase: "copy",
    text: {
      en: "a cell overwrites a number on the bottom face",
      ko: "바닥면에 있던 수를 칸의 수가 덮어씀",
    },
    happens: ({ map, die, faces }) => faces.bottom > 0 && amountAt(map, die) > 0,
  },
];

/** The same input with commands that mostly go straight on, and seldom lead off the map. */
function wandering(given: Input, random: Random): Input {
  let [{ die }, last] = [rules.start(given), 1];
  const isOpen = (command: number): boolean => isOnGrid(given.map, cellAhead(die, command));
  const commands = given.commands.map((command) => {
    const open = range(1, 4).filter(isOpen);
    if (open.length === 0 || random.chance(10)) last = command;
    else if (!isOpen(last) || random.chance(40)) last = random.pick(open);
    if (isOpen(last)) die = cellAhead(die, last);
    return last;
  });
  return { ...given, commands };
}

export const generators: Generators<Input> = {
  small: (random) =>
    wandering(randomInput(input, random, { N: [2, 4], M: [2, 4], K: [6, 14] }, 85), random),
  cramped: {
    scale: "small",
    description: {
      en: "Many commands on a tiny map",
      ko: "아주 작은 지도에서 여러 번 굴리는 입력",
    },
    generate: (random) => randomInput(input, random, { N: [2, 3], M: [2, 3], K: [20, 40] }),
  },
  medium: (random) =>
    wandering(
      randomInput(input, random, { N: [2, 9], M: [2, 9], K: [20, 80] }, random.pick([30, 100])),
      random,
    ),
  narrow: {
    scale: "medium",
    description: {
      en: "One or two rows or columns, where many commands are skipped",
      ko: "행이나 열이 한두 개뿐이어서 무시하는 명령이 많은 입력",
    },
    generate: (random) =>
      randomInput(input, random, { [random.pick(["N", "M"])]: [1, 2], K: [10, 60] }),
  },
  largest: (random) => wandering(randomInput(input, random, { N: 20, M: 20, K: 1000 }), random),
  "round-the-edge": {
    scale: "large",
    description: {
      en: "The die goes round the edge of the largest map, and prints 1,000 lines",
      ko: "가장 큰 지도의 가장자리를 돌며 1,000줄을 출력하는 입력",
    },
    generate: (random) => ({
      ...randomInput(input, random, { N: 20, M: 20, x: 0, y: 0 }),
      commands: range(0, 999).map((at) => [1, 4, 2, 3][Math.floor(at / 19) % 4]!),
    }),
  },
};
