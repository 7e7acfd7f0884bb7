import { type Cell, cellsWhere, defineProblem, isSameCell, mapGrid } from "../../kit/index.ts";
import { read, schema, show } from "../../kit/index.ts";
import { ARROWS, DIRTY, type Input, rules, step, WALL } from "./rules.ts";
import { run, solve } from "./solve.ts";

const ROBOT = { en: "robot", ko: "로봇 청소기" };
const DIRECTION = read.direction(0, ARROWS);

const isOutermost = ({ row, column }: Cell, { rows, columns }: Input): boolean =>
  row === 1 || row === rows || column === 1 || column === columns;

/** With its outer walls, and the robot on floor inside them. */
export function walledIn(given: Input): Input {
  const inside = (line: number, count: number): number => Math.max(1, Math.min(count - 2, line));
  const { row, column, direction } = given.robot;
  const robot = { row: inside(row, given.rows), column: inside(column, given.columns), direction };
  const start = rules.start({ ...given, robot }).robot;
  const room = mapGrid(given.room, (ground, cell) =>
    isOutermost(cell, given) ? WALL : isSameCell(cell, start) ? DIRTY : ground,
  );
  return { ...given, robot, room };
}

export const input = schema(
  [
    { rows: read.size("N", [3, 50]), columns: read.size("M", [3, 50]) },
    { robot: read.item(ROBOT, { ...read.cell("N", "M", { first: 0 }), direction: DIRECTION }) },
    {
      room: read.grid(
        "N",
        "M",
        read.oneOf("A", { en: "the content", ko: "칸의 상태" }, [DIRTY, WALL], { id: "ground" }),
      ),
    },
  ],
  {
    promises: [
      {
        en: "The first and last row and column are all wall",
        ko: "첫 행과 마지막 행, 첫 열과 마지막 열은 모두 벽입니다",
      },
      { en: "The robot starts on floor", ko: "로봇 청소기는 벽이 아닌 칸에서 시작합니다" },
    ],
    *constraints(given) {
      const { robot, room } = given;
      if (room[robot.row]![robot.column] === WALL) {
        const text = { en: "the robot starts on a wall", ko: "로봇 청소기가 벽 위에 있습니다" };
        yield { code: "robot-on-wall", text, part: "robot" };
      }
      for (const { row, column } of cellsWhere(
        room,
        (ground, cell) => ground !== WALL && isOutermost(cell, given),
      )) {
        const cell = `(${row - 1}, ${column - 1})`;
        const text = {
          en: `${cell} is at the edge of the room, and must be a wall`,
          ko: `${cell} 칸은 방의 가장자리이므로 벽이어야 합니다`,
        };
        yield { code: "open-edge", text, part: "room", index: row - 1 };
      }
    },
    repair: walledIn,
  },
);

export default defineProblem({
  id: "vacuum",
  title: { en: "Robot Vacuum Cleaner", ko: "로봇 청소기" },
  limits: { seconds: 2, megabytes: 512 },
  input,
  rules,
  step,
  solve,
  stepCount: (given) => run(given).steps,
  // Each cell of the largest room that is accepted, and then all the way back along a side.
  mostSteps: 500 ** 3,

  story: [
    {
      en: "Each cell of a room of N rows and M columns is a wall (1) or dirty floor (0). Rows and columns count from 0, from the top left. A robot stands at (r, c) and faces direction d: 0, 1, 2 and 3 are north, east, south and west.",
      ko: "N행 M열인 방의 각 칸은 벽(1)이거나 청소하지 않은 빈칸(0)입니다. 행과 열은 왼쪽 위에서 0부터 셉니다. 로봇 청소기는 (r, c)에서 d 방향을 보고 있고, 방향 0, 1, 2, 3은 차례로 북, 동, 남, 서입니다.",
    },
    {
      en: "The robot repeats these phases until it stops.",
      ko: "로봇 청소기는 멈출 때까지 다음 단계를 되풀이합니다.",
    },
  ],
  phases: {
    start: { en: "All the floor is dirty.", ko: "아직 아무 칸도 청소하지 않았습니다." },
    clean: {
      name: { en: "clean", ko: "청소" },
      rule: {
        en: "If the robot's cell is dirty, the robot cleans it.",
        ko: "지금 있는 칸을 아직 청소하지 않았으면 청소합니다.",
      },
    },
    move: {
      name: { en: "move", ko: "이동" },
      rule: {
        en: "If one of its four neighbours is dirty, it turns left, at least once, until it faces dirt, and goes one cell forward. If none is, it goes one cell backwards and keeps its direction. If a wall is behind it, it stops for good.",
        ko: "주변 네 칸 중 청소하지 않은 칸이 있으면, 그런 칸을 마주 볼 때까지 왼쪽으로 90도씩 한 번 이상 돌고 한 칸 전진합니다. 없으면 방향을 유지한 채 한 칸 후진하고, 뒤가 벽이면 작동을 멈춥니다.",
      },
    },
  },
  output: {
    en: "Print the number of cells that the robot cleans.",
    ko: "청소한 칸의 수를 출력합니다.",
  },
  examples: [
    {
      name: "two-rooms",
      title: { en: "The robot stops with dirt left", ko: "청소할 칸을 남기고 멈추는 로봇 청소기" },
      input:
        "6 7\n2 2 1\n1 1 1 1 1 1 1\n1 0 0 0 1 0 1\n1 0 0 0 0 0 1\n1 0 1 0 0 0 1\n1 0 0 0 1 0 1\n1 1 1 1 1 1 1",
    },
    {
      name: "corridor",
      title: { en: "It backs out of a dead end", ko: "막다른 곳에서 후진하기" },
      input: "3 6\n1 3 0\n1 1 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 1 1",
    },
  ],

  state: {
    room: show.amounts({ en: "room", ko: "방" }, { isDrawn: false }),
    robot: show.thing(ROBOT, { shape: "robot", tone: 3, fields: { direction: DIRECTION } }),
    cleaned: show.counter({ en: "cells cleaned", ko: "청소한 칸의 수" }, { isDrawn: false }),
  },
  tables: () => import("./picture.ts"),
  picture: () => import("./picture.ts"),
  events: () => import("./inputs.ts"),
  generators: () => import("./inputs.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs.ts"),
  stored: () => import("../stored/vacuum.json"),
});
