/** The places in a program that can hold a table. */
import { count, range } from "../../core/lists.ts";
import { type Outline, type Value, writtenBy } from "../../core/probes.ts";
import { cutTo } from "../tables/relations.ts";
import type { Recording, Snapshot } from "./recording.ts";

/** A variable, or a few that make one value: an array with its count, a row with its column. */
export interface Store {
  readonly variables: readonly number[];
  readonly name: string;
  /** The same object for as long as its variables stay the same from call to call. */
  valueAt(snapshot: Snapshot): Value;
}

export function remembered<Key, Result>(
  cache: Map<Key, Result>,
  key: Key,
  make: () => Result,
): Result {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key)!;
}

/** The variables that were ever seen to hold more than a number. */
export function containersOf(runs: readonly Recording[]): Set<number> {
  const containers = new Set<number>();
  for (const { values } of runs.flatMap(({ snapshots }) => snapshots)) {
    for (const id in values) if (values[id] && typeof values[id] === "object") containers.add(+id);
  }
  return containers;
}

function storeOf(ids: number[], name: string, join: (values: Value[]) => Value): Store {
  let [last, joined]: [Value[], Value] = [[], null];
  const valueAt = ({ values }: Snapshot): Value => {
    if (ids.some((id, at) => (values[id] ?? null) !== last[at]))
      joined = join((last = ids.map((id) => values[id] ?? null)));
    return joined;
  };
  return { variables: ids, name, valueAt };
}

/** The variables that may say how much of an array is in use: they count or bound its items. */
function countsOf({ sites }: Outline, array: number): Set<number> {
  const plain = sites.filter(({ kind }) => kind === "plain");
  const filling = plain.filter(({ changes }) => changes.includes(array));
  if (filling.length === 0) return new Set();
  const counters = filling
    .flatMap(({ reads, changes }) => [...reads, ...changes])
    .filter((id) => plain.some(({ changes }) => changes.includes(id)));
  const bounds = sites
    .filter(({ reads, parent }) => reads.includes(array) && sites[parent!]?.kind === "loop")
    .flatMap(({ parent }) => sites[parent!]!.reads)
    .filter((id) => count(plain, (site) => writtenBy(site).includes(id)) > 1);
  return new Set([...counters, ...bounds].filter((id) => id !== array));
}

export function storesOf(outline: Outline, containers: ReadonlySet<number>): Store[] {
  const { variables } = outline;
  const seen = new Set(outline.sites.flatMap(({ sees }) => sees));
  // A loop's counter takes every small number in turn, and so passes for a direction by chance.
  const counters = new Set(
    outline.sites.flatMap(({ kind, sets }) => (kind === "loop" ? sets : [])),
  );
  return variables.flatMap(({ name, owner }, id) => {
    if (!seen.has(id) || (counters.has(id) && !containers.has(id))) return [];
    const alone = storeOf([id], name, ([value]) => value!);
    if (containers.has(id)) {
      const cut = [...countsOf(outline, id)].flatMap((length) =>
        (containers.has(length) ? [0] : [0, 1]).map((extra) =>
          storeOf([id, length], name, ([items, used]) => cutTo(items!, used, extra)),
        ),
      );
      return [alone, ...cut];
    }
    // A place, and a place with a direction, are declared side by side.
    const groups = [range(id, id + 1), range(id, id + 2)].filter((ids) =>
      ids.every((each) => variables[each]?.owner === owner && !containers.has(each)),
    );
    const nameOf = (ids: number[]): string => ids.map((each) => variables[each]!.name).join(", ");
    return [alone, ...groups.map((ids) => storeOf(ids, nameOf(ids), (values) => values))];
  });
}

export const seesStore = ({ sites }: Outline, site: number, { variables }: Store): boolean =>
  variables.every((id) => sites[site]!.sees.includes(id));
