import { withAllowance } from "../../core/allowances.ts";
import { range } from "../../core/lists.ts";
import { seeded } from "../../core/random.ts";
import type { Testing } from "../../core/testing.ts";
import { generators } from "./generators.ts";
import { reshaping } from "./reshaping.ts";
import type { Input } from "./rules.ts";

const STATED = { timeMs: 1000, memoryKb: 512 * 1024 };
const DRAWS = { small: 8, medium: 4, large: 1 };

export const testing: Testing<Input> = {
  limits: (runtime) => withAllowance(STATED, runtime),
  suite: () =>
    generators
      .flatMap((kind) =>
        range(1, DRAWS[kind.scale]).map((seed) => ({
          name: `${kind.name}-${seed}`,
          description: kind.description,
          input: kind.generate(seeded(seed)),
        })),
      )
      .sort((a, b) => reshaping.work(a.input) - reshaping.work(b.input)),
};
