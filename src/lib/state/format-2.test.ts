import { get } from 'svelte/store';
import { expect } from 'vitest';
import { testFixturesOf } from '../../../tests/support/formats';
import { loaded, openGame, type Tab } from '../../../tests/support/tabs';
import { cardTotal } from '$lib/rules/card/card';

// Every later release must find these values, with the fixtures as they stand.

async function seatsOf(tab: Tab, id: string) {
  const { seats } = (await openGame(tab, id)).now().game;
  return seats.map(({ name, card }) => `${name} ${cardTotal(card)}`);
}

testFixturesOf(2, async (tab) => {
  expect(await loaded(tab.highScores('yatzy', 'app'))).toMatchObject([
    { name: 'Björn', total: 104, date: Date.UTC(2026, 11, 1, 18) },
    { name: 'Åsa', total: 91 },
  ]);
  expect(await loaded(tab.highScores('classic', 'app'))).toMatchObject([{ total: 177 }]);
  expect(await seatsOf(tab, '1a721a721a721a72')).toEqual(['Åsa 91', 'Björn 104']);

  const [, yatzy] = (await loaded(tab.finishedGames)).sort(
    (a, b) => a.seats.length - b.seats.length,
  );
  expect(yatzy.seats.map(({ feats }) => feats.bestTurn.points > 0)).toEqual([true, true]);

  // A second Kniffel, house points, a join that was undone, and two names swapped.
  expect(await seatsOf(tab, '4e1ffe14e1ffe14e')).toEqual(['Uta 120', 'Jörg 7', 'Opa 0']);
  const { game, tray } = (await openGame(tab, '4e1ffe14e1ffe14e')).now();
  expect(game.seats[1]!.card.house).toEqual([
    { points: -20, note: 'Dropped; 100%, twice' },
    { points: 5, note: '' },
  ]);
  expect(tray.entered).toEqual([6, 6]);

  // Reopened by each of the three ways, with no review seen.
  const reopened = await openGame(tab, '0be40be40be40be4');
  expect(await reopened.send({ type: 'score', box: 'fives', column: 1 })).toMatchObject({
    ok: true,
  });
  expect(await seatsOf(tab, '0be40be40be40be4')).toEqual(['Ann 13', 'Ben 9', 'Cy 20']);
  expect(reopened.now().game.seats.map(({ hinted }) => hinted)).toEqual([false, false, false]);

  expect((await openGame(tab, '3a173a173a173a17')).now().tray).toMatchObject({
    held: 1,
    waiting: [{ seat: 0, held: 6 }],
  });

  expect(await tab.listChallenges()).toMatchObject([
    {
      rules: 'classic',
      own: ['aaaaaaaaaa'],
      cards: [
        { name: 'Ben', total: 174 },
        { name: 'Cy', total: 200, moves: null },
      ],
    },
  ]);
  expect(get(tab.settings)).toMatchObject({ theme: 'dark', lastTable: { rules: 'yatzy' } });
  expect(await loaded(tab.quarantinedRecords)).toMatchObject([
    { reason: '{"code":"unreadableMove","move":1}' },
  ]);
});
