import { amountAt, defineProblem, read, schema, show, withAmount } from "../../kit/index.ts";
import { ARROWS, rules, step } from "./rules.ts";
import { solve } from "./solve.ts";

export const input = schema(
  [
    {
      rows: read.size("N", [1, 20]),
      columns: read.size("M", [1, 20]),
      ...read.cell("N", "M", { first: 0, symbols: ["x", "y"] }),
      commands: read.count("K", [1, 1000], { id: "count" }),
    },
    {
      map: read.grid(
        "N",
        "M",
        read.number("A", { en: "the number", ko: "수" }, [0, 9], { id: "number" }),
      ),
    },
    {
      commands: read.numbers(
        { en: "command", ko: "명령" },
        read.direction(1, ARROWS, { id: "direction" }),
      ),
    },
  ],
  {
    steps: "commands",
    promises: [
      { en: "The cell where the die starts holds 0", ko: "주사위를 처음 놓는 칸의 수는 0입니다" },
    ],
    *constraints(given) {
      if (amountAt(given.map, rules.start(given).die) === 0) return;
      const text = {
        en: "the cell where the die starts must hold 0",
        ko: "주사위를 처음 놓는 칸의 수는 0이어야 합니다",
      };
      yield { code: "start-not-zero", text, part: "map", index: given.row };
    },
    repair: (given) => ({ ...given, map: withAmount(given.map, rules.start(given).die, 0) }),
  },
);

export default defineProblem({
  id: "dice",
  title: { en: "Rolling a Die", ko: "주사위 굴리기" },
  limits: { seconds: 2, megabytes: 512 },
  input,
  rules,
  step,
  solve,

  story: [
    {
      en: "A map of N rows and M columns has a number in each cell. Rows and columns count from 0, from the north-west corner at the top left. A die stands in row x and column y, with 0 on all six faces.",
      ko: "N행 M열 지도의 칸마다 수가 하나씩 적혀 있습니다. 행과 열은 왼쪽 위(북서쪽)에서 0부터 셉니다. 여섯 면이 모두 0인 주사위가 x행 y열에 놓여 있습니다.",
    },
    {
      en: "The commands 1, 2, 3 and 4 are east, west, north and south. Each of the K commands goes through these phases.",
      ko: "명령 1, 2, 3, 4는 차례로 동, 서, 북, 남입니다. K개의 명령마다 다음 일이 차례로 일어납니다.",
    },
  ],
  phases: {
    start: { en: "Every face of the die holds 0.", ko: "주사위의 모든 면이 0입니다." },
    roll: {
      name: { en: "roll", ko: "굴리기" },
      rule: {
        en: "The die tips over onto the next cell in that direction. If there is no such cell, the whole command is skipped: nothing is copied or printed.",
        ko: "주사위가 그 방향의 옆 칸으로 한 번 구릅니다. 지도를 벗어나는 명령은 통째로 무시하고, 복사도 출력도 하지 않습니다.",
      },
    },
    copy: {
      name: { en: "copy", ko: "복사" },
      rule: {
        en: "A cell that holds 0 gets the number on the bottom face, which keeps it too. Any other cell gives its number to the bottom face, and becomes 0.",
        ko: "칸의 수가 0이면 바닥면의 수가 칸에 복사되고, 바닥면은 그대로입니다. 0이 아니면 칸의 수가 바닥면에 복사되고, 칸은 0이 됩니다.",
      },
    },
    report: {
      name: { en: "report", ko: "출력" },
      rule: { en: "The number on the top face is printed.", ko: "윗면의 수를 출력합니다." },
    },
  },
  output: {
    en: "Print a line for each command that is not skipped. There may be none.",
    ko: "무시하지 않은 명령마다 한 줄씩 출력합니다. 한 줄도 없을 수 있습니다.",
  },
  examples: [
    {
      name: "round-trip",
      title: { en: "A die picks up numbers and leaves them", ko: "칸의 수를 옮기며 구르는 주사위" },
      input: "3 4 1 0 9\n5 0 8 1\n0 7 2 0\n3 9 0 6\n1 1 3 3 2 4 4 1 1",
    },
    {
      name: "one-row",
      title: { en: "Commands that lead off the map", ko: "지도를 벗어나는 명령" },
      input: "1 4 0 3 7\n4 6 2 0\n1 2 3 2 2 2 1",
    },
  ],

  state: {
    map: show.amounts({ en: "number", ko: "칸의 수" }, { full: 9 }),
    die: show.thing({ en: "die", ko: "주사위" }, { isDrawn: false }),
  },
  tables: () => import("./picture.ts"),
  picture: () => import("./picture.ts"),
  events: () => import("./inputs.ts"),
  generators: () => import("./inputs.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs.ts"),
  stored: () => import("../stored/dice.json"),
});
