import { defineProblem, read, show } from "../../kit/index.ts";
import { APPLE, input } from "./input.ts";
import { ARROWS, rules, step } from "./rules.ts";
import { solve } from "./solve.ts";

export default defineProblem({
  id: "snake",
  title: { en: "Snake", ko: "뱀" },
  limits: { seconds: 1, megabytes: 128 },
  story: [
    {
      en: "A snake crawls over an N×N board with a wall all round it, and apples lie in some cells. Rows and columns count from 1. The snake starts at (1, 1), one cell long and facing right.",
      ko: "벽으로 둘러싸인 N×N 보드 위를 뱀이 기어 다니고, 몇몇 칸에는 사과가 있습니다. 행과 열은 1부터 셉니다. 뱀은 길이가 1이고, (1, 1)에서 오른쪽을 보며 출발합니다.",
    },
    { en: "Each second goes through these phases.", ko: "1초마다 다음 일이 차례로 일어납니다." },
  ],
  phases: {
    start: {
      en: "The snake lies at (1, 1) and faces right.",
      ko: "뱀이 (1, 1)에서 오른쪽을 보고 있습니다.",
    },
    stretch: {
      name: { en: "stretch", ko: "머리 이동" },
      rule: {
        en: "The head goes one cell ahead, while the tail stays. If it meets the wall or any part of the snake, the tail too, the game ends in this second.",
        ko: "꼬리는 그대로 두고 머리를 한 칸 앞으로 늘립니다. 벽이나 자기 몸에 부딪히면 그 초에 게임이 끝납니다. 꼬리도 몸입니다.",
      },
    },
    feed: {
      name: { en: "feed", ko: "사과 확인" },
      rule: {
        en: "With an apple, the apple is gone and the tail stays. Without one, the tail's cell is freed.",
        ko: "사과가 있으면 사과가 없어지고 꼬리는 그대로입니다. 사과가 없으면 꼬리가 있던 칸을 비웁니다.",
      },
    },
    turn: {
      name: { en: "turn", ko: "방향 전환" },
      rule: {
        en: "At the end of second X, counted from the start of the game, the snake turns to its own left (L) or right (D). After the last turn it goes straight on.",
        ko: "게임을 시작하고 X초가 끝나면, 뱀이 보는 방향을 기준으로 왼쪽(L)이나 오른쪽(D)으로 돕니다. 마지막 방향 전환 뒤에는 직진합니다.",
      },
    },
  },
  output: {
    en: "Print the second in which the game ends.",
    ko: "게임이 몇 초에 끝나는지 출력합니다.",
  },
  examples: [
    {
      name: "coil",
      title: { en: "It grows, and bites itself", ko: "길어지다가 자기 몸에 부딪히는 뱀" },
      input: "6\n5\n1 2\n1 4\n2 5\n4 4\n6 2\n6\n4 D\n7 D\n9 D\n10 D\n11 D\n30 L\n",
    },
    {
      name: "own-tail",
      title: { en: "The tail's cell is not free", ko: "꼬리가 있는 칸도 몸" },
      input: "3\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n",
    },
  ],
  input,
  state: {
    body: show.things({ en: "snake", ko: "뱀" }, { layer: "snake" }),
    head: show.thing(
      { en: "head", ko: "머리" },
      { shape: "head", fields: { direction: read.direction(0, ARROWS) } },
    ),
    apples: show.things({ en: "apples", ko: "사과" }, { noun: APPLE, shape: "apple" }),
    seconds: show.counter({ en: "time", ko: "시간" }, { isDrawn: false, isCompared: false }),
  },
  rules,
  step,
  mostSteps: 2_000_000,
  solve,
  stepCount: solve,
  generators: () => import("./inputs.ts"),
  events: () => import("./inputs.ts"),
  picture: () => import("./picture.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs.ts"),
  stored: () => import("../stored/snake.json"),
});
