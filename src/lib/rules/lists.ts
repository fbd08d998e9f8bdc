/** The first item with each key, in their order, leaving out those whose key is already `known`. */
export function firstOfEach<T>(
  items: readonly T[],
  keyOf: (item: T) => string,
  known: readonly T[] = [],
): T[] {
  const seen = new Set(known.map(keyOf));
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}
