import { RULESETS, type Rules } from '../../rules/rulesets';
import { neededOf, SETTLED, stateOf } from '../solver/position';
import type { Valuer } from '../solver/turn';
import { missChance } from './bonus-chance';

/** Fitted to the spread of Classic's totals with a bonus of 100. */
const HIT = 0.68;

/** Corrects the ruleset's spread net for an upper bonus of another size, while that is at stake. */
export function spreadUnder(rules: Rules, net: Valuer): Valuer {
  const more = rules.upperBonus.points ** 2 - RULESETS[rules.id].upperBonus.points ** 2;
  if (more === 0) return net;
  const miss = missChance(HIT);
  return (positions) => {
    const spreads = net(positions);
    return positions.map((position, at) => {
      let variance = (spreads[at] as number) ** 2;
      for (const column of rules.columns) {
        const state = stateOf(position, column);
        if (neededOf(state) === SETTLED) continue;
        variance += more * column ** 2 * miss(state) * (1 - miss(state));
      }
      return Math.sqrt(Math.max(0, variance));
    });
  };
}
