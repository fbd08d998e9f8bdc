import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { codeOf } from '../src/lib/features/challenge/link/link';
import { cardTotal } from '../src/lib/rules/card/card';
import { PHONE } from '../tools/browser/launch';
import { newSample, playTurns } from '../tools/samples/games';
import { sampleCard } from '../tools/samples/shared-cards';
import { challengeResults } from './support/lists';
import { expect, test, watchForFaults } from './support/fixtures';
import { button, faces, roll } from './support/play';
import { openGame } from './support/store';

const ZOE = '1.triple.0123456789abcdef0123456789abcdef.1742.Wm_Dqw.953b9c5d';

const pasteBox = (page: Page) => page.getByRole('textbox', { name: 'Paste a friend’s link' });

async function paste(page: Page, text: string) {
  await pasteBox(page).fill(text);
  await page.keyboard.press('Enter');
}

test('a link is copied even with no clipboard, and gives a friend the same dice and its sender practice', async ({
  page,
  browser,
  server,
}) => {
  // As over plain HTTP.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'clipboard', { value: undefined }),
  );
  const name = '<b>Zoë</b> & 🎲';
  const game = playTurns(newSample([name], { rules: 'classic' }));
  const { card, turns } = game.game.seats[0];
  await openGame(page, game);
  await button(page, 'Share').click();
  await button(page, 'Challenge a friend').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Copy link').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  await page.goto('./challenge');
  await pasteBox(page).press('ControlOrMeta+V');
  await expect(pasteBox(page)).toHaveValue(link);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Practise')).toBeVisible();

  const profile = await browser.newContext(PHONE);
  const faults = watchForFaults(profile, server.url);
  const friend = await profile.newPage();
  // Some chat apps escape the #.
  await friend.goto(link.replace('#', '%23'));
  await expect(
    friend.getByRole('heading', { name: `${name} scored ${cardTotal(card)}` }),
  ).toBeVisible();
  await friend.getByRole('textbox', { name: 'Your name' }).fill('Ben');
  await button(friend, 'Play').click();
  await expect(friend.getByText(`${cardTotal(card)} to beat: ${name}`)).toBeVisible();
  await roll(friend);
  expect(await faces(friend)).toEqual(turns[0].rolls[0].dice);
  expect(faults).toEqual([]);
  await profile.close();
});

test('a bad link or a missing camera is explained, and a link from any site can be pasted instead', async ({
  page,
}) => {
  const alert = (text: string) => expect(page.getByRole('alert').getByText(text)).toBeVisible();
  await page.goto(`./challenge#${ZOE.replace('1742', '1743')}`);
  await alert('This link is damaged');
  await page.goto(`./challenge#3${ZOE.slice(1)}`);
  await alert('newer version of Thrice');
  await paste(page, 'See you at eight');
  await alert('no challenge link');
  await button(page, 'Scan a code').click();
  await alert('Paste the link here instead');

  await paste(page, `Beat this!\nhttps://example.org/thrice/challenge#${ZOE}. Love, Zoë`);
  await expect(page.getByRole('heading', { name: 'Zoë scored 1742' })).toBeFocused();
  await button(page, 'Play').click();
  await roll(page);
  expect(await faces(page)).toEqual([2, 5, 3, 4, 6]);
});

test('a mail gives all its wrapped links, and a code drawn under forced dark mode is read from a picture', async ({
  page,
  context,
}) => {
  const [ann, ben] = ['Ann', 'Ben'].map((name, at) => {
    const game = playTurns(newSample([name]));
    const code = codeOf({ ...game.setup, cards: [sampleCard(game, at + 1)] });
    return `https://example.org/challenge#${code}`.replace(/.{72}/g, '$&\n> ');
  });
  const devTools = await context.newCDPSession(page);
  await devTools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await page.goto('./challenge');
  await paste(page, `${ann}\nand\n${ben}\nbest wishes\n${ZOE.replace('1742', '1743')}`);
  await expect(page.getByRole('alert').getByText('This link is damaged')).toBeVisible();
  await expect(page.getByText('Links read: 2 of 3.')).toBeVisible();
  await button(page, 'Open: Ann and Ben · Triple').click();
  await expect(challengeResults(page)).toContainText(['Ann', 'Ben']);

  await button(page, 'Share results').click();
  await page.getByRole('img', { name: 'QR code of the link' }).first().waitFor();
  const screenshot = sharp(await page.screenshot({ animations: 'disabled' }));
  const buffer = await screenshot.resize(600).jpeg({ quality: 60 }).toBuffer();
  await page.goto('./challenge');
  const picker = page.locator('[type=file]');
  await picker.setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('no') });
  await expect(page.getByText('could not be opened as a picture')).toBeVisible();
  await picker.setInputFiles({ name: 'chat.jpg', mimeType: 'image/jpeg', buffer });
  await expect(challengeResults(page)).toContainText(['Ann', 'Ben']);

  await page.goto('./challenge');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await pasteBox(page).click();
  await page.evaluate(
    (bytes) => {
      const picture = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    },
    [...(await sharp(buffer).png().toBuffer())],
  );
  await page.keyboard.press('ControlOrMeta+V');
  await expect(challengeResults(page)).toContainText(['Ann', 'Ben']);
});
