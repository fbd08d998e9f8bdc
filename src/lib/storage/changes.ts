import {
  putChallenge,
  putPlayerId,
  readPlayerId,
  type ChallengeRecord,
} from './challenges/records';
import { write } from './database';
import type { LoadedGame } from './format/game-record';
import { GAME_STORES, storedGameOf } from './games';
import { mergeGame } from './merge/merge';
import { afterEarlierAttempts } from './attempts';
import { putSettings, type SettingsChange } from './settings';

/** Something that is shown, and has yet to be stored. */
export interface Change extends SettingsChange {
  readonly game?: LoadedGame;
  readonly challenges?: readonly ChallengeRecord[];
  /** The id that was drawn for this phone, which had none. */
  readonly player?: string;
}

/** Merges as Restore does. Gives a game's stored id: a new one if it had parted from its record. */
export const storeChange = ({
  game,
  settings,
  blind,
  challenges = [],
  player,
}: Change): Promise<string | undefined> =>
  write([...GAME_STORES, 'settings', 'challenges', 'aside'], async (transaction) => {
    if (settings) await putSettings(transaction, { settings, blind });
    for (const record of challenges) await putChallenge(transaction, record);
    if (player && !(await readPlayerId(transaction))) putPlayerId(transaction, player);
    if (!game) return undefined;
    const judged = await afterEarlierAttempts(transaction, game);
    return (await mergeGame(transaction, storedGameOf(judged))).id;
  });
