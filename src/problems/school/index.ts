import { defineProblem, show } from "../../kit/index.ts";
import { input } from "./input.ts";
import { rules, step } from "./rules.ts";
import { solve } from "./solve.ts";

export default defineProblem({
  id: "school",
  title: { en: "Shark Elementary School", ko: "상어 초등학교" },
  limits: { seconds: 1, megabytes: 1024 },
  story: [
    {
      en: "A classroom has N×N seats, and N² students with the numbers 1 to N². Each likes four others, who need not like them back. Rows and columns count from 1, from the top left corner, and two seats are neighbours if they share a side.",
      ko: "교실에 자리가 N×N개 있고, 1번부터 N²번까지의 학생이 있습니다. 학생마다 좋아하는 학생이 네 명 있는데, 서로 좋아하지는 않을 수도 있습니다. 행과 열은 왼쪽 위에서 1부터 세고, 변을 맞댄 두 자리를 인접하다고 합니다.",
    },
    {
      en: "The students sit down one by one, in the order of the input. The scores are counted once, at the end.",
      ko: "학생들은 입력에 나온 순서대로 한 명씩 앉습니다. 만족도는 모두 앉은 뒤에 한 번만 구합니다.",
    },
  ],
  phases: {
    start: { en: "All seats are free.", ko: "모든 자리가 비어 있습니다." },
    seat: {
      name: { en: "seat", ko: "자리 정하기" },
      rule: {
        en: "The student takes the free seat with the most liked students beside it. Among equals, it is the one with the most free neighbours, then the one in the smallest row, and then in the smallest column.",
        ko: "빈자리 중에서 인접한 칸에 좋아하는 학생이 가장 많은 자리에 앉습니다. 그런 자리가 여럿이면 인접한 빈자리가 가장 많은 곳, 그다음은 행 번호가 가장 작은 곳, 그다음은 열 번호가 가장 작은 곳에 앉습니다.",
      },
    },
    score: {
      name: { en: "score", ko: "만족도 계산" },
      rule: {
        en: "With everyone seated, a student who has 0, 1, 2, 3 or 4 liked students beside them scores 0, 1, 10, 100 or 1,000.",
        ko: "모두 앉은 뒤, 인접한 칸에 좋아하는 학생이 0, 1, 2, 3, 4명인 학생의 만족도는 각각 0, 1, 10, 100, 1,000입니다.",
      },
    },
  },
  format: {
    en: "The first line holds N. Each of the next N² lines holds a student s and the four students a, b, c and d whom s likes.",
    ko: "첫째 줄에 N이 주어집니다. 다음 N²개의 줄에 학생의 번호 s와 그 학생이 좋아하는 네 학생의 번호 a, b, c, d가 주어집니다.",
  },
  output: {
    en: "Print the sum of all the students' scores.",
    ko: "모든 학생의 만족도를 더한 값을 출력합니다.",
  },
  examples: [
    {
      name: "nine",
      title: { en: "A class of nine", ko: "학생이 아홉 명인 교실" },
      input:
        "3\n5 1 3 8 9\n2 5 6 7 9\n8 2 5 4 1\n1 3 4 6 9\n7 8 1 2 3\n3 5 7 6 4\n9 1 2 4 8\n6 3 9 5 7\n4 2 6 8 9\n",
    },
  ],
  input,
  state: {
    seats: show.amounts({ en: "student", ko: "학생" }, { shape: "person" }),
    score: show.counter({ en: "score", ko: "만족도의 합" }, { isDrawn: false }),
  },
  rules,
  step,
  stepCount: ({ students }) => students.length,
  solve,
  generators: () => import("./inputs.ts"),
  reshaping: () => import("./inputs.ts"),
  events: () => import("./inputs.ts"),
  picture: () => import("./picture.ts"),
  mistakes: () => import("./mistakes.ts"),
  programs: () => import("./programs.ts"),
  stored: () => import("../stored/school.json"),
});
