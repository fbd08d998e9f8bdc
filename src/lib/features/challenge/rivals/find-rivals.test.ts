import { expect, test } from 'vitest';
import { playCarelessly } from '../../../../../tests/support/cards';
import { newSample, playTurns } from '../../../../../tools/samples/games';
import { sampleCard, samplePlayer } from '../../../../../tools/samples/shared-cards';
import { cardTotal } from '$lib/rules/card/card';
import { computerSeats, rivalsIn } from './find-rivals';
import { inStep, medalRace, racedSeats } from './rivals';

const start = (name) => newSample([name], { rules: 'classic' });
const { setup } = start('Ann');
const ben = sampleCard(playTurns(start('Ben')), 2);

const rivalsWith = (cards) => rivalsIn(setup, { ...setup, own: [samplePlayer(1)], cards });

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

test('one’s own card and an empty one are not raced', () => {
  const own = sampleCard(playTurns(start('Ann')), 1);
  const { seats } = rivalsWith([own, ben, sampleCard(start('Cleo'), 3)]);
  expect(seats).toMatchObject([{ name: 'Ben', level: null }]);
});

test('the race shows the computer with the next medal, and the ending all three', () => {
  const cards = { easy: sampleCard(playCarelessly(start('Cleo')), 3), medium: ben, expert: ben };
  const rivals = { seats: computerSeats(setup, { status: 'done', cards }) };
  const after = (rounds) => playTurns(start('Ann'), rounds).game;
  const names = (rounds) => racedSeats(after(rounds), rivals).map(({ name }) => name);
  expect([0, 12, 13].map(names)).toEqual([['Easy'], ['Medium'], ['Expert', 'Medium', 'Easy']]);
  expect(medalRace(after(12), rivals)).toEqual({ medal: 'bronze', rival: 'medium', lead: 0 });
});

test('no medal is promised against computers that have yet to play', () => {
  const rivals = { seats: computerSeats(setup, { status: 'toPlay' }) };
  expect(medalRace(playTurns(start('Ann'), 5).game, rivals)).toBeUndefined();
});

test('the total to beat is the best that counts', () => {
  const cleo = sampleCard(playCarelessly(start('Cleo')), 3);
  expect(rivalsWith([cleo, ben]).toBeat).toEqual(ben);
  expect(rivalsWith([cleo, { ...ben, practice: true }]).toBeat).toEqual(cleo);
});
