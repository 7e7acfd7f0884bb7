import { defineProblem, read, schema, show } from "../../kit/index.ts";
import { rules, step } from "./rules.ts";
import { solve } from "./solve.ts";

const MOST_DURABILITY = 10_000;
const LARGEST_SIZE = 1000;

export const input = schema([
  {
    size: read.size("N", [2, 100], {
      name: { en: "the belt's length", ko: "컨베이어의 길이" },
      possible: [2, Infinity],
      limit: LARGEST_SIZE,
    }),
    enough: read.number("K", { en: "the count that ends the run", ko: "종료 기준" }, [1, "2 * N"], {
      id: "goal",
      possible: [0, "2 * N"],
    }),
  },
  {
    durability: read.numbers(
      { en: "position", ko: "위치" },
      read.number("A", { en: "the durability", ko: "내구도" }, [1, 1000], {
        limit: MOST_DURABILITY,
      }),
      {
        length: "2 * N",
        numberAt({ row, column }, { N = 0 }) {
          if (column >= 1 && column <= N) return [row === 1 ? column - 1 : 2 * N - column, 0];
          return undefined;
        },
      },
    ),
  },
]);

export default defineProblem({
  id: "conveyor",
  title: { en: "Robots on a Conveyor Belt", ko: "컨베이어 벨트 위의 로봇" },
  limits: { seconds: 1, megabytes: 512 },
  input,
  rules,
  step,
  solve,
  stepCount: solve,
  // A cell that is not worn out loses 1 in every round of the belt.
  mostSteps: 2 * LARGEST_SIZE * MOST_DURABILITY,

  story: [
    {
      en: "A belt is a ring of 2N cells, each with a durability. Positions 1 to N are its upper side, from left to right, and N+1 to 2N its underside, from right to left. The positions stay where they are, and the cells travel through them.",
      ko: "칸 2N개가 고리 모양으로 이어진 벨트가 있고, 칸마다 내구도가 있습니다. 윗면은 왼쪽부터 1번~N번 위치, 아랫면은 오른쪽부터 N+1번~2N번 위치입니다. 위치의 번호는 그대로이고 칸이 돌아갑니다.",
    },
    {
      en: "Robots get on at position 1. A robot that reaches position N, by riding or by walking, leaves at once. The belt starts with no robots, and repeats these phases.",
      ko: "로봇은 1번 위치에서 올립니다. 벨트에 실려서든 걸어서든 N번 위치에 닿은 로봇은 그 즉시 내립니다. 로봇이 없는 상태에서 시작해 다음 단계를 되풀이합니다.",
    },
  ],
  phases: {
    start: { en: "No robot is on the belt.", ko: "벨트 위에 로봇이 없습니다." },
    rotate: {
      name: { en: "rotate", ko: "벨트 회전" },
      rule: {
        en: "Every cell goes to the next position with its robot, and the cell at 2N goes to 1. This wears nothing.",
        ko: "모든 칸이 로봇을 실은 채 다음 위치로 가고, 2N번 위치의 칸은 1번 위치로 갑니다. 내구도는 줄지 않습니다.",
      },
    },
    walk: {
      name: { en: "walk", ko: "로봇 이동" },
      rule: {
        en: "From the oldest on, each robot walks one position ahead, if the cell there has no robot and a durability of 1 or more. That cell loses 1.",
        ko: "먼저 올라간 로봇부터, 앞 칸에 로봇이 없고 그 칸의 내구도가 1 이상이면 한 칸 걸어갑니다. 밟은 칸의 내구도가 1 줄어듭니다.",
      },
    },
    load: {
      name: { en: "load", ko: "로봇 올리기" },
      rule: {
        en: "If the cell at position 1 has a durability of 1 or more, it gets a new robot and loses 1.",
        ko: "1번 위치에 있는 칸의 내구도가 1 이상이면 새 로봇을 올리고, 그 칸의 내구도가 1 줄어듭니다.",
      },
    },
    check: {
      name: { en: "check", ko: "종료 확인" },
      rule: {
        en: "The run ends if K or more of the 2N cells have a durability of 0.",
        ko: "2N개의 칸 중 내구도가 0인 칸이 K개 이상이면 끝납니다.",
      },
    },
  },
  output: {
    en: "Print the number of the step in which the run ends. A step is one round of the four phases, and the first is step 1.",
    ko: "몇 번째 턴에서 끝났는지 출력합니다. 네 단계를 한 번 거치는 것이 한 턴이고, 첫 턴이 1턴입니다.",
  },
  examples: [
    {
      name: "queue",
      title: { en: "Robots queue behind a worn-out cell", ko: "닳은 칸 앞에 줄을 서는 로봇" },
      input: "6 5\n2 3 1 4 2 3 2 5 3 4 3 1",
    },
    {
      name: "one-strong-cell",
      title: { en: "One strong cell makes a long run", ko: "튼튼한 칸 하나 때문에 오래 도는 벨트" },
      input: "3 6\n1 1 5 1 1 1",
    },
  ],

  state: {
    durability: show.line({ en: "durability", ko: "내구도" }, { isDrawn: false }),
    robots: show.line({ en: "robots", ko: "로봇" }, { isDrawn: false }),
  },
  tables: () => import("./picture.ts"),
  picture: () => import("./picture.ts"),
  events: () => import("./inputs.ts"),
  generators: () => import("./inputs.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs.ts"),
  stored: () => import("../stored/conveyor.json"),
});
