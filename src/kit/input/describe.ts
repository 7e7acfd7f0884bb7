/** The statement's words on the input, from the schema alone. */
import { inBoth, type Text } from "../../core/text.ts";
import { textsOf } from "../wording.ts";
import type { Bound } from "./formula.ts";
import {
  allFields,
  type Field,
  fieldsOf,
  fullName,
  type ListPart,
  type Part,
  type Schema,
} from "./schema.ts";

const written = (bound: Bound): string =>
  typeof bound === "number"
    ? bound.toLocaleString("en-US").replace("-", "−")
    : bound
        .replace(/^1 << /, "2^")
        .replace(/^(\w+) \* \1\b/, "$1²")
        .replace(/(\d) \* /g, "$1")
        .replaceAll(" * ", "×")
        .replaceAll("-", "−")
        .replaceAll(" ", "");

const joinedWithAnd = (items: readonly string[]): string =>
  new Intl.ListFormat("en-GB").format(items);

/** Korean chooses the particle by the last sound, and these letters are read with a consonant. */
const subject = (words: string): string => `${words}${/[lmnr013678]$/i.test(words) ? "이" : "가"}`;

function names(fields: readonly Field[]): Text {
  const all = fields.map(fullName);
  return { en: joinedWithAnd(all.map(({ en }) => en)), ko: all.map(({ ko }) => ko).join(", ") };
}

function describeNumbers(fields: readonly Field[], isFirst: boolean): Text {
  const { en, ko } = names(fields);
  return {
    en: `The ${isFirst ? "first" : "next"} line holds ${en}.`,
    ko: `${isFirst ? "첫째" : "다음"} 줄에 ${subject(ko)} 주어집니다.`,
  };
}

function describePart(part: Part, isFirst: boolean): Text {
  const { en, ko } = names(part.kind === "grid" ? [part.cell] : fieldsOf(part));
  const next = isFirst ? { en: "first", ko: "처음" } : { en: "next", ko: "다음" };
  if (part.kind === "grid") {
    const [rows, columns] = [written(part.rows), written(part.columns)];
    return {
      en: `Each of the ${next.en} ${rows} lines holds ${en} of ${columns} cells${part.isJoined ? ", with no spaces between them" : ""}.`,
      ko: `${next.ko} ${rows}개의 줄에 ${subject(ko)} 한 줄에 ${columns}개씩 ${part.isJoined ? "공백 없이 " : ""}주어집니다.`,
    };
  }
  const [{ noun }, length] = [part, written(part.length)];
  const line = isFirst ? "첫째" : "다음";
  if (part.kind === "item")
    return {
      en: `The ${next.en} line gives the ${noun.en}: ${en}.`,
      ko: `${line} 줄에 ${noun.ko}의 ${subject(ko)} 주어집니다.`,
    };
  return part.isOneLine
    ? {
        en: `The ${next.en} line holds ${en} of each ${noun.en}, ${length} in all.`,
        ko: `${line} 줄에 각 ${noun.ko}의 ${subject(ko)} 차례로 ${length}개 주어집니다.`,
      }
    : {
        en: `Each of the ${next.en} ${length} lines gives one ${noun.en}: ${en}.`,
        ko: `${next.ko} ${length}개의 줄에 각 ${noun.ko}의 ${subject(ko)} 주어집니다.`,
      };
}

export const formatText = ({ header, parts, layout }: Schema): Text[] =>
  layout.map((entry, at) =>
    typeof entry === "string"
      ? describePart(parts[entry]!, at === 0)
      : describeNumbers(
          entry.map((key) => header[key]!),
          at === 0,
        ),
  );

function describeRange({ symbol, official, only, letters, arrows, isOdd }: Field): Text {
  const [least, most] = official.map(written);
  const values = only?.map(written) ?? (letters && Array.from(letters));
  if (values)
    return {
      en: `${symbol} is one of ${values.join(", ")}`,
      ko: `${symbol}: ${values.join(", ")} 중 하나`,
    };
  const formula = `${least} ≤ ${symbol} ≤ ${most}`;
  if (isOdd) return { en: `${formula}, and ${symbol} is odd`, ko: `${formula}, 홀수` };
  if (!arrows) return inBoth(() => formula);
  const ways = Array.from(arrows).join(" ");
  return { en: `${formula}, for ${ways} in turn`, ko: `${formula}, 차례로 ${ways}` };
}

function describeOrder({ noun, fields, distinct = [], increasing }: ListPart): Text[] {
  const apart = distinct.map((group): Text => {
    const symbols = group.map((key) => fields[key]!.symbol).join(", ");
    return fields[group[0]!]!.role === "row"
      ? {
          en: `No cell holds more than one ${noun.en} at the start`,
          ko: `처음에 ${noun.ko}의 위치는 모두 다릅니다`,
        }
      : {
          en: `Each ${noun.en} has a different ${symbols}`,
          ko: `${noun.ko}마다 ${symbols} 값이 다릅니다`,
        };
  });
  if (!increasing) return apart;
  const { symbol } = fields[increasing]!;
  return [
    ...apart,
    { en: `${symbol} is strictly increasing`, ko: `${symbol} 값은 증가하는 순서로 주어집니다` },
  ];
}

export function constraintsText(schema: Schema): Text[] {
  const parts = Object.values(schema.parts);
  const centres = parts.map((part) => part.kind === "grid" && part.centre);
  const all = [
    ...allFields(schema)
      .filter((field) => !centres.includes(field))
      .map(describeRange),
    ...parts.flatMap((part) => (part.kind === "list" ? describeOrder(part) : [])),
    ...textsOf(schema.promises ?? []),
  ];
  return all.filter(({ en }, at) => all.findIndex((other) => other.en === en) === at);
}
