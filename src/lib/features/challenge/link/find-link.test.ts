import { describe, expect, test } from 'vitest';
import { newSample, playTurns } from '../../../../../tools/samples/games';
import { sampleCard } from '../../../../../tools/samples/shared-cards';
import { findLinks, linkInAddress } from './find-link';
import { codeOf, readCode } from './link';

const game = playTurns(newSample(['Zoë']), 3);
const VERSION_1 = '1.triple.0123456789abcdef0123456789abcdef.1742.Wm_Dqw.953b9c5d';
const VERSION_2 = codeOf({ ...game.setup, cards: [sampleCard(game)] });

describe.each([VERSION_1, VERSION_2])('%s', (code) => {
  test.each([
    'https://example.org/games/thrice/challenge#CODE',
    'Beat this! http://192.168.1.4:4173/challenge#CODE. See you at 7.30',
    '(https://example.org/challenge.html?from=chat#CODE)',
    'My challenge#1 for you:\nhttps://example.org/challenge/#CODE\nGood luck',
    'https://example.org/thrice/challenge%23CODE',
    'https://example.org/out?to=https%3A%2F%2Fexample.net%2Fchallenge%23CODE&x=1',
    ' CODE ',
  ])('is found in %j', (text) => {
    expect(findLinks(text.replace('CODE', code))).toEqual([{ ...readCode(code), ok: true }]);
  });

  test.each(['\n', ' ', '\r\n> > ', '=\r\n', '\u200b'])(
    'opens when wrapped with %j at any width',
    (gap) => {
      const link = `https://example.org/thrice/challenge#${code}`;
      for (let width = 5; width < link.length; width++) {
        const wrapped = link.match(new RegExp(`.{1,${width}}`, 'g')).join(gap);
        expect(findLinks(`At 7 ${wrapped}\nbe good. Ann`)).toEqual([readCode(code)]);
      }
    },
  );
});

test.each([
  ['no link', 'See you at 7.30, https://example.org/#top', 'absent'],
  ['half a link', `Try https://example.org/challenge#${VERSION_2.slice(0, 60)}…`, 'cut'],
  ['half a link and dots', `Try https://example.org/challenge#${VERSION_2.slice(0, 60)}...`, 'cut'],
  ['a later version', 'Try https://example.org/challenge#3.abc', 'newer'],
  ['a whole book', 'challenge'.repeat(1e6), 'oversized'],
])('pasting %s is told why it will not do', (_, text, code) => {
  expect(findLinks(text)).toEqual([{ ok: false, error: { code } }]);
});

test('a message gives every link, and names one that is cut, but not a preview of a whole one', () => {
  const both = [readCode(VERSION_1), readCode(VERSION_2)];
  const half = `https://example.org/challenge#${VERSION_2.slice(0, 60)}…`;
  expect(findLinks(`${VERSION_1}\n${VERSION_2}`)).toEqual(both);
  expect(findLinks(`${VERSION_1} ${half} ${VERSION_2}`)).toEqual(both);
  expect(findLinks(`${half} ${VERSION_1}`)).toMatchObject([{ error: { code: 'cut' } }, both[0]]);
});

test('a preview that ends in dots is no cut link, whatever words follow it', () => {
  const preview = `https://example.org/challenge#${VERSION_2.slice(0, 60)}...`;
  for (const after of ['', ' Thrice', '\nhttps://example.org/']) {
    expect(findLinks(`${VERSION_2} ${preview}${after}`)).toEqual([readCode(VERSION_2)]);
  }
});

test('a wrapped link opens from the address bar too', () => {
  expect(linkInAddress(VERSION_2.replace(/.{50}/, '$&%20'))).toEqual(readCode(VERSION_2));
});
