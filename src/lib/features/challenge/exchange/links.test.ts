import { get } from 'svelte/store';
import { beforeEach, expect, test } from 'vitest';
import { playCarelessly, version1Code } from '../../../../../tests/support/cards';
import { dump, restoreFile, stock } from '../../../../../tests/support/stored';
import { failWrites, loaded, newDevice, openTab } from '../../../../../tests/support/tabs';
import { newSample, playTurns } from '../../../../../tools/samples/games';
import { sampleCopy } from '../../../../../tools/samples/records';
import { sampleCard } from '../../../../../tools/samples/shared-cards';
import { backupFile } from '$lib/storage/backup/file';
import { codeOf, MOST_CARDS, readCode } from '../link/link';

const start = (name, options = {}) => newSample([name], { rules: 'classic', ...options });
const DICE = { rules: 'classic', seed: start('Ann').setup.seed };

const ben = sampleCard(playTurns(start('Ben')), 2);
const cleo = sampleCard(playTurns(start('Cleo'), 4), 3);

const openApp = async () => ({
  ...(await openTab()),
  ...(await import('./links')),
  ...(await import('../standings/known-cards')),
});

let tab;
async function newPhone() {
  newDevice();
  tab = await openApp();
}
beforeEach(newPhone);

const open = (code) => tab.receive(readCode(code));
const openWith = (...cards) => open(codeOf({ ...DICE, cards }));
const share = async (gameId) => tab.linkWith(await loaded(tab.cardsToShare(DICE, gameId)));
const playOwn = (sample = playCarelessly(start('Ann')), id = 'own') =>
  stock(tab, [sampleCopy(sample, { id })]);
const rows = async () =>
  (await tab.lookUpCards(DICE)).standings.map(({ own, card }) => (own ? 'You' : card.name));
const backup = async () => (await tab.makeBackup()).file.text();

test('what links bring outlasts a restart, and is passed on with one’s own card', async () => {
  await playOwn();
  await openWith(ben);
  await openWith(cleo);
  await open(version1Code('classic', DICE.seed, 'Zoë', 400));
  tab = await openApp();
  const link = await share();
  await newPhone();
  await open(codeOf(link));
  expect(await rows()).toEqual(['Zoë', 'Ben', 'Ann', 'Cleo']);
});

test('a friend’s card never enters the high scores', async () => {
  await playOwn();
  await openWith(ben);
  expect(await loaded(tab.highScores('classic', 'app'))).toMatchObject([{ name: 'Ann' }]);
});

test('after a rename, one’s own links are still one’s own', async () => {
  await playOwn();
  const link = await share();
  await tab.renamePlayer('Ann', 'Anne');
  await open(codeOf(link));
  await open(version1Code('classic', DICE.seed, 'Ann', link.cards[0].total));
  expect(await rows()).toEqual(['You']);
  expect((await share()).cards).toMatchObject([{ name: 'Anne' }]);
});

test('practice travels, marked, only when it is shared from that game', async () => {
  const challenge = { date: null, rival: null, practice: true };
  await playOwn();
  await playOwn(playTurns(start('Ann', { challenge })), 'again');
  const marks = ({ cards }) => cards.map(({ practice }) => practice).sort();
  expect(marks(await share())).toEqual([false]);
  expect(marks(await share('again'))).toEqual([false, true]);
});

test('the rival in a game of the first release is still in its standings', async () => {
  const challenge = { date: null, rival: { name: 'Zoë', total: 400 }, practice: false };
  await playOwn(playTurns(start('Ann', { challenge })));
  await open(version1Code('classic', DICE.seed, 'Zoë', 400));
  expect(await rows()).toEqual(['Zoë', 'You']);
});

test('a refused link changes nothing, not even with the good cards in it', async () => {
  const crowd = Array.from({ length: MOST_CARDS - 1 }, (_, at) => sampleCard(start('Al'), 10 + at));
  await openWith(...crowd);
  const before = await dump(tab);
  expect((await openWith(ben, { ...cleo, moves: [0, 32, 0, 32] })).error.code).toBe('impossible');
  expect((await openWith(ben, cleo)).error).toEqual({ code: 'full', limit: MOST_CARDS });
  expect(await dump(tab)).toEqual(before);
  expect((await openWith(ben)).ok).toBe(true);
});

test('a backup carries the cards, and merges them with those already on the phone', async () => {
  await playOwn();
  await openWith(ben, cleo);
  const link = await share();
  const file = await backup();

  await newPhone();
  await openWith(sampleCard(playTurns(start('Cleo'), 9), 3));
  expect(await restoreFile(tab, file)).toMatchObject({ added: 1, challenges: 1 });
  expect(await restoreFile(tab, file)).toMatchObject({ added: 0, challenges: 0 });
  await open(codeOf(link));
  expect(await rows()).toEqual(['Ben', 'You', 'Cleo']);
  expect((await tab.lookUpCards(DICE)).standings[2].rounds).toBe(9);
});

test('a phone restored from another’s backup is a player of its own in new games', async () => {
  await tab.receive({ ok: true, value: { ...DICE, seed: 'f'.repeat(32), cards: [] } });
  const file = await backup();
  await playOwn();
  const link = await share();

  await newPhone();
  await restoreFile(tab, file);
  await playOwn(playTurns(start('Ann')));
  await open(codeOf(link));
  expect(await rows()).toEqual(['You', 'Ann (2)']);
});

test('a backup with a total that its moves do not score is refused', async () => {
  const cards = [{ ...DICE, openedAt: 0, own: [], expert: null, cards: [{ ...ben, total: 999 }] }];
  const file = backupFile({ madeAt: 0, settings: {}, games: [], setAside: [], cards });
  expect(await restoreFile(tab, file)).toContain('“cards” is missing or impossible');
});

test('on a full disk the cards are shown, said to be unsaved, backed up, and saved later', async () => {
  let full = true;
  failWrites(() => full);
  await openWith(ben);
  expect(await tab.lookUpCards(DICE)).toMatchObject({ standings: [{ card: ben }] });
  expect(get(tab.saveFailure)).toBe('full');
  expect(JSON.parse(await backup()).cards).toMatchObject([{ cards: [ben] }]);
  full = false;
  await openWith(cleo);
  tab = await openApp();
  expect(await rows()).toEqual(['Ben', 'Cleo']);
});

test.each([
  ['her whole card', playCarelessly(start('Ann'))],
  ['only her invitation', start('Ann')],
])('a deleted game is neither shown, sent nor kept, when a friend had %s', async (_, shared) => {
  await playOwn(shared);
  const [sent] = (await share()).cards;
  await playOwn();
  await openWith(sent, ben);
  await tab.deleteGame('own');
  await openWith(sent, ben);
  expect(await rows()).toEqual(['Ben']);
  expect((await share()).cards).toEqual([ben]);
  expect(await backup()).not.toContain('Ann');
});

test('a damaged item is set aside, and the next link starts afresh', async () => {
  const key = [DICE.rules, DICE.seed];
  await tab.write(async (transaction) => tab.put(transaction, 'challenges', { cards: 7 }, key));
  await openWith(ben);
  expect(await rows()).toEqual(['Ben']);
  expect((await dump(tab)).aside).toMatchObject([{ record: { cards: 7 } }]);
});

test('Delete everything takes the cards and the id, saved or not', async () => {
  await openWith(ben);
  failWrites(() => true);
  await openWith(cleo);
  await tab.deleteEverything();
  expect(await rows()).toEqual([]);
  expect(await dump(tab)).toMatchObject({ settings: [], challenges: [] });
});
