import type { Game, Level, Player } from './game';
import { cleanName, freeName, isBlank, nameFault } from './names';

export const levelName = (level: Level): string => level.charAt(0).toUpperCase() + level.slice(1);

/** The players as typed, with a free name for everybody who has none. */
export function withNames(typed: readonly Player[]): Player[] {
  const taken = typed.map(({ name }) => name);
  return typed.map(({ name: given, level }, seat) => {
    if (!isBlank(given)) return { name: cleanName(given), level };
    // Later computers get a short name, since a narrow tab would cut the number off a long one.
    const byLevel = level && `${levelName(level)} bot`;
    const name =
      byLevel && !nameFault(byLevel, taken)
        ? byLevel
        : freeName(level ? 'Bot' : 'Player', seat + 1, taken);
    taken.push(name);
    return { name, level };
  });
}

/** For each seat, why its name will not do. Of two equal names, the later one is at fault. */
export function nameFaults(typed: readonly Player[]): (string | undefined)[] {
  const names = withNames(typed).map(({ name }) => name);
  return names.map((name, seat) => nameFault(name, names.slice(0, seat)));
}

/** Those still at the table, in the same order, but begun by the next player. */
export function rematchPlayers({ seats }: Game): Player[] {
  return [...seats.slice(1), ...seats.slice(0, 1)]
    .filter(({ left }) => !left)
    .map(({ name, level }) => ({ name, level }));
}
