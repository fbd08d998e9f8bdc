import type { Column } from '../../rules/card/boxes';
import { offerGiven, worthOf } from '../../rules/card/offers';
import { FACES, fiveOf, sum } from '../../rules/dice/dice';
import type { Rules } from '../../rules/rulesets';
import {
  boxIsOpen,
  hasFiveOfAKind,
  neededOf,
  SETTLED,
  stateOf,
  type Position,
} from '../solver/position';
import { scoringsOf, type Scoring } from '../solver/scorings';
import type { Bounds } from './outlook';

/**
 * The least and the most points that a position can still gain, by the rules. Each cell is taken at
 * its best, as if it were filled last, so with extra bonuses the most can be too high. It is never
 * too low.
 */
export function boundsFinder(rules: Rules): (position: Position, unplayed: number) => Bounds {
  const scorings = scoringsOf(rules);
  const fiveBox = scorings.findIndex(({ isFiveOfAKindBox }) => isFiveOfAKindBox);
  /** By the columns that can have made five of a kind, as bits: each cell's most, column by column. */
  const known: number[][][] = [];

  function mostIn(
    { box, points, isFiveOfAKindBox }: Scoring,
    column: Column,
    fives: number,
  ): number {
    const facts = {
      isOpen: (other: string, at: Column) => other === box && at === column,
      madeFiveOfAKind: (at: Column) =>
        ((fives >> at) & 1) === 1 && !(isFiveOfAKindBox && at === column),
    };
    const offers = FACES.map((face) => offerGiven(rules, facts, fiveOf(face), { box, column }));
    return Math.max(Math.max(...points) * column, ...offers.map(worthOf));
  }

  return (position, unplayed) => {
    let fives = 0;
    for (const column of rules.columns) {
      const state = stateOf(position, column);
      if (hasFiveOfAKind(state) || boxIsOpen(state, fiveBox)) fives |= 1 << column;
    }
    const mostByCell = (known[fives] ??= rules.columns.map((column) =>
      scorings.map((scoring) => mostIn(scoring, column, fives)),
    ));
    const lows: number[] = [];
    const highs: number[] = [];
    let bonuses = 0;
    for (const column of rules.columns) {
      const state = stateOf(position, column);
      if (neededOf(state) !== SETTLED) bonuses += rules.upperBonus.points * column;
      for (const { index, points } of scorings) {
        if (!boxIsOpen(state, index)) continue;
        lows.push((points[0] as number) * column);
        highs.push(mostByCell[column - 1]?.[index] as number);
      }
    }
    if (unplayed > 0) {
      lows.sort((a, b) => b - a).splice(0, unplayed);
      highs.sort((a, b) => a - b).splice(0, unplayed);
    }
    return { least: sum(lows), most: sum(highs) + bonuses };
  };
}
