import { eachOnce, nameKey } from '$lib/rules/players/names';
import type { Settings } from '$lib/state/settings';

export type LargeCardSettings = Pick<Settings, 'largeCard' | 'largeCardFor'>;

const samePlayer = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

export const hasLargeCard = (
  { largeCard, largeCardFor }: LargeCardSettings,
  name: string,
): boolean => largeCard || largeCardFor.some((other) => samePlayer(other, name));

/** One player's choice. Where stored settings gave it to everybody, the other `players` keep theirs. */
export function withLargeCard(
  { largeCard, largeCardFor }: LargeCardSettings,
  { name, large, players }: { name: string; large: boolean; players: readonly string[] },
): LargeCardSettings {
  const before = largeCard ? eachOnce([...largeCardFor, ...players]) : largeCardFor;
  const others = before.filter((other) => !samePlayer(other, name));
  return { largeCard: largeCard && large, largeCardFor: large ? [...others, name] : others };
}
