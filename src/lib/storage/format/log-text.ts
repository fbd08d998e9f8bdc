import * as v from 'valibot';
import type { Column } from '../../rules/card/boxes';
import type { Entry } from '../../rules/card/card';
import type { Dice } from '../../rules/dice/dice';
import type { Edit, GameEvent } from '../../rules/game/events';
import { LEVELS, type Level } from '../../rules/game/game';
import type { Box } from '../../rules/rulesets';
import { NameSchema } from './values';

// A log is stored as text, so that a move only appends a few characters, and so that one copy of a
// game continues another exactly when its text starts with the other's. docs/storage.md has a table.

/** An event, with what tells today's meaning from format 1's: see replay.ts. */
export type StoredEvent = GameEvent & { readonly afterEnd?: true };

/** Stored logs hold these, so none can ever change. A new box takes a new letter. */
const BOX_LETTERS: Readonly<Record<Box, string>> = Object.freeze({
  ones: 'a',
  twos: 'b',
  threes: 'c',
  fours: 'd',
  fives: 'e',
  sixes: 'f',
  'three-of-a-kind': 'g',
  'four-of-a-kind': 'h',
  'full-house': 'i',
  'small-straight': 'j',
  'large-straight': 'k',
  yahtzee: 'l',
  chance: 'm',
  'one-pair': 'n',
  'two-pairs': 'o',
  yatzy: 'p',
});

export const BoxSchema = v.picklist(Object.keys(BOX_LETTERS) as Box[]);

const BOXES_BY_LETTER = new Map(Object.entries(BOX_LETTERS).map(([box, letter]) => [letter, box]));

const SEAT = '(0|[1-9]\\d{0,2})';
const NUMBER = '(0|[1-9]\\d*)';
const DICE = '[1-6]{5}';
const CELL = `[${Object.values(BOX_LETTERS).join('')}][1-3]`;
const ENTRY = `,${NUMBER},${NUMBER},(${DICE})?`;
const NAME = '([^%,;]|%25|%2C|%3B)+';

const HOUSE_ENTRY = `(-?[1-9]\\d{0,5},(${NAME})?|,)`;

/** Each event has one spelling, and nothing else matches. */
const EVENT = new RegExp(
  `^(r${SEAT},${DICE},([12]?\\d|3[01])|s${SEAT},${CELL}${ENTRY}|[cd]${SEAT}(,${CELL}(${ENTRY}|,,,))*` +
    `|o?(u|b${SEAT}|[ef]${NUMBER})|[hlx]${SEAT}|n${SEAT},${NAME}|[jk],${NAME}` +
    `|t${SEAT},(${LEVELS.join('|')})|v|w${SEAT},${SEAT}|p${SEAT},${NUMBER},${HOUSE_ENTRY})$`,
);

const editText = ({ box, column, entry }: Edit): string =>
  `,${BOX_LETTERS[box]}${column},` + [entry?.points, entry?.extra, entry?.dice?.join('')].join();

const escaped = (text: string): string => text.replace(/[%,;]/g, encodeURIComponent);

function spell(event: StoredEvent): string {
  switch (event.type) {
    case 'roll':
      return `r${event.seat},${event.dice.join('')},${event.kept}`;
    case 'score':
      return `s${event.seat}${editText({ ...event, entry: event })}`;
    case 'correct':
      return `${event.paired ? 'd' : 'c'}${event.seat}${event.edits.map(editText).join('')}`;
    case 'undo':
      return 'u';
    case 'hint':
      return `h${event.seat}`;
    case 'leave':
      return `l${event.seat}`;
    case 'return':
      return `b${event.seat}`;
    case 'stand-in':
      return `t${event.seat},${event.level}`;
    case 'remove':
      return `x${event.seat}`;
    case 'rename':
      return `n${event.seat},${escaped(event.name)}`;
    case 'join':
      return `${event.passedOverByUndo ? 'j' : 'k'},${escaped(event.name)}`;
    case 'swap-names':
      return `w${event.seat},${event.other}`;
    case 'house':
      return `p${event.seat},${event.index},${event.entry?.points ?? ''},${escaped(event.entry?.note ?? '')}`;
    case 'review':
      return 'v';
    case 'finish':
      return `${event.passedOverByUndo ? 'f' : 'e'}${event.round}`;
  }
}

export const logText = (log: readonly StoredEvent[]): string =>
  log.map((event) => `${event.afterEnd ? 'o' : ''}${spell(event)};`).join('');

const readDice = (faces: string): Dice => [...faces].map(Number) as Dice;

const readEdit = ([cell = '', points, extra, dice]: string[]): Edit => ({
  box: BOXES_BY_LETTER.get(cell.charAt(0)) as Box,
  column: Number(cell[1]) as Column,
  entry: points
    ? { points: Number(points), extra: Number(extra), dice: dice ? readDice(dice) : null }
    : null,
});

function readEvent(text: string): StoredEvent | undefined {
  if (!EVENT.test(text)) return undefined;
  if (text[0] === 'o') return { ...readEvent(text.slice(1)), afterEnd: true } as StoredEvent;
  const [number, ...fields] = text.slice(1).split(',');
  const [first = '', second, third = ''] = fields;
  const seat = Number(number);
  switch (text[0]) {
    case 'r':
      return { type: 'roll', seat, dice: readDice(first), kept: Number(second) };
    case 's': {
      const { entry, ...cell } = readEdit(fields);
      return { type: 'score', seat, ...cell, ...(entry as Entry) };
    }
    case 'c':
    case 'd': {
      const edits: Edit[] = [];
      while (fields.length > 0) edits.push(readEdit(fields.splice(0, 4)));
      return { type: 'correct', seat, edits, ...(text[0] === 'd' && { paired: true }) };
    }
    case 'p': {
      const entry = second ? { points: Number(second), note: decodeURIComponent(third) } : null;
      return { type: 'house', seat, index: Number(first), entry };
    }
    case 'w':
      return { type: 'swap-names', seat, other: Number(first) };
    case 'v':
      return { type: 'review' };
    case 'u':
      return { type: 'undo' };
    case 'h':
      return { type: 'hint', seat };
    case 'l':
      return { type: 'leave', seat };
    case 'b':
      return { type: 'return', seat };
    case 't':
      return { type: 'stand-in', seat, level: first as Level };
    case 'x':
      return { type: 'remove', seat };
    case 'e':
      return { type: 'finish', round: Number(number) };
    case 'f':
      return { type: 'finish', round: Number(number), passedOverByUndo: true };
  }
  const name = decodeURIComponent(first);
  if (!v.is(NameSchema, name)) return undefined;
  if (text[0] === 'n') return { type: 'rename', seat, name };
  return { type: 'join', name, ...(text[0] === 'j' && { passedOverByUndo: true }) };
}

/** Far beyond any real event, and short enough for the pattern's stack. */
const EVENT_LIMIT = 2000;

/** The events of a log's text, with undefined for any that cannot be read. */
export function readLog(text: string): (StoredEvent | undefined)[] {
  const parts = text.split(';');
  const cutShort = parts.pop();
  const events = parts.map((part) => (part.length > EVENT_LIMIT ? undefined : readEvent(part)));
  return cutShort ? [...events, undefined] : events;
}
