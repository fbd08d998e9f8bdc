import type { Page } from '@playwright/test';
import { FORMAT } from '../../src/lib/storage/format/version';
import { SETTINGS_KEY, type Settings } from '../../src/lib/storage/settings';
import { getAll, putRows, rowsOf } from '../../tools/browser/database';
import type { Sample } from '../../tools/samples/games';
import { sampleCopy, type RecordOptions } from '../../tools/samples/records';
import { makeEmptyDatabase } from './empty-database';

// These write to the real database. A page shows what they wrote from its next load.

async function reachDatabase(page: Page) {
  if (page.url() === 'about:blank') await makeEmptyDatabase(page);
}

/** Stores many games at once, and gives their ids. */
export async function storeGames(
  page: Page,
  samples: readonly Sample[],
  options: (index: number) => RecordOptions = () => ({}),
) {
  const copies = samples.map((sample, index) => sampleCopy(sample, options(index)));
  await reachDatabase(page);
  await putRows(page, copies.flatMap(rowsOf));
  return copies.map(({ record }) => record.id);
}

export const storeGame = async (page: Page, sample: Sample, options: RecordOptions = {}) =>
  (await storeGames(page, [sample], () => options))[0]!;

export async function storeSettings(page: Page, change: Partial<Settings>) {
  await reachDatabase(page);
  const [stored] = await getAll<object>(page, 'settings');
  await putRows(page, [['settings', { ...stored, ...change, format: FORMAT }, SETTINGS_KEY]]);
}

/** Stores a game and opens it. */
export async function openGame(page: Page, sample: Sample, options: RecordOptions = {}) {
  await page.goto(`./game?id=${await storeGame(page, sample, options)}`);
  await page.getByRole('tab').first().waitFor();
}
