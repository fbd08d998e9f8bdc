import type { SameDice } from '$lib/rules/challenge/replay';
import type { Seed } from '$lib/rules/dice/generator';
import type { RulesetId } from '$lib/rules/rulesets';
import { isRealDay, type Day } from './calendar';

export const DAILY_RULES: RulesetId = 'triple';

/** Never change it: everybody's dice for every date hang on it. */
const DAILY_PREFIX = 'da11da11da11da11da11da11';

/** The seed spells its date, so a seed alone says which day's attempt a game is. */
export const dailySeed = (day: Day): Seed => DAILY_PREFIX + day.replaceAll('-', '');

export const dailyDice = (day: Day): SameDice => ({ rules: DAILY_RULES, seed: dailySeed(day) });

/** The day whose dice these are; null for any other seed. */
export function dayOfSeed(seed: Seed): Day | null {
  const digits = new RegExp(`^${DAILY_PREFIX}(\\d{4})(\\d\\d)(\\d\\d)$`).exec(seed);
  const day = digits?.slice(1).join('-');
  return day && isRealDay(day) ? day : null;
}
