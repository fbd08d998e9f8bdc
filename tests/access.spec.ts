import type { Page } from '@playwright/test';
import { codeOf } from '../src/lib/features/challenge/link/link';
import { dailySeed } from '../src/lib/features/challenge/daily/daily-seed';
import { AWKWARD_NAMES, crowdedTable, fullHouse } from './support/positions';
import { newSample, playTurns } from '../tools/samples/games';
import { violations } from './support/axe';
import { nextFrame } from './support/fit';
import { expect, test } from './support/fixtures';
import {
  box,
  button,
  die,
  endHeading,
  openBoxes,
  rollButton,
  score,
  undoButton,
} from './support/play';
import { openGame, storeGame, storeSettings } from './support/store';

const spoken = (page: Page) => page.locator('[aria-live=polite] p');
const focused = (page: Page) => page.locator(':focus');

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** The size of the text and of the page, and the controls that no scrolling brings within reach. */
const reach = (page: Page) =>
  page.evaluate(() => {
    const top = document.querySelector('dialog[open], [aria-label=Advice]') ?? document.body;
    const controls = top.querySelectorAll('a, button:not([role=none]), input, select');
    const missed = [...controls].filter((control) => {
      if (control.closest('[inert]') || !control.checkVisibility()) return false;
      return !(['start', 'center', 'end'] as const).some((inline) => {
        control.scrollIntoView({ block: 'center', inline });
        const { x, y, width, height } = control.getClientRects()[0];
        const layers = document.elementsFromPoint(x + width / 2, y + height / 2);
        // The spot that opened a sheet is covered for a moment, against a second tap.
        return control.contains(layers.find((one) => !one.matches('[data-cover]')) ?? null);
      });
    });
    return {
      text: getComputedStyle(document.body).fontSize,
      width: document.documentElement.scrollWidth,
      missed: missed.map((control) => control.ariaLabel ?? control.textContent),
    };
  });

/** Ways to go to a screen or a sheet, each of which checks it by `look`. */
async function startTour(page: Page) {
  await page.setViewportSize({ width: 320, height: 568 });
  const browser = await page.context().newCDPSession(page);
  async function setTextSize(standard: number) {
    await browser.send('Page.setFontSizes', { fontSizes: { standard } });
    await nextFrame(page);
  }

  await storeSettings(page, { knownNames: AWKWARD_NAMES });
  await storeGame(page, crowdedTable(), { id: 'crowd' });
  await storeGame(page, playTurns(newSample(AWKWARD_NAMES, { rules: 'triple' })), { id: 'over' });
  await storeGame(page, newSample(['Ann', 'Ben'], { dice: 'real' }), { id: 'pad' });

  async function look(screen: string) {
    expect.soft(await violations(page, WCAG), screen).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect.soft(await violations(page, COLOUR_RULES), `${screen}, dark`).toEqual([]);
    await setTextSize(32);
    expect.soft(await reach(page), screen).toEqual({ text: '32px', width: 320, missed: [] });
    await page.emulateMedia({ colorScheme: 'light' });
    await setTextSize(16);
  }
  async function visit(address: string, ready: string | RegExp) {
    await page.goto(address);
    await page.getByText(ready).first().waitFor();
    await look(address);
  }
  async function sheet(opener: RegExp | string, closes = true) {
    await button(page, opener).first().click();
    await page.getByRole('dialog').waitFor();
    await look(String(opener));
    if (closes) await page.keyboard.press('Escape');
  }

  return { look, visit, sheet };
}

