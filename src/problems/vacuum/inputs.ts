import { type Cell, type EventRule, gridOf, isSameCell } from "../../kit/index.ts";
import { type Generators, type Random, range } from "../../kit/index.ts";
import { walledIn } from "./index.ts";
import { CLEAN, DIRTY, groundAt, type Input, type State, WALL } from "./rules.ts";
import { solve } from "./solve.ts";

export const events: EventRule<Input, State>[] = [
  {
    id: "cleans-after-backing",
    phase: "move",
    text: {
      en: "the robot finds dirt again after backing up",
      ko: "후진한 뒤에 청소할 칸을 다시 찾음",
    },
    happens: (before, after, given) =>
      !after.isOver && groundAt(after.room, after.robot) === CLEAN && solve(given) > before.cleaned,
  },
  {
    id: "four-turns",
    phase: "move",
    text: { en: "only the cell straight ahead is dirty", ko: "정면에만 청소할 칸이 있어 네 번 돎" },
    happens: ({ robot }, after) =>
      after.robot.direction === robot.direction && groundAt(after.room, after.robot) === DIRTY,
  },
  {
    id: "stops-at-once",
    phase: "move",
    text: { en: "the robot never leaves its cell", ko: "한 칸도 움직이지 못하고 멈춤" },
    happens: (before, after) => after.cleaned === 1 && isSameCell(before.robot, after.robot),
  },
];

function roomOf(
  random: Random,
  rows: number,
  columns: number,
  isWall: (cell: Cell) => boolean,
): Input {
  const robot = {
    row: random.int(1, rows - 2),
    column: random.int(1, columns - 2),
    direction: random.int(0, 3),
  };
  return walledIn({
    rows,
    columns,
    robot,
    room: gridOf([rows, columns], (cell) => (isWall(cell) ? WALL : DIRTY)),
  });
}

function furnished(random: Random, sides: [number, number], percents: readonly number[]): Input {
  const percent = random.pick(percents);
  return roomOf(random, random.int(...sides), random.int(...sides), () => random.chance(percent));
}

/** Most runs end early, so this takes the room in which the robot cleans most. */
const bestOf = (count: number, draw: () => Input): Input =>
  range(1, count)
    .map(draw)
    .reduce((best, other) => (solve(other) > solve(best) ? other : best));

export const generators: Generators<Input> = {
  small: (random) => bestOf(2, () => furnished(random, [5, 7], [10, 20, 30])),
  tiny: (random) => furnished(random, [3, 6], [0, 20, 40]),
  medium: (random) => bestOf(3, () => furnished(random, [7, 18], [3, 10, 20])),
  largest: (random) => bestOf(20, () => furnished(random, [50, 50], [2])),
  "all-floor": {
    scale: "large",
    description: {
      en: "50×50 with no wall inside, cleaned whole",
      ko: "안쪽에 벽이 없는 50×50 방을 모두 청소하는 입력",
    },
    generate: (random) => bestOf(40, () => furnished(random, [50, 50], [0])),
  },
  "dead-ends": {
    scale: "large",
    description: {
      en: "Long dead ends, which the robot backs out of",
      ko: "긴 막다른 길을 후진으로 빠져나오는 입력",
    },
    generate: (random) =>
      bestOf(20, () => roomOf(random, 50, 50, ({ row, column }) => row % 2 === 1 && column > 2)),
  },
};
