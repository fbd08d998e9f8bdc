import { rulesFor, type RulesChoice } from '../../src/lib/rules/house';

const CHOICES: readonly RulesChoice[] = [
  { rules: 'triple', house: { order: 'down', bonus: 0 } },
  { rules: 'triple-joker', house: { order: 'across', fiveAlikeIsFullHouse: true, bonusAt: 30 } },
  { rules: 'classic-joker', house: { order: 'down', bonus: 200 } },
  { rules: 'kniffel', house: { secondFive: 'any-box', bonusAt: 50 } },
  { rules: 'yatzy', house: { secondFive: 'any-box', fiveAlikeIsFullHouse: true } },
];

/** Every house rule, in company with others. */
export const HOUSE_SAMPLES = CHOICES.map(rulesFor);
