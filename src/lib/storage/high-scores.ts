import { DICE_KINDS, type Challenge, type DiceKind } from '../rules/game/game';
import { firstOfEach } from '../rules/lists';
import { RULESET_IDS, type RulesetId } from '../rules/rulesets';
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

/** Each ruleset has a list for each kind of dice. */
export interface ListId {
  readonly rules: RulesetId;
  readonly dice: DiceKind;
}

const LIST_LENGTH = 10;

/** An array sorts after every number. */
const keysOf = ({ rules, dice }: ListId): IDBKeyRange =>
  IDBKeyRange.bound([rules, dice], [rules, dice, []]);

/** The lists that hold a stored total. */
export const storedLists = (): Promise<ListId[]> =>
  read(['summaries'], async (transaction) => {
    const ranks = transaction.objectStore('summaries').index('ranks');
    const lists = RULESET_IDS.flatMap((rules) => DICE_KINDS.map((dice) => ({ rules, dice })));
    const firsts = await Promise.all(lists.map((list) => ranks.getKey(keysOf(list))));
    return lists.filter((_, index) => firsts[index] !== undefined);
  });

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
  rules: RulesetId,
  dice: DiceKind,
  passOver: (id: string) => boolean,
): Promise<Summary[]> {
  const stored = await read(['summaries'], async (transaction) => {
    const games = new Map<string, unknown>();
    const scoreKeys = new Set<string>();
    const range = keysOf({ rules, dice });
    let cursor = await transaction.objectStore('summaries').index('ranks').openCursor(range);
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
