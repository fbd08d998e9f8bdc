import type { Challenge, DiceKind } from '../rules/game/game';
import { rulesFor, type RulesChoice } from '../rules/house';
import { firstOfEach } from '../rules/lists';
import { read } from './database';
import { originOf } from './format/game-record';
import { validSummaries } from './games';
import type { Summary } from './format/summary';

export interface HighScore {
  /** From 1. Players who tied in one game share it. */
  readonly rank: number;
  readonly gameId: string;
  readonly seat: number;
  readonly name: string;
  readonly total: number;
  readonly date: number;
  readonly challenge: Challenge | null;
  readonly hinted: boolean;
}

/** Each ruleset has a list for each kind of dice, and so has each set of house rules. */
export interface ListId extends RulesChoice {
  readonly dice: DiceKind;
}

export const isSameList = (a: ListId, b: ListId): boolean =>
  rulesFor(a) === rulesFor(b) && a.dice === b.dice;

const LIST_LENGTH = 10;

/** One list's part of the index of ranks, best first. */
export function keysOf(list: ListId): IDBKeyRange {
  const start = [rulesFor(list).key, list.dice];
  return IDBKeyRange.bound(start, [...start, []]);
}

/** A game from each list that holds a stored total. */
export const storedLists = async (): Promise<Summary[]> =>
  validSummaries(
    await read(['summaries'], async (transaction) => {
      const games: unknown[] = [];
      for await (const cursor of transaction.objectStore('summaries').index('ranks').iterate()) {
        games.push(cursor.value);
        // An array sorts after every number, so this skips the rest of the list.
        cursor.continue([...(cursor.key as IDBValidKey[]).slice(0, 2), []]);
      }
      return games;
    }),
  );

/** Equal for a total that two copies of one game share. */
export const scoreKey = (gameId: string, seat: unknown, total: unknown): string =>
  [originOf(gameId), seat, total].join();

/** The best totals of these games. A new total ranks above an older equal one. */
export function rankScores(summaries: readonly Summary[]): HighScore[] {
  const scores = summaries
    .flatMap(({ id, finishedAt, challenge, seats }) =>
      seats.flatMap(({ candidate, name, total, hinted }, seat) =>
        candidate
          ? [{ gameId: id, seat, name, total, date: finishedAt ?? 0, challenge, hinted }]
          : [],
      ),
    )
    .sort((a, b) => b.total - a.total || b.date - a.date || a.seat - b.seat);
  return firstOfEach(scores, ({ gameId, seat, total }) => scoreKey(gameId, seat, total))
    .slice(0, LIST_LENGTH)
    .map((score, _, best) => ({
      ...score,
      rank: 1 + best.findIndex((one) => one.gameId === score.gameId && one.total === score.total),
    }));
}

/** The games that hold the best totals of one list, found without reading any other. */
export async function bestGames(
  list: ListId,
  passOver: (id: string) => boolean,
): Promise<Summary[]> {
  const stored = await read(['summaries'], async (transaction) => {
    const games = new Map<string, unknown>();
    const scoreKeys = new Set<string>();
    let cursor = await transaction.objectStore('summaries').index('ranks').openCursor(keysOf(list));
    while (cursor && scoreKeys.size < LIST_LENGTH) {
      const id = String(cursor.primaryKey);
      const [, , total, , seat] = cursor.key as unknown[];
      if (!passOver(id)) {
        games.set(id, cursor.value);
        scoreKeys.add(scoreKey(id, seat, total));
      }
      cursor = await cursor.continue();
    }
    return [...games.values()];
  });
  return validSummaries(stored);
}
