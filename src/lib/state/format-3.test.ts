import { get } from 'svelte/store';
import { expect } from 'vitest';
import { testFixturesOf } from '../../../tests/support/formats';
import { loaded, openGame } from '../../../tests/support/tabs';
import { cardTotal } from '$lib/rules/card/card';

// Every later release must find these values, with the fixtures as they stand.

const FORCED = { order: 'down', bonusAt: 42 };

testFixturesOf(3, async (tab) => {
  const best = async (...list) =>
    (await loaded(tab.highScores(...list))).map(({ name, total }) => `${name} ${total}`);
  expect(await best('yatzy', 'app', FORCED)).toEqual(['Björn 77', 'Åsa 50']);
  expect(await best('yatzy', 'app')).toEqual([]);
  // Neither Mia's head start of 120, nor Gran's card, which a computer played on.
  expect(await best('classic', 'app')).toEqual(['Ann 136', 'Ann 133', 'Ben 117', 'Mia 113']);

  const [, takenOver, headStart, forced] = await loaded(tab.finishedGames);
  expect(takenOver.seats).toMatchObject([
    { feats: { bestTurn: { box: 'yahtzee', points: 50 }, fiveOfAKinds: 1, comeback: 0 } },
    { name: 'Gran', level: null, takenOver: true, total: 201, feats: null },
  ]);
  expect(headStart.seats).toMatchObject([
    { place: 2, colour: 1 },
    { place: 1, colour: 0, headStart: 120 },
  ]);
  expect(forced.seats[1].feats.comeback).toBe(2);
  const { players } = (await openGame(tab, 'head-start')).now().game.setup;
  expect(players.map(({ wins }) => wins)).toEqual([1, 2]);

  // Five 2s in Sixes, a joiner who was removed, and an early finish that was undone.
  const { seats, lastRound } = (await openGame(tab, 'kitchen')).now().game;
  expect([seats.map(({ card }) => cardTotal(card)), lastRound]).toEqual([[130, 21], 13]);

  expect(await tab.listChallenges()).toMatchObject([
    { sent: 'card', own: ['0000000001'], cards: [{ name: 'Cy', total: 125 }] },
    {
      finished: 'late',
      easy: { total: expect.any(Number) },
      medium: { total: expect.any(Number) },
    },
  ]);
  expect(get(tab.settings)).toMatchObject({
    rollSide: 'left',
    knownTips: ['stroke', 'longPress'],
    houseRules: { yatzy: FORCED, triple: { order: 'across' } },
    lastTable: { house: FORCED },
  });
  expect(await loaded(tab.quarantinedRecords)).toEqual([]);
});
