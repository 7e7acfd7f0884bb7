/** The programs that an exported package ships. Each is one file that needs nothing of ours. */
import type { Verdict } from "../core/verdict.ts";

export interface ShippedSolution {
  /** Unique among them. Its ending tells a judge the language. */
  readonly fileName: string;
  /** What the suite gives it, under any time limit that the accepted ones meet. */
  readonly verdict: Extract<Verdict, "AC" | "WA" | "RE" | "TLE">;
  readonly source: string;
}

/** A copy of the Python solution with one piece replaced. */
interface Fault extends Omit<ShippedSolution, "source"> {
  /** One sentence, for the comment at the top. */
  readonly flaw: string;
  readonly right: string;
  readonly wrong: string;
}

export interface ProgramsSource {
  /** The texts of right solutions. */
  readonly cpp?: string;
  readonly python?: string;
  readonly faults?: readonly Fault[];
  /**
   * C++ for the schema's own `constraints`: `void checkConstraints(const Input& input)`, which
   * calls `strict::require`. `Input` has the schema's keys, and a grid as vectors of rows.
   */
  readonly constraints?: string | undefined;
}

export interface Programs extends Pick<ProgramsSource, "constraints"> {
  readonly solutions: readonly ShippedSolution[];
}

function spoiled(
  python: string,
  { fileName, verdict, flaw, right, wrong }: Fault,
): ShippedSolution {
  const parts = python.split(right);
  if (parts.length !== 2) throw new Error(`a shipped program must hold this once: ${right}`);
  return {
    fileName,
    verdict,
    source: parts.join(wrong).replace("\n", `\n# Wrong on purpose. ${flaw}\n`),
  };
}

export function buildPrograms({
  cpp = "",
  python = "",
  faults = [],
  constraints,
}: ProgramsSource): Programs {
  const right = Object.entries({ "solution.cpp": cpp, "plain.py": python })
    .filter(([, source]) => source !== "")
    .map(([fileName, source]) => ({ fileName, verdict: "AC" as const, source }));
  return { constraints, solutions: [...right, ...faults.map((fault) => spoiled(python, fault))] };
}
