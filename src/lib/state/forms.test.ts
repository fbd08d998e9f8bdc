import { expect, test } from 'vitest';
import { stock } from '../../../tests/support/stored';
import { newDevice, openTab } from '../../../tests/support/tabs';
import { newSample, send } from '../../../tools/samples/games';
import { sampleCopy } from '../../../tools/samples/records';

/** With real dice, and points only in Chance. */
function finished(name, total, options = {}) {
  let sample = newSample([name], { rules: 'classic', dice: 'real', ...options });
  for (const { box } of sample.game.rules.boxes) {
    const entry = { points: box === 'chance' ? total : 0, extra: 0, dice: null };
    sample = send(sample, { type: 'write', seat: 0, box, column: 1, entry });
  }
  return sample;
}

test('a person’s form is their own full cards under the same rules, from before the game began', async () => {
  await newDevice();
  const tab = await openTab();
  const { formsIn } = await import('./forms');
  const now = newSample(['Ben', 'Ann'], { rules: 'classic' });
  const samples = [
    finished('Ann', 10),
    finished('ANN', 20),
    finished('Ann', 5, { rules: 'kniffel' }),
    finished('Ann', 6, { house: { bonus: 50 } }),
    finished('Cleo', 7),
    now,
    finished('Ann', 8),
  ];
  await stock(
    tab,
    samples.map((sample, at) => sampleCopy(sample, { id: `game-${at}`, date: 1e12 + at * 1e8 })),
  );
  expect(await formsIn('game-5', now.game)).toEqual([
    { games: 0, points: 0 },
    { games: 2, points: 30 },
  ]);
});
