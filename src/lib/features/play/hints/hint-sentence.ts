import { sentenceFor, t } from '$lib/i18n';
import { comparisonWords, reasonWords } from '$lib/i18n/advice-words';
import { formatList } from '$lib/i18n/formats';
import { boxName, cellName } from '$lib/i18n/game-words';
import { offerFor, worthOf } from '$lib/rules/card/offers';
import type { Rules } from '$lib/rules/rulesets';
import type { Advice, Option, Question } from '$lib/strategy/advice';
import { caseForBest } from '$lib/strategy/hints/case-for-best';

/** What to do, and what for, in one sentence. */
export function hintSentence(
  { card, dice }: Pick<Question, 'card' | 'dice'>,
  { move, reason }: Pick<Option, 'move' | 'reason'>,
): string {
  const toWin = reason.code === 'cannotWin' || reason.code === 'betterChance';
  if (!('keep' in move)) {
    const values = {
      cell: cellName(card.rules, move),
      points: worthOf(offerFor(card, dice, move)),
    };
    if (values.points === 0) return (toWin ? t.hints.toWin : t.hints).crossOut(values);
    return toWin ? t.hints.toWin.pick(values) : t.hints.pick(values);
  }
  if (move.keep.length === 0) return toWin ? t.hints.toWin.rollAll() : t.hints.rollAll();
  const kept = { dice: formatList(move.keep, 'commas') };
  switch (reason.code) {
    case 'chanceOf':
      return sentenceFor(t.hints.holdFor, { ...reason.goal, ...kept });
    case 'keeps':
      return t.hints.holdSafe({ ...kept, box: boxName(reason.goal.code) });
    case 'addsUp':
      return t.hints.holdHigh({ ...kept, box: boxName(reason.box) });
    case 'worthForChance':
      return t.hints.holdHigh({ ...kept, box: boxName('chance') });
    case 'eitherBox':
      return t.hints.holdEither({
        ...kept,
        box: boxName(reason.box),
        other: boxName(reason.other),
      });
    default:
      return toWin ? t.hints.toWin.hold(kept) : t.hints.hold(kept);
  }
}

/** What speaks for the best move. */
export function whyBest(rules: Rules, options: Advice['options']): string {
  const comparison = caseForBest(options);
  return comparison ? comparisonWords(rules, comparison) : reasonWords(rules, options[0].reason);
}
