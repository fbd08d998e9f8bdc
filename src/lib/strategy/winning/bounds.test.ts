import { expect, test } from 'vitest';
import { oddCard } from '../../../../tools/samples/positions';
import { loadForecaster } from '../../../../tools/strategy-files';
import { cardTotal } from '../../rules/card/card';
import { rulesFor } from '../../rules/house';
import { fullRounds, RULESET_IDS, RULESETS } from '../../rules/rulesets';
import { seededRandom } from '../random';
import { positionOf } from '../solver/position';
import { boundsFinder } from './bounds';
import { shifted } from './outlook';

const HOUSES = [
  { rules: 'classic', house: { secondFive: 'any-box' } },
  { rules: 'yatzy', house: { fiveAlikeIsFullHouse: true, bonus: 200 } },
  { rules: 'triple', house: { order: 'across' } },
];

test.each([...RULESET_IDS.map((id) => RULESETS[id]), ...HOUSES.map(rulesFor)])(
  'in $key the bounds hold every total that can be reached, and with no extra bonus no others',
  (rules) => {
    const [{ outlookOf }, boundsAt] = [loadForecaster(rules), boundsFinder(rules)];
    const random = seededRandom(9);
    for (let trial = 0; trial < 24; trial++) {
      const unplayed = trial % 4 === 0 ? 2 : 0;
      const card = oddCard(rules, 3, random);
      const exact = outlookOf(card, fullRounds(rules) - unplayed);
      const { least, most } = shifted(boundsAt(positionOf(card), unplayed), cardTotal(card));
      expect(least).toBeLessThanOrEqual(exact.least);
      expect(most).toBeGreaterThanOrEqual(exact.most);
      if (!unplayed && !rules.extraBonus(1)) expect(most).toBe(exact.most);
    }
  },
);
