import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playCarelessly, version1Code, withCheck } from '../../../../../tests/support/cards';
import { newSample, playTurns, send } from '../../../../../tools/samples/games';
import { sampleCard } from '../../../../../tools/samples/shared-cards';
import { rollDice } from '$lib/rules/dice/generator';
import { cleanName, nameRefusal } from '$lib/rules/players/names';
import { ok } from '$lib/rules/result';
import { RULESET_IDS, RULESETS } from '$lib/rules/rulesets';
import { isPlayable } from '$lib/storage/challenges/records';
import { bareTotal, FIRST_CELL, NAME_BYTES } from '$lib/rules/challenge/shared-card';
import { dailySeed } from '../daily/daily-seed';
import { packCard } from './card-bytes';
import { toBase64Url } from './encoding';
import { codeOf, MOST_CARDS, readCode } from './link';

const SEED = '0123456789abcdef0123456789abcdef';
const DICE = { rules: 'triple', seed: SEED };

const refusalOf = (code) => readCode(code).error?.code;
const start = (name = 'Zoë', options = {}) => newSample([name], { ...DICE, ...options });
const codeWith = (...cards) => codeOf({ ...DICE, cards });
const cutsOf = (code) => [...code].map((_, length) => code.slice(0, length)).slice(1);

describe('version 1', () => {
  const CODE = `1.triple.${SEED}.1742.Wm_Dqw.953b9c5d`;

  test('a known link never changes its meaning or its dice', () => {
    const found = readCode(CODE);
    expect(found).toMatchObject(
      ok({ ...DICE, cards: [{ name: 'Zoë', total: 1742, moves: null }] }),
    );
    const dice = (round, roll) => rollDice(found.value.seed, { seat: 0, round, roll }).join('');
    expect([dice(0, 0), dice(0, 1), dice(1, 0), dice(38, 2)]).toEqual([
      '25346',
      '15626',
      '44463',
      '33241',
    ]);
  });

  test('a link that is cut, or has one character changed or lost, is refused', () => {
    const changed = [...CODE].flatMap((was, at) =>
      ['', ...'01af.-Z']
        .filter((now) => now !== was)
        .map((now) => CODE.slice(0, at) + now + CODE.slice(at + 1)),
    );
    expect(new Set([...cutsOf(CODE), ...changed].map(refusalOf))).toEqual(new Set(['damaged']));
  });

  test.each([
    ['a ruleset that this release lacks', version1Code('sextuple', SEED, 'A', 5), 'newer'],
    ['a blank name', version1Code('triple', SEED, '  ', 5), 'damaged'],
    ['a name that is not text', withCheck(`1.triple.${SEED}.5.__8`), 'damaged'],
    ['a name too long to store', version1Code('triple', SEED, 'A'.repeat(402), 5), 'damaged'],
    [
      'a day’s dice under other rules',
      version1Code('classic', dailySeed('2027-03-14'), 'A', 5),
      'damaged',
    ],
  ])('a link with %s is refused', (_, code, refusal) => expect(refusalOf(code)).toBe(refusal));
});

