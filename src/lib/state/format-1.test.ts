import { get } from 'svelte/store';
import { expect } from 'vitest';
import { testFixturesOf } from '../../../tests/support/formats';
import { loaded, openGame } from '../../../tests/support/tabs';
import { cardTotal } from '$lib/rules/card/card';

// Every later release must find these values, with the fixtures as they stand.

testFixturesOf(1, async (tab) => {
  expect(await loaded(tab.highScores('triple', 'app'))).toMatchObject([
    { name: 'Zoë 🎲', total: 1225, hinted: true, date: Date.UTC(2026, 10, 1, 18) },
    { name: 'Ann', total: 1194, hinted: false },
    { name: 'Ann', total: 1055, gameId: 'd417d417d417d417' },
  ]);
  expect((await loaded(tab.finishedGames))[0]!.challenge).toEqual({
    date: '2026-11-04',
    rival: { name: 'Ben', total: 1500 },
    practice: false,
  });
  expect((await loaded(tab.unfinishedGames)).map(({ id }) => id)).toEqual([
    '9a8b7c6d5e4f3021',
    '9a8b7c6d5e4f3021.32-rvm293',
    '0123abcd4567ef89',
  ]);

  const going = await openGame(tab, '9a8b7c6d5e4f3021');
  expect(going.now().tray.held).toBe(7);
  expect(going.now().game.seats[0]!.rolls.at(-1)).toEqual({ dice: [2, 1, 5, 4, 6], kept: 3 });
  expect(await going.send({ type: 'score', box: 'sixes', column: 1 })).toMatchObject({ ok: true });
  expect(going.now().game.seats.map(({ card }) => cardTotal(card))).toEqual([123, 157]);

  const { game, tray } = (await openGame(tab, '0123abcd4567ef89')).now();
  expect(game.seats.map(({ name, card, left }) => [name, cardTotal(card), left])).toEqual([
    ['Cy', 170, false],
    ['Di; 100%, Jr', 22, false],
    ['أمل', 0, false],
  ]);
  expect([game.lastRound, tray.entered]).toEqual([2, [6, 6, 2]]);

  expect(get(tab.settings)).toMatchObject({
    theme: 'dark',
    pace: 'fast',
    vibration: false,
    knownNames: ['Ann', 'Zoë 🎲', 'Ben'],
    lastTable: { rules: 'triple', players: [{ name: 'Ann' }, { name: 'Zoë 🎲' }] },
    playedSeeds: ['0000000000000000000000000000000e'],
  });
  expect(await loaded(tab.quarantinedRecords)).toMatchObject([
    { reason: 'Move 1 cannot be read.' },
  ]);
});
