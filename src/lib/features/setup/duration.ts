import type { Player } from '$lib/rules/game/game';
import { fullRounds, RULESETS } from '$lib/rules/rulesets';
import type { Settings } from '$lib/state/settings';
import type { SetupChoice } from './starting';

// Guesses, not measurements. Passing the phone and picking up real dice both take time.
const PERSONS_SECONDS = { alone: 15, passing: 25, realDice: 35 };
const COMPUTERS_SECONDS: Record<Settings['pace'], number> = {
  slow: 10,
  normal: 6,
  fast: 3,
  skip: 0,
};

/** About how many minutes a game takes, rounded as a person would say it. */
export function minutesFor({ rules, dice, players }: SetupChoice, pace: Settings['pace']): number {
  const people = players.filter(({ level }) => !level).length;
  const style = dice === 'real' ? 'realDice' : people > 1 ? 'passing' : 'alone';
  const turn = ({ level }: Player): number =>
    level ? COMPUTERS_SECONDS[pace] : PERSONS_SECONDS[style];
  const minutes =
    (fullRounds(RULESETS[rules]) * players.reduce((all, one) => all + turn(one), 0)) / 60;
  const step = minutes < 10 ? 1 : minutes < 60 ? 5 : 15;
  return Math.max(1, Math.round(minutes / step) * step);
}
