// Compiles C++ mutants and runs each on the suite until a test fails. Most of a compile goes on
// the standard library, so many mutants share one program, each in a namespace of its own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SolvedTest } from "../../src/export/suite.ts";
import type { Mutant } from "./mutants.ts";

/** `checked` stops at an index outside a vector or an array, which `plain` can survive by luck. */
const FLAGS = {
  plain: ["-Og"],
  checked: [
    "-Og",
    "-D_GLIBCXX_ASSERTIONS",
    "-fsanitize=bounds",
    "-fsanitize-undefined-trap-on-error",
  ],
};
type Build = keyof typeof FLAGS;

const BATCH = 60;
/** The right solution needs a tenth of this CPU time (s) and less of this memory (kB). */
const LIMITS = "ulimit -t 1; ulimit -c 0; ulimit -v 262144";

/** Headers, types and tables come before the first function, and can be shared. */
function parts(source: string): { head: string; body: string } {
  const start = source.search(/^\w.*\) \{$/m);
  return { head: source.slice(0, start), body: source.slice(start) };
}

function programOf(batch: readonly Mutant[]): string {
  const spaces = batch.map(
    ({ source }, at) => `namespace m${at} {\n#line 1 "mutant-${at}"\n${parts(source).body}}\n`,
  );
  const mains = batch.map((_, at) => `m${at}::main`).join(", ");
  return `${parts(batch[0]!.source).head}${spaces.join("")}#line 1 "driver"
    #include <cstdlib>
    int main(int, char** arguments) {
      int (*mains[])() = {${mains}};
      return mains[std::atoi(arguments[1])]();
    }`;
}

function batchesOf(mutants: readonly Mutant[]): Mutant[][] {
  const batches: Mutant[][] = [];
  for (const mutant of mutants) {
    const last = batches.at(-1);
    const fits = last && parts(last[0]!.source).head === parts(mutant.source).head;
    if (fits && last.length < BATCH) last.push(mutant);
    else batches.push([mutant]);
  }
  return batches;
}

export class Bench {
  readonly #folder = mkdtempSync(join(tmpdir(), "shark-mutation-"));

  constructor(tests: readonly SolvedTest[]) {
    for (const { name, input } of tests) writeFileSync(join(this.#folder, name), input);
    const checks = tests.map(
      ({ name, output }) =>
        `out=$(./mutants $1 < ${name}) && [ "$out" = ${output.trim()} ] || exit 1`,
    );
    writeFileSync(join(this.#folder, "suite.sh"), [LIMITS, ...checks, ""].join("\n"));
  }

  /** Returns those that compile, in the order in which the program numbers them. */
  #compile(batch: readonly Mutant[], build: Build): readonly Mutant[] {
    if (batch.length === 0) return [];
    const { status, stderr, error } = spawnSync(
      "g++",
      [...FLAGS[build], "-w", "-pipe", "-x", "c++", "-", "-o", "mutants"],
      { cwd: this.#folder, input: programOf(batch), encoding: "utf8", maxBuffer: Infinity },
    );
    if (error) throw error;
    if (status === 0) return batch;
    if (batch.length === 1) return [];
    const blamed = [...stderr.matchAll(/^mutant-(\d+):.*(?:error|required from)/gm)];
    if (blamed.length === 0) throw new Error(stderr);
    const others = batch.filter((_, at) => !blamed.some(([, number]) => Number(number) === at));
    return this.#compile(others, build);
  }

  /** For each mutant that compiles, whether it gets a test wrong, crashes or never ends. */
  *judge(mutants: readonly Mutant[], build: Build): Generator<[Mutant, isCaught: boolean]> {
    for (const batch of batchesOf(mutants)) {
      for (const [at, mutant] of this.#compile(batch, build).entries()) {
        const run = spawnSync("sh", ["suite.sh", `${at}`], { cwd: this.#folder, stdio: "ignore" });
        yield [mutant, run.status !== 0];
      }
    }
  }

  close(): void {
    rmSync(this.#folder, { recursive: true });
  }
}
