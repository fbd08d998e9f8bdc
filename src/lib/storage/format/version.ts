import { isObject } from './values';

type Fields = Record<string, unknown>;

/** How each kind of record changes from one format to the next. A kind left out stays as it is. */
type Step = Partial<Record<'game' | 'summary', (record: Fields) => Fields>>;

/** The first step leads to format 2. To raise the format, append one: see docs/storage.md. */
const STEPS: readonly Step[] = [
  {
    summary: ({ seats, ...summary }) => ({
      ...summary,
      seats: Array.isArray(seats) ? seats.map((seat) => ({ ...seat, housePoints: false })) : seats,
    }),
  },
];

/** The format of every record and backup that this release writes. */
export const FORMAT = STEPS.length + 1;

/** A record from the database or a backup, in today's format but not yet checked. */
export const upgraded = (kind: keyof Step, stored: unknown): unknown =>
  STEPS.reduce(
    (record, step, at) =>
      isObject(record) && record.format === at + 1
        ? { ...(step[kind]?.(record) ?? record), format: at + 2 }
        : record,
    stored,
  );

export const isNewer = (record: unknown): boolean =>
  isObject(record) && typeof record.format === 'number' && record.format > FORMAT;
