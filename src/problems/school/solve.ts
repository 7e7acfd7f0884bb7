import { count, sum } from "../../kit/index.ts";
import { likesOf, worthOf, type Input, type Student } from "./rules.ts";

/** A loose input can name a liked student twice. */
const likedBy = (student: Student): number[] =>
  likesOf(student).filter((other, at, all) => all.indexOf(other) === at);

/**
 * Each student's seat, as `row * (N + 2) + column`. A seat's rating is one number, kept up to date
 * as its neighbours fill.
 */
export function seatsOf({ size, students }: Input): Int32Array {
  const width = size + 2;
  const TAKEN = -100;
  const ratings = new Int32Array(width * width).fill(TAKEN);
  const places = new Int32Array(size * size + 1);
  function addAround(at: number, points: number): void {
    if (at === 0) return;
    ratings[at - width]! += points;
    ratings[at + width]! += points;
    ratings[at - 1]! += points;
    ratings[at + 1]! += points;
  }
  for (let row = 1; row <= size; row++) ratings.fill(0, row * width + 1, row * width + 1 + size);
  for (let row = 1; row <= size; row++)
    for (let column = 1; column <= size; column++) addAround(row * width + column, 1);
  for (const student of students) {
    const liked = likedBy(student);
    // One liked neighbour outweighs four free ones.
    for (const other of liked) addAround(places[other]!, 5);
    let [best, most] = [0, -1];
    for (let at = width; at < width * (size + 1); at++)
      if (ratings[at]! > most) most = ratings[(best = at)]!;
    for (const other of liked) addAround(places[other]!, -5);
    ratings[(places[student.number] = best)] = TAKEN;
    addAround(best, -1);
  }
  return places;
}

export function solve(input: Input): number {
  const places = seatsOf(input);
  const areBeside = (one: number, other: number): boolean =>
    [1, input.size + 2].includes(Math.abs(places[one]! - places[other]!));
  return sum(input.students, (student) =>
    worthOf(count(likedBy(student), (other) => areBeside(student.number, other))),
  );
}
