import type { Setup } from '$lib/rules/game/game';

/** Only one person's game with app dice can be played again by somebody else. */
export const canBeShared = ({ dice, players }: Pick<Setup, 'dice' | 'players'>): boolean =>
  dice === 'app' && players.length === 1 && !players[0]?.level;
