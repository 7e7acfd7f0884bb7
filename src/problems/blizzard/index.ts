import { defineProblem, show } from "../../kit/index.ts";
import { input } from "./input.ts";
import { ruleset } from "./rules.ts";
import { solve } from "./solve.ts";

export const blizzard = defineProblem({
  id: "blizzard",
  title: { en: "Wizard Shark and Blizzard", ko: "마법사 상어와 블리자드" },
  limits: { seconds: 1, megabytes: 1024, extraTime: false },
  story: [
    {
      en: "The wizard shark sits at the centre of an N×N board. Walls turn the other N²−1 cells into a spiral, which runs 1 cell left, 1 down, 2 right, 2 up, 3 left and so on, out to the top left corner. Marbles numbered 1, 2 or 3 lie in it.",
      ko: "마법사 상어가 N×N 격자의 한가운데에 있습니다. 나머지 N²−1칸은 벽을 따라 나선을 이루는데, 왼쪽 1칸, 아래 1칸, 오른쪽 2칸, 위 2칸, 왼쪽 3칸 순으로 돌아 왼쪽 위 모서리에서 끝납니다. 나선에는 1, 2, 3번 구슬이 놓여 있습니다.",
    },
    {
      en: "The directions 1 to 4 are ↑ ↓ ← →. The shark casts M spells, and each goes through these phases.",
      ko: "방향 1부터 4는 차례로 ↑ ↓ ← → 입니다. 상어는 마법을 M번 시전하고, 시전할 때마다 다음 일이 차례로 일어납니다.",
    },
  ],
  phases: {
    start: {
      en: "The marbles stand in one line along the spiral, beginning beside the shark.",
      ko: "구슬은 상어 바로 옆 칸부터 나선을 따라 한 줄로 놓여 있습니다.",
    },
    ice: {
      name: { en: "ice", ko: "얼음 파편" },
      rule: {
        en: "Ice flies s cells from the centre in direction d, over the walls, and destroys the marbles in those cells. They give no score.",
        ko: "얼음 파편이 가운데에서 d 방향으로 벽을 넘어 s칸 날아가며 그 칸의 구슬을 파괴합니다. 파괴된 구슬은 점수가 되지 않습니다.",
      },
    },
    slide: {
      name: { en: "slide", ko: "구슬 이동" },
      rule: {
        en: "The marbles roll along the spiral toward the centre until no gap is left.",
        ko: "빈칸이 없어질 때까지 구슬이 나선을 따라 가운데 쪽으로 이동합니다.",
      },
    },
    explode: {
      name: { en: "explode", ko: "폭발" },
      rule: {
        en: "All runs of four or more equal marbles explode together, and each marble scores its number. Sliding and exploding take turns until nothing explodes.",
        ko: "같은 번호가 4개 이상 연속한 그룹이 모두 동시에 폭발하고, 구슬마다 그 번호만큼 점수가 됩니다. 더 폭발할 구슬이 없을 때까지 이동과 폭발을 반복합니다.",
      },
    },
    regroup: {
      name: { en: "regroup", ko: "구슬 변화" },
      rule: {
        en: "Every run of equal marbles is replaced by two marbles: first how many it had, then their number. The new line starts at the centre, and marbles beyond the last cell are lost.",
        ko: "같은 번호가 연속한 그룹마다 구슬 두 개(그룹의 구슬 개수, 구슬 번호)로 바뀝니다. 새 구슬은 가운데부터 다시 놓이고, 마지막 칸을 넘어가는 구슬은 사라집니다.",
      },
    },
  },
  output: {
    en: "Print the score: the numbers on all marbles that exploded, added up.",
    ko: "폭발한 구슬의 번호를 모두 더한 점수를 출력합니다.",
  },
  examples: [
    {
      name: "chain",
      title: { en: "A chain of explosions", ko: "연쇄 폭발" },
      input:
        "7 3\n0 0 0 0 0 3 3\n2 3 2 2 2 1 3\n2 3 3 3 2 2 2\n2 2 3 0 1 3 3\n3 2 2 2 2 2 3\n3 2 1 1 2 2 1\n1 1 2 2 3 2 1\n4 2\n3 3\n3 2\n",
    },
    {
      name: "shrinking-line",
      title: { en: "A line that gets shorter", ko: "짧아지는 구슬 줄" },
      input: "5 2\n0 0 0 3 3\n2 2 3 3 3\n3 2 0 1 2\n3 3 3 3 3\n2 2 2 3 3\n4 2\n4 2\n",
    },
    {
      name: "six-spells",
      title: { en: "Six spells on a larger board", ko: "넓은 격자에서 마법 여섯 번" },
      input:
        "11 6\n0 0 0 0 0 0 0 0 0 0 0\n1 1 1 2 3 3 3 1 3 3 0\n2 1 2 2 1 3 1 1 1 3 0\n2 1 2 1 1 2 2 2 2 1 0\n" +
        "2 1 1 3 3 2 3 3 2 3 0\n3 2 1 3 2 0 3 1 2 3 0\n3 2 1 1 2 1 3 2 1 3 0\n1 2 3 1 1 3 2 2 1 2 0\n" +
        "2 3 2 2 3 3 2 2 1 3 3\n3 3 2 2 2 1 3 2 3 3 3\n3 2 3 3 2 3 3 2 1 1 1\n1 5\n2 1\n1 2\n1 3\n4 3\n4 4\n",
    },
  ],
  input,
  ...ruleset,
  solve,
  state: {
    cells: show.line({ en: "marbles", ko: "구슬" }, { isDrawn: false }),
    score: show.counter({ en: "score", ko: "점수" }, { isDrawn: false }),
  },
  hasPlainKinds: false,
  picture: () => import("./picture.ts"),
  tables: () => import("./picture.ts"),
  events: () => import("./events.ts"),
  generators: () => import("./generators.ts"),
  reshaping: () => import("./reshaping.ts"),
  mistakes: () => import("./mistakes/index.ts"),
  programs: () => import("./programs/index.ts"),
  stored: () => import("../stored/blizzard.json"),
});

export default blizzard;
