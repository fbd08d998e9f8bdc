import { faceOf, upperBoxOf } from '../../rules/card/boxes';
import { openCellsOf, type Card, type Cell } from '../../rules/card/card';
import { offerFor, worthOf } from '../../rules/card/offers';
import { combinationsOf, DICE_COUNT, sum, type Face } from '../../rules/dice/dice';
import { boxRule } from '../../rules/rulesets';
import type { Question } from '../advice';
import { FIRST_ROLL, rollOut, setOf, SETS } from '../solver/dice-sets';
import { plainPoints, type OpenCell } from '../solver/open-cells';
import { allAddUp, allBuild, without } from './dice-for-box';
import type { HoldOutlook } from './hold-reason';
import type { Comparison } from './reason';

/** Less than this, in points on average, is no gain to speak of. */
const LEAST_GAIN = 0.01;

/** What the next roll scores in a cell, on average. */
function nextRollAfter(keep: readonly Face[]): (cell: OpenCell) => number {
  const chances = new Float64Array(SETS.length);
  chances[setOf(keep)] = 1;
  rollOut(chances);
  return (cell) => {
    let points = 0;
    for (let roll = FIRST_ROLL; roll < SETS.length; roll++) {
      points += (chances[roll] as number) * plainPoints(cell, roll);
    }
    return points;
  };
}

/** Whether the next roll can leave the cell worth less than it is now. */
function putsAtRisk({ card, dice }: Question, keep: readonly Face[], cell: Cell): boolean {
  const { points } = offerFor(card, dice, cell);
  return combinationsOf(DICE_COUNT - keep.length).some((rolled) => {
    const offer = offerFor(card, [...keep, ...rolled], cell);
    return !!offer.refusal || offer.points < points;
  });
}

/** A hold's aims, those that need all its dice first. Chance takes any dice, so it says least. */
function aimsOf({ rules }: Card, { keep, aims }: HoldOutlook): OpenCell[] {
  const rank = ({ box }: OpenCell): number => {
    const rule = boxRule(rules, box);
    if (!allBuild(rule, keep) && !allAddUp(rule, keep)) return 2;
    return box === 'chance' ? 1 : 0;
  };
  return [...aims].sort((a, b) => rank(a) - rank(b));
}

const isAlike = (keep: readonly Face[]): boolean => new Set(keep).size === 1;

/** The other hold was for a box that is gone. */
function deadEnd(card: Card, best: readonly Face[], other: readonly Face[]): Comparison | null {
  const open = openCellsOf(card).map(({ box }) => box);
  const [face] = other;
  if (face && isAlike(other) && isAlike(best) && !best.includes(face)) {
    const box = upperBoxOf(face);
    const bestIsOpen = best.every((held) => open.includes(upperBoxOf(held)));
    if (bestIsOpen && !open.includes(box)) return { code: 'boxFilled', box };
  }
  const isRun = (keep: readonly Face[]): boolean =>
    keep.length >= 3 && allBuild(boxRule(card.rules, 'small-straight'), keep);
  const hasStraight = open.some((box) => box.endsWith('straight'));
  return !hasStraight && isRun(other) && !isRun(best) ? { code: 'noStraightLeft' } : null;
}

export function holdOverHold(
  { card }: Question,
  best: HoldOutlook,
  other: HoldOutlook,
): Comparison | null {
  const gone = deadEnd(card, best.keep, other.keep);
  if (gone) return gone;
  const areLikeGroups =
    isAlike(best.keep) && isAlike(other.keep) && best.keep.length === other.keep.length;
  // A straight or a Yahtzee pays the same for any dice.
  const countsPips = best.aims.some(
    ({ box }) => box === 'chance' || box.endsWith('of-a-kind') || faceOf(box) === best.keep[0],
  );
  if (areLikeGroups && countsPips && sum(best.keep) > sum(other.keep))
    return { code: 'higherDice' };

  const [ours, theirs] = [nextRollAfter(best.keep), nextRollAfter(other.keep)];
  const gains = (cell: OpenCell): boolean =>
    best.earned(cell) > other.earned(cell) && ours(cell) - theirs(cell) > LEAST_GAIN;
  const aim = aimsOf(card, best).find(gains);
  if (!aim) return null;
  const { box } = aim;
  const [held, rolled] = [without(best.keep, other.keep), without(other.keep, best.keep)];
  if (held.length === 0 && best.keep.length > 0) return { code: 'rollToo', faces: rolled, box };
  if (rolled.length === 0 && other.keep.length > 0) return { code: 'holdToo', faces: held, box };
  return { code: 'betterStart', box };
}

export function holdOverCell(question: Question, best: HoldOutlook, cell: Cell): Comparison | null {
  const { card, dice } = question;
  const offer = offerFor(card, dice, cell);
  if (offer.points > 0 && !offer.extra && !putsAtRisk(question, best.keep, cell)) {
    return { code: 'risksNothing', points: worthOf(offer), cell };
  }
  const canImprove = (aim: OpenCell): boolean =>
    best.mean((roll) => plainPoints(aim, roll)) - offerFor(card, dice, aim).points > LEAST_GAIN;
  const aim = aimsOf(card, best).find(canImprove);
  return aim ? { code: 'rollLeft', box: aim.box } : null;
}

export function cellOverHold(
  question: Question,
  best: Cell,
  other: HoldOutlook,
): Comparison | null {
  const points = worthOf(offerFor(question.card, question.dice, best));
  return putsAtRisk(question, other.keep, best) && points > 0
    ? { code: 'alreadyScores', points }
    : null;
}