describe('version 2', () => {
  const whole = sampleCard(playTurns(start()));

  test('the example in the docs never changes its spelling or its meaning', () => {
    const code = `2.triple.${SEED}.1.ChssPU4SNAAAAgL_5DnQWm_Dqw.556ffb38`;
    const card = {
      player: '0a1b2c3d4e',
      attempt: 0x1234,
      amendments: 0,
      name: 'Zoë',
      practice: false,
      hinted: true,
      early: false,
      // 2 5 3 4 6 in Large straight ×3; then three 4s of 4 4 4 6 3 held twice, in Fours ×2.
      moves: [0, FIRST_CELL + 36, 0, 7, 7, FIRST_CELL + 16],
      total: 144,
    };
    expect(codeWith(card)).toBe(code);
    expect(readCode(code)).toEqual(ok({ ...DICE, cards: [card] }));
  });

  test.each(RULESET_IDS)(
    'cards of %s come back as they went, at any stage, with their marks',
    (rules) => {
      const begun = start('Zoë', { rules });
      const practice = { date: null, rival: null, practice: true };
      const samples = [
        begun,
        send(playTurns(begun, 2), { type: 'roll', held: 0 }),
        playTurns(begun, 5),
        send(playTurns(begun, 5), { type: 'finish-early' }),
        playCarelessly(begun),
        playTurns(send(begun, { type: 'hint', seat: 0 })),
        playTurns(start('Zoë', { rules, challenge: practice })),
      ];
      const cards = [...samples.map((one, at) => sampleCard(one, at)), bareTotal(whole)];
      expect(cards.slice(3, 7)).toMatchObject([
        { early: true },
        { early: false, hinted: false, practice: false },
        { hinted: true },
        { practice: true },
      ]);
      const link = { rules, seed: SEED, cards };
      expect(readCode(codeOf(link))).toEqual(ok(link));
    },
  );

  test('every ruleset’s cells fit the six bits that a turn has for them', () => {
    const cells = Object.values(RULESETS).map(
      ({ boxes, columns }) => boxes.length * columns.length,
    );
    expect(Math.max(...cells)).toBeLessThan(64);
  });

  test('a name of up to twenty code points comes back whole, whatever it holds', () => {
    const unit = fc.oneof(
      fc.constantFrom(...'<>&"#.%/ א😀'),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    );
    const names = fc
      .string({ unit, maxLength: 20, size: 'max' })
      .map(cleanName)
      .filter((name) => !nameRefusal(name, []));
    fc.assert(
      fc.property(names, (name) => {
        const { hash } = new URL(
          `https://example.org/challenge#${codeWith(sampleCard(start(name)))}`,
        );
        expect(readCode(hash.slice(1)).value.cards[0].name).toBe(name);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test.each([
    ['twenty emoji, the longest name that fits', '😀'.repeat(20), '😀'.repeat(20)],
    ['a longer name, which is cut', '🇸🇪'.repeat(20), `${'🇸🇪'.repeat(9)}🇸…`],
  ])('a whole Triple card is within 300 characters with %s', (_, name, shown) => {
    const dice = { rules: 'triple-joker', seed: SEED };
    const code = codeOf({ ...dice, cards: [sampleCard(playTurns(start(name, dice)))] });
    expect(Buffer.byteLength(shown)).toBeLessThanOrEqual(NAME_BYTES);
    expect(`challenge#${code}`.length).toBeLessThanOrEqual(300);
    expect(readCode(code).value.cards[0].name).toBe(shown);
  });

  test('a link has room for the most cards, each with the longest name', () => {
    const dice = { rules: 'triple-joker', seed: SEED };
    const card = sampleCard(playTurns(start('😀'.repeat(20), dice)));
    const part = { number: MOST_CARDS, count: MOST_CARDS };
    expect(readCode(codeOf({ ...dice, cards: Array(MOST_CARDS).fill(card), part })).ok).toBe(true);
  });

  test('a total is what the moves score, whatever the sender says', () => {
    expect(readCode(codeWith({ ...whole, total: 9999 })).value.cards).toEqual([whole]);
  });

  test('a link that ends anywhere before its end is called cut', () => {
    expect(new Set(cutsOf(codeWith(whole, whole)).map(refusalOf))).toEqual(new Set(['cut']));
  });

  test.each([
    ['one box filled twice', { moves: [0, FIRST_CELL, 0, FIRST_CELL] }, 2],
    ['a box that the card lacks', { moves: [0, FIRST_CELL + 39] }, 1],
    ['a turn after the last', { moves: [...whole.moves, 0, FIRST_CELL] }, 39],
    ['an early finish before any round', { moves: [], early: true }, 1],
  ])('a card with %s is impossible, and its player and round are named', (_, change, round) => {
    const { error } = readCode(codeWith(whole, { ...whole, name: 'Ben', ...change }));
    expect(error).toEqual({ code: 'impossible', name: 'Ben', round });
  });

  test.each([
    ['nothing in it', '', 'absent'],
    ['a later version', '3.anything-at-all', 'newer'],
    ['a ruleset that this release lacks', withCheck(`2.sextuple.${SEED}.0`), 'newer'],
    [
      'a day’s dice under other rules',
      withCheck(`2.classic.${dailySeed('2027-03-14')}.0`),
      'damaged',
    ],
    ['too many cards', codeWith(...Array(MOST_CARDS + 1).fill(sampleCard(start()))), 'oversized'],
    ['a million characters', `2.triple.${SEED}.1.${'A'.repeat(1e6)}`, 'oversized'],
    ['a blank name', codeWith({ ...whole, name: ' ' }), 'damaged'],
    [
      'a name beyond the limit',
      codeWith({ ...whole, name: 'A'.repeat(NAME_BYTES + 1) }),
      'damaged',
    ],
  ])('a link with %s is refused', (_, code, refusal) => expect(refusalOf(code)).toBe(refusal));

  /** Changes, adds and drops a few items. */
  const mutated = (items, item) =>
    fc
      .array(fc.tuple(fc.nat(items.length), fc.nat(2), fc.array(item, { maxLength: 2 })), {
        minLength: 1,
        maxLength: 3,
      })
      .map((edits) =>
        edits.reduce((now, [at, drop, added]) => now.toSpliced(at, drop, ...added), items),
      );

  test('a mutated link is refused, unless it still means exactly the same', () => {
    const link = { ...DICE, cards: [sampleCard(start('Ann'), 2), whole] };
    const codes = mutated([...codeOf(link)], fc.constantFrom(...'0129afAZ_-.%# é'));
    const seen = new Set();
    fc.assert(
      fc.property(codes, (characters) => {
        const found = readCode(characters.join(''));
        if (found.ok) expect(found.value).toEqual(link);
        else seen.add(found.error.code);
      }),
      { seed: 15, numRuns: 2000 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(['cut', 'damaged']));
  });

  test('a mutated card under a right check is refused, or is a game that the rules allow', () => {
    const card = sampleCard(playTurns(start(), 8));
    const seen = new Set();
    fc.assert(
      fc.property(mutated(packCard(card), fc.nat(255)), (bytes) => {
        const found = readCode(withCheck(`2.triple.${SEED}.1.${toBase64Url(bytes)}`));
        seen.add(found.ok ? 'read' : found.error.code);
        if (!found.ok) return;
        expect(isPlayable(found.value)).toBe(true);
        expect(readCode(codeOf(found.value))).toEqual(found);
      }),
      { seed: 15, numRuns: 1000 },
    );
    expect([...seen].sort()).toEqual(['damaged', 'impossible', 'read']);
  });
});
