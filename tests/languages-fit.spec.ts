import type { Page } from '@playwright/test';
import { newSample, playTurns, rollThese } from '../tools/samples/games';
import { overruns, spoiltLabels } from './support/fit';
import { expect, test } from './support/fixtures';
import { setPhoneLanguages, TAGS } from './support/languages';
import { oneShort } from './support/last-turn';
import { openGame, storeGames, storeSettings } from './support/store';

const PLAYERS = ['Ann', 'Player 2'];

/** This looks in every frame, where a locator would wait longer after each miss. */
const drawnYet = (page: Page, selector: string) =>
  page.waitForFunction((selector) => !!document.querySelector(selector), selector);

/** All that `look` finds wrong with the open screen, once `drawn` is there in each language. */
async function inEveryLanguage(page: Page, drawn: string, look: () => Promise<string[]>) {
  const problems: string[] = [];
  await drawnYet(page, drawn);
  for (const tag of TAGS) {
    await setPhoneLanguages(page, [tag]);
    await drawnYet(page, `html[lang=${tag}] ${drawn}`);
    problems.push(...(await look()).map((problem) => `${tag}: ${problem}`));
  }
  return problems;
}

for (const [rules, rows] of [
  ['triple', 14],
  ['yatzy', 16],
] as const) {
  test(`every label on the ${rules} card can be read in every language`, async ({ page }) => {
    await openGame(page, rollThese(newSample(['Ann'], { rules }), [5, 3, 5, 5, 3]));
    const labels = page.locator('th[scope=row] .label');
    const problems = await inEveryLanguage(page, '.offered', async () => {
      await expect(labels).toHaveCount(rows);
      return spoiltLabels(labels);
    });
    expect(problems).toEqual([]);
  });
}

test.describe('on a 320 px screen', () => {
  test.use({ viewport: { width: 320, height: 560 } });

  /** Each address, with something that is drawn only once its content has come. */
  const SCREENS = {
    '': 'nav',
    new: 'input',
    'game?id=playing': '.offered',
    'game?id=finished': 'a[href*=review]',
    'review?id=finished': 'details',
    scores: 'a[href*=finished]',
    history: 'a[href*=finished]',
    statistics: 'table',
    fair: 'h2',
    daily: 'input',
    challenge: 'input',
    settings: 'select',
    backup: 'h2',
    help: 'h2',
  };
  const STORED = {
    playing: rollThese(newSample(PLAYERS), [5, 3, 5, 5, 3]),
    finished: playTurns(newSample(PLAYERS, { rules: 'classic' })),
  };

  for (const [address, drawn] of Object.entries(SCREENS)) {
    test(`nothing runs off ./${address} in any language, and no English stays behind`, async ({
      page,
    }) => {
      await storeGames(page, Object.values(STORED), (at) => ({ id: Object.keys(STORED)[at] }));
      await page.goto(`./${address}`);
      expect(await inEveryLanguage(page, drawn, () => overruns(page))).toEqual([]);
      // The last language is Chinese.
      const shown = await page.locator('main').innerText();
      expect(shown.match(/\b(?!Thrice|Ann|Norsk)[A-Za-z]+ [a-z]{2,}\b/g)).toBeNull();
    });
  }

  test('no table in Statistics loses its last column in any language', async ({ page }) => {
    await storeGames(page, Array(2).fill(playTurns(newSample(PLAYERS))));
    await page.goto('./statistics');
    for (const chart of ['Scores', 'Points given away'])
      await page.getByLabel(`Show as a table: ${chart}`).click();
    const tooWide = () =>
      page
        .getByRole('table')
        .evaluateAll((tables) =>
          tables
            .filter((table) => table.clientWidth > table.parentElement!.clientWidth)
            .map((table) => `${table.ariaLabel} is too wide`),
        );
    expect(await inEveryLanguage(page, 'table', tooWide)).toEqual([]);
  });

  test('the house rules and head starts fit in every language', async ({ page }) => {
    const players = PLAYERS.map((name) => ({ name, level: null, headStart: 100 }));
    await storeSettings(page, {
      lastTable: { rules: 'yatzy', dice: 'app', players, hints: true },
      houseRules: { yatzy: { order: 'down', bonus: 100, secondFive: 'any-box' } },
    });
    await page.goto('./new');
    const problems = await inEveryLanguage(page, 'input', () => overruns(page));
    for (const line of await page.locator('[aria-haspopup=dialog]').all()) {
      await line.press('Enter');
      problems.push(...(await inEveryLanguage(page, 'dialog', () => overruns(page))));
      await page.keyboard.press('Escape');
    }
    expect(problems).toEqual([]);
  });

  for (const [screen, game, opener, drawn] of [
    [
      'the scorepad and the values of a box',
      newSample(PLAYERS, { rules: 'yatzy', dice: 'real' }),
      '.viewed td button >> nth=-1',
      '.values',
    ],
    ['the last round and its standings', oneShort(), '.last + button', 'td.chance'],
  ] as const) {
    test(`${screen} fit in every language`, async ({ page }) => {
      await openGame(page, game);
      const problems = await inEveryLanguage(page, '.label', async () => {
        const behind = await overruns(page);
        await page.locator(opener).dispatchEvent('click');
        await drawnYet(page, `dialog ${drawn}`);
        const within = await overruns(page);
        await page.keyboard.press('Escape');
        return [...behind, ...within];
      });
      expect(problems).toEqual([]);
    });
  }
});
