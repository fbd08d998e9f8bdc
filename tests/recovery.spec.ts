import type { Page } from '@playwright/test';
import { getAll } from '../tools/browser/database';
import { newSample, playTurns, sampleSeed } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { follow } from './support/follow';
import { button, faces, roll } from './support/play';
import { openGame, storeGame } from './support/store';

/** As Safari does: every call fails until the page is loaded again. */
const loseDatabase = (page: Page) =>
  page.evaluate(() => {
    IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });

test.describe('in an installed iOS app', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Safari/604.1' });

  // A share sheet that is refused the first time, as it is when the tap was too long ago.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      let tries = 0;
      Object.assign(navigator, {
        standalone: true,
        canShare: () => true,
        async share({ files }) {
          if (tries++ === 0) throw new DOMException('', 'NotAllowedError');
          sessionStorage.shared = await files[0].text();
        },
      });
    }),
  );

  const sharedGames = async (page: Page) =>
    JSON.parse(await page.evaluate(() => sessionStorage.shared)).games;

  test('a lost database loses no roll, and backups go through the share sheet', async ({
    page,
  }) => {
    await openGame(page, newSample(['Ann']));
    await loseDatabase(page);
    await roll(page);
    await roll(page);
    const dice = await faces(page);
    const played = [{ log: expect.stringMatching(/^(r0,\d{5},0;){2}$/) }];
    await button(page, 'Back up').click();
    await expect(page.getByText('Tap Back up again')).toBeVisible();
    await button(page, 'Back up').click();
    await expect(page.getByText('The backup has 1 game')).toBeVisible();
    expect(await sharedGames(page)).toMatchObject(played);

    await test.step('the reload that cures it is offered', async () => {
      page.on('dialog', () => expect('a warning before the reload').toBeUndefined());
      await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
      await expect(button(page, /^Roll 1 left/)).toBeVisible();
      expect(await faces(page)).toEqual(dice);
      await expect(page.getByText('Not saved')).toBeHidden();
      await expect.poll(() => getAll(page, 'games')).toMatchObject(played);
    });

    await test.step('a backup is dated only once the sheet has taken it', async () => {
      await page.evaluate(() => sessionStorage.removeItem('shared'));
      await follow(page, 'backup');
      await button(page, 'Make a backup').click();
      await expect(page.getByText('It has not been saved yet')).toBeVisible();
      expect(await getAll(page, 'settings')).toEqual([]);
      await button(page, 'Save the backup').click();
      await expect(page.getByText('where you chose to put it')).toBeVisible();
      expect(await sharedGames(page)).toMatchObject(played);
      expect(await getAll(page, 'settings')).toMatchObject([{ lastBackupAt: expect.any(Number) }]);
    });

    await test.step('the note about Safari’s games stays until it has been read', async () => {
      const note = page.getByText('does not see the games played in Safari');
      await follow(page, './');
      await expect(note).toBeVisible();
      await button(page, 'Got it').click();
      await expect(note).toBeHidden();
      await expect.poll(() => getAll(page, 'settings')).toMatchObject([{ iosNoteSeen: true }]);
    });
  });
});

test('both copies of a parted game are marked, and the player can keep one', async ({ page }) => {
  const [here, there] = [1, 2].map((seed) =>
    playTurns(newSample(['Ann', 'Ben'], { seed: sampleSeed(seed) })),
  );
  await storeGame(page, here, { id: 'g' });
  await storeGame(page, there, { id: 'g.1-x' });
  await page.goto('./backup');
  await expect(button(page, 'Choose which to keep')).toBeVisible();

  const marked = page.getByRole('link', { name: /copy [12] of 2/ });
  await follow(page, 'scores');
  await expect(marked).toHaveCount(4);
  await follow(page, 'history');
  await expect(marked).toHaveCount(2);
  await button(page, 'Choose which to keep').click();
  await page.getByRole('group', { name: 'Copy 2' }).getByRole('button').click();
  await button(page, 'Keep only this').click();
  await expect(page.getByText('1 game, newest first')).toBeVisible();
  await expect(marked).toHaveCount(0);
  expect(await getAll(page, 'games')).toMatchObject([{ id: 'g.1-x' }]);
});
