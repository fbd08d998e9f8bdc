import { expect, test } from 'vitest';
import { playSolo } from '../../../../../tools/arena/play';
import { sampleSeed } from '../../../../../tools/samples/games';
import { loadSolver } from '../../../../../tools/strategy-files';
import { cardTotal } from '$lib/rules/card/card';
import { RULESETS } from '$lib/rules/rulesets';
import { notOk, ok } from '$lib/rules/result';
import { moveAtLevel } from '$lib/strategy/players/levels';
import { replayMoves } from '$lib/rules/challenge/replay';
import { playAlone } from './computers';

test('the Expert plays the same dice as the player, and is never shown the seed', async () => {
  const solve = loadSolver(RULESETS.classic);
  const asked = new Set();
  const played = await playAlone({ rules: 'classic', seed: sampleSeed(7) }, async (question) => {
    asked.add(Object.keys(question).join());
    return ok(moveAtLevel(solve, 'expert', question));
  });
  const { card } = playSolo(RULESETS.classic, 7, (question) =>
    moveAtLevel(solve, 'expert', question),
  );
  expect(played.value.total).toBe(cardTotal(card));
  const replayed = replayMoves({ rules: 'classic', seed: sampleSeed(7) }, played.value);
  expect(replayed.value.card).toEqual(card);
  expect([...asked]).toEqual(['card,dice,rollsLeft']);
});

test('a strategy that fails gives no total, and says why', async () => {
  const played = await playAlone({ rules: 'classic', seed: sampleSeed(7) }, async () =>
    notOk('tooSlow'),
  );
  expect(played).toEqual(notOk('tooSlow'));
});
