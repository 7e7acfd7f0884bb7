import { defineProblem, read, show } from "../../kit/index.ts";
import { input } from "./input.ts";
import { ruleset } from "./rules.ts";
import { endOfStep, solve } from "./solve.ts";

export const tornado = defineProblem({
  id: "tornado",
  title: { en: "Wizard Shark and Tornado", ko: "마법사 상어와 토네이도" },
  limits: { seconds: 1, megabytes: 512 },
  story: [
    {
      en: "The wizard shark sets off a tornado at the centre of an N×N field of sand. It spirals outward through every other cell, and ends in the top left corner once it has scattered the sand there.",
      ko: "마법사 상어가 N×N 모래밭 한가운데에서 토네이도를 일으킵니다. 토네이도는 나선을 그리며 나머지 칸을 모두 지나고, 왼쪽 위 칸 (1, 1)의 모래까지 날린 뒤에 사라집니다.",
    },
    {
      en: "Blown sand adds to what a cell holds, also in a cell that the tornado has passed. Each of the N²−1 steps has these phases.",
      ko: "날아간 모래는 그 칸에 있던 모래에 더해지고, 이미 지나온 칸에도 쌓입니다. 한 칸 이동할 때마다 다음 일이 차례로 일어납니다.",
    },
  ],
  phases: {
    start: {
      en: "The tornado stands on the centre cell, which holds no sand.",
      ko: "토네이도는 모래가 없는 가운데 칸에서 출발합니다.",
    },
    move: {
      name: { en: "move", ko: "이동" },
      rule: {
        en: "The tornado enters the next cell of the spiral: 1 left, 1 down, 2 right, 2 up, 3 left and so on. It faces the way of this move, even if it is about to turn.",
        ko: "토네이도가 나선을 따라 한 칸 이동합니다. 나선은 왼쪽 1칸, 아래 1칸, 오른쪽 2칸, 위 2칸, 왼쪽 3칸 순으로 돕니다. 곧 꺾일 칸이어도 방향은 방금 이동한 방향입니다.",
      },
    },
    scatter: {
      name: { en: "scatter", ko: "모래 날리기" },
      rule: {
        en: "All the sand of that cell blows away: 5% two cells ahead, 10% to each front diagonal, 7% to each side, 2% two cells to each side and 1% to each rear diagonal. Each share is rounded down by itself, and the cell ahead, α, gets the rest. Sand that lands off the board is lost.",
        ko: "그 칸의 모래가 모두 흩날립니다. 두 칸 앞에 5%, 앞쪽 대각선에 10%씩, 양옆에 7%씩, 양옆으로 두 칸 떨어진 곳에 2%씩, 뒤쪽 대각선에 1%씩 가고, 소수점 아래는 칸마다 버립니다. 남은 모래는 모두 바로 앞 칸 α로 갑니다. 격자 밖으로 나간 모래는 돌아오지 않습니다.",
      },
    },
  },
  output: {
    en: "Print how much sand has left the board.",
    ko: "격자 밖으로 나간 모래의 양을 출력합니다.",
  },
  examples: [
    {
      name: "dunes",
      title: { en: "A few dunes", ko: "모래 언덕 몇 개" },
      input: "5\n0 40 0 0 90\n0 0 250 0 0\n60 200 0 120 0\n0 0 75 0 30\n15 0 0 300 0\n",
    },
    {
      name: "rounding",
      title: { en: "What rounding leaves for α", ko: "버린 소수점은 α로" },
      input: "3\n0 0 0\n99 0 0\n0 0 0\n",
    },
    {
      name: "sand-field",
      title: { en: "Sand in every cell", ko: "모래로 가득한 격자" },
      input:
        "7\n120 340 560 410 230 90 20\n310 620 880 700 450 210 60\n480 850 1000 760 390 180 140\n" +
        "360 590 720 0 280 330 400\n170 260 310 240 520 740 610\n50 80 190 430 790 960 680\n" +
        "10 30 110 350 570 650 470\n",
    },
  ],
  input,
  ...ruleset,
  solve,
  endOfStep,
  state: {
    sand: show.amounts({ en: "sand", ko: "모래" }, { material: "sand", full: 1000 }),
    lost: show.counter({ en: "lost sand", ko: "밖으로 나간 모래" }, { isDrawn: false }),
    tornado: show.thing(
      { en: "tornado", ko: "토네이도" },
      { shape: "whirl", fields: { direction: read.direction(0, "←↓→↑") } },
    ),
  },
  hasPlainKinds: false,
  picture: () => import("./picture.ts"),
  tables: () => import("./picture.ts"),
  events: () => import("./inputs.ts"),
  generators: () => import("./inputs.ts"),
  reshaping: () => import("./inputs.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs/index.ts"),
  stored: () => import("../stored/tornado.json"),
});

export default tornado;
