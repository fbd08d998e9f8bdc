import { hasManyColumns, type Rules } from '$lib/rules/rulesets';
import type { Move } from '$lib/strategy/advice';
import type { StrategyFailure } from '$lib/strategy/failure';
import type { Goal, Reason, WinReason } from '$lib/strategy/hints/reason';
import { sentenceFor, t } from '.';
import { winningChanceWords } from './chance-words';
import { formatCount, formatPercent } from './formats';
import { cellName, facesText } from './game-words';

// The words for what the strategy returns.

/** "Hold 3 4 5", "Roll all five" or "Threes ×2". */
export function moveWords(rules: Rules, move: Move): string {
  if (!('keep' in move)) return cellName(rules, move);
  return move.keep.length > 0 ? t.move.hold({ faces: facesText(move.keep) }) : t.move.rollAll();
}

/** What is not certain is never rounded to 0% or to 100%. */
function chanceWords(goal: Goal, chance: number): string {
  const percent = Math.max(1, Math.min(99, Math.round(100 * chance)));
  const quoted = { ...goal, percent: formatPercent(percent / 100) };
  return sentenceFor(chance < 0.01 ? t.reason.slimChanceOf : t.reason.chanceOf, quoted);
}

/** Above this, "1 chance in 2" would be too rough. */
const LONGEST_ODDS = 0.4;

function winWords(reason: WinReason): string {
  const chance = winningChanceWords(reason.chance);
  if (reason.code === 'cannotWin') {
    const { points } = reason;
    return reason.chance < LONGEST_ODDS
      ? t.reason.win.cannotWin({ points, odds: formatCount(Math.round(1 / reason.chance)) })
      : t.reason.win.cannotWinPercent({ points, chance });
  }
  if (reason.otherwise === 0) return t.reason.win.onlyChance({ chance });
  const otherwise = winningChanceWords(reason.otherwise);
  return chance === otherwise
    ? t.reason.win.slightlyBetterChance()
    : t.reason.win.betterChance({ chance, otherwise });
}

export function reasonWords(rules: Rules, reason: Reason): string {
  if (reason.code === 'cannotWin' || reason.code === 'betterChance') return winWords(reason);
  if (reason.code === 'chanceOf') return chanceWords(reason.goal, reason.chance);
  if (reason.code === 'keeps') return sentenceFor(t.reason.keeps, reason.goal);
  if ('column' in reason) {
    return sentenceFor(hasManyColumns(rules) ? t.reason.columnBonus : t.reason.onlyBonus, reason);
  }
  return sentenceFor(t.reason, reason);
}

export const strategyFailureSentence = (failure: StrategyFailure): string =>
  t.strategyFailure[failure]();
