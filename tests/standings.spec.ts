import type { Page } from '@playwright/test';
import { fiveOf } from '../src/lib/rules/dice/dice';
import { fillCard, newSample, playThese, playTurns, rollThese, send } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { rowsOf } from './support/lists';
import { button, endHeading, openMenu, roll, score, tab } from './support/play';
import { lastRound, SCRAPS } from './support/positions';
import { openGame, storeGame, storeSettings } from './support/store';

const statusLine = (page: Page) => button(page, /^Standings/);
const spoken = (page: Page) => page.locator('[aria-live=polite]').last();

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

test('the last turn is told what it needs, and the ending gives the margin', async ({ page }) => {
  const last = lastRound(newSample(['Ann', 'Ben']), { box: 'chance', column: 1 });
  await openGame(page, rollThese(playThese(last, SCRAPS, 'chance'), [6, 6, 6, 6, 5]));
  await expect(page.getByText('Last round', { exact: true })).toBeVisible();
  await expect(statusLine(page)).toContainText('Needs 19 or more in Chance to win.');
  await expect(spoken(page)).toContainText('This is the last round. Needs 19 or more in Chance');
  await score(page, 'Chance ×1');
  await expect(endHeading(page)).toHaveText('Ben wins');
  await expect(page.getByText('Won by 11 points!')).toBeVisible();
});

test('the standings show without the strategy, and with it only a certain loss is 0%', async ({
  page,
  context,
}) => {
  const write = (seat, box, points) => ({
    type: 'write',
    seat,
    box,
    column: 1,
    entry: { points, extra: 0, dice: null },
  });
  const start = newSample(['Ann', 'Ben', 'Cleo'], { rules: 'classic', dice: 'real' });
  const moves = [write(0, 'large-straight', 40), { type: 'finish-early' }, write(1, 'ones', 2)];
  const rows = rowsOf(page, 'Standings');
  await context.route('**/*.bin', (route) => route.abort());
  await openGame(page, moves.reduce(send, start));
  await expect(statusLine(page)).toContainText('Needs 41 or more this turn to win.');
  await statusLine(page).click();
  await expect(page.getByText('The chances of winning cannot be shown')).toBeVisible();
  await expect(rows).toHaveText([/Ann\s*40/, /Ben\s*2/, /Cleo\s*0/]);

  await context.unrouteAll();
  await button(page, 'Close').click();
  await statusLine(page).click();
  await expect(rows).toHaveText([/Ann\s*40\s*[1-9]\d%/, /Ben\s*2\s*0%/, /Cleo\s*0\s*[1-9]\d?%/]);
});

test('the totals in the standings keep their owner while a computer plays', async ({ page }) => {
  const players = [
    { name: 'Ann', level: null },
    { name: 'Bot', level: 'easy' },
    { name: 'Ben', level: null },
  ];
  await storeSettings(page, { pace: 'fast' });
  await openGame(page, rollThese(newSample([], { players }), SCRAPS));
  await score(page);
  await statusLine(page).click();
  const title = page.getByRole('dialog').getByRole('group').first();
  const owner = await title.innerText();
  await expect(tab(page, 'Ben')).toHaveAttribute('aria-selected', 'true');
  await expect(title).toHaveText(owner, { useInnerText: true });
});

test('after round 13 the game takes a breath that Roll ends, and the standings list the latest moves', async ({
  page,
}) => {
  const before = playTurns(newSample(['Ann', 'Ben']), 24);
  await openGame(page, rollThese(playThese(before, SCRAPS, 'yahtzee', 1), [2, 3, 4, 5, 6]));
  const breath = page.getByRole('region', { name: 'A third of the way' });
  await expect(breath).toBeHidden();
  await score(page, 'Large straight ×1');
  await expect(breath.getByRole('listitem')).toHaveCount(2);
  await expect(breath).toContainText('Best turn so far');
  await expect(spoken(page)).toContainText('A third of the way');
  await roll(page);
  await expect(breath).toBeHidden();

  await statusLine(page).click();
  const rows = rowsOf(page, 'Standings');
  await expect(rows.filter({ hasText: 'Ann' })).toContainText('Yahtzee ×1: crossed out');
  await expect(rows.filter({ hasText: 'Ben' })).toContainText('Large straight ×1: 40');
});

test('alone, a person chases their own best under the same rules', async ({ page }) => {
  const classic = (name, options = {}) => newSample([name], { rules: 'classic', ...options });
  const sixes = (start) => fillCard(start, fiveOf(6), () => false);
  // 1 in Ones, and 36 in all.
  await storeGame(
    page,
    fillCard(classic('ANN'), SCRAPS, () => false),
  );
  await storeGame(page, sixes(classic('Ben')));
  // Here Ben has the list's second total, and Ann only 35.
  const both = lastRound(
    newSample(['Ann', 'Ben'], { rules: 'classic' }),
    { box: 'ones', column: 1 },
    (_, seat) => (seat ? fiveOf(5) : undefined),
  );
  await storeGame(page, playThese(playThese(both, fiveOf(2), 'ones'), SCRAPS, 'ones'));
  await storeGame(page, sixes(classic('Ann', { house: { bonus: 50 } })));
  await openGame(page, rollThese(classic('Ann'), SCRAPS));
  const line = button(page, /^Totals/);
  await expect(line).toContainText('Your best: 36');
  await score(page, 'Sixes');
  await expect(line).toContainText('5 ahead of its pace');
});

test('a notice and a hint leave “Last round” in view', async ({ page }) => {
  await openGame(page, rollThese(playTurns(newSample(['Ann', 'Ben']), 3), SCRAPS));
  await openMenu(page, /^Finish after this round/);
  const badge = page.getByText('Last round', { exact: true });
  const gapTo = (cover) => async () => {
    const [under, over] = await Promise.all([badge, cover].map((one) => one.boundingBox()));
    return over.x - under.x - under.width;
  };
  await expect.poll(gapTo(page.locator('.overlay > *'))).toBeGreaterThanOrEqual(0);
  for (const name of ['Hint', 'Show hint']) await button(page, name).click();
  await expect.poll(gapTo(page.locator('section:has(.sentence)'))).toBeGreaterThanOrEqual(0);
});

test('at 320 px, five tabs keep the letters in which their names differ', async ({ page }) => {
  const telling = {
    'Christopher Jones': 'J',
    'Christopher Smith': 'S',
    'عبد الرحمن محمد': 'من',
    'عبد الرحيم محمد': 'يم',
  };
  await page.setViewportSize({ width: 320, height: 560 });
  await openGame(page, newSample([...Object.keys(telling), 'Ann']));
  for (const [at, letters] of Object.values(telling).entries()) {
    const own = page.getByRole('tab').nth(at);
    const piece = own.locator('bdi > :nth-child(2)');
    await expect(piece).toContainText(letters);
    const [outer, inner] = [(await own.boundingBox())!, (await piece.boundingBox())!];
    expect(inner.x).toBeGreaterThanOrEqual(outer.x);
    expect(inner.x + inner.width).toBeLessThanOrEqual(outer.x + outer.width);
  }
});
