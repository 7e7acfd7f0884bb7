/**
 * A stored input is `<N> <K> <tile> <fireballs>`, with seven base-36 digits for a fireball. The
 * fireballs stand on a square tile, which is repeated to fill the board.
 */
import { range } from "../../../core/lists.ts";
import type { Fireball, Input } from "../rules.ts";

/** Lays a board out again and again. If its size divides N, every copy runs as it does alone. */
function tiled({ size: tile, steps, fireballs }: Input, size: number): Input {
  const offsets = range(0, size / tile - 1).map((copy) => copy * tile);
  const copies: Fireball[] = [];
  for (const down of offsets) {
    for (const right of offsets) {
      for (const { row, column, mass, speed, direction } of fireballs) {
        copies.push({ row: row + down, column: column + right, mass, speed, direction });
      }
    }
  }
  return { size, steps, fireballs: copies };
}

export function pack(tile: Input, size = tile.size): string {
  const fireballs = tile.fireballs.map(({ row, column, mass, speed, direction }) => {
    const flight = (mass * 1024 + speed) * 8 + direction;
    return (flight * 4096 + row * 64 + column).toString(36).padStart(7, "0");
  });
  return `${size} ${tile.steps} ${tile.size} ${fireballs.join("")}`;
}

export function unpack(packed: string): Input {
  const [size, steps, tile, digits] = packed.split(" ");
  const fireballs = (digits!.match(/.{7}/g) ?? []).map((text) => {
    const number = parseInt(text, 36);
    const [flight, cell] = [Math.floor(number / 4096), number % 4096];
    return {
      row: cell >> 6,
      column: cell & 63,
      mass: flight >> 13,
      speed: (flight >> 3) & 1023,
      direction: flight & 7,
    };
  });
  return tiled({ size: Number(tile), steps: Number(steps), fireballs }, Number(size));
}
