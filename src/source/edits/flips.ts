/** Copies in which one condition comes out the other way, at one visit only. They mend no program. */
import { range } from "../../core/lists.ts";
import type { Variant } from "../../core/trials.ts";
import { changeOf } from "./edit.ts";
import { conditionOf, isIf } from "./shapes.ts";
import type { Survey } from "./survey.ts";

const MOST_VISITS = 20;

export interface Flips {
  readonly line: number;
  /** For the first visit, the second, and so on. */
  readonly variants: readonly Variant[];
}

export function flipsOf({ nodes, spelling, text }: Survey): Flips[] {
  const { declaration, isAtEnd, next } = spelling.counter;
  const at = isAtEnd ? text.length : 0;
  return nodes
    .filter((node) => isIf(node) || node.type === "while_statement")
    .flatMap((node) => conditionOf(node) ?? [])
    .filter((condition) => !/^(true|1)$/i.test(condition.text))
    .map((condition) => ({
      line: condition.firstLine,
      variants: range(1, MOST_VISITS).map((visit) => [
        { start: at, end: at, text: `\n${declaration}\n` },
        changeOf(condition, `(${spelling.not}(${condition.text})) == (${next} == ${visit})`),
      ]),
    }));
}
