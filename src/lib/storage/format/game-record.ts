import * as v from 'valibot';
import type { GameEvent } from '../../rules/game/events';
import { isOver, startGame, type Setup } from '../../rules/game/game';
import type { Refusal } from '../../rules/refusals';
import { notOk, ok, type Result } from '../../rules/result';
import { eventRefusal } from '../../rules/game/validity';
import { eventBoundsRefusal } from './bounds';
import { believedTime, storableTime, timeAfter } from './clock';
import { logText, readLog } from './log-text';
import { playEvents, replayEvent, type Replay } from './replay';
import { SetupSchema, setupText, storedSetup } from './setup';
import { CountSchema, isObject, pathOf } from './values';
import { TraySchema, type Tray } from './tray';
import { FORMAT, upgraded } from './version';

export type { Tray };

export const HeaderSchema = v.object({
  format: v.literal(FORMAT),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}(\.[\w-]{1,32})?$/)),
  revision: CountSchema,
  startedAt: CountSchema,
  updatedAt: CountSchema,
  /** Null while the game is unfinished. */
  finishedAt: v.nullable(CountSchema),
});

/** What a game's record and its summary both say. Times are in milliseconds since 1970. */
export type Header = Readonly<v.InferOutput<typeof HeaderSchema>>;

/** A hundred times the log of a game for eight. */
const LOG_LIMIT = 1_500_000;

const GameRecordSchema = v.object({
  ...HeaderSchema.entries,
  setup: SetupSchema,
  tray: TraySchema,
  log: v.pipe(v.string(), v.maxLength(LOG_LIMIT)),
  /** When it had ended, while it is open again but has not been played on. */
  endedAt: v.optional(CountSchema),
});

/** A game as the database and a backup hold it. */
export type GameRecord = Readonly<v.InferOutput<typeof GameRecordSchema>>;

/** A record, with the events that its log spells and the state that they lead to. */
export interface LoadedGame extends Replay {
  readonly record: GameRecord;
  readonly log: readonly GameEvent[];
}

/** What is wrong with a stored game. Moves count from 1. */
export type Damage =
  | { readonly code: 'notAGame' | 'wrongEnding' }
  /** `part` is the field inside that one, if the damage lies deeper. */
  | { readonly code: 'badField'; readonly field: string; readonly part?: string }
  | { readonly code: 'unreadableMove'; readonly move: number }
  | { readonly code: 'impossibleMove'; readonly move: number; readonly refusal: Refusal };

/** The id that a game shares with every copy that has parted from it. */
export const originOf = (id: string): string => id.replace(/\..*/, '');

/** Upgrades a record, and checks all but its moves. The copy has no stray fields, and no proxies. */
export function readRecord(stored: unknown): Result<GameRecord, Damage> {
  if (!isObject(stored)) return notOk({ code: 'notAGame' });
  const parsed = v.safeParse(GameRecordSchema, upgraded(stored), { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [field = '', part] = pathOf(parsed.issues);
  return notOk({ code: 'badField', field, part });
}

export const continues = (later: GameRecord, earlier: GameRecord): boolean =>
  later.log.startsWith(earlier.log) && setupText(later.setup) === setupText(earlier.setup);

const ended = (endedAt?: number): { endedAt?: number } => (endedAt ? { endedAt } : {});

/** Checks and replays a stored game. If it continues `known`, only the further moves are read. */
export function readGame(stored: unknown, known?: LoadedGame): Result<LoadedGame, Damage> {
  const checked = readRecord(stored);
  if (!checked.ok) return checked;
  const record = checked.value;

  const base = known && continues(record, known.record) ? known : undefined;
  const log = [...(base?.log ?? [])];
  let replay: Replay = base ?? { game: startGame(record.setup) };
  for (const event of readLog(record.log.slice(base?.record.log.length))) {
    const move = log.length + 1;
    if (!event) return notOk({ code: 'unreadableMove', move });
    const refusal = eventRefusal(replay.game, event) ?? eventBoundsRefusal(record.setup, event);
    if (refusal) return notOk({ code: 'impossibleMove', move, refusal });
    replay = replayEvent(replay, event);
    log.push(event);
  }
  const { game, reviewAssumed } = replay;
  if (isOver(game) === (record.finishedAt === null)) return notOk({ code: 'wrongEnding' });
  return ok({ record, game, reviewAssumed, log: game === base?.game ? base.log : log });
}

/** With `earlier`, it is the next revision of a game in which nothing has been played. */
export function newGame(
  id: string,
  chosen: Setup,
  now: number,
  earlier?: Pick<Header, 'revision'> & Pick<GameRecord['setup'], 'challenge'>,
): LoadedGame {
  const setup = storedSetup(chosen, earlier);
  const revision = earlier ? earlier.revision + 1 : 0;
  const startedAt = storableTime(now);
  const times = { startedAt, updatedAt: startedAt, finishedAt: null };
  const tray = { held: 0, entered: [] };
  const loaded = readGame({ format: FORMAT, id, revision, ...times, setup, tray, log: '' });
  if (!loaded.ok) throw new Error(`This game cannot be started: ${JSON.stringify(loaded.error)}`);
  return loaded.value;
}

/** The game one revision on. It refuses a change that could not be read back. */
export function advance(
  before: LoadedGame,
  events: readonly GameEvent[],
  tray: Tray,
  now: number,
): Result<LoadedGame, { readonly code: 'notAMove' }> {
  const { endedAt, ...record } = before.record;
  const { game, reviewAssumed, stored } = playEvents(before, events);
  const added = logText(stored);
  const onlyLooked = events[0]?.type === 'review';
  const updatedAt = onlyLooked ? record.updatedAt : timeAfter(record.updatedAt, now);
  // With real dice, writing in a reopened game is putting it right.
  const playsOn = events.some(
    ({ type }) =>
      type === 'finish' || type === 'roll' || (type === 'score' && record.setup.dice === 'app'),
  );
  const storedEnding = record.finishedAt ?? (playsOn ? undefined : endedAt);
  // It may be the clock that is wrong, and one rename in Statistics reaches a whole history.
  const keepsDate = onlyLooked || events[0]?.type === 'rename';
  const ending = storedEnding && !keepsDate ? believedTime(storedEnding, now) : storedEnding;
  const next = readRecord({
    ...record,
    ...ended(isOver(game) || playsOn ? undefined : ending),
    revision: record.revision + 1,
    updatedAt,
    finishedAt: isOver(game) ? (ending ?? updatedAt) : null,
    tray,
    log: record.log + added,
  });
  const readable = readLog(added).every(
    (event) => event && !eventBoundsRefusal(record.setup, event),
  );
  if (!next.ok || !readable) return notOk({ code: 'notAMove' });
  const log = added ? [...before.log, ...stored] : before.log;
  return ok({ record: next.value, game, reviewAssumed, log });
}
