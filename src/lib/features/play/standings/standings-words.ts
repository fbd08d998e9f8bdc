import { t } from '$lib/i18n';
import { joinSentences } from '$lib/i18n/formats';
import type { MarkedText } from '$lib/i18n/marks';
import { currentRound, currentSeat, isOver, type Game, type Seat } from '$lib/rules/game/game';
import { newLead } from '$lib/rules/standings/lead';
import { needsOf } from '$lib/rules/standings/needs';
import { needsSentence } from './needs-words';

// The standings, in words for the status line and for speech. Each is empty if it has no news.

export function gapWords(gap: number | null): MarkedText {
  if (gap === null) return '';
  if (gap === 0) return t.standings.level();
  return gap > 0 ? t.standings.ahead({ points: gap }) : t.standings.behind({ points: -gap });
}

export function newLeadSentence(before: readonly Seat[], after: readonly Seat[]): string {
  const lead = newLead(before, after);
  const leader = lead && after[lead.seat];
  return leader ? t.standings.newLead({ name: leader.name, points: lead.points }) : '';
}

export function seatNeedsSentence(game: Game, seat: number): string {
  const needs = needsOf(game, seat);
  return needs ? needsSentence(game.rules, needs) : '';
}

export const isLastRound = (game: Game): boolean =>
  !isOver(game) && currentRound(game) === game.lastRound;

/** That it is the last round, and what the player to move needs. */
export function lastRoundSentences(game: Game): string {
  const seat = currentSeat(game);
  if (seat === null || !isLastRound(game)) return '';
  return joinSentences(t.standings.lastRoundSpoken(), seatNeedsSentence(game, seat));
}
