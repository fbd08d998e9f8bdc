import { storedName } from './default-names';
import type { Game, Player } from '../game/game';
import { clashRefusal, cleanName, isBlank, nameRefusal } from './names';
import type { NameRefusal } from '../refusals';

/** The default name with this number, or with the next that nobody has. */
export function freeName(
  kind: 'player' | 'computer',
  number: number,
  taken: readonly string[],
): string {
  const name = storedName({ kind, number });
  return clashRefusal(name, taken) ? freeName(kind, number + 1, taken) : name;
}

/** The players as typed, with a free name for everybody who has none. */
export function withNames(typed: readonly Player[]): Player[] {
  const taken = typed.map(({ name }) => name);
  return typed.map(({ name: given, level }, seat) => {
    if (!isBlank(given)) return { name: cleanName(given), level };
    // Later computers get a short name, since a narrow tab would cut the number off a long one.
    const byLevel = level && storedName({ kind: 'level', level });
    const name =
      byLevel && !clashRefusal(byLevel, taken)
        ? byLevel
        : freeName(level ? 'computer' : 'player', seat + 1, taken);
    taken.push(name);
    return { name, level };
  });
}

/** For each seat, why its name will not do. Of two equal names, the later one is refused. */
export function nameRefusals(typed: readonly Player[]): (NameRefusal | undefined)[] {
  const names = withNames(typed).map(({ name }) => name);
  return names.map((name, seat) => nameRefusal(name, names.slice(0, seat)));
}

/** Those still playing, in the same order, but begun by the next player. */
export function rematchPlayers({ seats }: Game): Player[] {
  return [...seats.slice(1), ...seats.slice(0, 1)]
    .filter(({ left }) => !left)
    .map(({ name, level }) => ({ name, level }));
}
