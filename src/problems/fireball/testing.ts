import type { Testing } from "../../core/testing.ts";
import { parse } from "./input.ts";
import { examples } from "./examples.ts";
import type { Input } from "./rules.ts";

export const testing: Testing<Input> = {
  limits: () => ({ timeMs: 1000, memoryKb: 512 * 1024 }),
  suite: () =>
    examples.map(({ name, title, input }) => ({ name, description: title, input: parse(input) })),
};
