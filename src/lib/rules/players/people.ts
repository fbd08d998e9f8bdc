import type { Player } from '../game/game';
import { nameKey } from './names';

/** Equal for the names of one person. */
export type PersonKey = (name: string) => string;

/**
 * Tells people apart by `nameKey`. But an older game may have seated two spellings that share a
 * key. Those are two people, so all who have that key are told apart by their spelling.
 */
export function personKeyIn(games: readonly { readonly seats: readonly Player[] }[]): PersonKey {
  // Thousands of games hold only a few names.
  const known = new Map<string, string>();
  function keyOf(name: string): string {
    const key = known.get(name) ?? nameKey(name);
    known.set(name, key);
    return key;
  }

  const shared = new Set(
    games.flatMap(({ seats }) =>
      seats
        .filter(({ level }) => !level)
        .map(({ name }) => keyOf(name))
        .filter((key, seat, keys) => keys.indexOf(key) < seat),
    ),
  );
  return (name) => (shared.has(keyOf(name)) ? name.toLowerCase() : keyOf(name));
}
