import { expect, test } from 'vitest';
import { playCarelessly } from '../../../../../tests/support/cards';
import { newSample, playTurns, send } from '../../../../../tools/samples/games';
import { sampleCard, samplePlayer } from '../../../../../tools/samples/shared-cards';
import { bareTotal } from '$lib/rules/challenge/shared-card';
import { RULESETS } from '$lib/rules/rulesets';
import { marksOf, verdictWords } from './standing-words';
import { headlineOf, sendWords } from './headline';
import { standingsOf, winnersIn } from './standings';

const start = (name) => newSample([name], { rules: 'classic' });
const stopped = (sample) => send(sample, { type: 'finish-early' });

const ann = sampleCard(playCarelessly(start('Ann')), 1);
const ben = sampleCard(playTurns(start('Ben')), 2);

const onAnnsPhone = (...cards) => standingsOf(RULESETS.classic, cards, [samplePlayer(1)]);
const ranks = (standings) => standings.map(({ card, rank }) => [card.name, rank]);

test('whole cards are ranked by their totals, and the margin is said', () => {
  const standings = onAnnsPhone(ann, ben);
  expect(standings).toMatchObject([
    { card: ben, own: false, rank: 1 },
    { card: ann, own: true, rank: 2 },
  ]);
  expect(headlineOf(standings)).toBe('Ben beats Ann');
  expect(verdictWords(standings)).toBe(`Ben beat you by ${ben.total - ann.total}.`);
  const onBensPhone = standingsOf(RULESETS.classic, [ann, ben], [samplePlayer(2)]);
  expect(verdictWords(onBensPhone)).toContain(`You beat Ann by ${ben.total - ann.total}`);
});

test('equal totals share the win', () => {
  const standings = onAnnsPhone(ann, ben, sampleCard(playTurns(start('Cleo')), 3));
  expect(standings.map(({ rank }) => rank)).toEqual([1, 1, 3]);
  expect(headlineOf(standings)).toBe('Ben and Cleo beat Ann');
  expect(headlineOf(standings.slice(0, 2))).toBe('Ben and Cleo win');
  expect(sendWords(standings)).toBe('Send to Ben and Cleo');
});

test.each([
  ['Practice', { ...ben, practice: true }],
  ['With hints', { ...ben, hinted: true }],
  ['Stopped after 5 of 13 rounds', sampleCard(stopped(playTurns(start('Ben'), 5)), 2)],
  ['5 of 13 rounds so far', sampleCard(playTurns(start('Ben'), 5), 2)],
  ['No score yet', sampleCard(start('Ben'), 2)],
])('no winner is declared against a card marked “%s”', (mark, card) => {
  const standings = onAnnsPhone(ann, card);
  expect(ranks(standings)).toEqual([
    ['Ann', 1],
    ['Ben', null],
  ]);
  expect(marksOf(RULESETS.classic, standings[1])).toEqual([mark]);
  expect(headlineOf(standings)).toBe(standings[1].over ? 'No winner this time' : 'Waiting for Ben');
  expect(winnersIn(standings)).toEqual([]);
});

test('while a card is still to come nobody has won, but those who have finished see who beat whom', () => {
  const standings = onAnnsPhone(ann, ben, sampleCard(start('Cleo'), 3));
  expect(winnersIn(standings)).toEqual([]);
  expect(headlineOf(standings)).toBe('Ben beats Ann');
  expect(marksOf(RULESETS.classic, standings[2])).toEqual(['No score yet']);
});

test('players who all stop after the same round have a winner', () => {
  const standings = onAnnsPhone(
    sampleCard(stopped(playCarelessly(start('Ann'), 5)), 1),
    sampleCard(stopped(playTurns(start('Ben'), 5)), 2),
  );
  expect(headlineOf(standings)).toBe('Ben beats Ann');
});

test('two first attempts by one player are both shown as a conflict, and neither is ranked', () => {
  const standings = onAnnsPhone(ann, ben, sampleCard(playCarelessly(start('Ben')), 2));
  expect(standings.map((row) => [row.rank, ...marksOf(RULESETS.classic, row)])).toEqual([
    [1],
    [null, 'Cards disagree'],
    [null, 'Cards disagree'],
  ]);
});

test('practice beside a first attempt is no conflict', () => {
  const standings = onAnnsPhone(ann, ben, { ...ben, attempt: 2, practice: true });
  expect(standings.map(({ rank }) => rank)).toEqual([1, 2, null]);
});

test('the total of a version 1 link still counts, and is marked as no card', () => {
  const [zoe] = onAnnsPhone(ann, bareTotal({ name: 'Zoë', total: 300 }));
  expect([zoe.rank, ...marksOf(RULESETS.classic, zoe)]).toEqual([1, 'Total only, no card']);
});
