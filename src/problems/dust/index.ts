import { defineProblem, show } from "../../kit/index.ts";
import { input } from "./input.ts";
import { answer, rules, step } from "./rules.ts";
import { endOfStep, roomAfter } from "./solve.ts";

export default defineProblem({
  id: "dust",
  title: { en: "Goodbye, Fine Dust!", ko: "미세먼지 안녕!" },
  limits: { seconds: 1, megabytes: 512 },
  story: [
    {
      en: "A room of R×C cells has some dust in each. An air purifier stands in two cells of column 1, and holds none. Rows and columns count from 1, from the top left corner.",
      ko: "R×C 크기의 방에 칸마다 미세먼지가 있습니다. 1열의 두 칸에는 공기청정기가 있고, 그 칸에는 미세먼지가 없습니다. 행과 열은 왼쪽 위에서 1부터 셉니다.",
    },
    {
      en: "Each of T seconds goes through these phases.",
      ko: "T초 동안 1초마다 다음 일이 차례로 일어납니다.",
    },
  ],
  phases: {
    spread: {
      name: { en: "spread", ko: "확산" },
      rule: {
        en: "All at once, each cell with an amount A gives ⌊A/5⌋ to each cell beside it, and keeps the rest. Nothing goes out of the room or into the purifier.",
        ko: "모든 칸이 동시에, 미세먼지의 양이 A이면 인접한 칸마다 ⌊A/5⌋씩 나눠 주고 나머지를 남깁니다. 방 밖이나 공기청정기가 있는 칸으로는 확산되지 않습니다.",
      },
    },
    blow: {
      name: { en: "blow", ko: "공기청정기 작동" },
      rule: {
        en: "A wind leaves each cell of the purifier to the right and comes back along the walls, the upper one anticlockwise and the lower one clockwise. The dust on these loops moves one cell on, and what enters the purifier is gone.",
        ko: "공기청정기의 두 칸에서 오른쪽으로 나온 바람이 벽을 따라 위쪽은 반시계 방향, 아래쪽은 시계 방향으로 돌아옵니다. 바람이 지나는 칸의 미세먼지는 한 칸씩 움직이고, 공기청정기로 들어가면 사라집니다.",
      },
    },
  },
  output: {
    en: "Print the dust that is left after T seconds.",
    ko: "T초 뒤에 방에 남은 미세먼지의 양을 출력합니다.",
  },
  examples: [
    {
      name: "three-heaps",
      title: { en: "Three heaps drift to the purifier", ko: "공기청정기로 흘러가는 미세먼지" },
      input:
        "7 7 6\n0 0 35 0 0 0 0\n8 0 0 0 0 0 0\n0 0 0 0 0 0 0\n-1 0 0 0 60 0 0\n-1 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 27 0 0 0 0 0\n",
    },
    {
      name: "one-lap",
      title: { en: "Too little to spread, for a lap of the wind", ko: "확산 없이 바람만 한 바퀴" },
      input:
        "6 6 13\n0 0 0 0 0 0\n0 0 3 0 0 0\n-1 4 0 0 0 0\n-1 1 2 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n",
    },
  ],
  input,
  state: { room: show.amounts({ en: "dust", ko: "미세먼지" }, { material: "dust" }) },
  rules,
  step,
  solve: (given) => answer({ room: roomAfter(given, given.seconds) }),
  endOfStep,
  generators: () => import("./inputs.ts"),
  events: () => import("./inputs.ts"),
  picture: () => import("./picture.ts"),
  tables: () => import("./picture.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs.ts"),
  stored: () => import("../stored/dust.json"),
});
