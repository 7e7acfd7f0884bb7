import { defineProblem, show } from "../../kit/index.ts";
import { input } from "./input.ts";
import { rules, step } from "./rules.ts";
import { solve } from "./solve.ts";

export const copy = defineProblem({
  id: "copy",
  title: { en: "Wizard Shark and Copy", ko: "마법사 상어와 복제" },
  limits: { seconds: 2, megabytes: 1024 },
  story: [
    {
      en: "The wizard shark shares a 4×4 board with M fish. Each fish faces one of the directions 1 to 8, which are ← ↖ ↑ ↗ → ↘ ↓ ↙. Nothing wraps.",
      ko: "4×4 격자에 마법사 상어와 물고기 M마리가 있습니다. 물고기마다 방향이 있고, 방향 1부터 8은 차례로 ← ↖ ↑ ↗ → ↘ ↓ ↙ 입니다.",
    },
    {
      en: "The shark practises its copying spell S times, and each time goes through these phases.",
      ko: "상어는 복제 마법을 S번 연습하고, 연습할 때마다 다음 일이 차례로 일어납니다.",
    },
  ],
  phases: {
    start: {
      en: "Fish may share a cell with each other and with the shark. Nothing smells yet.",
      ko: "물고기는 다른 물고기나 상어와 같은 칸에 있을 수 있습니다. 처음에는 냄새가 없습니다.",
    },
    cast: {
      name: { en: "cast", ko: "복제 마법 시전" },
      rule: {
        en: "The spell notes each fish's cell and direction. The copies come at the end of the step.",
        ko: "모든 물고기의 지금 위치와 방향을 기억해 둡니다. 복제된 물고기는 턴의 마지막에 나타납니다.",
      },
    },
    swim: {
      name: { en: "swim", ko: "물고기 이동" },
      rule: {
        en: "A cell is closed if it is off the board, holds the shark or smells. Each fish turns anticlockwise, an eighth at a time, until it faces an open cell, and moves there. With all eight closed, it stays and faces as it did.",
        ko: "모든 물고기가 한 칸 이동합니다. 격자 밖, 상어가 있는 칸, 냄새가 있는 칸으로는 갈 수 없고, 갈 수 있는 칸을 향할 때까지 반시계 방향으로 45도씩 회전합니다. 여덟 방향이 모두 막히면 원래 방향 그대로 제자리에 있습니다.",
      },
    },
    hunt: {
      name: { en: "hunt", ko: "상어 이동" },
      rule: {
        en: "The shark makes exactly three moves on the board, and eats all fish in the cells that it enters; where it ate, a smell is left. It takes the path with the most fish, and of equals the first in the order up, left, down, right. A path may come back to a cell, whose fish count once.",
        ko: "상어가 격자 안에서 상하좌우로 연속 3칸 이동하며 들어간 칸의 물고기를 모두 없애고, 물고기가 없어진 칸에는 냄새가 남습니다. 없애는 물고기가 가장 많은 경로를 고르되, 같으면 상, 좌, 하, 우 순서의 사전 순으로 앞선 경로를 고릅니다. 지난 칸을 다시 지날 수 있고, 그 칸의 물고기는 한 번만 셉니다.",
      },
    },
    fade: {
      name: { en: "fade", ko: "냄새 지우기" },
      rule: {
        en: "The smell made two steps ago goes, so a smell closes its cell for two swims. Eating in a cell that still smells starts its time again.",
        ko: "두 턴 전에 생긴 냄새가 사라집니다. 즉 냄새는 물고기의 이동을 두 번 막습니다. 냄새가 남은 칸에서 물고기가 또 없어지면 그때부터 다시 셉니다.",
      },
    },
    hatch: {
      name: { en: "hatch", ko: "복제 완료" },
      rule: {
        en: "Each fish noted at the cast, eaten or not, gets a copy with the noted cell and direction, even on the shark or on a smell.",
        ko: "시전할 때 있던 물고기마다 그때의 위치와 방향 그대로 복제된 물고기가 나타납니다. 원래 물고기가 없어졌어도, 그 칸에 상어나 냄새가 있어도 나타납니다.",
      },
    },
  },
  output: {
    en: "Print the number of fish after the last spell.",
    ko: "연습을 모두 마친 뒤 격자에 있는 물고기의 수를 출력합니다.",
  },
  examples: [
    {
      name: "hunt",
      title: { en: "A shark among six fish", ko: "물고기 여섯 마리와 상어" },
      input: "6 4\n2 1 3\n1 1 5\n3 3 3\n4 1 6\n3 2 5\n2 3 8\n2 4\n",
    },
    {
      name: "million",
      title: { en: "Exactly a million fish", ko: "정확히 백만 마리" },
      input: "10 25\n3 4 6\n1 3 6\n2 2 1\n4 2 3\n1 3 7\n4 3 3\n1 4 5\n1 4 6\n1 1 4\n3 4 7\n2 4\n",
    },
  ],
  input,
  rules,
  step,
  solve,
  state: {
    fish: show.things({ en: "fish", ko: "물고기" }, { isDrawn: false }),
    shark: show.thing({ en: "shark", ko: "상어" }, { shape: "wizard", isDrawn: false }),
    smell: show.amounts({ en: "smell", ko: "냄새" }, { isDrawn: false }),
  },
  hasPlainKinds: false,
  picture: () => import("./picture.ts"),
  tables: () => import("./picture.ts"),
  events: () => import("./inputs.ts"),
  generators: () => import("./inputs.ts"),
  reshaping: () => import("./inputs.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs/index.ts"),
  stored: () => import("../stored/copy.json"),
});

export default copy;
