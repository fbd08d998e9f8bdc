import { expect, test } from 'vitest';
import { playCarelessly } from '../../../../../tests/support/cards';
import { newSample, playTurns, sampleSeed } from '../../../../../tools/samples/games';
import { sampleCopy } from '../../../../../tools/samples/records';
import { sampleCard, samplePlayer } from '../../../../../tools/samples/shared-cards';
import { expectedCards, toldApart } from './friends';
import { matchFrom } from './match';
import { nextStepWords } from './match-words';

const challenge = { date: null, rival: null, practice: false };
const start = (name, game) =>
  newSample([name], { rules: 'classic', seed: sampleSeed(game), challenge });
const [well, badly, notYet] = [playTurns, playCarelessly, (sample) => sample];
const PHONES = { Ben: 2, Cleo: 3 };

/** One game on Ann's phone: how she and each friend have played it, and what she has sent. */
const game =
  ({ Ann, sent = 'card', ...friends }) =>
  (number) => ({
    summaries: Ann ? [sampleCopy(Ann(start('Ann', number)), { id: `game${number}` }).summary] : [],
    record: {
      rules: 'classic',
      seed: sampleSeed(number),
      openedAt: number,
      own: [samplePlayer(1)],
      sent,
      cards: Object.entries(friends).map(([name, play]) =>
        sampleCard(play(start(name, number)), PHONES[name]),
      ),
    },
  });

const played = (...games) => games.map((one, at) => game(one)(at + 1));
const matchOf = (games, playedSeeds = []) =>
  matchFrom(
    games.map(({ record }) => record),
    games.flatMap(({ summaries }) => summaries),
    playedSeeds,
  );
const score = ({ ownWins, friends }) => [ownWins, ...friends.map((one) => [one.name, one.wins])];

const WON = { Ann: well, Ben: badly };
const LOST = { Ann: badly, Ben: well };

test.each([
  ['Your turn', 1, [{ Ben: notYet }]],
  ['Send your card', 1, [{ Ann: well, sent: 'dice' }]],
  ['Waiting for a friend', 1, [{ Ann: well }]],
  ['Waiting for Ben', 1, [{ Ann: well, Ben: notYet }]],
  ['Ready for a rematch', 1, [WON]],
  ['Your turn', 2, [WON, { Ben: well }]],
  ['Your turn', 2, [WON, { Ann: notYet }]],
  ['Waiting for Ben', 2, [WON, { Ann: well }]],
  ['Send your card', 1, [{ ...WON, sent: 'nothing' }, { Ann: notYet }]],
  ['Ready for a rematch', 2, [{ Ben: well }, WON]],
  ['Waiting for Cleo', 2, [{ ...WON, Cleo: badly }, WON]],
])('a match says “%s” of game %i', (words, number, games) => {
  const match = matchOf(played(...games));
  expect([nextStepWords(match), match.next.seed]).toEqual([words, sampleSeed(number)]);
});

test('the score counts decided games, and a shared win for each', () => {
  const hinted = played(WON, LOST, WON, { Ann: well, Ben: well }, LOST, { Ann: well });
  hinted[4].record.cards[0].hinted = true;
  expect(score(matchOf(hinted))).toEqual([3, ['Ben', 2]]);
});

test('a friend who drops out holds up one game, and only until the next', () => {
  const games = played({ ...WON, Cleo: badly }, LOST, LOST);
  expect(score(matchOf(games.slice(0, 2)))).toEqual([1, ['Ben', 0], ['Cleo', 0]]);
  expect(score(matchOf(games))).toEqual([1, ['Ben', 2]]);
});

test.each([
  ['only an invitation', notYet],
  ['half a card', (sample) => playTurns(sample, 6)],
])('a friend who sent %s holds up the result only until the rematch', (_, Cleo) => {
  const games = played({ ...WON, Cleo }, { Ann: notYet });
  expect(matchOf(games.slice(0, 1)).ownWins).toBe(0);
  expect(matchOf(games).ownWins).toBe(1);
});

test('a friend who goes on in another browser keeps their wins, and is not waited for twice', () => {
  const games = played(LOST, LOST);
  games[1].record.cards[0].player = samplePlayer(9);
  const records = games.map(({ record }) => record);
  expect(expectedCards(sampleSeed(2), records)).toEqual([]);
  expect(score(matchOf(games))).toEqual([0, ['Ben', 2]]);
});

test('an invitation that nobody has answered is no match yet, nor is one whose games are deleted', () => {
  expect(matchOf(played({ Ann: notYet }))).toBeUndefined();
  expect(matchOf(played({ Ben: well }), [sampleSeed(1)])).toBeUndefined();
});

test.each([
  ['Ann', ['ann', 'Ben', 'Ann'], ['ann (2)', 'Ben', 'Ann (3)']],
  ['Ann', ['Ann (2)', 'Ann'], ['Ann (2)', 'Ann (3)']],
  ['Player 1', ['Player 1', 'Player 1'], ['Player 2', 'Player 3']],
])('beside %s, like names are told apart in any order of arrival', (own, names, shown) => {
  const cards = names.map((name, at) => ({ name, player: samplePlayer(at + 2) }));
  expect(toldApart(cards, own).map(({ name }) => name)).toEqual(shown);
  expect(toldApart(cards.toReversed(), own).map(({ name }) => name)).toEqual(shown.toReversed());
});
