import type { Cell } from '../../rules/card/card';
import { FACES, fiveOf } from '../../rules/dice/dice';
import type { Rules } from '../../rules/rulesets';
import { setOf } from './dice-sets';
import { boxIsOpen, factsAt, stateOf, type Position } from './position';
import type { Scoring } from './scorings';

/** The set of each five of a kind. */
export const FIVES = FACES.map((face) => setOf(fiveOf(face)));

export interface OpenCell extends Cell {
  readonly scoring: Scoring;
  /** Where the positions that follow this cell start in a turn's list. */
  readonly firstFollower: number;
  /** For five of each face: the outcome, and the extra bonus, or minus infinity where forbidden. */
  readonly fiveOutcomes: readonly number[];
  readonly fiveExtras: readonly number[];
}

/** The cells that a position may write in, with the rules' word on five of a kind in each. The bonus plays no part. */
export function openCells(
  rules: Rules,
  scorings: readonly Scoring[],
  position: Position,
): OpenCell[] {
  const facts = factsAt(rules, position);
  const cells: OpenCell[] = [];
  let firstFollower = 0;
  for (const column of rules.columns) {
    for (const scoring of scorings) {
      if (!boxIsOpen(stateOf(position, column), scoring.index)) continue;
      if (rules.whyClosed(facts, scoring.box, column)) continue;
      const fiveOutcomes = [0, 0, 0, 0, 0, 0];
      const fiveExtras = [0, 0, 0, 0, 0, 0];
      const cell = { box: scoring.box, column, scoring, firstFollower, fiveOutcomes, fiveExtras };
      for (const face of FACES) {
        const { joker, earnsExtra, refusal } = rules.fiveOfAKind(facts, face, scoring.box, column);
        const at = face - 1;
        fiveOutcomes[at] = (
          joker ? scoring.outcomeOfJoker[at] : scoring.outcomeOfSet[FIVES[at] as number]
        ) as number;
        if (refusal) fiveExtras[at] = -Infinity;
        else if (earnsExtra) fiveExtras[at] = rules.extraBonus(column);
      }
      cells.push(cell);
      firstFollower += scoring.shapesFuture ? scoring.points.length : 1;
    }
  }
  return cells;
}

/** What a roll scores in a cell without a joker, not multiplied. */
export const plainPoints = ({ scoring }: OpenCell, roll: number): number =>
  scoring.points[scoring.outcomeOfSet[roll] as number] as number;
