import type { Locator } from '@playwright/test';
import { newSample, playThese, playTurns } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { button, swipe, tab } from './support/play';
import { fullHouse } from './support/positions';
import { openGame, storeGame } from './support/store';

test.use({ locale: 'ar-EG' });

const leftEdge = async (element: Locator) => (await element.boundingBox())!.x;

/** The characters of an element as they are drawn, from left to right. */
const asDrawn = (element: Locator) =>
  element.evaluate((root) => {
    const drawn: { character: string; x: number }[] = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      for (const { 0: character, index } of texts.currentNode.textContent!.matchAll(/\P{Cf}/gu)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + 1);
        drawn.push({ character, x: range.getBoundingClientRect().x });
      }
    }
    return drawn
      .sort((a, b) => a.x - b.x)
      .map(({ character }) => character)
      .join('');
  });

test('the first die and player are on the right, and swipes and arrows go leftwards', async ({
  page,
}) => {
  await openGame(page, fullHouse('Ben', 'Cleo'));
  const die = (number: number) => button(page, new RegExp(`^الحجر ${number}: `));
  expect(await leftEdge(die(1))).toBeGreaterThan(await leftEdge(die(5)));

  await swipe(page, 160);
  await expect(tab(page, '\u2068Ben')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('tabpanel', { name: /Ben/ })).toBeInViewport({ ratio: 0.99 });
  await tab(page, '\u2068Ben').press('ArrowRight');
  await expect(tab(page, '\u2068Ann')).toHaveAttribute('aria-selected', 'true');

  await button(page, /^ثلاثات \u2066×1/).press('ArrowLeft');
  await expect(button(page, /^ثلاثات \u2066×2/)).toBeFocused();
});

test('a sum, a multiplier and a Latin name keep their order in a sentence', async ({ page }) => {
  await openGame(page, playThese(newSample(['2 Ann!', 'Ben']), [4, 4, 1, 2, 6], 'fours', 3));
  const lastMove = await asDrawn(page.getByText('8 × 3 = 24'));
  expect(lastMove).toMatch(/^8 × 3 = 24 .*:2 Ann!$/);
  expect(await asDrawn(page.getByRole('columnheader', { name: '×3' }).first())).toContain('×3');
});

test('the scorepad and the house points take Arabic, Persian and full-width digits', async ({
  page,
}) => {
  await openGame(page, newSample(['Ann'], { dice: 'real' }));
  for (const key of ['٣', '۳', '３', '3', '٦']) {
    await page.locator('main').dispatchEvent('keydown', { key, bubbles: true });
  }
  await expect(button(page, /^ثلاثات \u2066×1\u2069: تسجيل 12/)).toBeVisible();

  await button(page, 'القائمة').click();
  await page.getByRole('dialog').getByText('نقاط خاصة').click();
  await page.getByRole('textbox', { name: 'النقاط' }).fill('١۲５');
  await button(page, 'إضافة النقاط').click();
  await expect(tab(page, '\u2068Ann')).toContainText('125');
});

test('a chart’s line begins on the right, over the word for its start', async ({ page }) => {
  await page.goto(
    `./review?id=${await storeGame(page, playTurns(newSample(['Ann'], { rules: 'classic' })))}`,
  );
  await page.getByText('من أين جاءت النقاط').click();
  const chart = page.getByRole('img', { name: /^النتيجة النهائية المتوقعة/ });
  const begins = await chart
    .locator('path')
    .first()
    .evaluate(
      (line: SVGPathElement) => line.getPointAtLength(0).matrixTransform(line.getScreenCTM()!).x,
    );
  const word = (await chart.getByText('البداية').boundingBox())!;
  expect(word.x).toBeGreaterThan(180);
  expect(begins).toBeCloseTo(word.x + word.width, -1);
});