test.describe('WCAG 2.2 AA is met in light and dark, and all works at 320 px with text at 200%', () => {
  test('in Home, setup, help and the game', async ({ page }) => {
    const { look, visit, sheet } = await startTour(page);
    await visit('./', 'Records');
    await visit('./new', 'Add player');
    await visit('./scores', 'Crew');
    await visit('./settings', 'Tumbling dice');
    await visit('./help', 'Hints and computers');
    await visit('./game?id=gone', 'cannot be opened');
    await visit('./game?id=over', 'Rematch');
    await visit('./game?id=crowd', 'Hint');
    await die(page, 1).click();
    await openBoxes(page).last().click();
    await button(page, 'Hint').click();
    await button(page, 'Show hint').click();
    await button(page, 'More').waitFor();
    await look('hint’s sentence');
    await button(page, 'More').click();
    await page.getByText('★ Best').waitFor();
    await look('hint');
    await page.keyboard.press('Escape');
    await sheet(/^Standings/);
    await sheet('About Chance');
    await sheet('Menu', false);
    await sheet(/^Players/);
    await visit('./game?id=pad', 'Clear');
    await sheet('Chance ×2: open', false);
    await button(page, '17 → 34').click();
    await undoButton(page).click({ trial: true });
    await page.getByRole('tab').first().click();
    await sheet('Chance ×2: 34', false);
    await sheet('Move…');
  });

  test('in the records, the review and the challenges', async ({ page }) => {
    const { look, visit, sheet } = await startTour(page);
    const challenge = {
      date: '2027-03-14',
      rival: { name: AWKWARD_NAMES[1], total: 1742 },
      practice: false,
    };
    const seed = dailySeed(challenge.date);
    await storeGame(page, playTurns(newSample([AWKWARD_NAMES[4]], { seed, challenge })), {
      id: 'solo',
    });
    await visit('./history', 'newest first');
    await visit('./statistics', 'What costs you most');
    await page.getByLabel('Show as a table: Points given away').click();
    await look('points given away');
    await sheet('Practise this');
    await sheet('Rename');
    await visit('./fair', 'Chance predicts');
    await visit('./review?id=over', 'One thing to try');
    await page.getByText('Where the points came from').click();
    await look('where the points came from');
    await sheet(/^Round \d+/);
    await visit('./daily', 'Your name');
    await visit(`./challenge#${codeOf({ rules: 'triple', seed, cards: [] })}`, 'Standings');
    await sheet(/^Send/);
    await visit('./challenge', 'Join a friend');
    await storeGame(page, newSample([AWKWARD_NAMES[0]], { seed, challenge }), { id: 'begun' });
    await visit('./game?id=begun', 'to beat');
    await visit('./game?id=solo', 'Rematch');
    await sheet('Share', false);
    await sheet('Picture of the card', false);
    await sheet('Challenge a friend');
  });
});

test('Roll has a focus ring only once a key has been used, even after a reload', async ({
  page,
}) => {
  await openGame(page, fullHouse());
  await die(page, 1).tap();
  await page.reload();
  await expect(rollButton(page)).toBeFocused();
  await expect(rollButton(page)).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('b');
  await page.keyboard.press('Enter');
  await page.keyboard.press('s');
  await expect(rollButton(page)).toBeFocused();
  await expect(rollButton(page)).toHaveCSS('outline-style', 'solid');
});

test('a game is played to its end by keyboard, and the focus is never lost', async ({ page }) => {
  await openGame(page, playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 22));
  for (let turn = 0; turn < 4; turn++) {
    await expect(rollButton(page)).toBeFocused();
    await expect(rollButton(page)).toBeEnabled();
    await page.keyboard.press(turn % 2 ? 'r' : 'Enter');
    await expect(die(page, 2)).toBeVisible();
    await page.keyboard.press('2');
    await expect(die(page, 2)).toHaveAttribute('aria-pressed', 'true');
    await page.keyboard.press(turn % 2 ? 'b' : 'ArrowUp');
    await expect(focused(page)).toHaveAccessibleName(/: score/);
    await page.keyboard.press('Enter');
    // A second Enter scores, but only the Score button crosses out.
    const crossesOut = /: score 0/.test((await focused(page).getAttribute('aria-label'))!);
    await page.keyboard.press(turn % 2 && !crossesOut ? 'Enter' : 's');
    await expect(openBoxes(page)).toHaveCount(0);
  }
  await expect(endHeading(page)).toBeFocused();
});

test('the arrow keys move over the card as it is drawn', async ({ page }) => {
  await openGame(page, fullHouse());
  await box(page, 'Ones ×3').focus();
  for (const [key, name] of [
    ['ArrowDown', /^Twos ×3/],
    ['ArrowRight', /^About Four of a kind/],
    ['ArrowRight', /^Four of a kind ×1/],
    ['ArrowUp', /^Three of a kind ×1/],
  ] as const) {
    await page.keyboard.press(key);
    await expect(focused(page)).toHaveAccessibleName(name);
  }
  await page.keyboard.press('t');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await expect(box(page, 'Three of a kind ×1')).toBeFocused();
});

test('holds, rolls, scores and the next player are spoken', async ({ page }) => {
  await openGame(page, fullHouse('Ben'));
  await die(page, 1).tap();
  await expect(spoken(page).last()).toHaveText('Holding 5.');
  await page.keyboard.press('b');
  await page.keyboard.press('b');
  await expect(spoken(page).filter({ hasText: 'Most points: Full house ×3, 75' })).toHaveCount(2);
  await score(page, 'Full house ×3');
  await expect(spoken(page).last()).toHaveText(
    'Ann scores 75 in Full house ×3. Total 75. Ben to play, round 1.',
  );
  await rollButton(page).tap();
  await expect(spoken(page).last()).toHaveText(/^Ben, roll 1 of 3: (\d, ){4}\d\. Most points/);
});
