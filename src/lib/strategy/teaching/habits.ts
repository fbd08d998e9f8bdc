import { faceOf } from '../../rules/card/boxes';
import { isOpen, columnsOf, type Card, type Cell } from '../../rules/card/card';
import { FACES, sum, type Face } from '../../rules/dice/dice';
import { offerFor } from '../../rules/card/offers';
import type { Question } from '../advice';
import type { ReviewedDecision } from '../review';
import { countOf } from '../solver/dice-sets';

/** The kinds of mistake that one piece of advice can mend. Cached reviews store these names. */
export const HABITS = [
  'stopsEarly',
  'rollsOn',
  'chasesStraights',
  'missesStraights',
  'keepsTooMany',
  'keepsTooFew',
  'keepsWrongDice',
  'columnTooHigh',
  'columnTooLow',
  'spendsChance',
  'wrongZero',
  'fillsUpperShort',
  'passesUpperBy',
  'wrongBox',
] as const;
export type Habit = (typeof HABITS)[number];

/** So many of each face make the upper bonus: three, unless the house asks for less. */
const onCourse = ({ rules }: Card): number => Math.ceil(rules.upperBonus.needs / sum(FACES));

const hasStraightOpen = (card: Card): boolean =>
  columnsOf(card).some((column) =>
    (['small-straight', 'large-straight'] as const).some((box) => isOpen(card, { box, column })),
  );

/** Three or more different faces that one straight could hold. */
const isRun = (keep: readonly Face[]): boolean =>
  keep.length >= 3 && new Set(keep).size === keep.length && !(keep.includes(1) && keep.includes(6));

function holdHabit(card: Card, chosen: readonly Face[], best: readonly Face[]): Habit {
  if (hasStraightOpen(card) && isRun(chosen) !== isRun(best)) {
    return isRun(chosen) ? 'chasesStraights' : 'missesStraights';
  }
  const isAmong = (some: readonly Face[], whole: readonly Face[]): boolean =>
    some.every((face) => countOf(some, face) <= countOf(whole, face));
  if (isAmong(best, chosen)) return 'keepsTooMany';
  return isAmong(chosen, best) ? 'keepsTooFew' : 'keepsWrongDice';
}

function cellHabit({ card, dice }: Question, chosen: Cell, best: Cell): Habit {
  if (chosen.box === best.box)
    return chosen.column > best.column ? 'columnTooHigh' : 'columnTooLow';
  if (chosen.box === 'chance') return 'spendsChance';
  if (offerFor(card, dice, chosen).points === 0) return 'wrongZero';
  const [chosenFace, bestFace] = [faceOf(chosen.box), faceOf(best.box)];
  if (card.rules.upperBonus.points === 0) return 'wrongBox';
  if (chosenFace && countOf(dice, chosenFace) < onCourse(card)) return 'fillsUpperShort';
  return !chosenFace && bestFace && countOf(dice, bestFace) >= onCourse(card)
    ? 'passesUpperBy'
    : 'wrongBox';
}

/** The kind of a mistake. */
export function habitOf({
  question,
  chosen,
  best,
}: Pick<ReviewedDecision, 'question' | 'chosen' | 'best'>): Habit {
  if ('keep' in chosen) {
    return 'keep' in best ? holdHabit(question.card, chosen.keep, best.keep) : 'rollsOn';
  }
  return 'keep' in best ? 'stopsEarly' : cellHabit(question, chosen, best);
}
