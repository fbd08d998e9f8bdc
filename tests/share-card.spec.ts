import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { dailySeed } from '../src/lib/features/challenge/daily/daily-seed';
import { cardTotal } from '../src/lib/rules/card/card';
import { newSample, playTurns } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { button, tab } from './support/play';
import { openGame } from './support/store';

const ANN_AND_BEN = playTurns(newSample(['Ann', 'Ben']));
const BENS_TOTAL = cardTotal(ANN_AND_BEN.game.seats[1].card);

test('the card on show is downloaded as a picture where there is no share sheet', async ({
  page,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { canShare: undefined }));
  await openGame(page, ANN_AND_BEN);
  await tab(page, 'Ben').click();
  await button(page, 'Share').click();
  await expect(
    page.getByRole('img', { name: `Ben’s card, with a total of ${BENS_TOTAL}` }),
  ).toBeVisible();
  await expect(button(page, 'Send the picture')).toHaveCount(0);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(file.suggestedFilename()).toBe(`thrice-${BENS_TOTAL}.png`);
  const picture = sharp(readFileSync(await file.path()));
  expect(await picture.metadata()).toMatchObject({ format: 'png', width: 1080 });
  // The first column of figures is written in dark ink on light paper.
  const figures = picture.extract({ left: 540, top: 420, width: 110, height: 400 }).greyscale();
  const shades = await figures.raw().toBuffer();
  expect([shades.some((shade) => shade < 60), shades.some((shade) => shade > 220)]).toEqual([
    true,
    true,
  ]);
});

test('the picture and the link go to the share sheet where there is one', async ({ page }) => {
  const shared: unknown[] = [];
  await page.exposeFunction('note', (what: unknown) => shared.push(what));
  await page.addInitScript(`Object.assign(navigator, {
    canShare: () => true,
    share: ({ files, url }) => note(url ?? files[0].type),
  })`);
  await openGame(page, playTurns(newSample(['Ann'])));
  await button(page, 'Share').click();
  await button(page, 'Send the picture').click();
  await expect(button(page, 'Download')).toBeVisible();
  await button(page, 'Challenge a friend').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Share', exact: true }).click();
  await button(page, 'Close').click();
  await expect(button(page, 'Share')).toBeFocused();
  await expect
    .poll(() => shared)
    .toEqual(['image/png', expect.stringContaining('/challenge#2.triple.')]);
});

test('in a race the picture is of the card on show, and an installed iOS app offers no download', async ({
  page,
}) => {
  await page.addInitScript(`
    Object.assign(navigator, { standalone: true, canShare: () => true });
    Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' });
  `);
  const challenge = { date: '2026-11-04', practice: false };
  await openGame(
    page,
    playTurns(newSample(['Ann'], { seed: dailySeed(challenge.date), challenge })),
  );
  await page.getByRole('tab', { name: /Expert/ }).click();
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: /Expert.*’s card/ })).toBeVisible();
  await expect(button(page, 'Send the picture')).toBeVisible();
  await expect(button(page, 'Download')).toHaveCount(0);
});
