import type { Opponent } from '$lib/features/challenge/rivals/opponents';
import type { Level } from '$lib/rules/game/game';
import { firstOfEach } from '$lib/rules/lists';
import { personKeyIn, type PersonKey } from '$lib/rules/players/people';
import { finalTotal, type Summary } from '$lib/state/games';
import { peopleIn, type PlayerResult } from './results';

/** How one person has done against one opponent. */
export interface HeadToHead {
  /** The opponent's; a person's key if they are known by name. */
  readonly key: string;
  readonly name: string;
  readonly level: Level | null;
  won: number;
  tied: number;
  lost: number;
}

/** Who else played a game's dice, on other phones. */
export type OpponentsIn = (game: Summary) => readonly Opponent[];

const met = ({ won, tied, lost }: HeadToHead): number => won + tied + lost;

/** Only games that both players stayed in. The most frequent opponent comes first. */
export function headToHead(
  results: readonly PlayerResult[],
  keyOf: PersonKey,
  elsewhere: OpponentsIn,
): HeadToHead[] {
  const tallies = new Map<string, HeadToHead>();
  function count(key: string, name: string, level: Level | null, margin: number): void {
    const tally = tallies.get(key) ?? { key, name, level, won: 0, tied: 0, lost: 0 };
    tally[margin > 0 ? 'won' : margin < 0 ? 'lost' : 'tied']++;
    tallies.set(key, tally);
  }

  for (const { game, own } of results) {
    if (own.left) continue;
    for (const other of game.seats) {
      if (other === own || other.left || other.takenOver) continue;
      const { name, level } = other;
      // No person's key has a line break.
      const key = level ? `${level}\n${keyOf(name)}` : keyOf(name);
      count(key, name, level, finalTotal(own) - finalTotal(other));
    }
    for (const { id, name, total } of elsewhere(game)) {
      count(id ?? keyOf(name), name, null, finalTotal(own) - total);
    }
  }
  return [...tallies.values()].sort((a, b) => met(b) - met(a));
}

/** Two players' wins against each other, with whoever has more first. */
export type Rivalry = readonly { readonly name: string; readonly wins: number }[];

/** Every pair in which somebody has won: people before computers, then those who meet most. */
export function rivalriesIn(games: readonly Summary[], elsewhere: OpponentsIn): Rivalry[] {
  const keyOf = personKeyIn(games);
  const sides = peopleIn(games)
    .flatMap(({ key, name, results }) =>
      headToHead(results, keyOf, elsewhere).map((against) => ({ key, name, against })),
    )
    .filter(({ key, against }) => against.key !== key && against.won + against.lost > 0)
    .sort((a, b) => +!!a.against.level - +!!b.against.level || met(b.against) - met(a.against));
  // A pair at this phone is seen from both sides. The side that knows of more games is kept.
  return firstOfEach(sides, ({ key, against }) => JSON.stringify([key, against.key].sort())).map(
    ({ name, against }) =>
      [
        { name, wins: against.won },
        { name: against.name, wins: against.lost },
      ].sort((a, b) => b.wins - a.wins),
  );
}
