import { buildCatalogue } from "../../../core/catalogue.ts";
import { play } from "../rules.ts";
import { published } from "../trace.ts";
import { exploding } from "./exploding.ts";
import { programRules } from "./faulty.ts";
import { ice } from "./ice.ts";
import { regrouping } from "./regrouping.ts";
import witnesses from "./witnesses.json";

export const catalogue = buildCatalogue({
  rules: programRules,
  mistakes: [...ice, ...exploding, ...regrouping],
  witnesses,
  play,
  weigh: ({ cells }) => cells.length,
  published,
});
