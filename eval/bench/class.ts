/** One call for a week's hand-ins, against one call for each. STUDENTS sets the size of the class. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { range, sum } from "../../src/core/lists.ts";
import { save } from "./measure.ts";
import { figure, printTable } from "./table.ts";

const STUDENTS = Number(process.env["STUDENTS"] ?? 30);
const PROBLEMS = ["fireball", "firestorm", "rain", "blizzard", "copy"];

interface HandIn {
  readonly path: string;
  /** Hand-ins of one kind differ only in a comment. */
  readonly kind: string;
}

interface Timed {
  readonly ms: number;
  /** Each solution's problem and verdict with its names. */
  readonly results: string;
}

interface Judged {
  readonly problem: string;
  readonly verdict: string;
  readonly failures: readonly { readonly mistake: string | null }[];
}

/**
 * Students write C++ and Python in turn. Every fourth is wrong on Blizzard, and every third gives files
 * names that tell no problem. Each copy is another text, so that none is served by an earlier build.
 */
function writeClass(folder: string, students: number): HandIn[] {
  return range(1, students).flatMap((student) =>
    PROBLEMS.map((problem, at) => {
      const [ending, comment] = student % 2 === 0 ? ["py", "#"] : ["cpp", "//"];
      const isWrong = problem === "blizzard" && student % 4 === 0;
      const original = isWrong
        ? "examples/blizzard-wrong.py"
        : `src/problems/${problem}/programs/solution.${ending}`;
      const name = student % 3 === 0 ? `hw${at + 1}` : `hw${at + 1}_${problem}`;
      const path = join(folder, `student-${student}`, `${name}.${ending}`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, `${readFileSync(original, "utf8")}\n${comment} ${path}\n`);
      return { path, kind: `${original} as ${basename(path)}` };
    }),
  );
}

function judge(operand: string): Timed {
  const began = performance.now();
  // As long as a class's default.
  const args = ["dist/cli/shark.cjs", "judge", operand, "--json", "--explain", "4"];
  const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 1 << 26 });
  const lines = stdout.trim().split("\n");
  const results = lines
    .map((line) => JSON.parse(line) as Judged)
    .map(({ problem, verdict, failures }) => [
      problem,
      verdict,
      ...failures.map(({ mistake }) => mistake),
    ]);
  return { ms: performance.now() - began, results: results.join(" ") };
}

export function run(): void {
  // Loading extra certificates would slow every start of Node, and so flatter the single call.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const root = `${save("")}-class`;
  process.env.SHARK_CACHE = join(root, "cache");
  // Headers are precompiled at their second use, and both ways of judging must find them.
  writeClass(join(root, "filling-the-cache"), 3);
  judge(join(root, "filling-the-cache"));

  const byKind = new Map<string, Timed>();
  const apart = writeClass(join(root, "apart"), STUDENTS).map(
    ({ path, kind }) => byKind.get(kind) ?? byKind.set(kind, judge(path)).get(kind)!,
  );
  const apartMs = sum(apart, ({ ms }) => ms);
  const expected = apart.map(({ results }) => results).join(" ");
  writeClass(join(root, "together"), STUDENTS);
  const together = judge(join(root, "together"));
  if (together.results !== expected)
    throw new Error(`The results differ:\n${expected}\n${together.results}`);

  const cores = availableParallelism();
  printTable([
    {
      work: `${STUDENTS} students with ${PROBLEMS.length} problems in one call, with the same verdicts and names`,
      ours: figure(together.ms / 1000, " s"),
      baseline: `${apart.length} calls ${figure(apartMs / 1000, " s")}, from one of each of ${byKind.size} kinds, on ${cores} cores`,
      result: figure(together.ms / (apartMs / cores), "× their sum divided by the cores"),
    },
  ]);
}
