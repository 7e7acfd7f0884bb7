/** The rules on one flat array that is changed in place, with a wall all round it. */
import { CLEAN, DIRTY, type Input, WALL } from "./rules.ts";

export function run({ rows, columns, robot, room }: Input): { cleaned: number; steps: number } {
  const width = columns + 2;
  const ground = new Uint8Array((rows + 2) * width).fill(WALL);
  room.forEach((line, above) => ground.set(line, (above + 1) * width + 1));
  const strides = [-width, 1, width, -1];
  let at = (robot.row + 1) * width + robot.column + 1;
  let { direction } = robot;
  for (let cleaned = 0, steps = 1; ; steps++) {
    if (ground[at] === DIRTY) {
      ground[at] = CLEAN;
      cleaned++;
    }
    let turns = 0;
    do direction = (direction + 3) & 3;
    while (ground[at + strides[direction]!] !== DIRTY && ++turns < 4);
    at += turns < 4 ? strides[direction]! : -strides[direction]!;
    if (ground[at] === WALL) return { cleaned, steps };
  }
}

export const solve = (input: Input): number => run(input).cleaned;
