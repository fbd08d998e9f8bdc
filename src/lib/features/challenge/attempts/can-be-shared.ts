import type { Setup } from '$lib/rules/game/game';

/** Only one person's standard game with app dice can be played again by somebody else. */
export const canBeShared = ({
  dice,
  players,
  house,
}: Pick<Setup, 'dice' | 'players' | 'house'>): boolean =>
  dice === 'app' && !house && players.length === 1 && !players[0]?.level && !players[0]?.headStart;
