export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/** The whole numbers from `least` to `most`, both included. */
export function range(least: number, most: number): number[] {
  const numbers: number[] = [];
  for (let number = least; number <= most; number++) numbers.push(number);
  return numbers;
}

/** The first few items that pass a test. No more of the list is computed or tested. */
export function first<Item>(
  count: number,
  items: Iterable<Item>,
  passes: (item: Item) => boolean = () => true,
): Item[] {
  const taken: Item[] = [];
  if (count > 0) for (const item of items) if (passes(item) && taken.push(item) >= count) break;
  return taken;
}

export const count = <Item>(items: readonly Item[], passes: (item: Item) => boolean): number =>
  sum(items, (item) => Number(passes(item)));

/** The items with one key together, in the order in which their keys first come. */
export function groups<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const byKey = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    (byKey.get(key) ?? byKey.set(key, []).get(key)!).push(item);
  }
  return [...byKey.values()];
}

/** Compares plain data up to the first difference. What both share is passed over. */
export function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  const keys = Object.keys(one) as (keyof typeof one)[];
  return (
    keys.length === Object.keys(other).length && keys.every((key) => isAlike(one[key], other[key]))
  );
}

/** Each rank is worked out once. */
export const lowestFirst = <Item>(items: readonly Item[], rankOf: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);

/** The items in order, in parts of at most so many. */
export const inParts = <Item>(items: readonly Item[], size: number): Item[][] =>
  range(1, Math.ceil(items.length / size)).map((nth) => items.slice((nth - 1) * size, nth * size));
