import { expect, test } from 'vitest';
import { rulesFor } from '$lib/rules/house';
import { houseRuleExample, rulesName } from './house-words';

test.each([
  ['classic', { bonusAt: 63 }, 'Classic'],
  ['classic', { bonusAt: 42, order: 'down' }, 'Classic · Top to bottom · Bonus from 42'],
  ['triple', { order: 'across', secondFive: 'any-box' }, 'Triple · ×1, then ×2, then ×3'],
  ['yatzy', { bonusAt: 42, order: 'down' }, 'Forced Yatzy'],
  ['yatzy', { bonusAt: 42, order: 'down', bonus: 0 }, 'Forced Yatzy · Bonus worth 0'],
])('%s with %j is named by what is in force', (rules, house, name) => {
  expect(rulesName(rulesFor({ rules, house }))).toBe(name);
});

test.each([
  ['classic', 25],
  ['yatzy', 20],
])('an example has the figure of %s, even before its rule is chosen', (rules, points) => {
  expect(houseRuleExample(rulesFor({ rules }), 'fiveAlikeIsFullHouse')).toBe(
    `4 4 4 4 4 scores ${points} as a Full house.`,
  );
});
