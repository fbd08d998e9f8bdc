import { newSample, playTurns } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { expectLanguage, setPhoneLanguages, TAGS } from './support/languages';
import { nameField } from './support/phones';
import { button, openMenu, playTurn } from './support/play';
import { storeGames } from './support/store';

test.use({ viewport: { width: 360, height: 560 } });

for (const [unfinished, inMatch] of [
  [0, false],
  [2, false],
  [5, false],
  [0, true],
  [2, true],
] as const) {
  test(`Home with ${unfinished} unfinished games${inMatch ? ' and a match' : ''} leads with the next step, and needs no scrolling`, async ({
    page,
  }) => {
    const family = newSample(['Ann', 'Ben', 'Cleo', 'Grandpa']);
    await storeGames(page, [playTurns(family), ...Array(unfinished).fill(playTurns(family, 9))]);
    if (inMatch) {
      await page.goto('./challenge');
      await nameField(page).fill('Ann');
      await button(page, 'Invite').click();
      await button(page, 'Play').click();
      await playTurn(page);
      await openMenu(page, 'Finish now');
      await button(page, 'Rematch').waitFor();
    }
    await page.goto('./');
    await expect(page.getByRole('link').first()).toHaveText(
      unfinished ? /^\s*Continue/ : 'New game',
    );
    await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(5);
    await expect(page.getByRole('link', { name: /^Send your card/ })).toHaveCount(+inMatch);
    // A browser offers this a moment after the page has opened.
    await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
    await expect(page.getByRole('button', { name: 'Install Thrice' })).toBeVisible();
    for (const tag of TAGS) {
      await setPhoneLanguages(page, [tag]);
      await expectLanguage(page, tag);
      expect.soft(await page.evaluate('document.documentElement.scrollHeight'), tag).toBe(560);
    }
  });
}
