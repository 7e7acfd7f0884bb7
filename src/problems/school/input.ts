import { plural, read, schema, type Breach, type Field, type Random } from "../../kit/index.ts";
import { likesOf, type Input, type Student } from "./rules.ts";

export const studentOf = ([
  number = 0,
  a = 0,
  b = 0,
  c = 0,
  d = 0,
]: readonly number[]): Student => ({
  number,
  a,
  b,
  c,
  d,
});

/** Puts other students of the class in place of the numbers that repeat. */
function madeDifferent(numbers: readonly number[], last: number, random: Random): number[] {
  const taken = new Set(numbers);
  return numbers.map((number, at) => {
    if (numbers.indexOf(number) === at) return number;
    while (taken.has(number)) number = random.int(1, last);
    taken.add(number);
    return number;
  });
}

export function repair({ size, students }: Input, random: Random): Input {
  const numbers = madeDifferent(
    students.map(({ number }) => number),
    size * size,
    random,
  );
  const lines = students.map((student, at) =>
    madeDifferent([numbers[at]!, ...likesOf(student)], size * size, random),
  );
  return { size, students: lines.map(studentOf) };
}

/** Such a class has no answer, since a seat would not say whose likes count. */
function seatedTwice({ students }: Input): Breach | undefined {
  const seen = new Set<number>();
  const index = students.findIndex(({ number }) => seen.size === seen.add(number).size);
  if (index < 0) return undefined;
  const { number } = students[index]!;
  const text = {
    en: `student ${number} heads more than one line`,
    ko: `${number}번 학생으로 시작하는 줄이 둘 이상입니다`,
  };
  return { code: "repeated-number", text, part: "students", index };
}

const person = (symbol: string, en: string, ko: string): Field =>
  read.number(symbol, { en, ko }, [1, "N * N"], { possible: [1, "N * N"] });
const liking = (symbol: string): Field => person(symbol, "the liked student", "좋아하는 학생");

export const input = schema(
  [
    { size: read.size("N", [3, 20], { limit: 50 }) },
    {
      students: read.list(
        { en: "student", ko: "학생" },
        {
          number: person("s", "the number", "번호"),
          a: liking("a"),
          b: liking("b"),
          c: liking("c"),
          d: liking("d"),
        },
        {
          length: "N * N",
          distinct: [["number"]],
          make: studentOf,
          counted: (many) => ({ en: plural(many, "student"), ko: `학생 ${many}명` }),
        },
      ),
    },
  ],
  {
    promises: [
      {
        en: "The five numbers of a line are all different",
        ko: "한 줄의 다섯 번호는 모두 다릅니다",
      },
    ],
    refusal: seatedTwice,
    *constraints({ students }) {
      for (const [index, student] of students.entries()) {
        const { number } = student;
        const text = {
          en: `student ${number} must like four different other students`,
          ko: `${number}번 학생은 자신이 아닌 서로 다른 네 명을 좋아해야 합니다`,
        };
        if (new Set([number, ...likesOf(student)]).size < 5)
          yield { code: "repeated-like", text, part: "students", index };
      }
    },
    repair,
  },
);
