import type { Card, HouseEntry } from './card';
import { characterCount, cleanName, isBlank, NAME_CODE_UNIT_LIMIT } from '../players/names';
import type { Refusal } from '../refusals';

const HOUSE_POINTS_LIMIT = 999;
const NOTE_LIMIT = 40;
const HOUSE_ENTRY_LIMIT = 50;

/** A new content for one of a card's house entries. The index after the last adds; null removes. */
export interface HouseEdit {
  readonly index: number;
  readonly entry: HouseEntry | null;
}

export function withHouseEdit(card: Card, { index, entry }: HouseEdit): Card {
  const house = [...card.house];
  house.splice(index, 1, ...(entry ? [entry] : []));
  return { ...card, house };
}

export const cleanNote = (typed: string): string => (isBlank(typed) ? '' : cleanName(typed));

/** The limits for new house points. A saved game is not held to them. */
export function houseRefusal({ index, entry }: HouseEdit): Refusal | undefined {
  if (!entry) return undefined;
  const { points, note } = entry;
  if (!Number.isInteger(points) || points === 0 || Math.abs(points) > HOUSE_POINTS_LIMIT) {
    return { code: 'housePointsOutOfRange', limit: HOUSE_POINTS_LIMIT };
  }
  if (note.length > NAME_CODE_UNIT_LIMIT || characterCount(note) > NOTE_LIMIT) {
    return { code: 'noteTooLong', limit: NOTE_LIMIT };
  }
  return index < HOUSE_ENTRY_LIMIT
    ? undefined
    : { code: 'tooManyHouseEntries', limit: HOUSE_ENTRY_LIMIT };
}
