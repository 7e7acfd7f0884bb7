import type { Random } from "../../core/random.ts";
import type { Text } from "../../core/text.ts";
import type { Generators, InputKind } from "../testing.ts";
import { textOf } from "../wording.ts";
import { drawLegal, isExtent, type Span } from "./random.ts";
import { isAmount, type Schema } from "./schema.ts";

/** The kinds of input that every problem gets. */
function plainKinds<Input>(schema: Schema<Input>): InputKind<Input>[] {
  type Limit = (least: number, most: number) => Span;
  // A share of the range, since a size can be an exponent.
  const lowest =
    (share: number, count: number): Limit =>
    (least, most) => [least, least + Math.min(count, Math.ceil(share * (most - least)))];
  /** Each amount of a draw keeps within one of the `reaches` above 0 or its least value. */
  const kind = (
    name: string,
    scale: InputKind["scale"],
    description: Text,
    extent: Limit,
    reaches: number[],
  ) => ({
    name,
    scale,
    description,
    generate: (random: Random) =>
      drawLegal(schema, random, () => ({
        filled: scale === "large" ? 100 : random.pick([100, 100, 60, 25]),
        narrow(field, [least, most]) {
          if (isExtent(schema, field)) return extent(least, most);
          const reach = random.pick(reaches);
          return isAmount(field) ? [-reach, Math.max(least, 0) + reach] : undefined;
        },
      })),
  });
  const small = { en: "A small random input", ko: "작은 무작위 입력" };
  const tiny = {
    en: "Small enough to follow by hand",
    ko: "손으로 따라가 볼 수 있는 아주 작은 입력",
  };
  const medium = { en: "A medium random input", ko: "중간 크기의 무작위 입력" };
  const largest = { en: "Random, at the official limits", ko: "제한을 꽉 채운 무작위 입력" };
  return [
    kind("small", "small", small, lowest(0.4, 6), [9, 30, Infinity]),
    kind("tiny", "small", tiny, lowest(0.25, 2), [3, 9]),
    kind("medium", "medium", medium, lowest(0.7, 20), [9, 100, Infinity]),
    kind("largest", "large", largest, (_, most) => [most, most], [Infinity]),
  ];
}

export function kindsOf<Input>(
  schema: Schema<Input>,
  own: Generators<Input>,
  hasPlainKinds: boolean,
): InputKind<Input>[] {
  const plain = new Map(plainKinds(schema).map((kind) => [kind.name, kind]));
  const kinds = new Map(hasPlainKinds ? plain : []);
  for (const [name, given] of Object.entries(own)) {
    const usual = plain.get(name) ?? { scale: "large" as const, description: name };
    const kind = typeof given === "function" ? { ...usual, generate: given } : given;
    kinds.set(name, { ...kind, name, description: textOf(kind.description) });
  }
  return [...kinds.values()];
}
