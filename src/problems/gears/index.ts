import { defineProblem, read, schema, show } from "../../kit/index.ts";
import { toothAt } from "./layout.ts";
import { rules, step } from "./rules.ts";
import { solve } from "./solve.ts";

const GEAR = { en: "gear", ko: "톱니바퀴" };

export const input = schema(
  [
    {
      teeth: read.grid(
        4,
        8,
        read.oneOf("A", { en: "the pole", ko: "극" }, [0, 1], { id: "pole" }),
        {
          isJoined: true,
          rowNoun: GEAR,
          numberAt: toothAt,
        },
      ),
    },
    { orders: read.count("K", [1, 100], { id: "count", limit: 100_000 }) },
    {
      orders: read.list(
        { en: "order", ko: "회전 명령" },
        {
          gear: read.oneOf("g", { en: "the gear", ko: "톱니바퀴 번호" }, [1, 2, 3, 4]),
          direction: read.oneOf("d", { en: "the direction", ko: "방향" }, [-1, 1]),
        },
        { make: (values) => ({ gear: values[0], direction: values[1] }) },
      ),
    },
  ],
  { steps: "orders" },
);

export default defineProblem({
  id: "gears",
  title: { en: "Gears", ko: "톱니바퀴" },
  limits: { seconds: 2, megabytes: 512 },
  input,
  rules,
  step,
  solve,

  story: [
    {
      en: "Four gears stand in a row, gear 1 at the left. Each has eight teeth, and each tooth is a north pole (0) or a south pole (1). The tooth at three o'clock touches the tooth at nine o'clock of the next gear.",
      ko: "톱니바퀴 4개가 왼쪽부터 1번~4번 순서로 놓여 있습니다. 톱니는 8개씩이고, 각 톱니는 N극(0) 또는 S극(1)입니다. 3시 방향의 톱니는 오른쪽 톱니바퀴의 9시 방향 톱니와 맞닿아 있습니다.",
    },
    {
      en: "There are K orders. Each turns gear g in direction d, and goes through these phases.",
      ko: "g번 톱니바퀴를 d 방향으로 돌리라는 명령이 K개 있고, 명령마다 다음 일이 차례로 일어납니다.",
    },
  ],
  phases: {
    mesh: {
      name: { en: "mesh", ko: "회전 정하기" },
      rule: {
        en: "Before anything moves, it is settled which gears turn. Gear g does. A turning gear drives its neighbour the opposite way if their touching teeth differ. Equal teeth end the chain on that side.",
        ko: "돌리기 전의 상태로 어느 톱니바퀴가 도는지 정합니다. g번은 항상 돕니다. 도는 톱니바퀴와 맞닿은 극이 다른 이웃은 반대 방향으로 돕니다. 극이 같으면 그 너머로는 전달되지 않습니다.",
      },
    },
    turn: {
      name: { en: "turn", ko: "회전" },
      rule: {
        en: "Those gears turn by one tooth, all at the same time.",
        ko: "정해진 톱니바퀴가 모두 동시에 한 칸씩 돕니다.",
      },
    },
  },
  format: [
    {
      en: "Each of the first four lines holds the poles A of a gear, as eight digits with no spaces, clockwise from twelve o'clock.",
      ko: "처음 네 줄에 각 톱니바퀴의 극 A가 12시 방향부터 시계 방향으로 8개씩 공백 없이 주어집니다.",
    },
    { en: "The next line holds K.", ko: "다음 줄에 K가 주어집니다." },
    {
      en: "Each of the last K lines holds an order as g d. A direction of 1 is clockwise, and −1 anticlockwise.",
      ko: "마지막 K개의 줄에 명령이 g d 순서로 주어집니다. d가 1이면 시계 방향, −1이면 반시계 방향입니다.",
    },
  ],
  output: {
    en: "Print the score. Gears 1, 2, 3 and 4 are worth 1, 2, 4 and 8 if a south pole is at twelve o'clock at the end, and otherwise nothing.",
    ko: "점수의 합을 출력합니다. 마지막에 12시 방향이 S극이면 1번부터 차례로 1, 2, 4, 8점이고, N극이면 0점입니다.",
  },
  examples: [
    {
      name: "chain",
      title: { en: "A chain that ends at equal teeth", ko: "같은 극에서 끊기는 회전" },
      input: "01100101\n11010001\n00101110\n10011010\n3\n2 1\n4 -1\n1 1",
    },
    {
      name: "all-four",
      title: { en: "One gear drives all the others", ko: "하나가 나머지를 모두 돌림" },
      input: "01100000\n00110000\n10100001\n01110001\n1\n4 -1",
    },
  ],

  state: {
    teeth: show.amounts({ en: "teeth", ko: "톱니" }, { isDrawn: false }),
    directions: show.line({ en: "directions", ko: "회전 방향" }, { isDrawn: false }),
  },
  tables: () => import("./picture.ts"),
  picture: () => import("./picture.ts"),
  events: () => import("./inputs.ts"),
  generators: () => import("./inputs.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs.ts"),
  stored: () => import("../stored/gears.json"),
});
