import { computersNameRefusal, storedName } from './default-names';
import type { Player } from '../game/game';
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
  return typed.map((player, seat) => {
    const { name: given, level } = player;
    if (!isBlank(given)) return { ...player, name: cleanName(given) };
    // Later computers get a short name, since a narrow tab would cut the number off a long one.
    const byLevel = level && storedName({ kind: 'level', level });
    const name =
      byLevel && !clashRefusal(byLevel, taken)
        ? byLevel
        : freeName(level ? 'computer' : 'player', seat + 1, taken);
    taken.push(name);
    return { ...player, name };
  });
}

/** For each seat, why its name will not do. Of two equal names, the later one is refused. */
export function nameRefusals(typed: readonly Player[]): (NameRefusal | undefined)[] {
  const players = withNames(typed);
  const names = players.map(({ name }) => name);
  return players.map(
    ({ name, level }, seat) =>
      (level ? undefined : computersNameRefusal(name)) ?? nameRefusal(name, names.slice(0, seat)),
  );
}
