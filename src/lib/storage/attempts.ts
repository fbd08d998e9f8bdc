import type { Writing } from './database';
import { readGame, readRecord, type GameRecord, type LoadedGame } from './format/game-record';
import type { Summary } from './format/summary';
import { removeGame, summariesWithSeed, type GameStore } from './games';
import { readSettings } from './settings';

type Transaction = Writing<GameStore | 'settings'>;

/** Whether a new attempt is the first. If so, it takes the place of any that has no roll yet. */
async function claimFirst(
  transaction: Transaction,
  { setup, startedAt }: GameRecord,
): Promise<boolean> {
  if ((await readSettings(transaction)).playedSeeds?.includes(setup.seed)) return false;
  const games = await summariesWithSeed(transaction, setup.seed);
  const isEarlier = (game: Summary): boolean =>
    game.rolled && (game.startedAt < startedAt || !game.challenge?.practice);
  if (games.some(isEarlier)) return false;
  for (const { id, rolled, rules } of games) {
    if (!rolled && rules === setup.rules) await removeGame(transaction, id);
  }
  return true;
}

/** An attempt begun while storage could not be read is practice after all, if it is not the first. */
export async function afterEarlierAttempts(
  transaction: Transaction,
  loaded: LoadedGame,
): Promise<LoadedGame> {
  const { id, setup } = loaded.record;
  if (!setup.challenge || setup.challenge.practice) return loaded;
  const stored = readRecord(await transaction.objectStore('games').get(id));
  const practice = stored.ok
    ? stored.value.setup.challenge?.practice
    : !(await claimFirst(transaction, loaded.record));
  if (!practice) return loaded;
  const challenge = { ...setup.challenge, practice };
  const judged = readGame({ ...loaded.record, setup: { ...setup, challenge } });
  return judged.ok ? judged.value : loaded;
}
