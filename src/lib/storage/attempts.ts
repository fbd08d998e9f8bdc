import type { Reading } from './database';
import { readGame, readRecord, type LoadedGame } from './format/game-record';
import { summariesWithSeed } from './games';
import { readSettings } from './settings';

/** An attempt begun while storage could not be read is practice after all, if it is not the first. */
export async function afterEarlierAttempts(
  transaction: Reading<'games' | 'summaries' | 'settings'>,
  loaded: LoadedGame,
): Promise<LoadedGame> {
  const { id, setup, startedAt } = loaded.record;
  if (!setup.challenge || setup.challenge.practice) return loaded;
  const stored = readRecord(await transaction.objectStore('games').get(id));
  const practice = stored.ok
    ? stored.value.setup.challenge?.practice
    : (await readSettings(transaction)).playedSeeds?.includes(setup.seed) ||
      (await summariesWithSeed(transaction, setup.seed)).some(
        (game) => game.rolled && (game.startedAt < startedAt || !game.challenge?.practice),
      );
  if (!practice) return loaded;
  const challenge = { ...setup.challenge, practice };
  const judged = readGame({ ...loaded.record, setup: { ...setup, challenge } });
  return judged.ok ? judged.value : loaded;
}
