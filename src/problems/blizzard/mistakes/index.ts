import type { MistakesSource } from "../../../kit/catalogue.ts";
import type { Input, State } from "../rules.ts";
import { chaining } from "./chaining.ts";
import { exploding } from "./exploding.ts";
import { base } from "./faulty.ts";
import { ice } from "./ice.ts";
import { regrouping } from "./regrouping.ts";
import { scoring } from "./scoring.ts";

export const mistakes: MistakesSource<Input, State> = {
  base,
  list: [...ice, ...exploding, ...chaining, ...scoring, ...regrouping],
};
