import type { InputKind } from "../../core/testing.ts";
import { parse } from "./input.ts";
import { examples } from "./examples.ts";
import type { Input } from "./rules.ts";

export const generators: readonly InputKind<Input>[] = [
  {
    name: "example",
    description: { en: "An example", ko: "예제" },
    scale: "small",
    generate: (random) => parse(random.pick(examples).input),
  },
];
