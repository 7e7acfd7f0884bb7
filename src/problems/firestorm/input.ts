import { read, type Schema, schema } from "../../kit/index.ts";
import type { Input } from "./rules.ts";

const ICE = read.number("A", { en: "the ice", ko: "얼음의 양" }, [0, 100]);
const level = read.number("L", { en: "the level", ko: "레벨" }, [0, "N"], { possible: [0, "N"] });

export const input: Schema<Input> = schema(
  [
    {
      // A side of 1024 is sixteen times the official one.
      size: read.size("N", [2, 6], {
        name: { en: "the size exponent", ko: "격자 크기의 지수" },
        limit: 10,
      }),
      spells: read.count("Q", [1, 1000], { id: "count" }),
    },
    { ice: read.grid("1 << N", "1 << N", ICE) },
    { spells: read.list({ en: "spell", ko: "마법" }, { level }, { isOneLine: true }) },
  ],
  { steps: "spells" },
);
