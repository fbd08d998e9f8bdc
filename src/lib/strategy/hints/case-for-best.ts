import { SHOWN_OPTIONS, type Advice, type Option } from '../advice';
import { isLikelier, type Comparison, type Reason } from './reason';

function speaksFor(reason: Reason, runnersUp: readonly Option[]): boolean {
  switch (reason.code) {
    case 'chanceOf':
      return !runnersUp.some((other) => isLikelier(other.reason, reason));
    case 'scoresAgainstAverage':
      return reason.points >= reason.average;
    case 'keeps':
    case 'addsUp':
    case 'eitherBox':
    case 'worthForChance':
    case 'winsBonus':
    case 'keepsBonusOnCourse':
    case 'makesUpGround':
    case 'scoresWithExtra':
    case 'scoresInRareBox':
    case 'cannotWin':
    case 'betterChance':
      return true;
    default:
      return false;
  }
}

/** What the best move gains over the next best, when its own reason would not speak for it. */
export function caseForBest([best, ...others]: Advice['options']): Comparison | undefined {
  if (speaksFor(best.reason, others.slice(0, SHOWN_OPTIONS - 1))) return undefined;
  return others.find(({ beaten }) => beaten)?.beaten;
}
