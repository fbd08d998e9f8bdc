import { isOver, startGame, type Game } from '../../src/lib/rules/game/game';
import { FORMAT } from '../../src/lib/storage/format/version';
import {
  readGame,
  type Damage,
  type GameRecord,
  type Tray,
} from '../../src/lib/storage/format/game-record';
import { storedGameOf, type StoredGame } from '../../src/lib/storage/games';
import { logText } from '../../src/lib/storage/format/log-text';
import { playEvents } from '../../src/lib/storage/format/replay';
import { storedSetup } from '../../src/lib/storage/format/setup';
import type { Sample } from './games';

export interface RecordOptions {
  readonly id?: string;
  /** When the game was last played, and so when it ended if it is over. */
  readonly date?: number | Date;
  readonly tray?: Partial<Tray>;
}

let made = 0;

/** A sample as the app would have stored it. By default each is newer than the one before. */
export function sampleCopy({ setup, log, game }: Sample, options: RecordOptions = {}): StoredGame {
  made++;
  const updatedAt = Number(options.date ?? Date.UTC(2025, 0, 1, 12) + made * 1000);
  const record: GameRecord = {
    format: FORMAT,
    id: options.id ?? `sample${made}`,
    revision: log.length,
    startedAt: updatedAt,
    updatedAt,
    finishedAt: isOver(game) ? updatedAt : null,
    setup: storedSetup(setup),
    tray: { held: 0, entered: [], ...options.tray },
    log: logText(playEvents({ game: startGame(setup) }, log).stored),
  };
  return storedGameOf({ record, log, game });
}

/** What the app makes of a sample's stored record. */
export function readBack(sample: Sample): Game | Damage {
  const loaded = readGame(structuredClone(sampleCopy(sample).record));
  return loaded.ok ? loaded.value.game : loaded.error;
}
