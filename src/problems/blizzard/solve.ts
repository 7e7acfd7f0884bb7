import { answer, type Input, play } from "./rules.ts";

export function solve(input: Input): number {
  let result = 0;
  for (const { state } of play(input)) result = answer(state);
  return result;
}
