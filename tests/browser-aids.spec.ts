import type { Page } from '@playwright/test';
import { newSample, playThese, rollThese } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { expectSeats, rowsOf } from './support/lists';
import { box, button, die, openMenu, rollButton, scoreButton, tab } from './support/play';
import { fullHouse } from './support/positions';
import { KNOWN_RESULTS } from './support/results';
import { openGame, storeGames, storeSettings } from './support/store';

// What a browser may do for its user: translate, enlarge, darken, and type in another script.

/** As a browser's translator does, puts a `<font>` in the place of every piece of text. */
const translate = (page: Page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    for (const node of nodes.filter(
      ({ data, parentElement }) => data.trim() && !parentElement!.matches('font, option, script'),
    )) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  });

test('under a page translator, totals and statistics still change', async ({ page }) => {
  await storeGames(page, KNOWN_RESULTS);
  await openGame(page, fullHouse());
  await translate(page);
  await button(page, /^Full house ×2/).click();
  await translate(page);
  await button(page, /^Score 50/).click();
  await expect(tab(page, 'Ann')).toHaveText(/^\s*Ann\s*50\s*$/);
  await expect(page.getByRole('cell', { name: 'Full house ×2: 50' })).toHaveText('50');
  await expect(button(page, 'Chance ×1: open')).toHaveText('');

  const figures = page.getByRole('definition');
  await page.goto('./statistics');
  const choose = (label) => page.getByRole('combobox', { name: 'Player' }).selectOption({ label });
  await choose('Ann');
  await expect(figures).toHaveText(['5', '3 of 4', '115', '46']);
  await translate(page);
  await expect(figures.locator('font')).toHaveCount(4);
  await choose('Cleo');
  await expect(figures).toHaveText(['2', '1 of 2', '55', '31']);
  await expect(rowsOf(page, 'Head to head')).toHaveText(['Ann 1 0 1', 'Ben 0 0 1'], {
    useInnerText: true,
  });
});

test('R rolls on a Russian layout, and the Enter that accepts a Japanese word does nothing more', async ({
  page,
}) => {
  await openGame(page, newSample(['Ann']));
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'к', code: 'KeyR' });
  await expect(rollButton(page)).toHaveText(/2 left/);

  await openGame(page, newSample(['Ann'], { dice: 'real' }));
  await openMenu(page, /^Players/);
  await page.getByRole('textbox').last().focus();
  await browser.send('Input.imeSetComposition', {
    text: 'たな',
    selectionStart: 2,
    selectionEnd: 2,
  });
  await browser.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await browser.send('Input.insertText', { text: '田中' });
  await page.keyboard.press('Enter');
  await expectSeats(page, ['Ann', '田中']);
});

test('forced dark mode leaves the Light look as it is', async ({ page }) => {
  // A browser forces dark mode only on a phone that is set to dark.
  await page.emulateMedia({ colorScheme: 'dark' });
  await storeSettings(page, { theme: 'light' });
  await openGame(page, fullHouse(), { tray: { held: 1 } });
  await expect(die(page, 1)).toHaveAttribute('aria-pressed', 'true');
  const light = await page.screenshot({ animations: 'disabled' });
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await page.screenshot({ animations: 'disabled' })).equals(light)).toBe(true);
});

test('with large text, Score is whole and neighbouring figures keep apart', async ({ page }) => {
  const sixes = [6, 6, 6, 6, 6];
  let sample = newSample(['Ann']);
  for (const column of [1, 2, 3]) sample = playThese(sample, sixes, 'yahtzee', column);
  await openGame(page, rollThese(sample, sixes));
  await box(page, 'Sixes ×3').click();
  await expect(scoreButton(page)).toHaveText(/Score 90 \+100/);
  for (const size of [100, 115, 130, 150, 200]) {
    await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}%`), size);
    const cut = await scoreButton(page).evaluate((control) =>
      [control, ...control.querySelectorAll('*')].some(
        (part) => part.clientWidth > 1 && part.scrollWidth > part.clientWidth,
      ),
    );
    expect(cut, `${size}%`).toBe(false);
    const gap = await page.getByRole('cell', { name: /^Yahtzee ×[23]:/ }).evaluateAll((cells) => {
      const [first, second] = cells.map((cell) => {
        const figure = new Range();
        const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT, (text) =>
          /\d/.test(text.textContent!) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
        );
        figure.selectNode(texts.nextNode()!);
        return figure.getBoundingClientRect();
      });
      return (second!.left - first!.right) / first!.width;
    });
    expect(gap, `${size}%`).toBeGreaterThan(0.1);
  }
});
