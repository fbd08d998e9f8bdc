import { nameKey } from '../rules/players/names';
import { read } from './database';
import { readSummary, type Summary } from './format/summary';
import { keysOf, type ListId } from './high-scores';

/** The seat at which this person has a total for the high scores; -1 if there is none. */
export const rankedSeatOf = ({ seats }: Summary, name: string): number =>
  seats.findIndex((seat) => seat.candidate && nameKey(seat.name) === nameKey(name));

/** A person's best stored game in one list, or none. It reads the list from the top until it is found. */
export const bestGameOf = (name: string, list: ListId): Promise<Summary[]> =>
  read(['summaries'], async (transaction) => {
    const ranks = transaction.objectStore('summaries').index('ranks');
    for await (const { key, value } of ranks.iterate(keysOf(list))) {
      const game = readSummary(value);
      // A game stands in the index once for each of its totals, and the key ends with the seat.
      if (game && rankedSeatOf(game, name) === (key as unknown[]).at(-1)) return [game];
    }
    return [];
  });
