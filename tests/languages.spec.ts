import { readFileSync } from 'node:fs';
import type { Setup } from '../src/lib/rules/game/game';
import { getAll } from '../tools/browser/database';
import { newSample, playTurns } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { expectLanguage, setPhoneLanguages, TAGS, wordsIn } from './support/languages';
import { button, die, faces, openMenu } from './support/play';
import { fullHouse } from './support/positions';
import { openGame, storeGame, storeSettings } from './support/store';

const [de, fi, ru] = ['de', 'fi', 'ru'].map(wordsIn);

test('a change of language in mid-game loses nothing', async ({ page }) => {
  await openGame(page, fullHouse('Ben'), { tray: { held: 1 } });
  const before = await getAll(page, 'games');
  await openMenu(page, 'Settings');
  await page.getByLabel('Language').focus();
  await page.getByLabel('Language').selectOption({ label: 'Русский' });
  await expect(page.getByLabel(ru.settings.language, { exact: true })).toBeFocused();
  await page.getByRole('link', { name: ru.common.back, exact: true }).click();
  await expect(button(page, ru.menu.open)).toBeVisible();
  await button(page, ru.menu.open).click();
  await page.getByRole('link', { name: ru.menu.settings }).click();
  await page.getByLabel(ru.settings.language, { exact: true }).selectOption({ label: 'English' });
  await page.getByRole('link', { name: 'Back', exact: true }).click();
  expect(await faces(page)).toEqual([5, 3, 5, 5, 3]);
  await expect(die(page, 1)).toHaveAttribute('aria-pressed', 'true');
  expect(await getAll(page, 'games')).toEqual(before);
});

test('deleting everything says so in the language that it goes back to', async ({ page }) => {
  await storeSettings(page, { language: 'de' });
  await page.goto('./backup');
  await button(page, de.backup.deleteAll.button).click();
  await button(page, de.common.delete).click();
  await expect(page.getByText('Everything was deleted')).toBeVisible();
});

test.describe('on an Austrian phone', () => {
  test.use({ locale: 'de-AT' });

  test('a launch downloads one language, and shows no other first', async ({ page }) => {
    const scripts: Promise<string>[] = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) scripts.push(response.text().catch(() => ''));
    });
    await page.addInitScript(`
      window.shown = '';
      new MutationObserver(() => (shown += document.getElementById('app')?.textContent))
        .observe(document, { subtree: true, childList: true, characterData: true });
    `);
    async function expectOnly(tag: string) {
      await expect(page.getByRole('navigation')).toBeVisible();
      const languagesIn = (text: string) =>
        TAGS.filter((one) => text.includes(wordsIn(one).home.tagline));
      expect(languagesIn(await page.evaluate('shown'))).toEqual([tag]);
      expect(languagesIn((await Promise.all(scripts)).join())).toEqual([tag]);
    }

    await page.goto('./');
    await expectOnly('de');
    await expectLanguage(page, 'de');

    await page.getByRole('link', { name: de.home.settings }).click();
    await page.getByLabel(de.settings.language, { exact: true }).selectOption('fi');
    await expect(page.getByLabel(fi.settings.language, { exact: true })).toHaveValue('fi');
    scripts.length = 0;
    await page.goto('./');
    await expectOnly('fi');
  });

  test('Triple is the default, Kniffel is beside it, and a default name is stored in English', async ({
    page,
  }) => {
    await page.goto('./new');
    await expect(page.getByRole('radio', { name: de.rulesets.triple })).toBeChecked();
    await page.getByRole('radio', { name: de.rulesets.kniffel }).check();
    await button(page, de.setup.start).click();
    await expect(page.getByRole('tab')).toBeVisible();
    const [game] = await getAll<{ setup: Setup }>(page, 'games');
    expect(game.setup.rules).toBe('kniffel');
    expect(game.setup.players).toEqual([{ name: 'Player 1', level: null }]);
  });

  test('a backup opens in Russian, where Player 2 is still one player', async ({
    page,
    browser,
    server,
  }) => {
    const finished = (names: string[]) => playTurns(newSample(names, { rules: 'classic' }));
    const second = ({ names }: typeof de) => names.player.replace('{number}', '2');

    await storeGame(page, finished(['Player 2']));
    await page.goto('./backup');
    const download = page.waitForEvent('download');
    await button(page, de.backup.make.button).click();
    const buffer = readFileSync(await (await download).path());

    const phone = await browser.newPage({
      baseURL: server.url,
      locale: 'ru',
      serviceWorkers: 'block',
    });
    await storeGame(phone, finished(['Player 2', 'Ann']));
    await phone.goto('./backup');
    await phone
      .locator('input[type=file]')
      .setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
    await button(phone, ru.backup.restore.button).click();
    await expect(phone.getByText(`✓ ${ru.backup.restore.done}`)).toBeVisible();
    await phone.goto('./statistics');
    for (const tag of ['ru', 'de']) {
      const words = wordsIn(tag);
      await setPhoneLanguages(phone, [tag]);
      await expect(phone.getByRole('combobox').first().locator('option')).toHaveText([
        second(words),
        'Ann',
      ]);
      await expect(phone.locator('dl > div').first()).toHaveText(
        new RegExp(`^${words.statistics.games}\\s*2$`),
      );
    }
    await phone.close();
  });
});
