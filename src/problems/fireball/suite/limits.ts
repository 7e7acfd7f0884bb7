/** Inputs at the ends of the official ranges, and the longest waits that the rules allow. */
import { range } from "../../../kit/index.ts";
import { seeded } from "../../../core/random.ts";
import type { TestCase } from "../../../kit/testing.ts";
import { allCells, arriving, placed } from "../layouts.ts";
import type { Fireball, Input } from "../rules.ts";

const lone = (mass: number, speed: number): Fireball[] => [
  { row: 1, column: 1, mass, speed, direction: 7 },
];

/** Heavy fireballs that first meet at this step, all at speed 1. */
const meetingAt = (size: number, step: number, directions: readonly number[]): Fireball[] =>
  directions.map((direction) =>
    arriving(size, { row: size, column: size }, { mass: 1000, speed: 1, direction }, step),
  );

/**
 * Each row flies along itself. The speeds are high, but at most 3 above a multiple of N: only a
 * solution that walks all s cells, one by one, pays for them.
 */
function endlessFlight(): Fireball[] {
  const random = seeded(1);
  const rows = range(1, 50).map(() => ({
    mass: 1000,
    speed: 950 + random.int(1, 3),
    direction: random.pick([2, 6]),
  }));
  return allCells(50).map((cell) => placed(cell, rows[cell.row - 1]!));
}

export const atLimits = (): TestCase<Input>[] => [
  {
    name: "fastest-alone",
    description: {
      en: "One fireball at speed 1000 for 1000 steps on the smallest board",
      ko: "가장 작은 격자에서 속력 1000인 파이어볼 하나가 1000번 이동",
    },
    boundary: true,
    input: { size: 4, steps: 1000, fireballs: lone(1000, 1000) },
  },
  {
    name: "empty-largest-board",
    description: { en: "M = 0 with N = 50 and K = 1000", ko: "N = 50, K = 1000에서 M = 0" },
    input: { size: 50, steps: 1000, fireballs: [] },
  },
  {
    name: "latest-first-collision",
    description: {
      en: "The first collision comes at step 49, as late as it can",
      ko: "첫 충돌이 가장 늦게, 49턴에 일어남",
    },
    input: { size: 50, steps: 49, fireballs: meetingAt(50, 49, [2, 4]) },
  },
  {
    name: "collision-at-step-1000",
    description: {
      en: "The same pieces meet every 49 steps, for the last time at step 1000",
      ko: "같은 파이어볼들이 49턴마다 다시 만나고, 1000턴에 마지막으로 충돌함",
    },
    input: { size: 49, steps: 1000, fireballs: meetingAt(49, 1000 % 49, range(0, 7)) },
  },
  {
    name: "no-collisions",
    description: {
      en: "2,500 fireballs of mass 1000 never meet: the largest answer and the most work",
      ko: "질량 1000인 파이어볼 2,500개가 끝까지 만나지 않음 (가장 큰 답, 가장 많은 연산)",
    },
    slow: true,
    input: { size: 50, steps: 1000, fireballs: endlessFlight() },
  },
];
