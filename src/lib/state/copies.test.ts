import { get } from 'svelte/store';
import { expect, test } from 'vitest';
import { dump, stock } from '../../../tests/support/stored';
import { loaded, newDevice, openTab, settle } from '../../../tests/support/tabs';
import { newSample } from '../../../tools/samples/games';
import { sampleCopy } from '../../../tools/samples/records';

test('every copy of a parted game is numbered, until the player keeps one', async () => {
  newDevice();
  const tab = await openTab();
  const ids = ['g', 'g-other', 'g.3-a', 'g.5-b', 'lone.2-c'];
  await stock(
    tab,
    ids.map((id) => sampleCopy(newSample(['Ann']), { id })),
  );
  tab.copyNumbers.subscribe(() => {});
  await settle();
  expect(Object.fromEntries(get(tab.copyNumbers))).toEqual({
    g: { number: 1, count: 3 },
    'g.3-a': { number: 2, count: 3 },
    'g.5-b': { number: 3, count: 3 },
  });

  const [copies] = await loaded(tab.partedCopies);
  expect(await tab.keepCopy(copies[1], copies)).toBeUndefined();
  await settle();
  expect(get(tab.copyNumbers).size).toBe(0);
  expect((await dump(tab)).games.map(({ id }) => id)).toEqual(['g-other', 'g.3-a', 'lone.2-c']);
});
