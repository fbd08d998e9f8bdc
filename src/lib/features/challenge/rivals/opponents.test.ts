import { expect, test } from 'vitest';
import { newSample, playTurns, sampleSeed } from '../../../../../tools/samples/games';
import { sampleCopy } from '../../../../../tools/samples/records';
import { sampleCard, samplePlayer } from '../../../../../tools/samples/shared-cards';
import { opponentsFrom } from './opponents';

const played = (name, seed, turns = Infinity, options = {}) =>
  playTurns(newSample([name], { rules: 'classic', seed: sampleSeed(seed), ...options }), turns);

const recordOf = (seed, ...cards) => ({
  rules: 'classic',
  seed: sampleSeed(seed),
  own: [samplePlayer(1)],
  cards,
});

const own = sampleCopy(played('Ann', 1)).summary;
const ben = sampleCard(played('Ben', 1), 2);

test('a friend is one opponent under their latest name', () => {
  const records = [recordOf(2, sampleCard(played('Benny', 2), 2)), recordOf(1, ben)];
  expect(opponentsFrom(records)(own)).toEqual([{ name: 'Benny', id: null, total: ben.total }]);
});

test.each(['Sam', 'Player 1'])('two friends called %s are two opponents', (name) => {
  const cards = [2, 3].map((phone) => sampleCard(played(name, 1), phone));
  const ids = opponentsFrom([recordOf(1, ...cards)])(own).map(({ id }) => id);
  expect(ids).toEqual([2, 3].map(samplePlayer));
});

test.each([
  ['one’s own card', sampleCard(played('Anne', 1), 1)],
  ['practice', { ...ben, practice: true }],
  ['a hinted card', { ...ben, hinted: true }],
  ['an unfinished card', sampleCard(played('Ben', 1, 5), 2)],
  ['a shorter game', { ...sampleCard(played('Ben', 1, 5), 2), early: true }],
])('%s is no opponent', (_, card) => {
  expect(opponentsFrom([recordOf(1, card)])(own)).toEqual([]);
});

test('one’s own practice is played against nobody', () => {
  const challenge = { date: null, rival: null, practice: true };
  const { summary } = sampleCopy(played('Ann', 1, Infinity, { challenge }));
  expect(opponentsFrom([recordOf(1, ben)])(summary)).toEqual([]);
});
