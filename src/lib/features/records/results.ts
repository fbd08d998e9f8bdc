import { firstOfEach } from '$lib/rules/lists';
import { personKeyIn } from '$lib/rules/players/people';
import type { SeatSummary, Summary } from '$lib/state/games';
import { scoreKey } from '$lib/state/high-scores';

// Everything here takes finished games, newest first, and reads only their summaries.

export interface Person {
  readonly key: string;
  /** As it was last spelt. */
  readonly name: string;
  /** Newest first. */
  readonly results: PlayerResult[];
}

/** One person's part in one game. */
export interface PlayerResult {
  readonly game: Summary;
  readonly seat: number;
  readonly own: SeatSummary;
}

/**
 * Those who have played most come first. A card that a computer played on is nobody's result, and
 * what two parted copies of a game share counts once.
 */
export function peopleIn(games: readonly Summary[]): Person[] {
  const keyOf = personKeyIn(games);
  const people = new Map<string, Person>();
  for (const game of games) {
    game.seats.forEach((own, seat) => {
      if (own.level || own.takenOver) return;
      const key = keyOf(own.name);
      const person = people.get(key) ?? { key, name: own.name, results: [] };
      person.results.push({ game, seat, own });
      people.set(key, person);
    });
  }
  return [...people.values()]
    .map((person) => ({
      ...person,
      results: firstOfEach(person.results, ({ game, seat, own }) =>
        scoreKey(game.id, seat, own.total),
      ),
    }))
    .sort((a, b) => b.results.length - a.results.length);
}

export const resultsOf = (games: readonly Summary[], person: string): PlayerResult[] =>
  peopleIn(games).find(({ key }) => key === person)?.results ?? [];
