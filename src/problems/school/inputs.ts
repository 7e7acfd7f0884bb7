import { cellsWhere, range, type EventRule, type Generators } from "../../kit/index.ts";
import type { OwnReshaping, Random } from "../../kit/index.ts";
import { repair, studentOf } from "./input.ts";
import { choiceOf } from "./picture.ts";
import { type Input, likedAround, likesOf, type State } from "./rules.ts";
import { seatsOf } from "./solve.ts";

/** Each student likes those who come so many turns before or after. Where that is nobody, anyone. */
function classOf(random: Random, size: number, gapOf: () => number): Input {
  const order = random.shuffle(range(1, size * size));
  const lines = order.map((number, turn) => [
    number,
    ...range(1, 4).map(() => order[turn + gapOf()] ?? number),
  ]);
  return repair({ size, students: lines.map(studentOf) }, random);
}

const anyClass = (random: Random, size: number): Input => classOf(random, size, () => 0);

/** Each student likes their neighbours in an earlier seating, so many get the same seats again. */
function happyClass(random: Random, size: number): Input {
  const given = classOf(random, size, () => random.int(1, 4));
  const seats = seatsOf(given);
  const students = given.students.map(({ number }) => {
    const beside = [-size - 2, size + 2, -1, 1].map((way) => seats.indexOf(seats[number]! + way));
    return studentOf([number, ...beside.filter((other) => other > 0), number, number]);
  });
  return repair({ size, students }, random);
}

export const generators: Generators<Input> = {
  tiny: (random) => anyClass(random, 3),
  small: (random) => anyClass(random, random.int(4, 5)),
  strangers: {
    scale: "small",
    description: {
      en: "Most students like those who come later",
      ko: "대부분 나중에 앉을 학생을 좋아함",
    },
    generate: (random) => classOf(random, random.int(3, 5), () => random.int(1, 6)),
  },
  medium: (random) => classOf(random, random.int(5, 8), () => random.int(-8, 4)),
  largest: (random) => anyClass(random, 20),
  "high-score": {
    scale: "large",
    description: {
      en: "400 students, many beside all four whom they like",
      ko: "학생 400명, 좋아하는 네 명에게 둘러싸인 학생이 많음",
    },
    generate: (random) => happyClass(random, 20),
  },
};

/** The students are numbered by their turns, and those beyond a class of this size leave. */
function renumbered({ students }: Input, size: number): Input {
  const turnOf = (number: number): number =>
    Math.min(size * size, students.findIndex((student) => student.number === number) + 1);
  return {
    size,
    students: students
      .slice(0, size * size)
      .map((student) => studentOf([student.number, ...likesOf(student)].map(turnOf))),
  };
}

export const reshaping: OwnReshaping<Input> = {
  // Lower numbers are no easier to read, but numbers in the order of seating are.
  size: ({ size, students }) => [
    size,
    Number(students.some(({ number }, turn) => number !== turn + 1)),
  ],
  work: ({ size }) => 4 * size ** 4,
  smaller: (given) => range(3, given.size).map((size) => renumbered(given, size)),
};

export const events: EventRule<Input, State>[] = [
  {
    id: "all-four-beside",
    text: {
      en: "a student sits beside all four liked students",
      ko: "좋아하는 네 명에게 둘러싸인 학생이 있음",
    },
    phase: "score",
    happens: (_, { seats }, given) =>
      cellsWhere(seats, (_, cell) => likedAround(seats, cell, given) === 4).length > 0,
  },
  {
    id: "nothing-to-choose-by",
    text: {
      en: "the best of several seats has no liked and no free neighbour",
      ko: "남은 자리 모두 좋아하는 학생도 빈자리도 인접하지 않음",
    },
    phase: "seat",
    happens(before, after, { students }, { step }) {
      const { liked, free } = choiceOf(before, after, students[step - 1]!)!;
      return liked + free === 0 && step < students.length;
    },
  },
];
