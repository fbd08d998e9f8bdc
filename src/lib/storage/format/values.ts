import * as v from 'valibot';
import { SEED_PATTERN } from '../../rules/dice/generator';
import { NAME_CODE_UNIT_LIMIT } from '../../rules/players/names';

// The values that stored shapes are made of.

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** One step rather than a pipe of four, because a long history holds half a million numbers. */
export const upTo = (most: number): v.GenericSchema<number> =>
  v.custom<number>(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most,
  );

/** The last moment that a Date can hold. */
export const LAST_TIME = 8.64e15;

/** Also a time in milliseconds. */
export const CountSchema = upTo(LAST_TIME);

/** Looser than the rule for typing a name, because browsers count characters differently. */
export const NameSchema = v.pipe(v.string(), v.regex(/\S/), v.maxLength(NAME_CODE_UNIT_LIMIT));

export const SeedSchema = v.pipe(v.string(), v.regex(SEED_PATTERN));

export const listOf = <Item>(
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, readonly Item[]> => v.array(item);

/** The fields that lead to the first thing that a schema refused, outermost first. */
export const pathOf = ([issue]: readonly v.BaseIssue<unknown>[]): string[] =>
  issue?.path?.map(({ key }) => String(key)) ?? [];
