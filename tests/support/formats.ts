import { beforeEach, test } from 'vitest';
import { fixtureText, installDatabase, restoreFile } from './stored';
import { newDevice, openTab, settle, type Tab } from './tabs';

/** A format's database and its backup hold the same games, so one check serves for both. */
export function testFixturesOf(format: number, expectTheGames: (tab: Tab) => Promise<void>) {
  beforeEach(newDevice);

  test(`a database of format ${format} opens`, async () => {
    await installDatabase(format);
    const tab = await openTab();
    await settle();
    await expectTheGames(tab);
  });

  test(`a backup of format ${format} restores`, async () => {
    const tab = await openTab();
    await restoreFile(tab, fixtureText('backup', format));
    await settle();
    await expectTheGames(tab);
  });
}
