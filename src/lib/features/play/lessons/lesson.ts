import { faceOf } from '$lib/rules/card/boxes';
import { filledCount, type Cell } from '$lib/rules/card/card';
import { ALL_HELD, DICE_COUNT, ROLLS_PER_TURN, type Dice, type Held } from '$lib/rules/dice/dice';
import type { Seat } from '$lib/rules/game/game';
import { offerFor, worthOf } from '$lib/rules/card/offers';
import { hasManyColumns } from '$lib/rules/rulesets';
import type { Experience } from './experience';

/** Whoever has not followed a lesson after this many turns does not want to. */
export const TAUGHT_TURNS = 3;

export type Lesson =
  | 'roll'
  | 'keep'
  | 'rollAgain'
  | 'explain'
  | 'enterValue'
  | 'skipDice'
  | 'enterAllDice'
  | 'pick'
  | 'pickColumn'
  | 'score'
  | 'scoreNothing'
  | 'scoreUpper'
  | 'scoreDouble'
  | 'scoreTriple';

/** Where a person stands in their turn. */
export interface Moment {
  readonly seat: Seat;
  readonly realDice: boolean;
  readonly dice: Dice;
  readonly held: Held;
  readonly picked: Cell | null;
}

/** The one thing to tell a person now. What they have done is read from their turns, so it is never stored. */
export function lessonFor(moment: Moment, experience: Experience): Lesson | null {
  const { seat, realDice, dice, held, picked } = moment;
  const { level, card, rolls, turns } = seat;
  if (level || filledCount(card) >= TAUGHT_TURNS) return null;

  const firstTurn = !experience.turns && filledCount(card) === 0;
  const hasKept = [...turns, seat].some((turn) => turn.rolls.some(({ kept }) => kept));
  const newToKeeping = !experience.turns && !hasKept;
  const newToColumns =
    !experience.columns && hasManyColumns(card.rules) && turns.every(({ column }) => column === 1);

  if (dice.length < DICE_COUNT) {
    if (!realDice) return firstTurn ? 'roll' : null;
    if (firstTurn) return dice.length === 0 ? 'enterValue' : 'enterAllDice';
    return !experience.turns && turns.every((turn) => turn.dice) ? 'skipDice' : null;
  }
  if (picked) {
    const multiplies = newToColumns && picked.column > 1;
    if (!firstTurn && !multiplies) return null;
    if (worthOf(offerFor(card, dice, picked)) === 0) return 'scoreNothing';
    if (multiplies) return picked.column === 2 ? 'scoreDouble' : 'scoreTriple';
    return faceOf(picked.box) ? 'scoreUpper' : 'score';
  }

  const canRoll = !realDice && rolls.length < ROLLS_PER_TURN && held !== ALL_HELD;
  if (canRoll && newToKeeping) return held ? 'rollAgain' : 'keep';
  if (canRoll && firstTurn) return 'explain';
  if (newToColumns) return 'pickColumn';
  return firstTurn ? 'pick' : null;
}
