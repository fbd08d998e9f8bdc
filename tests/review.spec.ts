import type { Page } from '@playwright/test';
import { cardTotal } from '../src/lib/rules/card/card';
import { fillCard, newSample, playThese, playTurns, rollThese, send } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { oneShort } from './support/last-turn';
import { box, button, die, tab } from './support/play';
import { resultOf } from './support/results';
import { openGame, storeGame } from './support/store';

const ANN_AND_BEN = playTurns(newSample(['Ann', 'Ben']));
const totalOf = (seat: number) => cardTotal(ANN_AND_BEN.game.seats[seat].card);

const ledger = async (page: Page) =>
  (await page.getByRole('table', { name: 'Luck and skill' }).getByRole('cell').allInnerTexts()).map(
    (figure) => Number(figure.replace('−', '-')),
  );

test('each player’s review adds up to their total, once its weights have arrived', async ({
  page,
  context,
}) => {
  await context.route('**/*.bin', (route) => route.abort());
  await page.goto(`./review?id=${await storeGame(page, ANN_AND_BEN)}`);
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await context.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByText('Where the points came from').click();

  for (const [seat, name] of ['Ann', 'Ben'].entries()) {
    await tab(page, name).click();
    const parts = await ledger(page);
    const [total, [, luck, choices]] = [parts.pop(), parts];
    expect([parts.reduce((a, b) => a + b), total]).toEqual([totalOf(seat), totalOf(seat)]);
    const dice = `${luck > 0 ? 'gave' : 'cost'} you ${Math.abs(luck)}`;
    await expect(
      page.getByText(`The dice ${dice} points. Your choices cost ${-choices} points.`),
    ).toBeVisible();
    await expect(button(page, /^Round \d+/)).toHaveCount(5);
  }

  await page.getByLabel('Show as a table: Likely final score').click();
  const rounds = page.getByRole('table', { name: 'Likely final score' }).getByRole('row');
  await expect(rounds).toHaveCount(41);
  await expect(rounds.last()).toHaveAccessibleName(`39 ${totalOf(0)} ${totalOf(1)}`);
});

test('a blunder can be tried again, by keyboard too, before the best move is shown', async ({
  page,
}) => {
  // Ann writes a Yahtzee of 6s in Ones, then fills the card with dice that leave little choice.
  const blunder = playThese(newSample(['Ann'], { rules: 'classic' }), [6, 6, 6, 6, 6], 'ones');
  await page.goto(
    `./review?id=${await storeGame(
      page,
      fillCard(blunder, [1, 2, 4, 5, 6], () => false),
    )}`,
  );
  const worst = button(page, /^Round \d+/).first();
  await expect(worst).toHaveAccessibleName(/^Round 1 6, 6, 6, 6, 6 Played: Cross out Ones/);
  await worst.press('Enter');

  const answer = page.getByRole('dialog').getByRole('status');
  const cost = /about (\d+)/.exec(await answer.innerText())![1];
  const asked = `Played: Cross out Ones. That costs about ${cost} points. Hold other dice, or pick a box.`;
  await expect(answer).toHaveText(asked);
  await expect(page.getByRole('dialog')).toContainText('2 rolls left');
  await box(page, 'Ones').click();
  await expect(answer).toHaveText(
    `Cross out Ones. That is what was played. That costs about ${cost} points.`,
  );
  for (const place of [1, 2, 3, 4]) await die(page, place).press('Space');
  await expect(answer).toHaveText(asked);
  await button(page, 'Try this hold').press('Enter');
  await expect(answer).toHaveText(/^Hold 6 6 6 6\. Better, but not the best/);
  await box(page, 'Chance').press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(answer).toHaveText(
    'Yahtzee. That is the best move. It scores 50 instead of crossing out Ones.',
  );
  await expect(button(page, /, best$/)).toHaveCount(0);

  await button(page, 'Show the best').click();
  await expect(answer).toHaveText(/^Best: Yahtzee\./);
  await expect(button(page, /, best$/)).toHaveAccessibleName(/^Yahtzee/);
  await page.keyboard.press('Escape');
  await expect(worst).toBeFocused();
});

test('a review leads kindly, grades the play a tap away, names the turning point, and faults stopping on a certain loss', async ({
  page,
}) => {
  const lost = send(oneShort(), { type: 'score', box: 'chance', column: 1 });
  await page.goto(`./review?id=${await storeGame(page, lost)}`);
  await tab(page, 'Ben').click();
  await expect(page.getByRole('heading', { level: 2 })).toContainText([
    'Best choice',
    'One thing to try',
  ]);
  await expect(page.getByText(/Your choices cost/)).toBeHidden();
  await page.getByText('Where the points came from').click();
  await expect(page.getByText(/^You (played like|are still learning)/)).toBeVisible();
  await expect(
    page.getByText(/The turning point was round \d+\..*Ann.*chance went from/s),
  ).toBeVisible();
  await button(page, /^Round 13 5, 5, 5, 5, 6/).click();
  await expect(page.getByRole('dialog')).toContainText('off the chance of winning');
  await button(page, 'Show the best').click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('26 cannot win');
});

test('stopping is not a move: it is no turning point, and the likely score ends on the real one', async ({
  page,
}) => {
  const played = playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 6);
  const totals = played.game.seats.map(({ card }) => cardTotal(card));
  await page.goto(`./review?id=${await storeGame(page, send(played, { type: 'finish-early' }))}`);
  await expect(page.getByText(/^No turn decided this game/)).toBeVisible();
  await expect(page.getByText(/each person by their own games/)).toBeVisible();
  await page.getByText('Where the points came from').click();
  await page.getByLabel('Show as a table: Likely final score').click();
  await expect(
    page.getByRole('table', { name: 'Likely final score' }).getByRole('row').last(),
  ).toHaveAccessibleName(`End ${totals.join(' ')}`);
});

test('with real dice only the chances against rivals are charted, and a game with no review says why', async ({
  page,
}) => {
  await openGame(page, resultOf({ Ann: { chance: 22 }, Ben: {} }));
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByText(/^The turning point was round/)).toBeVisible();

  await storeGame(page, rollThese(newSample(['Ann']), [1, 2, 3, 4, 5]), { id: 'open' });
  await storeGame(page, newSample(['Ann'], { dice: 'real' }), { id: 'real' });
  for (const [id, reason] of [
    ['open', 'not over yet'],
    ['real', 'only for games with app dice'],
    ['gone', 'not on this device'],
  ]) {
    await page.goto(`./review?id=${id}`);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
});
