import type { Text } from "../core/text.ts";
import type { FlatLimits } from "./limits.ts";

export const text = {
  languageName: { en: "English", ko: "한국어" },
  input: { en: "Input", ko: "입력" },
  output: { en: "Output", ko: "출력" },
  constraints: { en: "Constraints", ko: "제한" },
  sampleInput: (number: number): Text => ({
    en: `Sample input ${number}`,
    ko: `예제 입력 ${number}`,
  }),
  sampleOutput: (number: number): Text => ({
    en: `Sample output ${number}`,
    ko: `예제 출력 ${number}`,
  }),
  limits: ({ seconds, mebibytes }: FlatLimits): Text => ({
    en: `Time limit ${seconds} s, memory limit ${mebibytes} MB`,
    ko: `시간 제한 ${seconds}초, 메모리 제한 ${mebibytes} MB`,
  }),
};
