import { t } from '$lib/i18n';
import { formatFacts } from '$lib/i18n/formats';
import { MEDAL_FOR, type Medal, type MedalStanding } from './medals';

export const medalName = (medal: Medal): string => t.challenge.medals[medal]();

/** "23 short of silver". Empty with gold. */
export const nextMedalWords = ({ medal, rival, lead }: MedalStanding): string =>
  medal === 'gold' ? '' : t.challenge.daily.toMedal({ points: 1 - lead, medal: MEDAL_FOR[rival] });

/** "Bronze so far · 23 short of silver". */
export const raceWords = (standing: MedalStanding): string =>
  formatFacts([
    standing.medal && t.challenge.daily.soFar({ medal: medalName(standing.medal) }),
    nextMedalWords(standing),
  ]);
