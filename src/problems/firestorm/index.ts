import { defineProblem, show } from "../../kit/index.ts";
import { input } from "./input.ts";
import { type Answer, lumpsOf, rules, step } from "./rules.ts";
import { solve } from "./solve.ts";

const LONE_CELLS = {
  en: "Only lone cells keep ice. The statement does not settle whether one cell is a lump, so both 1 and 0 count as right on the second line.",
  ko: "얼음이 서로 떨어진 칸에만 남았습니다. 한 칸짜리도 덩어리인지 문제에 분명히 나와 있지 않아, 둘째 줄은 1과 0 모두 정답으로 인정합니다.",
};

export const firestorm = defineProblem({
  id: "firestorm",
  title: { en: "Wizard Shark and Firestorm", ko: "마법사 상어와 파이어스톰" },
  limits: { seconds: 1, megabytes: 512 },
  story: [
    {
      en: "The wizard shark practises on a sheet of ice of 2^N × 2^N cells. A cell's neighbours are those that share a side with it. Nothing wraps, and there is no ice off the board.",
      ko: "마법사 상어가 2^N × 2^N 크기의 얼음판에서 마법을 연습합니다. 변을 맞댄 칸끼리 인접한 칸이고, 격자 밖에는 얼음이 없습니다.",
    },
    {
      en: "The shark casts Q firestorms. Each has a level L, and goes through these phases.",
      ko: "상어는 파이어스톰을 Q번 시전합니다. 시전할 때마다 레벨 L(원래 문제의 ‘단계 L’)이 정해져 있고, 다음 일이 차례로 일어납니다.",
    },
  ],
  phases: {
    start: {
      en: "Each cell holds some ice, or 0 for none.",
      ko: "칸마다 얼음의 양이 주어집니다. 0이면 얼음이 없는 칸입니다.",
    },
    rotate: {
      name: { en: "rotate", ko: "회전" },
      rule: {
        en: "The board is cut into blocks of side 2^L, and every block turns a quarter clockwise as one picture. With L = 0 nothing moves.",
        ko: "격자를 한 변이 2^L인 부분 격자로 나누고, 모든 부분 격자를 통째로 시계 방향으로 90도 회전합니다. L = 0이면 아무것도 움직이지 않습니다.",
      },
    },
    melt: {
      name: { en: "melt", ko: "얼음 녹이기" },
      rule: {
        en: "Every cell that has ice, and fewer than three neighbours with ice, loses 1. All do so at the same moment, once for each spell, also when L = 0.",
        ko: "얼음이 있는 칸 중에서, 얼음이 있는 인접한 칸이 3개 미만인 칸은 얼음이 1 줄어듭니다. 모든 칸에서 동시에 한 번만 일어나며, L = 0일 때도 일어납니다.",
      },
    },
  },
  output: {
    en: "Print two lines: the total ice left, and the number of cells in the largest lump. A lump is cells with ice that are joined through neighbours. With no ice left, both are 0. If only lone cells keep ice, the second line is 1, and 0 is accepted too.",
    ko: "첫째 줄에 남은 얼음의 합을, 둘째 줄에 가장 큰 덩어리가 차지하는 칸의 개수를 출력합니다. 덩어리는 얼음이 있는 칸들이 인접해 이어진 것입니다. 얼음이 없으면 둘 다 0입니다. 서로 떨어진 칸에만 얼음이 남으면 둘째 줄은 1이고, 0도 정답으로 인정합니다.",
  },
  examples: [
    {
      name: "cracks",
      title: { en: "A sheet of ice that cracks", ko: "갈라지는 얼음판" },
      input:
        "3 4\n9 9 8 7 1 2 3 3\n9 8 6 1 0 2 4 5\n7 5 2 1 1 3 6 6\n4 2 1 0 2 4 7 8\n" +
        "2 1 1 2 3 5 8 9\n1 0 2 4 5 2 1 1\n3 3 5 6 2 1 4 6\n4 6 7 7 1 3 6 9\n2 1 3 0\n",
    },
    {
      name: "all-at-once",
      title: { en: "Cells melt at the same moment", ko: "동시에 줄어드는 얼음" },
      input: "2 2\n1 1 2 5\n1 3 3 4\n2 3 6 2\n7 0 2 8\n1 2\n",
    },
  ],
  input,
  rules,
  step,
  solve,
  alternative: ([totalIce, largestLump]) =>
    totalIce > 0 && largestLump === 1
      ? { answer: [totalIce, 0] as Answer, reason: LONE_CELLS }
      : null,
  state: { ice: show.amounts({ en: "ice", ko: "얼음" }, { material: "ice" }) },
  hasPlainKinds: false,
  picture: () => import("./picture.ts"),
  counts: [
    { id: "lumps", name: { en: "lumps", ko: "덩어리" }, of: ({ ice }) => lumpsOf(ice).length },
  ],
  events: () => import("./inputs.ts"),
  generators: () => import("./inputs.ts"),
  reshaping: () => import("./inputs.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs/index.ts"),
  stored: () => import("../stored/firestorm.json"),
});

export default firestorm;
