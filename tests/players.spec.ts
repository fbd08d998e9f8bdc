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
