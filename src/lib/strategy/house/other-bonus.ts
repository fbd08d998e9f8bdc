import type { Column } from '../../rules/card/boxes';
import { FACES, sum } from '../../rules/dice/dice';
import { hasManyColumns, RULESETS, type Rules } from '../../rules/rulesets';
import {
  neededOf,
  openCount,
  openFaces,
  openUpperBoxes,
  SETTLED,
  stateOf,
  withNeed,
  withState,
  type ColumnState,
  type Position,
} from '../solver/position';
import type { Valuer } from '../solver/turn';
import { missChance, type MissChance } from './bonus-chance';

const ALL_FACES = sum(FACES);
const PLAIN_HIT = 0.42;
/** Other open cells can take the bad rolls. Fitted to exact values, and to Triple's bonus rates. */
const HIT_PER_SPARE = { alone: 0.09, 1: 0.04, 2: 0.065, 3: 0.065 };

/** The net has hardly seen a column further ahead than four of each face. */
function familiar(state: ColumnState): ColumnState {
  if (neededOf(state) === SETTLED) return state;
  const open = openFaces(state);
  return withNeed(state, Math.max(neededOf(state), 3 * open - (ALL_FACES - open)));
}

/** Corrects the ruleset's net for an upper bonus of another size, or one that needs less. */
export function withOtherBonus(rules: Rules, net: Valuer): Valuer {
  const usual = RULESETS[rules.id].upperBonus.points;
  const more = rules.upperBonus.points - usual;
  const models = new Map<number, MissChance>();

  function modelFor(position: Position, column: Column): MissChance {
    const upper = openCount([openUpperBoxes(stateOf(position, column)), 0, 0]);
    const perSpare = HIT_PER_SPARE[hasManyColumns(rules) ? column : 'alone'];
    const hit = PLAIN_HIT + perSpare * Math.sqrt(openCount(position) - upper);
    const model = models.get(hit) ?? missChance(hit);
    models.set(hit, model);
    return model;
  }

  // The net writes each answer over its last.
  const ask = (positions: readonly Position[]): number[] => {
    const values = net(positions);
    return positions.map((_, at) => values[at] as number);
  };

  return (positions) => {
    const shown = positions.map(([a, b, c]): Position => [familiar(a), familiar(b), familiar(c)]);
    const asShown = ask(shown);
    const values = [...asShown];
    for (const column of rules.columns) {
      const withoutBonus = ask(
        shown.map((one) => withState(one, column, withNeed(stateOf(one, column), SETTLED))),
      );
      positions.forEach((position, at) => {
        const state = stateOf(position, column);
        if (neededOf(state) === SETTLED) return;
        const miss = modelFor(position, column);
        const worth = (asShown[at] as number) - (withoutBonus[at] as number);
        // What the net holds back for the risk of a miss shrinks as that risk does.
        const heldBack = Math.max(0, usual * column - Math.max(0, worth));
        const regained = heldBack * (1 - miss(state) / miss(familiar(state)));
        (values[at] as number) += regained + more * column * (1 - miss(state));
      });
    }
    return values;
  };
}
