/** A stored input is `<N> <cells> <spells>`: a hex digit for two cells, two for a spell. */
import { inputOf } from "../layouts.ts";
import { type Input, marblesOf } from "../rules.ts";

export function pack({ size, cells, spells }: Input): string {
  const pairs = Array.from({ length: Math.ceil(marblesOf(cells).length / 2) }, (_, pair) =>
    (4 * cells[2 * pair]! + cells[2 * pair + 1]!).toString(16),
  );
  const casts = spells.map(({ direction, reach }) =>
    (4 * reach + direction - 1).toString(16).padStart(2, "0"),
  );
  return `${size} ${pairs.join("")} ${casts.join("")}`;
}

export function unpack(packed: string): Input {
  const [size, pairs, casts] = packed.split(" ");
  const line: number[] = [];
  for (const digit of pairs!) {
    const pair = parseInt(digit, 16);
    line.push(pair >> 2, pair & 3);
  }
  const spells = casts!.match(/../g)!.map((digits) => {
    const cast = parseInt(digits, 16);
    return { direction: (cast & 3) + 1, reach: cast >> 2 };
  });
  return inputOf(Number(size), line, spells);
}
