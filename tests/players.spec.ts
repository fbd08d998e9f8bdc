import { newSample, playTurns, rollThese, send } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { expectSeats } from './support/lists';
import {
  button,
  die,
  endHeading,
  openMenu,
  rollButton,
  score,
  tab,
  undoButton,
} from './support/play';
import { SCRAPS } from './support/positions';
import { openGame, storeGame } from './support/store';

const LEAVE = { type: 'leave', seat: 1 } as const;

test('Join needs a name, and can be taken back; two names can be swapped', async ({ page }) => {
  const field = (name: string) => page.getByRole('textbox', { name });
  await openGame(page, newSample(['Ann', 'Ben'], { dice: 'real' }));
  await openMenu(page, /^Players/);
  await button(page, 'Join').click();
  await expect(page.getByRole('alert')).toHaveText('Type a name.');
  await field('New player').fill('Cleo');
  await button(page, 'Join').click();
  await tab(page, 'Cleo').click();
  await undoButton(page).click();
  await expectSeats(page, ['Ann', 'Ben']);

  await openMenu(page, /^Players/);
  await field('Name of Ann').fill('Ben');
  await field('Name of Ben').fill('Ann');
  await button(page, 'Done').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectSeats(page, ['Ben', 'Ann']);

  await openMenu(page, /^Players/);
  await field('Name of Ben').fill('Ann');
  await button(page, 'Done').click();
  await button(page, 'Swap the two names').click();
  await button(page, 'Done').click();
  await expectSeats(page, ['Ann', 'Ben']);
});

test('Back keeps a typed name, and a joiner with an empty card can be removed after a score', async ({
  page,
}) => {
  const entry = { points: 20, extra: 0, dice: null };
  const joined = send(newSample(['Ann', 'Ben'], { dice: 'real' }), { type: 'join', name: 'Cleo' });
  await storeGame(page, send(joined, { type: 'write', seat: 0, box: 'chance', column: 1, entry }));
  await page.goto('./');
  await page.getByRole('link', { name: /^Continue/ }).click();
  await openMenu(page, /^Players/);
  await button(page, 'Remove: Cleo').click();
  await expect(button(page, 'Remove: Cleo')).toBeHidden();
  await page.getByRole('textbox', { name: 'Name of Ben' }).fill('Benny');
  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectSeats(page, ['Ann', 'Benny']);
});

test('a computer plays for somebody who has left, and hands the card back', async ({ page }) => {
  await openGame(page, playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 1));
  await openMenu(page, /^Players/);
  await button(page, 'Leave: Ben').click();
  await button(page, 'Medium').click();
  await expect(page.getByRole('dialog').getByText('A computer is playing for Ben.')).toBeVisible();
  await button(page, 'Done').click();
  await expect(page.getByText('Round 2 of 13')).toBeVisible({ timeout: 20_000 });
  await openMenu(page, /^Players/);
  await button(page, 'Come back: Ben').click();
  await expect(button(page, 'Leave: Ben')).toBeVisible();
  await button(page, 'Done').click();
  await openMenu(page, 'Finish now, after round 1');
  await expect(page.getByText('A computer played part of this card')).toBeVisible();
  await button(page, 'Undo finishing early').click();
  await expect(page.getByText('Round 2 of 13')).toBeVisible();
});

test('a turn that another’s return interrupts goes on with its holds and Hint', async ({
  page,
}) => {
  await openGame(page, rollThese(playTurns(send(newSample(['Ann', 'Ben']), LEAVE), 1), SCRAPS));
  await die(page, 2).click();
  await openMenu(page, /^Players/);
  await button(page, 'Come back: Ben').click();
  await button(page, 'Done').click();
  await rollButton(page).click();
  await score(page, 'Chance ×1');
  await expect(tab(page, 'Ann')).toHaveAttribute('aria-selected', 'true');
  await expect(die(page, 2)).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Hint')).toBeVisible();
  await expect(undoButton(page)).toBeEnabled();
});

test('Continue leaves out a player who has left, and their return reopens a finished game', async ({
  page,
}) => {
  await storeGame(page, playTurns(send(newSample(['Ann', 'Ben']), LEAVE), 3));
  await page.goto('./');
  const game = page.getByRole('link', { name: /^Continue/ });
  await expect(game).toContainText('Ann');
  await expect(game).not.toContainText('Ben');
  await game.click();
  await openMenu(page, 'Finish now, after round 3');
  await expect(endHeading(page)).toHaveText('Ann wins');
  await openMenu(page, /^Players/);
  await button(page, 'Come back: Ben').click();
  await button(page, 'Reopen').click();
  await expect(page.getByText('Round 1 of 3')).toBeVisible();
});
