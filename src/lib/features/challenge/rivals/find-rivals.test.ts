import { expect, test } from 'vitest';
import { playCarelessly } from '../../../../../tests/support/cards';
import { newSample, playTurns } from '../../../../../tools/samples/games';
import { sampleCard, samplePlayer } from '../../../../../tools/samples/shared-cards';
import { cardTotal } from '$lib/rules/card/card';
import { rivalsIn } from './find-rivals';
import { inStep } from './rivals';

const start = (name) => newSample([name], { rules: 'classic' });
const { setup } = start('Ann');
const ben = sampleCard(playTurns(start('Ben')), 2);

const rivalsWith = (cards, expert = null) =>
  rivalsIn(setup, { ...setup, own: [samplePlayer(1)], cards, expert });

test('a raced card shows exactly the rounds that the player has finished', () => {
  const rivals = rivalsWith([ben]);
  for (let rounds = 0; rounds <= 13; rounds++) {
    const { card, turns } = playTurns(start('Ben'), rounds).game.seats[0];
    const [raced] = inStep(rivals, rounds);
    expect([raced.card, raced.turns, raced.rolls]).toEqual([card, turns, []]);
    expect(raced).toMatchObject({ name: 'Ben', total: cardTotal(card), comparable: true });
  }
});

test('a card that was sent halfway can be compared only that far', () => {
  const rivals = rivalsWith([sampleCard(playTurns(start('Ben'), 3), 2)]);
  expect([3, 4].map((rounds) => inStep(rivals, rounds)[0].comparable)).toEqual([true, false]);
  expect(rivals.toBeat).toBeUndefined();
});

test.each(['practice', 'hinted'])(
  'a card marked %s is raced with its mark, but takes no lead',
  (mark) => {
    expect(rivalsWith([{ ...ben, [mark]: true }]).seats[0].mark).toMatch(/^(Practice|With hints)$/);
    expect(inStep(rivalsWith([{ ...ben, [mark]: true }]), 5)).toMatchObject([
      { comparable: false },
    ]);
  },
);

test('the Expert is raced after the friends; one’s own card and an empty one are not', () => {
  const own = sampleCard(playTurns(start('Ann')), 1);
  const { seats } = rivalsWith([own, ben, sampleCard(start('Cleo'), 3)], ben);
  expect(seats).toMatchObject([
    { name: 'Ben', level: null },
    { name: 'Expert', level: 'expert' },
  ]);
});

test('the total to beat is the best that counts', () => {
  const cleo = sampleCard(playCarelessly(start('Cleo')), 3);
  expect(rivalsWith([cleo, ben]).toBeat).toEqual(ben);
  expect(rivalsWith([cleo, { ...ben, practice: true }]).toBeat).toEqual(cleo);
});
