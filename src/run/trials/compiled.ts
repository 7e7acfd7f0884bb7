/** C, C++ and Java: variants are compiled in groups, and one that does not compile is left out. */
import { sum } from "../../core/lists.ts";
import type { Source } from "../../core/run.ts";
import { applyChanges, type Variant } from "../../core/trials.ts";
import { type Arm, armsOf } from "../../source/switches/sites.ts";
import type { Node } from "../../source/tree.ts";
import type { Prepare, Runnable } from "./batch.ts";

/** What a variant needs in a copy: arms of switches, or a whole text of its own. */
export type Part = Arm | string;

/** One copy with all the parts, which are of one kind; or those that kept it from compiling. */
export type Compile = (
  parts: readonly Part[],
) => Promise<{ runnableOf(own: readonly Part[]): Runnable } | { blamed: readonly Part[] }>;

/** Characters of arms in one compile. A method of Java holds 64 kB of bytecode at most. */
const MOST_IN_GROUP = { java: 60_000, other: 45_000 };
const ARM_OVERHEAD = 15;
/** In C++, each copy of a lambda or of the whole source compiles its templates again. */
const MOST_COPIES = { lambdas: 4, wholes: 5 };
const LAMBDA = /\[[&=]?\]\s*\(/;
/** javac reports errors of syntax, of types and of flow in turn. */
const MOST_COMPILES = 5;

function groupsOf(members: readonly Part[][], { language }: Source): Part[][][] {
  const most = MOST_IN_GROUP[language === "java" ? "java" : "other"];
  const sizeOf = (part: Part): number => {
    if (typeof part === "string") return language === "c" ? most : part.length / 2;
    return part.text.replace(/\s+/g, "").length + ARM_OVERHEAD;
  };
  const groups: Part[][][] = [];
  let [room, held] = [-1, new Set<Part>()];
  const needOf = (parts: Part[]): number =>
    sum(parts, (part) => (held.has(part) ? 0 : sizeOf(part)));
  for (const parts of members) {
    if (needOf(parts) > room) [groups[groups.length], room, held] = [[], most, new Set()];
    groups.at(-1)!.push(parts);
    room -= needOf(parts);
    for (const part of parts) held.add(part);
  }
  return groups;
}

export function compiledVariants(source: Source, root: Node, compile: Compile): Prepare {
  const { language, text } = source;
  const known = new Map<string, Arm>();
  const refused = new Set<Part>();
  let lambdas = 0;

  /** Variants that share an arm get the same object, so that it is compiled once. */
  function partsOf(variant: Variant): Part[] {
    const shared = armsOf(root, text, language, variant)?.map((arm) => {
      const key = [arm.kind, arm.start, arm.end, arm.text].join();
      if (known.has(key)) return known.get(key)!;
      if (LAMBDA.test(arm.text) && ++lambdas > MOST_COPIES.lambdas) refused.add(arm);
      known.set(key, arm);
      return arm;
    });
    return shared ?? [applyChanges(text, variant)];
  }
  const isAllowed = (parts: Part[]): boolean => !parts.some((part) => refused.has(part));

  async function compileGroup(group: readonly Part[][]): Promise<Map<Part[], Runnable>> {
    for (
      let round = 0, left;
      round < MOST_COMPILES && (left = group.filter(isAllowed))[0];
      round++
    ) {
      const built = await compile([...new Set(left.flat())]);
      if ("runnableOf" in built) return new Map(left.map((own) => [own, built.runnableOf(own)]));
      if (built.blamed.length === 0) break;
      for (const part of built.blamed) refused.add(part);
    }
    return new Map();
  }

  return (variants) => {
    const members = variants.map(partsOf);
    const allowed = members.filter(isAllowed);
    const isWhole = ([part]: Part[]): boolean => typeof part === "string";
    const groups = [
      allowed.filter((parts) => !isWhole(parts)),
      allowed.filter(isWhole).slice(0, language === "cpp" ? MOST_COPIES.wholes : undefined),
    ].flatMap((kind) => groupsOf(kind, source));
    const compiles = new Map(
      groups.flatMap((group) => {
        let compiling: ReturnType<typeof compileGroup> | undefined;
        return group.map((parts) => [parts, () => (compiling ??= compileGroup(group))]);
      }),
    );
    return async (at) => (await compiles.get(members[at]!)?.())?.get(members[at]!) ?? null;
  };
}
