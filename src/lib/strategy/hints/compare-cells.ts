import { faceOf, possiblePoints } from '../../rules/card/boxes';
import { columnTotals, withEntry, type Cell } from '../../rules/card/card';
import { offerFor, worthOf } from '../../rules/card/offers';
import { boxRule, type Box } from '../../rules/rulesets';
import type { Question } from '../advice';
import type { Comparison } from './reason';

/** The lower boxes in order of how often a turn that tries for one makes it. */
const EASIEST_FIRST: readonly Box[] = [
  'one-pair',
  'three-of-a-kind',
  'small-straight',
  'full-house',
  'four-of-a-kind',
  'large-straight',
  'yahtzee',
  'yatzy',
];

/** What writing the dice in a cell does at once. */
interface Effect {
  readonly points: number;
  readonly worth: number;
  readonly bonusWon: number;
  readonly losesBonus: boolean;
  /** Points ahead of, or behind, the box's share of the bonus. Null where none is at stake. */
  readonly ground: number | null;
}

function effectOf({ card, dice }: Question, cell: Cell): Effect {
  const offer = offerFor(card, dice, cell);
  const before = columnTotals(card, cell.column);
  const after = columnTotals(withEntry(card, cell, offer), cell.column);
  const atStake = faceOf(cell.box) && before.bonusInReach && !before.bonus;
  return {
    points: offer.points,
    worth: worthOf(offer),
    bonusWon: after.bonus - before.bonus,
    losesBonus: before.bonusInReach && !after.bonusInReach,
    ground: atStake ? after.margin - before.margin : null,
  };
}

function isEasier({ card }: Question, box: Box, than: Box): boolean {
  // A straight that must start from a given face is as hard as a large one.
  const rank = (one: Box): number =>
    EASIEST_FIRST.indexOf(
      one === 'small-straight' && card.rules.id === 'yatzy' ? 'large-straight' : one,
    );
  return rank(box) >= 0 && rank(box) < rank(than);
}

/** `lead` is how many points better the best cell is, now and later together. */
export function cellOverCell(question: Question, best: Cell, cell: Cell, lead: number): Comparison {
  const [ours, theirs] = [effectOf(question, best), effectOf(question, cell)];
  const now = ours.worth + ours.bonusWon - theirs.worth - theirs.bonusWon;
  if (ours.bonusWon > 0 && theirs.bonusWon === 0 && now > 0) return { code: 'winsBonus' };
  if (ours.points > 0 && theirs.worth === 0)
    return { code: 'avoidsZero', points: ours.worth, cell };
  if (now >= lead / 2) {
    return {
      code: 'scoresMore',
      points: ours.worth + ours.bonusWon,
      otherwise: theirs.worth + theirs.bonusWon,
    };
  }

  // Most of the lead comes later, from what the best move leaves on the card.
  if (theirs.losesBonus && !ours.losesBonus) return { code: 'keepsBonusInReach' };
  const [gained, otherwise] = [ours.ground ?? 0, theirs.ground ?? 0];
  if (otherwise < 0 && gained > otherwise) return { code: 'savesForBonus', cell };
  if (ours.ground !== null && gained >= 0 && !ours.losesBonus) {
    if (theirs.ground === null || gained > otherwise) return { code: 'helpsBonus' };
  }
  if (cell.box === 'chance' && best.box !== 'chance') return { code: 'savesChance' };
  if (ours.points > 0 && isEasier(question, cell.box, best.box)) {
    return { code: 'easierLater', cell };
  }
  const most = possiblePoints(boxRule(question.card.rules, cell.box)).at(-1) ?? 0;
  const couldScoreMore = theirs.points > 0 && theirs.points < most;
  return { code: couldScoreMore ? 'savesForBetter' : 'worthMoreLater', cell };
}
