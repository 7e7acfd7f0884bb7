import type { Text } from "./text.ts";

export type Verdict = "AC" | "WA" | "RE" | "OLE" | "MLE" | "TLE" | "CE";

export const VERDICT_NAMES: Readonly<Record<Verdict, Text>> = {
  AC: { en: "Accepted", ko: "맞았습니다" },
  WA: { en: "Wrong answer", ko: "틀렸습니다" },
  RE: { en: "Runtime error", ko: "런타임 에러" },
  OLE: { en: "Output limit exceeded", ko: "출력 초과" },
  MLE: { en: "Memory limit exceeded", ko: "메모리 초과" },
  TLE: { en: "Time limit exceeded", ko: "시간 초과" },
  CE: { en: "Compile error", ko: "컴파일 에러" },
};

/** A solution's result, as `shark judge` hands it to the page. */
export interface JudgedSolution {
  readonly source: string;
  readonly verdict: Verdict;
  /** The compiler's or runtime's own words. */
  readonly message: string | null;
  readonly findings: readonly Finding[];
}

/** One distinct fault of a solution. */
export interface Finding {
  readonly verdict: Verdict;
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
  /** The catalogue's form that the evidence confirmed, or null. */
  readonly form: string | null;
  /** With no form: the first step at which the answers part, where that is known. */
  readonly leadStep: number | null;
  /** The evidence or the lead, a sentence each. */
  readonly remarks: readonly Text[];
}
