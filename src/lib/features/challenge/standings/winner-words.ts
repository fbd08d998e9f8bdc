import { t } from '$lib/i18n';
import { formatList } from '$lib/i18n/formats';
import { isolatedName } from '$lib/i18n/player-names';
import type { CardStanding } from './standings';

export const namesOf = (standings: readonly CardStanding[]): string =>
  formatList(standings.map(({ card }) => isolatedName(card.name)));

/** "Ann wins", or "Ann and Ben win". */
export const winnerWords = (winners: readonly CardStanding[]): string =>
  t.challenge.outcome.winners({ count: winners.length, names: namesOf(winners) });
