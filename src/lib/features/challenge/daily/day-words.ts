import { address } from '$lib/features/addresses';
import { t } from '$lib/i18n';
import { formatDate, formatFacts } from '$lib/i18n/formats';
import { dayDate, type Day } from './calendar';
import type { DayResults } from './day-results';
import { medalName } from './medal-words';
import { streakOf } from './streak';

const EMOJI = { gold: '🥇', silver: '🥈', bronze: '🥉' } as const;

/** The streak that a day made, or that it was played late. Empty if it is not done. */
export function streakWords(results: DayResults, day: Day): string {
  const result = results.get(day);
  if (!result) return '';
  return result.late
    ? t.challenge.daily.late()
    : t.challenge.daily.streak({ days: streakOf(results, day).current });
}

/** A day's result for a chat, with nothing of its dice or boxes. Empty if there is none. */
export function chatLines(results: DayResults, day: Day): string {
  const result = results.get(day);
  if (!result || result.total === null) return '';
  const { total, medal, late } = result;
  return [
    `🎲 ${formatFacts([t.common.appName(), t.challenge.daily.title()])}`,
    `📅 ${formatDate(dayDate(day), 'withYear')}`,
    `${medal ? EMOJI[medal] : '🎯'} ${formatFacts([t.challenge.daily.points({ total }), medal && medalName(medal)])}`,
    `${late ? '🕓' : '🔥'} ${streakWords(results, day)}`,
  ].join('\n');
}

/** Where a friend who reads those lines can play. */
export const dailyAddress = (): string => new URL(address.daily(), location.href).href;
