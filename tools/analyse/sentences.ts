import { upperBoxOf } from '../../src/lib/rules/card/boxes';
import type { Refusal } from '../../src/lib/rules/refusals';
import { hasManyColumns, type Box, RULESETS, type Rules } from '../../src/lib/rules/rulesets';
import type { BonusReason, Goal, Reason, WinReason } from '../../src/lib/strategy/hints/reason';

// Scripts read these sentences, so they stay as they are when the app's catalogue is reworded.

function boxName(box: Box): string {
  const words = box.replaceAll('-', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Why dice cannot go in a cell that the card has. */
export function refusalSentence(refusal: Refusal): string {
  switch (refusal.code) {
    case 'mustGoInUpperBox':
      return `Five ${refusal.face}s must go in ${boxName(upperBoxOf(refusal.face))}.`;
    case 'mustGoInLowerBox':
      return 'A joker must go in an open lower box.';
    case 'closedByOrder': {
      const { box, column } = refusal.first;
      const first = `${boxName(box)}${refusal.manyColumns ? ` ×${column}` : ''}`;
      return `The "order" is ${refusal.order}, so ${first} comes first.`;
    }
    case 'alreadyFilled': {
      const { box, column } = refusal.cell;
      return `${boxName(box)}${hasManyColumns(RULESETS[refusal.rules]) ? ` ×${column}` : ''} is already filled.`;
    }
    default:
      return `The rules refuse it (${refusal.code}).`;
  }
}

function goalWords(goal: Goal): string {
  switch (goal.code) {
    case 'threeOrMore':
      return `three or more ${goal.face}s`;
    case 'fourOrMore':
      return `four or more ${goal.face}s`;
    case 'allFive':
      return `five ${goal.face}s`;
    case 'one-pair':
      return 'a pair';
    case 'two-pairs':
      return 'two pairs';
    case 'three-of-a-kind':
      return 'three of a kind';
    case 'four-of-a-kind':
      return 'four of a kind';
    case 'full-house':
      return 'a full house';
    case 'small-straight':
      return 'a small straight';
    case 'large-straight':
      return 'a large straight';
    case 'yahtzee':
      return 'a Yahtzee';
    case 'yatzy':
      return 'a Yatzy';
  }
}

const percent = (chance: number): string =>
  chance < 0.01 ? 'Under 1%' : `${Math.min(99, Math.round(100 * chance))}%`;

function bonusSentence(rules: Rules, reason: BonusReason): string {
  const bonus = hasManyColumns(rules) ? `the ×${reason.column} bonus` : 'the bonus';
  switch (reason.code) {
    case 'winsBonus':
      return `Wins ${bonus} of ${reason.points}`;
    case 'givesUpBonus':
      return `Gives up ${bonus}`;
    case 'keepsBonusOnCourse':
      return `Keeps ${bonus} on course`;
    case 'losesNoGround':
      return `Loses no ground on ${bonus}`;
    case 'makesUpGround':
      return `Makes up ${reason.points} on ${bonus}`;
    case 'leavesBonusBehind':
      return `Leaves ${bonus} ${reason.points} behind`;
  }
}

function winSentence(reason: WinReason): string {
  const [better, points] = [percent(reason.chance).toLowerCase(), Number(reason.points.toFixed(1))];
  if (reason.code === 'cannotWin') {
    const odds =
      reason.chance < 0.4 ? `about 1 chance in ${Math.round(1 / reason.chance)}` : better;
    return `${points} cannot win. Rolling on gives ${odds}.`;
  }
  const worse = reason.otherwise === 0 ? 'none' : percent(reason.otherwise).toLowerCase();
  const figures = better === worse ? '' : `: ${better} against ${worse}`;
  return `Gives up ${points} on average for a better chance of winning${figures}`;
}

export function reasonSentence(rules: Rules, reason: Reason): string {
  switch (reason.code) {
    case 'chanceOf':
      return `${percent(reason.chance)} for ${goalWords(reason.goal)}`;
    case 'keeps':
      return `Keeps ${goalWords(reason.goal)}`;
    case 'fitsNoBox':
      return 'Fits no open box';
    case 'seldomFits':
      return 'Seldom fits an open box';
    case 'noClearAim':
      return 'No one box needs all these dice';
    case 'addsUp':
      return `High dice add up in ${boxName(reason.box)}`;
    case 'eitherBox':
      return `For ${boxName(reason.box)} or ${boxName(reason.other)}`;
    case 'worthForChance':
      return `Dice worth about ${reason.points} for Chance`;
    case 'scoresWithExtra':
      return `Scores ${reason.points} with the extra ${reason.extra}`;
    case 'scores':
      return `Scores ${reason.points}`;
    case 'scoresNothing':
      return 'Scores nothing here';
    case 'scoresInLastBox':
      return `Scores ${reason.points} in the last box`;
    case 'scoresInRareBox':
      return `Scores ${reason.points}; this box seldom scores`;
    case 'scoresAgainstAverage':
      return `Scores ${reason.points}; this box averages ${reason.average}`;
    case 'givesUpRareBox':
      return 'Gives up a box that seldom scores';
    case 'givesUpBox':
      return `Gives up a box that averages ${reason.average}`;
    case 'cannotWin':
    case 'betterChance':
      return winSentence(reason);
    default:
      return bonusSentence(rules, reason);
  }
}
