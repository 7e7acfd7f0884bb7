import { defineProblem, show } from "../../kit/index.ts";
import { input } from "./input.ts";
import { rules, step } from "./rules.ts";
import { endOfStep, solve } from "./solve.ts";

export default defineProblem({
  id: "population",
  title: { en: "Population Movement", ko: "인구 이동" },
  limits: { seconds: 2, megabytes: 512 },
  story: [
    {
      en: "A land of N×N cells has a country in each cell. Two countries that share a side are neighbours, with a border between them.",
      ko: "N×N 크기의 땅에 칸마다 나라가 하나씩 있습니다. 변을 맞댄 두 나라는 이웃이고, 그 사이에는 국경이 있습니다.",
    },
    {
      en: "Each day goes through these phases, until a day comes on which no border opens.",
      ko: "국경이 하나도 열리지 않는 날이 올 때까지, 날마다 다음 일이 차례로 일어납니다.",
    },
  ],
  phases: {
    start: { en: "All borders are shut.", ko: "국경은 모두 닫혀 있습니다." },
    open: {
      name: { en: "open", ko: "국경 열기" },
      rule: {
        en: "A border opens if the morning's populations on its two sides differ by L or more and R or less. Countries joined through open borders, directly or by a chain, form a union.",
        ko: "그날 아침의 인구 차이가 L명 이상 R명 이하인 두 이웃 나라의 국경이 열립니다. 열린 국경을 따라 오갈 수 있는 나라들이 한 연합입니다.",
      },
    },
    share: {
      name: { en: "share", ko: "인구 나누기" },
      rule: {
        en: "Each country of a union gets the average of that union alone, rounded down. Then the borders shut.",
        ko: "연합마다 따로 평균을 내어, 소수점을 버린 값이 그 연합에 속한 나라들의 인구가 됩니다. 그런 다음 국경을 닫습니다.",
      },
    },
  },
  output: {
    en: "Print the number of days on which people move.",
    ko: "인구 이동이 며칠 동안 일어나는지 출력합니다.",
  },
  examples: [
    {
      name: "unions",
      title: { en: "Unions form on several days", ko: "며칠에 걸쳐 생기는 연합" },
      input:
        "5 10 25\n80 65 10 25 40\n95 20 90 70 45\n30 45 15 85 5\n75 60 100 30 20\n5 55 70 90 35\n",
    },
    {
      name: "way-round",
      title: { en: "Joined by a way round", ko: "돌아서 이어지는 연합" },
      input: "2 5 12\n10 20\n40 30\n",
    },
  ],
  input,
  state: {
    people: show.amounts({ en: "population", ko: "인구" }),
    days: show.counter({ en: "day count", ko: "날수" }, { isDrawn: false }),
  },
  rules,
  step,
  mostSteps: 100_000,
  counts: [{ id: "unions", name: { en: "unions", ko: "연합" }, of: ({ unions }) => unions.length }],
  solve,
  stepCount: solve,
  endOfStep,
  generators: () => import("./inputs.ts"),
  events: () => import("./inputs.ts"),
  picture: () => import("./picture.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs.ts"),
  stored: () => import("../stored/population.json"),
});
