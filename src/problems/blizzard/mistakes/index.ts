import { buildCatalogue } from "../../../core/catalogue.ts";
import { answer, play, rules } from "../rules.ts";
import { published } from "../trace.ts";

export const catalogue = buildCatalogue({
  rules,
  mistakes: [],
  witnesses: {},
  guard: () => ({}),
  play,
  answer,
  published,
});
