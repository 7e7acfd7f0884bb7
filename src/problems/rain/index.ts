import { COLUMN, defineProblem, ROW, show } from "../../kit/index.ts";
import { input } from "./input.ts";
import { rules, step } from "./rules.ts";
import { solve } from "./solve.ts";

export const rain = defineProblem({
  id: "rain",
  title: { en: "Wizard Shark and Rain", ko: "마법사 상어와 비바라기" },
  limits: { seconds: 1, megabytes: 1024, extraTime: false },
  story: [
    {
      en: "Each cell of an N×N board has a basket, which can hold any amount of water. The wizard shark calls up clouds and steers them. For clouds, row N is next to row 1, and column N to column 1.",
      ko: "N×N 격자의 칸마다 물을 얼마든지 담을 수 있는 바구니가 있습니다. 마법사 상어가 비구름을 불러 움직입니다. 구름이 이동할 때는 N행과 1행, N열과 1열이 서로 이어져 있습니다.",
    },
    {
      en: "The directions 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙. The shark orders M moves, and each goes through these phases.",
      ko: "방향 1부터 8은 차례로 ← ↖ ↑ ↗ → ↘ ↓ ↙ 입니다. 상어는 이동을 M번 명령하고, 그때마다 다음 일이 차례로 일어납니다.",
    },
  ],
  phases: {
    start: {
      en: "Four clouds stand over the 2×2 cells of the bottom left corner. They take no water.",
      ko: "왼쪽 아래 2×2 칸에 비구름이 생깁니다. 이때는 물이 줄지 않습니다.",
    },
    move: {
      name: { en: "move", ko: "구름 이동" },
      rule: {
        en: "Every cloud goes s cells in direction d. A cloud that leaves the board comes back on the opposite side.",
        ko: "모든 구름이 d 방향으로 s칸 이동합니다. 격자를 벗어난 구름은 반대쪽 끝으로 들어옵니다.",
      },
    },
    rain: {
      name: { en: "rain", ko: "비 내리기" },
      rule: {
        en: "Each cloud adds 1 to the water of its cell, and is gone. These are the wet cells of this step.",
        ko: "구름이 있는 칸마다 비가 내려 물이 1 늘고, 구름은 모두 사라집니다.",
      },
    },
    boost: {
      name: { en: "boost", ko: "물복사버그" },
      rule: {
        en: "After all the rain, each wet cell gains 1 for each of its four diagonal neighbours that holds any water. Here nothing wraps.",
        ko: "비가 모두 내린 뒤, 비가 내린 칸마다 대각선으로 맞닿은 네 칸 중 물이 있는 칸의 수만큼 물이 늡니다. 이동할 때와 달리 경계 너머의 칸은 세지 않습니다.",
      },
    },
    evaporate: {
      name: { en: "evaporate", ko: "구름 만들기" },
      rule: {
        en: "Every cell that holds 2 or more, except the wet cells of this step, loses 2 and gets a cloud. This happens in the last step too.",
        ko: "물이 2 이상인 칸마다 구름이 생기고 물이 2 줄어듭니다. 이번 턴에 구름이 사라진 칸은 제외합니다. 마지막 턴에도 일어납니다.",
      },
    },
  },
  output: {
    en: "Print the total water in the baskets. Clouds count for nothing.",
    ko: "바구니에 남은 물의 양의 합을 출력합니다. 구름은 세지 않습니다.",
  },
  examples: [
    {
      name: "showers",
      title: { en: "Scattered showers", ko: "여기저기 내리는 비" },
      input:
        "6 4\n0 1 0 0 5 7\n1 0 1 0 3 6\n0 1 0 1 0 0\n0 0 1 0 0 1\n1 0 0 4 1 0\n0 0 1 9 0 0\n4 2\n1 2\n6 1\n7 8\n",
    },
    {
      name: "over-the-edge",
      title: { en: "Clouds wrap, and the boost does not", ko: "구름만 경계를 넘어가는 경우" },
      input: "3 2\n1 0 3\n0 0 1\n1 2 0\n8 1\n3 4\n",
    },
  ],
  input,
  rules,
  step,
  solve,
  state: {
    water: show.amounts({ en: "water", ko: "물" }, { material: "water" }),
    wet: show.things(
      { en: "it rained here in this step", ko: "이번 턴에 비가 내린 칸" },
      { layer: "wet", isCompared: false },
    ),
    clouds: show.things(
      { en: "clouds", ko: "구름" },
      { noun: { en: "a cloud", ko: "구름" }, layer: "cloud" },
    ),
  },
  hasPlainKinds: false,
  picture: () => import("./picture.ts"),
  tables: [
    {
      // Programs keep the clouds after the rain, as their list of the wet cells.
      id: "clouds",
      part: { en: "clouds", ko: "구름" },
      columns: [ROW, COLUMN],
      rows: (_, { state }) =>
        [...state.clouds, ...state.wet].map(({ row, column }) => [row, column]),
    },
  ],
  events: () => import("./inputs.ts"),
  generators: () => import("./inputs.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs/index.ts"),
  stored: () => import("../stored/rain.json"),
});

export default rain;
