import { defineProblem, show } from "../../kit/index.ts";
import { input } from "./input.ts";
import { rules, step } from "./rules.ts";
import { hunt } from "./solve.ts";

export default defineProblem({
  id: "baby",
  title: { en: "Baby Shark", ko: "아기 상어" },
  limits: { seconds: 2, megabytes: 512 },
  story: [
    {
      en: "A sea of N×N cells holds a baby shark of size 2, and fish of sizes 1 to 6, which never move. In the input, 0 is an empty cell and 9 is the shark. It swims one cell a second: up, down, left or right.",
      ko: "N×N 크기의 공간에 크기가 2인 아기 상어 한 마리와, 크기가 1부터 6까지인 물고기들이 있습니다. 물고기는 움직이지 않습니다. 입력에서 0은 빈칸, 9는 아기 상어입니다. 아기 상어는 1초에 상하좌우로 한 칸씩 헤엄칩니다.",
    },
    {
      en: "It can eat smaller fish, can only pass fish of its own size, and cannot pass bigger ones. Each meal goes through these phases, until it can reach no fish that it can eat.",
      ko: "자기보다 작은 물고기는 먹을 수 있고, 크기가 같은 물고기는 지나갈 수만 있으며, 더 큰 물고기는 지나갈 수 없습니다. 먹으러 갈 수 있는 물고기가 없어질 때까지 다음 일을 되풀이합니다.",
    },
  ],
  phases: {
    start: {
      en: "The shark has size 2. The 9 only marks where it starts: that cell is empty.",
      ko: "아기 상어의 크기는 2입니다. 9는 처음 위치를 나타낼 뿐이고, 그 칸은 빈칸입니다.",
    },
    seek: {
      name: { en: "seek", ko: "먹이 찾기" },
      rule: {
        en: "The shark picks the prey that takes the fewest moves to reach, through cells that it can pass. Among equals it picks the topmost, and among those the leftmost.",
        ko: "지나갈 수 있는 칸만 거쳐서 가장 적게 움직여 닿는 먹이를 고릅니다. 그런 먹이가 여럿이면 가장 위에 있는 것을, 그것도 여럿이면 가장 왼쪽에 있는 것을 고릅니다.",
      },
    },
    eat: {
      name: { en: "eat", ko: "먹기" },
      rule: {
        en: "It swims there and eats the fish, which takes no time. The cell is then empty.",
        ko: "그 칸까지 헤엄쳐 가서 물고기를 먹습니다. 먹는 데는 시간이 걸리지 않고, 그 칸은 빈칸이 됩니다.",
      },
    },
    grow: {
      name: { en: "grow", ko: "성장" },
      rule: {
        en: "When it has eaten as many fish as its size since it last grew, it grows by 1, and the count starts again from 0.",
        ko: "마지막으로 커진 뒤에 먹은 물고기의 수가 자기 크기와 같아지면 크기가 1 커지고, 먹은 수는 0부터 다시 셉니다.",
      },
    },
  },
  output: {
    en: "Print the seconds that have passed at its last meal, or 0 if it has none.",
    ko: "마지막 물고기를 먹을 때까지 걸린 시간을 출력합니다. 한 마리도 먹지 못하면 0을 출력합니다.",
  },
  examples: [
    {
      name: "growing-up",
      title: {
        en: "It swims round big fish, and grows",
        ko: "큰 물고기를 피해 다니며 자라는 상어",
      },
      input: "5\n1 0 4 0 2\n0 3 6 1 0\n2 0 9 5 0\n0 6 0 0 1\n3 0 2 0 0\n",
    },
    {
      name: "tie",
      title: {
        en: "The topmost prey is not the first found",
        ko: "먼저 찾은 먹이가 가장 위에 있지 않은 경우",
      },
      input: "5\n0 0 3 0 0\n0 0 9 0 1\n0 1 0 0 0\n0 0 0 0 0\n2 0 0 0 0\n",
    },
  ],
  input,
  state: {
    fish: show.amounts({ en: "fish", ko: "물고기" }, { shape: "fish" }),
    shark: show.thing(
      { en: "shark", ko: "아기 상어" },
      { shape: "shark", fields: { size: { en: "size", ko: "크기" } } },
    ),
    meals: show.counter({ en: "meals since it grew", ko: "커진 뒤에 먹은 수" }),
    seconds: show.counter({ en: "time", ko: "시간" }, { isDrawn: false }),
  },
  rules,
  step,
  mostSteps: 60 * 60,
  solve: (given) => hunt(given).seconds,
  stepCount: (given) => hunt(given).meals,
  generators: () => import("./inputs.ts"),
  events: () => import("./inputs.ts"),
  picture: () => import("./picture.ts"),
  tables: () => import("./picture.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs.ts"),
  stored: () => import("../stored/baby.json"),
});
