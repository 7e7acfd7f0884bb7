import { inBoth, type Language, type Text } from "../../../core/text.ts";
import { FIELDS, type Meaning } from "./meanings.ts";

const WORDS = {
  row: { en: "row", ko: "행" },
  column: { en: "column", ko: "열" },
  mass: { en: "mass", ko: "질량" },
  speed: { en: "speed", ko: "속력" },
  direction: { en: "direction", ko: "방향" },
};

const TALLIES = {
  count: { en: "number of fireballs", ko: "파이어볼 개수" },
  mass: { en: "total mass", ko: "질량의 합" },
  speed: { en: "total speed", ko: "속력의 합" },
  any: { en: "mass of one fireball", ko: "파이어볼 하나의 질량" },
  occupied: { en: "mark for being occupied", ko: "파이어볼 유무" },
};

function contentOf({ layout, position, fields, tally }: Meaning): Text {
  const isList = layout === "list";
  const placed = isList
    ? ([
        ["row", position[0]],
        ["column", position[1]],
      ] as const)
    : [];
  const order = [...placed, ...fields].sort(([, one], [, other]) => one - other);
  const tuple = inBoth((language) => order.map(([word]) => WORDS[word][language]).join(", "));
  if (tally ?? order.length === 0) {
    const { en, ko } = TALLIES[tally ?? "count"];
    return isList
      ? {
          en: `a list of cells (${tuple.en}), each with its ${en}`,
          ko: `칸(${tuple.ko})별 ${ko} 목록`,
        }
      : { en: `a grid with each cell's ${en}`, ko: `칸별 ${ko} 격자` };
  }
  return isList
    ? { en: `a list of fireballs (${tuple.en})`, ko: `파이어볼(${tuple.ko}) 목록` }
    : {
        en: `a grid of lists of fireballs (${tuple.en})`,
        ko: `칸마다 파이어볼(${tuple.ko}) 목록이 든 격자`,
      };
}

export function describe(meaning: Meaning): Text {
  const { layout, position, base, keepsDead } = meaning;
  const isTransposed = layout !== "list" && position[0] > position[1];
  const parts = [
    contentOf(meaning),
    { en: `counted from ${base}`, ko: `좌표는 ${base}부터` },
    ...(isTransposed ? [{ en: "column by column", ko: "행과 열이 바뀜" }] : []),
    ...(keepsDead ? [{ en: "entries of mass 0 left aside", ko: "질량이 0인 항목은 제외" }] : []),
  ];
  return inBoth((language) => parts.map((part) => part[language]).join(", "));
}

export function hiddenBy({ fields }: Meaning): Text | undefined {
  const hidden = FIELDS.filter((field) => !fields.some(([shown]) => shown === field));
  if (hidden.length === 0) return undefined;
  const words = (language: Language): string[] => hidden.map((field) => WORDS[field][language]);
  return {
    en: `each fireball's ${new Intl.ListFormat("en-GB").format(words("en"))}`,
    ko: `각 파이어볼의 ${words("ko").join(", ")}`,
  };
}
