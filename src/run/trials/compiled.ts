/** C, C++ and Java: variants are compiled in groups, and one that does not compile is left out. */
import { sum } from "../../core/lists.ts";
import type { BuildCopy, Source } from "../../core/run.ts";
import { applyChanges, type Change, type Variant } from "../../core/trials.ts";
import { type LoadWasm, parse } from "../../source/parse.ts";
import { lenientJava } from "../../source/switches/index.ts";
import { armsOf } from "../../source/switches/sites.ts";
import type { Prepared, Runnable } from "./batch.ts";
import { join, type Member } from "./copies.ts";

/** Characters of arms in one compile. A method of Java holds 64 kB of bytecode at most. */
const MOST_IN_GROUP = { java: 60_000, other: 120_000 };
const ARM_OVERHEAD = 15;
/** javac reports errors of syntax, of types and of flow in turn. */
const MOST_COMPILES = 5;

interface Options {
  readonly source: Source;
  readonly buildCopy: BuildCopy;
  readonly loadWasm: LoadWasm;
}

interface Entry {
  readonly variant: number;
  readonly member: Member;
}

const isSame = (one: Change, other: Change): boolean =>
  one.start === other.start && one.end === other.end && one.text === other.text;

/** Applies what all variants share, so that a second edit costs no more than a first. */
function withShared(source: Source, variants: readonly Variant[]): [Source, Variant[]] {
  const shared = (variants[0] ?? []).filter((change) =>
    variants.every((variant) => variant.some((other) => isSame(change, other))),
  );
  const moved = (change: Change, variant: Variant): Change => {
    const order = variant.toSorted((one, other) => one.start - other.start);
    const before = order.slice(0, order.indexOf(change));
    const applied = before.filter((each) => shared.some((other) => isSame(each, other)));
    const shift = sum(applied, ({ start, end, text }) => text.length - (end - start));
    return { ...change, start: change.start + shift, end: change.end + shift };
  };
  const own = (variant: Variant): Variant =>
    variant
      .filter((change) => !shared.some((other) => isSame(change, other)))
      .map((change) => moved(change, variant));
  if (variants.length < 2) return [source, [...variants]];
  return [{ ...source, text: applyChanges(source.text, shared) }, variants.map(own)];
}

function groupsOf(entries: readonly Entry[], { language }: Source): Entry[][] {
  const most = MOST_IN_GROUP[language === "java" ? "java" : "other"];
  const sizeOf = (member: Member): number => {
    if (typeof member === "string") return language === "c" ? most : member.length / 2;
    return sum(member, ({ text }) => text.replace(/\s+/g, "").length + ARM_OVERHEAD);
  };
  const groups: Entry[][] = [];
  let room = -1;
  for (const entry of entries) {
    const size = sizeOf(entry.member);
    if (size > room) [groups[groups.length], room] = [[], most];
    groups.at(-1)!.push(entry);
    room -= size;
  }
  return groups;
}

export async function compiledVariants(
  { source: original, buildCopy, loadWasm }: Options,
  given: readonly Variant[],
): Promise<Prepared> {
  const [source, variants] = withShared(original, given);
  const { language, text } = source;
  const root = await parse(source, loadWasm);
  const entries = variants.map((changes, variant): Entry => {
    const member = armsOf(root, text, language, changes) ?? applyChanges(text, changes);
    return { variant, member };
  });
  const frame = language === "java" ? lenientJava(root) : [];

  async function compile(group: readonly Entry[]): Promise<Map<number, Runnable>> {
    // Neighbours get neighbouring numbers, which keeps the test at each site short.
    const placeOf = ({ member }: Entry): number[] =>
      typeof member === "string" ? [0, 0] : [member[0]?.start ?? 0, member[0]?.end ?? 0];
    let left = group.toSorted((one, other) => {
      const [[start, end], [otherStart, otherEnd]] = [placeOf(one), placeOf(other)];
      return start! - otherStart! || end! - otherEnd!;
    });
    for (let round = 0; round < MOST_COMPILES && left.length > 0; round++) {
      const members = left.map(({ member }) => member);
      const joined = join(source, members, frame);
      const built = await buildCopy({ ...joined.copy, listsErrors: true });
      if ("runWarm" in built) {
        const driver = built.runWarm;
        return new Map(left.map(({ variant }, at) => [variant, { driver, number: at + 1 }]));
      }
      const blamed = new Set(joined.blamed(built.compileError));
      if (blamed.size === 0) break;
      left = left.filter((_, at) => !blamed.has(at + 1));
    }
    return new Map();
  }

  const isWhole = ({ member }: Entry): boolean => typeof member === "string";
  const groups = [entries.filter((entry) => !isWhole(entry)), entries.filter(isWhole)].flatMap(
    (kind) => groupsOf(kind, source),
  );
  const groupOf = new Map(groups.flatMap((group) => group.map(({ variant }) => [variant, group])));
  const compiles = new Map<Entry[], ReturnType<typeof compile>>();
  return async (variant) => {
    const group = groupOf.get(variant)!;
    if (!compiles.has(group)) compiles.set(group, compile(group));
    return (await compiles.get(group)!).get(variant) ?? null;
  };
}
