import { isObject } from './values';

/** The format of every record and backup that this release writes. To raise it, see docs/storage.md. */
export const FORMAT = 3;

/** A game in today's format, but not yet checked. So far each format has only added to the last. */
export const upgraded = (stored: unknown): unknown =>
  isObject(stored) && (stored.format === 1 || stored.format === 2)
    ? { ...stored, format: FORMAT }
    : stored;

export const isNewer = (record: unknown): boolean =>
  isObject(record) && typeof record.format === 'number' && record.format > FORMAT;
