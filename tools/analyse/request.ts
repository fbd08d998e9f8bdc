import { BOXES, isBox } from '../../src/lib/rules/boxes';
import { COLUMNS, emptyCard, filledCount, withEntry, type Card } from '../../src/lib/rules/card';
import { isDice, type Dice } from '../../src/lib/rules/dice';
import { entryOf, judge } from '../../src/lib/rules/offers';
import { isRulesetId, RULESET_IDS, RULESETS, type RulesetId } from '../../src/lib/rules/rulesets';

/** A fault in a request, worded for whoever wrote it. */
export class RequestError extends Error {}

export interface Request {
  readonly rules: RulesetId;
  readonly card: Card;
  /** The dice on the table, when a move is asked for. */
  readonly roll?: { readonly dice: Dice; readonly rollsLeft: number };
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function shown(value: unknown): string {
  try {
    return (JSON.stringify(value) ?? 'missing').slice(0, 60);
  } catch {
    return 'nested too deeply';
  }
}

const FIELDS = ['rules', 'turns', 'dice', 'rollsLeft'];

/**
 * Every field has a default, so a misspelt one would get a plausible wrong answer. A caller's own
 * fields, such as an id, are let through beside a known one.
 */
function strayField(names: readonly string[]): string | undefined {
  const stem = (name: string): string => name.slice(0, 4).toLowerCase();
  const alone = !names.some((name) => FIELDS.includes(name));
  return names.find(
    (name) => alone || FIELDS.some((field) => stem(field) === stem(name) && !names.includes(field)),
  );
}

const badDice = (value: unknown): string =>
  `"dice" must be five whole numbers from 1 to 6, but is ${shown(value)}.`;

/** The card after one more turn, or what is wrong with that turn. */
function playTurn(rules: RulesetId, card: Card, turn: unknown): Card | string {
  if (!isObject(turn)) return `a turn must be an object, but is ${shown(turn)}.`;
  const { dice, box } = turn;
  if (!isDice(dice)) return badDice(dice);
  if (!isBox(box)) return `"box" must be one of ${BOXES.join(', ')}, but is ${shown(box)}.`;
  const single = RULESETS[rules].columns === 1;
  const asked = single && turn.column === undefined ? 1 : turn.column;
  const column = COLUMNS.slice(0, RULESETS[rules].columns).find((known) => known === asked);
  if (!column) return `"column" must be ${single ? '1' : '1, 2 or 3'}, but is ${shown(asked)}.`;
  const offer = judge(rules, card, dice, { box, column });
  return typeof offer === 'string' ? offer : withEntry(card, offer, entryOf(offer));
}

function parseObject(line: string): Record<string, unknown> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(line);
  } catch (error) {
    throw new RequestError(`The line is not JSON: ${(error as Error).message}`);
  }
  if (!isObject(parsed)) throw new RequestError('A request must be a JSON object.');
  const stray = strayField(Object.keys(parsed));
  if (stray === undefined) return parsed;
  throw new RequestError(`${shown(stray)} is no field of a request: use ${FIELDS.join(', ')}.`);
}

function readRoll(card: Card, dice: unknown, rollsLeft: unknown): Request['roll'] {
  if (dice === undefined && rollsLeft === undefined) return undefined;
  const turn = `turn ${filledCount(card) + 1}`;
  if (!isDice(dice)) throw new RequestError(`${turn}: ${badDice(dice)}`);
  if (rollsLeft !== 0 && rollsLeft !== 1 && rollsLeft !== 2) {
    throw new RequestError(`${turn}: "rollsLeft" must be 0, 1 or 2, but is ${shown(rollsLeft)}.`);
  }
  if (filledCount(card) === card.length) {
    throw new RequestError(`${turn}: the card is full, so there is no move to make.`);
  }
  return { dice, rollsLeft };
}

export function readRequest(line: string): Request {
  const { rules = 'triple', turns = [], dice, rollsLeft } = parseObject(line);
  if (!isRulesetId(rules)) {
    throw new RequestError(
      `"rules" must be one of ${RULESET_IDS.join(', ')}, but is ${shown(rules)}.`,
    );
  }
  if (!Array.isArray(turns)) {
    throw new RequestError(`"turns" must be a list, but is ${shown(turns)}.`);
  }
  let card = emptyCard(RULESETS[rules].columns);
  for (const [index, turn] of turns.entries()) {
    const next = playTurn(rules, card, turn);
    if (typeof next === 'string') throw new RequestError(`turn ${index + 1}: ${next}`);
    card = next;
  }
  return { rules, card, roll: readRoll(card, dice, rollsLeft) };
}
