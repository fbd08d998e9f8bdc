import { offerFor, worthOf } from '$lib/rules/card/offers';
import type { Dice } from '$lib/rules/dice/dice';
import { hasManyColumns, type Rules } from '$lib/rules/rulesets';
import type { Move, Option, Question } from '$lib/strategy/advice';
import type { StrategyFailure } from '$lib/strategy/failure';
import type { Comparison, Goal, Reason, WinReason } from '$lib/strategy/hints/reason';
import { sentenceFor, t } from '.';
import { winningChanceWords } from './chance-words';
import { formatCount, formatPercent } from './formats';
import { boxName, cellName, facesText } from './game-words';

// The words for what the strategy returns.

/** "Hold 3 4 5" or "Roll all five". */
export const holdWords = (keep: Dice): string =>
  keep.length > 0 ? t.move.hold({ faces: facesText(keep) }) : t.move.rollAll();

/** A hold, "Threes ×2" or "Cross out Ones". */
export function moveWords({ card, dice }: Pick<Question, 'card' | 'dice'>, move: Move): string {
  if ('keep' in move) return holdWords(move.keep);
  const cell = cellName(card.rules, move);
  return worthOf(offerFor(card, dice, move)) === 0 ? t.move.crossOut({ cell }) : cell;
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
  if (reason.code === 'addsUp') return t.reason.addsUp({ box: boxName(reason.box) });
  if (reason.code === 'eitherBox') {
    return t.reason.eitherBox({ box: boxName(reason.box), other: boxName(reason.other) });
  }
  if ('column' in reason) {
    return sentenceFor(hasManyColumns(rules) ? t.reason.columnBonus : t.reason.onlyBonus, reason);
  }
  return sentenceFor(t.reason, reason);
}

/** One sentence on what the best move gains over another. */
export function comparisonWords(rules: Rules, why: Comparison): string {
  if (why.code === 'winsMoreOften') {
    return t.compare.winsMoreOften({
      chance: winningChanceWords(why.chance),
      otherwise: winningChanceWords(why.otherwise),
    });
  }
  if ('cell' in why) return sentenceFor(t.compare, { ...why, cell: cellName(rules, why.cell) });
  if ('faces' in why) {
    return t.compare[why.code]({ faces: facesText(why.faces), box: boxName(why.box) });
  }
  if ('box' in why) return t.compare[why.code]({ box: boxName(why.box) });
  return sentenceFor(t.compare, why);
}

/** Why the best move beats another; null if the other is as good. */
export function whyBetter(rules: Rules, best: Option, other: Option): string | null {
  const stoppedShort = best.reason.code === 'cannotWin' && 'box' in other.move && other.cost === 0;
  if (stoppedShort) return reasonWords(rules, best.reason);
  return other.beaten ? comparisonWords(rules, other.beaten) : null;
}

export const strategyFailureSentence = (failure: StrategyFailure): string =>
  t.strategyFailure[failure]();
