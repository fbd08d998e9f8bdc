import { encodeQR } from 'qr';
import { expect, test } from 'vitest';
import { newSample, playTurns } from '../../../../../tools/samples/games';
import { sampleCard } from '../../../../../tools/samples/shared-cards';
import { findLinks } from './find-link';
import { codeOf } from './link';
import { MOST_IN_A_QR_CODE, partsRead, qrTexts } from './parts';

const addressOf = (code) => `https://example.org/games/thrice/challenge#${code}`;

function linkOf(players, name = 'Zoë') {
  const game = playTurns(newSample([name]));
  const cards = Array.from({ length: players }, (_, phone) => sampleCard(game, phone));
  return { rules: game.setup.rules, seed: game.setup.seed, cards };
}

test('a short link is one QR code, which holds the link itself', () => {
  const link = linkOf(3);
  expect(qrTexts(link, addressOf)).toEqual([addressOf(codeOf(link))]);
});

test.each([
  ['Zoë', 3],
  ['😀'.repeat(20), 4],
])('eight whole cards named %s take %i coarse codes, each a link of its own', (name, count) => {
  const link = linkOf(8, name);
  const texts = qrTexts(link, addressOf);
  const parts = texts.map((text) => findLinks(text)[0].value);
  expect(parts.map(({ part }) => part)).toEqual(
    Array.from({ length: count }, (_, at) => ({ number: at + 1, count })),
  );
  expect(parts.flatMap(({ cards }) => cards)).toEqual(link.cards);
  expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(MOST_IN_A_QR_CODE);
});

test('the longest code has 85 modules a side', () => {
  const text = addressOf('').padEnd(MOST_IN_A_QR_CODE, 'x');
  expect(encodeQR(text, 'raw', { ecc: 'low', border: 4 })).toHaveLength(4 + 85 + 4);
});

test('a code counts once however often it is read, and not towards other dice', () => {
  const [first, second] = qrTexts(linkOf(8), addressOf).map((text) => findLinks(text)[0].value);
  expect(partsRead(second, [first, second, first])).toBe(2);
  expect(partsRead(second, [{ ...first, seed: 'f'.repeat(32) }])).toBe(1);
});
