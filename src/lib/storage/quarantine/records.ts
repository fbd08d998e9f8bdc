import * as v from 'valibot';
import { firstOfEach } from '../../rules/lists';
import { put, read, type Reading, type Writing } from '../database';
import { storableTime } from '../format/clock';
import { CountSchema, isObject } from '../format/values';
import { FORMAT } from '../format/version';
import { reasonText, type QuarantineReason } from './reason';

export const QuarantineEntrySchema = v.object({
  reason: v.string(),
  at: CountSchema,
  text: v.string(),
});

/** A record that this release cannot use, as JSON text. */
export type QuarantineEntry = Readonly<v.InferOutput<typeof QuarantineEntrySchema>>;

/** Keeps a record that cannot be used, exactly as it was found. */
export function quarantine(
  transaction: Writing<'aside'>,
  record: unknown,
  reason: QuarantineReason,
): void {
  put(transaction, 'aside', { record, reason: reasonText(reason), at: storableTime(Date.now()) });
}

export async function isQuarantined(
  transaction: Reading<'aside'>,
  gameId: IDBValidKey,
): Promise<boolean> {
  const entries = await transaction.objectStore('aside').getAll();
  return entries.some(
    (entry) => isObject(entry) && isObject(entry.record) && entry.record.id === gameId,
  );
}

/** How many records this release cannot use. */
export interface QuarantineCounts {
  readonly damaged: number;
  readonly newer: number;
}

const newerFormats = (): IDBKeyRange => IDBKeyRange.bound(FORMAT, Infinity, true);

export const countQuarantine = (): Promise<QuarantineCounts> =>
  read(['aside', 'games'], async (transaction) => ({
    damaged: await transaction.objectStore('aside').count(),
    newer: await transaction.objectStore('games').index('format').count(newerFormats()),
  }));

/** IndexedDB can hold what JSON cannot. Such parts are written as nearly as they can be. */
export function recordText(record: unknown): string {
  const seen = new WeakSet<object>();
  const nearest = (_: string, value: unknown): unknown => {
    if (typeof value === 'bigint') return String(value);
    if (typeof value !== 'object' || value === null) return value;
    if (seen.has(value)) return '(repeated)';
    seen.add(value);
    return value instanceof Map || value instanceof Set ? [...value] : value;
  };
  try {
    return JSON.stringify(record);
  } catch {
    return JSON.stringify(record, nearest);
  }
}

/** The app quarantines a `record` as it is; one that came from a backup is already `text`. */
export function entryOf(stored: unknown): QuarantineEntry {
  const { reason, at, text, record } = isObject(stored) ? stored : ({} as Record<string, unknown>);
  return {
    reason: typeof reason === 'string' ? reason : reasonText({ code: 'unknown' }),
    at: v.is(CountSchema, at) ? at : 0,
    text: typeof text === 'string' ? text : recordText(record ?? stored ?? null),
  };
}

const newerEntry = (record: unknown): QuarantineEntry => ({
  reason: reasonText({ code: 'newerRelease' }),
  at: 0,
  text: recordText(record),
});

/** The damaged records, and the games of a newer release, which stay where they are. */
export async function readQuarantine(
  transaction: Reading<'aside' | 'games'>,
): Promise<QuarantineEntry[]> {
  const newer = newerFormats();
  return [
    ...(await transaction.objectStore('aside').getAll()).map(entryOf),
    ...(await transaction.objectStore('games').index('format').getAll(newer)).map(newerEntry),
  ];
}

/** The entries whose text is not among the known ones, each once. */
export function freshEntries(
  entries: readonly QuarantineEntry[],
  known: readonly QuarantineEntry[] = [],
): QuarantineEntry[] {
  return firstOfEach(entries, ({ text }) => text, known);
}
