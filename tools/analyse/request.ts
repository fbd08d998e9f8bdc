import {
  emptyCard,
  filledCount,
  isFull,
  withEntry,
  type Card,
} from '../../src/lib/rules/card/card';
import { isDice, type Dice } from '../../src/lib/rules/dice/dice';
import { LEVELS, MAX_PLAYERS } from '../../src/lib/rules/game/game';
import { entryOf, judge } from '../../src/lib/rules/card/offers';
import { notOk, ok, type Result } from '../../src/lib/rules/result';
import {
  hasManyColumns,
  isBoxOf,
  isRulesetId,
  RULESET_IDS,
  type Rules,
} from '../../src/lib/rules/rulesets';
import type { Rival } from '../../src/lib/strategy/advice';
import { readRules } from '../house-rules';
import { InputError, isObject, shown } from '../input';
import { nearMiss } from './near-miss';
import { refusalSentence } from './sentences';

export interface Request {
  readonly card: Card;
  /** The dice as they lie, when a move is asked for. */
  readonly roll?: { readonly dice: Dice; readonly rollsLeft: number };
  readonly rivals?: readonly Rival[];
}

const FIELDS = ['rules', 'house', 'turns', 'dice', 'rollsLeft', 'rivals'];
const TURN_FIELDS = ['dice', 'box', 'column'];
const RIVAL_FIELDS = ['turns', 'total', 'level'];
const MOST_RIVALS = MAX_PLAYERS - 1;
/** Far above any card's total. */
const MOST_TOTAL = 1_000_000;

/** A request inside another object would be answered as an empty one. */
function wrapperOf(given: Record<string, unknown>): string | undefined {
  const hasField = (value: unknown): boolean =>
    isObject(value) && FIELDS.some((field) => field in value);
  return hasField(given) ? undefined : Object.keys(given).find((name) => hasField(given[name]));
}

const badDice = (value: unknown): string =>
  `"dice" must be five whole numbers from 1 to 6, but is ${shown(value)}.`;

/** The card after one more turn, or what is wrong with that turn. */
function playTurn(card: Card, turn: unknown): Result<Card, string> {
  if (!isObject(turn)) return notOk(`a turn must be an object, but is ${shown(turn)}.`);
  const misspelt = nearMiss(turn, TURN_FIELDS, 'a turn');
  if (misspelt) return notOk(misspelt);
  const { dice, box } = turn;
  const { boxes, columns } = card.rules;
  if (!isDice(dice)) return notOk(badDice(dice));
  if (!isBoxOf(card.rules, box)) {
    const ids = boxes.map((rule) => rule.box).join(', ');
    return notOk(`"box" must be one of ${ids}, but is ${shown(box)}.`);
  }
  const single = !hasManyColumns(card.rules);
  const asked = single && turn.column === undefined ? 1 : turn.column;
  const column = columns.find((known) => known === asked);
  if (!column)
    return notOk(`"column" must be ${single ? '1' : '1, 2 or 3'}, but is ${shown(asked)}.`);
  const offer = judge(card, dice, { box, column });
  if (!offer.ok) return notOk(refusalSentence(offer.error));
  return ok(withEntry(card, offer.value, entryOf(offer.value)));
}

function parseObject(line: string): Record<string, unknown> {
  if (line.includes('\0')) {
    throw new InputError(
      'The line holds zero bytes, as UTF-16 without a byte-order mark does. Save it as UTF-8.',
    );
  }
  let parsed: unknown;
  try {
    parsed = JSON.parse(line);
  } catch (error) {
    throw new InputError(`The line is not JSON: ${(error as Error).message}`);
  }
  if (!isObject(parsed)) throw new InputError('A request must be a JSON object.');
  const misspelt = nearMiss(parsed, FIELDS, 'a request');
  if (misspelt) throw new InputError(misspelt);
  const wrapper = wrapperOf(parsed);
  if (wrapper === undefined) return parsed;
  throw new InputError(`${shown(wrapper)} is no field of a request: use ${FIELDS.join(', ')}.`);
}

function readRoll(card: Card, dice: unknown, rollsLeft: unknown): Request['roll'] {
  if (dice === undefined && rollsLeft === undefined) return undefined;
  const turn = `turn ${filledCount(card) + 1}`;
  if (!isDice(dice)) throw new InputError(`${turn}: ${badDice(dice)}`);
  if (rollsLeft !== 0 && rollsLeft !== 1 && rollsLeft !== 2) {
    throw new InputError(`${turn}: "rollsLeft" must be 0, 1 or 2, but is ${shown(rollsLeft)}.`);
  }
  if (isFull(card)) {
    throw new InputError(`${turn}: the card is full, so there is no move to make.`);
  }
  return { dice, rollsLeft };
}

/** `whose` starts each error, when the card is not the player's own. */
function readCard(rules: Rules, turns: unknown, whose = ''): Card {
  if (!Array.isArray(turns)) {
    throw new InputError(`${whose}"turns" must be a list, but is ${shown(turns)}.`);
  }
  let card = emptyCard(rules);
  for (const [index, turn] of turns.entries()) {
    const next = playTurn(card, turn);
    if (!next.ok) throw new InputError(`${whose}turn ${index + 1}: ${next.error}`);
    card = next.value;
  }
  return card;
}

function readRival(rules: Rules, rival: unknown, whose: string): Rival {
  const misspelt = isObject(rival) && nearMiss(rival, RIVAL_FIELDS, 'a rival');
  if (misspelt) throw new InputError(whose + misspelt);
  if (!isObject(rival) || 'turns' in rival === 'total' in rival) {
    throw new InputError(`${whose}it must have either "turns" or "total", but is ${shown(rival)}.`);
  }
  const strength = LEVELS.find((level) => level === (rival.level ?? 'expert'));
  if (!strength) {
    throw new InputError(
      `${whose}"level" must be one of ${LEVELS.join(', ')}, but is ${shown(rival.level)}.`,
    );
  }
  if ('turns' in rival) return { ...readCard(rules, rival.turns, whose), strength };
  const { total } = rival;
  if (typeof total === 'number' && Number.isInteger(total) && total >= 0 && total <= MOST_TOTAL)
    return { total };
  throw new InputError(
    `${whose}"total" must be a whole number from 0 to ${MOST_TOTAL}, but is ${shown(total)}.`,
  );
}

function readRivals(rules: Rules, rivals: unknown): Rival[] {
  if (!Array.isArray(rivals) || rivals.length > MOST_RIVALS) {
    const found = Array.isArray(rivals) ? `has ${rivals.length}` : `is ${shown(rivals)}`;
    throw new InputError(`"rivals" must be a list of up to ${MOST_RIVALS}, but ${found}.`);
  }
  return rivals.map((rival, index) => readRival(rules, rival, `rival ${index + 1}: `));
}

export function readRequest(line: string): Request {
  const { rules = 'triple', house = {}, turns = [], dice, rollsLeft, rivals } = parseObject(line);
  if (!isRulesetId(rules)) {
    throw new InputError(
      `"rules" must be one of ${RULESET_IDS.join(', ')}, but is ${shown(rules)}.`,
    );
  }
  const card = readCard(readRules(rules, house), turns);
  const roll = readRoll(card, dice, rollsLeft);
  // Without dice there is no move to aim, and the field is let through like any other.
  return roll && rivals !== undefined
    ? { card, roll, rivals: readRivals(card.rules, rivals) }
    : { card, roll };
}
