import { sentenceFor, t } from '$lib/i18n';
import { formatList } from '$lib/i18n/formats';
import { cellName } from '$lib/i18n/game-words';
import { offerFor, worthOf } from '$lib/rules/card/offers';
import type { Option, Question } from '$lib/strategy/advice';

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
    return toWin ? t.hints.toWin.pick(values) : t.hints.pick(values);
  }
  if (move.keep.length === 0) return toWin ? t.hints.toWin.rollAll() : t.hints.rollAll();
  const kept = { dice: formatList(move.keep, 'commas') };
  if (reason.code === 'chanceOf') return sentenceFor(t.hints.holdFor, { ...reason.goal, ...kept });
  return toWin ? t.hints.toWin.hold(kept) : t.hints.hold(kept);
}
