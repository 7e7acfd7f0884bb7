import { count, sum } from "../../core/lists.ts";
import { type Random, seeded } from "../../core/random.ts";
import type { Engine } from "../problem.ts";
import { compareSizes, smallerValues } from "../shrinking.ts";
import type { Reshaping } from "../testing.ts";
import { isExtent, randomChange } from "./random.ts";
import { cutShort, headerValue, scopeOf, shapeOf, toRows } from "./rows.ts";
import { smallerInputs } from "./shrink.ts";
import { legalised } from "./validate.ts";

/** What a problem knows beyond its schema. Inputs that are not legal, or not smaller, are dropped. */
export interface OwnReshaping<Input = unknown> extends Partial<
  Pick<Reshaping<Input>, "size" | "work">
> {
  /** Tried after fewer steps, and before what the schema gives. */
  smaller?(input: Input): Iterable<Input>;
  /** Makes half of the random edits. */
  change?(input: Input, random: Random): Input;
}

const MOST_TRIES = 200;

export function buildReshaping<Input>(
  engine: Engine<Input>,
  own: OwnReshaping<Input> = {},
): Reshaping<Input> {
  const { schema } = engine;
  const numbersOf = (input: Input): number[] => Object.values(toRows(schema, input).parts).flat(2);
  const countOfNumbers = (input: Input): number =>
    sum(Object.values(schema.parts), (part) => {
      const [rows, columns] = shapeOf(part, scopeOf(schema, input));
      return rows * columns;
    });

  const keys = Object.keys(schema.header);
  const extents = keys.filter((key) => isExtent(schema, schema.header[key]!));
  const others = keys.filter((key) => !extents.includes(key));

  const size =
    own.size ??
    ((input: Input): number[] => {
      const numbers = numbersOf(input);
      return [
        ...extents.map((key) => headerValue(input, key)),
        count(numbers, (number) => number !== 0),
        sum(numbers, Math.abs) + sum(others, (key) => Math.abs(headerValue(input, key))),
      ];
    });

  function* candidates(input: Input): Generator<Input> {
    if (schema.steps) {
      for (const steps of smallerValues(headerValue(input, schema.steps), 1))
        yield cutShort(input, schema.steps, steps);
    }
    yield* own.smaller?.(input) ?? [];
    yield* smallerInputs(schema, input);
  }

  return {
    size,
    work: own.work ?? ((input) => (1 + engine.stepCount(input)) * countOfNumbers(input)),
    *shrink(input) {
      const before = size(input);
      const random = seeded(1);
      for (const candidate of candidates(input)) {
        const each = legalised(schema, candidate, random);
        if (each !== undefined && compareSizes(size(each), before) < 0) yield each;
      }
    },
    edit(input, random) {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const isOwn = own.change && random.chance(50);
        const edited = isOwn ? own.change!(input, random) : randomChange(schema, input, random);
        const legal = legalised(schema, edited, random);
        if (legal !== undefined) return legal;
      }
      return input;
    },
  };
}
