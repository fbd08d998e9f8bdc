import type { Page } from '@playwright/test';
import { dailySeed } from '../src/lib/features/challenge/daily/daily-seed';
import { faceOf } from '../src/lib/rules/card/boxes';
import { fiveOf } from '../src/lib/rules/dice/dice';
import { newSample, playThese, playTurns, rollThese, send } from '../tools/samples/games';
import { version1Code } from './support/cards';
import { expect, ONLINE_ONLY, test } from './support/fixtures';
import { button, endHeading, score, tab } from './support/play';
import { lastRound, SCRAPS } from './support/positions';
import { openGame, storeGame } from './support/store';

test.use(ONLINE_ONLY);

const CHANCE = { box: 'chance', column: 1 } as const;
const DAY = '2025-01-01';
const DAILY = { seed: dailySeed(DAY), challenge: { date: DAY, rival: null, practice: false } };

const statusLine = (page: Page) => button(page, /^Standings/);
const spoken = (page: Page) => page.locator('[aria-live=polite]').last();
const rows = (page: Page) => page.getByRole('table', { name: 'Standings' }).locator('tbody tr');

test('the crown and the status line follow the lead', async ({ page }) => {
  // Beginners would be told what to do next instead.
  await storeGame(page, playTurns(newSample(['Ann', 'Ben'])));
  const start = playThese(playThese(newSample(['Ann', 'Ben']), SCRAPS, 'ones'), SCRAPS, 'sixes');
  await openGame(page, rollThese(start, SCRAPS));
  await expect(tab(page, 'Ben')).toHaveAccessibleName('Ben 6, in the lead');
  await expect(statusLine(page)).toContainText('5 behind the leader');
  await score(page, 'Chance ×1');
  await expect(tab(page, 'Ann')).toHaveAccessibleName('Ann 19, in the lead');
  await expect(spoken(page)).toContainText('Ann takes the lead by 13!');
  await expect(statusLine(page)).toContainText('Ann takes the lead by 13!');
});

test('the last turn is told what it needs, and the ending gives margin and tally', async ({
  page,
}) => {
  const last = lastRound(newSample(['Ann', 'Ben']), CHANCE);
  await storeGame(page, playThese(playThese(last, SCRAPS, 'chance'), fiveOf(1), 'chance'));
  await openGame(page, rollThese(playThese(last, SCRAPS, 'chance'), [6, 6, 6, 6, 5]));
  await expect(page.getByText('Last round', { exact: true })).toBeVisible();
  await expect(statusLine(page)).toContainText('Needs 19 or more in Chance to win.');
  await expect(spoken(page)).toContainText('This is the last round. Needs 19 or more in Chance');
  await score(page, 'Chance ×1');
  await expect(endHeading(page)).toHaveText('Ben wins');
  await expect(page.getByText('Won by 11 points!')).toBeVisible();
  await expect(page.getByText('Games won so far: Ann (1) · Ben (1)')).toBeVisible();
});

const shortGame = () => {
  const start = newSample(['Ann', 'Ben', 'Cleo'], { rules: 'classic', dice: 'real' });
  const write = (sample, seat, box, points) =>
    send(sample, { type: 'write', seat, box, column: 1, entry: { points, extra: 0, dice: null } });
  const ending = send(write(start, 0, 'large-straight', 40), { type: 'finish-early' });
  return write(ending, 1, 'ones', 2);
};

test('with real dice and an early finish, only a certain chance is 0%', async ({ page }) => {
  await openGame(page, shortGame());
  await expect(statusLine(page)).toContainText('Needs 41 or more this turn to win.');
  await statusLine(page).tap();
  await expect(rows(page)).toHaveText([
    /Ann\s*40\s*[1-9]\d%/,
    /Ben\s*2\s*0%/,
    /Cleo\s*0\s*[1-9]\d?%/,
  ]);
});

test('the standings show though the strategy cannot be loaded', async ({ page, context }) => {
  await context.route('**/*.bin', (route) => route.abort());
  await openGame(page, shortGame());
  await statusLine(page).tap();
  await expect(page.getByText('The chances of winning cannot be shown')).toBeVisible();
  await expect(rows(page)).toHaveText([/Ann\s*40/, /Ben\s*2/, /Cleo\s*0/]);
});

test('a race on the same dice has a total to beat, and no chances', async ({ page }) => {
  const id = await storeGame(page, playTurns(newSample(['Ann'], DAILY), 38));
  await page.goto(`./challenge#${version1Code('triple', DAILY.seed, 'Ben', 3000)}`);
  await button(page, /^Continue/).waitFor();
  await page.goto(`./game?id=${id}`);
  await expect(statusLine(page)).toContainText('The win is out of reach.');
  await statusLine(page).tap();
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByRole('dialog')).not.toContainText(/%|Chance of winning/);
});

test('beating the Expert in the daily is a win', async ({ page }) => {
  const perfect = lastRound(newSample(['Ann'], DAILY), CHANCE, ({ box }) => {
    if (box.endsWith('straight')) return [2, 3, 4, 5, 6];
    return fiveOf(faceOf(box) ?? 6);
  });
  await openGame(page, playThese(perfect, SCRAPS, 'chance'));
  await expect(endHeading(page)).toHaveText('Ann wins');
  await expect(page.getByText(/^You beat the Expert by \d+ points!/)).toBeVisible();
});

test('tabs keep the letters in which names differ, however narrow', async ({ page }) => {
  await page.setViewportSize({ width: 280, height: 560 });
  await openGame(page, newSample(['Grandma Josephine', 'Grandpa Joseph', 'Ann', 'Ben']));
  for (const [name, letters] of Object.entries({ Grandma: 'ma', Grandpa: 'pa' })) {
    await expect(tab(page, name).getByText(letters, { exact: true })).toBeInViewport({ ratio: 1 });
    const outer = (await tab(page, name).boundingBox())!;
    const inner = (await tab(page, name).getByText(letters, { exact: true }).boundingBox())!;
    expect(inner.x + inner.width).toBeLessThanOrEqual(outer.x + outer.width);
  }
});
