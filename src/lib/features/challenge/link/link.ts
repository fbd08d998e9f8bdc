import { cardTotal } from '$lib/rules/card/card';
import { SEED_PATTERN } from '$lib/rules/dice/generator';
import { NAME_CODE_UNIT_LIMIT } from '$lib/rules/players/names';
import { notOk, ok, type Result } from '$lib/rules/result';
import { isRulesetId } from '$lib/rules/rulesets';
import { replayMoves, type SameDice } from '$lib/rules/challenge/replay';
import { bareTotal, type SharedCard } from '$lib/rules/challenge/shared-card';
import { DAILY_RULES, dayOfSeed } from '../daily/daily-seed';
import { packCard, unpackCard } from './card-bytes';
import { checkOf, fromBase64Url, nameIn, toBase64Url } from './encoding';

// The format is a lasting promise: see docs/challenges.md.

/** Which of several QR codes a link is, from 1. */
interface Part {
  readonly number: number;
  readonly count: number;
}

export interface Link extends SameDice {
  readonly cards: readonly SharedCard[];
  readonly part?: Part;
}

export type LinkRefusal =
  | { readonly code: 'absent' | 'cut' | 'damaged' | 'newer' | 'oversized' }
  | { readonly code: 'impossible'; readonly name: string; readonly round: number }
  | { readonly code: 'full'; readonly limit: number };

type Reading<Value> = Result<Value, LinkRefusal>;

const VERSION = 2;

/** Eight players, with room for their practice games and for conflicts. */
export const MOST_CARDS = 16;

/** Above the length of `MOST_CARDS` of the longest cards. */
const MOST_CHARACTERS = 4000;

const DAMAGED = notOk({ code: 'damaged' });

/** What follows the # of a link. */
export function codeOf({ rules, seed, cards, part }: Link): string {
  const packed = cards.map((card) => toBase64Url(packCard(card)));
  const fields = [VERSION, rules, seed, cards.length, ...packed].join('.');
  return `${fields}.${checkOf(fields)}${part ? `.${part.number}of${part.count}` : ''}`;
}

function readDice(rules: string, seed: string): Reading<SameDice> {
  if (!SEED_PATTERN.test(seed)) return DAMAGED;
  if (!isRulesetId(rules)) return notOk({ code: 'newer' });
  return dayOfSeed(seed) && rules !== DAILY_RULES ? DAMAGED : ok({ rules, seed });
}

const VERSION_1 = /^(1\.([a-z\d-]+)\.([\da-f]{32})\.(\d{1,5})\.([\w-]+))\.([\da-f]{8})(?![\da-f])/;

function readVersion1(code: string): Reading<Link> {
  const [, fields = '', rules = '', seed = '', total, packed = '', check] =
    VERSION_1.exec(code) ?? [];
  if (check !== checkOf(fields)) return DAMAGED;
  const dice = readDice(rules, seed);
  if (!dice.ok) return dice;
  const name = nameIn(fromBase64Url(packed));
  if (!name || name.length > NAME_CODE_UNIT_LIMIT) return DAMAGED;
  return ok({ ...dice.value, cards: [bareTotal({ name, total: Number(total) })] });
}

function readCard(dice: SameDice, packed: string): Reading<SharedCard> {
  const card = unpackCard(fromBase64Url(packed));
  if (!card) return DAMAGED;
  if (!card.moves) return ok(card);
  const seat = replayMoves(dice, { moves: card.moves, early: card.early });
  return seat.ok
    ? ok({ ...card, total: cardTotal(seat.value.card) })
    : notOk({ code: 'impossible', name: card.name, round: seat.error.round });
}

function readPart(field = ''): { part?: Part } {
  const [, number = 0, count = 0] = /^(\d\d?)of(\d\d?)$/.exec(field)?.map(Number) ?? [];
  return number >= 1 && number <= count && count <= MOST_CARDS ? { part: { number, count } } : {};
}

function readVersion2(code: string): Reading<Link> {
  const fields = code.split('.');
  const [version, rules = '', seed = '', count = '0'] = fields;
  if (version !== '2' || !/^\d+$/.test(count)) return DAMAGED;
  if (Number(count) > MOST_CARDS) return notOk({ code: 'oversized' });
  const checked = fields.slice(0, 4 + Number(count));
  const [check = '', part] = fields.slice(checked.length);
  if (check.length < 8 && part === undefined) return notOk({ code: 'cut' });
  if (/^[\da-f]*/.exec(check)?.[0] !== checkOf(checked.join('.'))) return DAMAGED;

  const dice = readDice(rules, seed);
  if (!dice.ok) return dice;
  const cards: SharedCard[] = [];
  for (const packed of checked.slice(4)) {
    const card = readCard(dice.value, packed);
    if (!card.ok) return card;
    cards.push(card.value);
  }
  return ok({ ...dice.value, cards, ...readPart(part) });
}

/** Whatever follows the check, such as a sentence's full stop, is ignored. */
export function readCode(code: string): Reading<Link> {
  if (!code) return notOk({ code: 'absent' });
  const version = Number(/^(\d{1,9})\./.exec(code)?.[1]);
  if (version > VERSION) return notOk({ code: 'newer' });
  if (code.length > MOST_CHARACTERS) return notOk({ code: 'oversized' });
  return version === 1 ? readVersion1(code) : readVersion2(code.replace(/\.+$/, ''));
}
