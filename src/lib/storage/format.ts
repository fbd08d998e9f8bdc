import { isObject } from './checks';

/** The format of every record and backup that this release writes. See docs/storage.md. */
export const FORMAT = 1;

export const isNewer = (record: unknown): boolean =>
  isObject(record) && typeof record.format === 'number' && record.format > FORMAT;
