import { currentSeat, type Game } from '$lib/rules/game/game';
import { winners } from '$lib/rules/standings/standings';
import type { Change } from './change';

/** The player to move, or else the winner. */
export const seatToShow = (game: Game): number => currentSeat(game) ?? winners(game)[0]?.seat ?? 0;

/** The seat whose card is shown after an Undo: the one that gets its turn back, if any does. */
export function seatAfterUndo({ before, after }: Change): number {
  const undone = before.undo?.event;
  if (undone?.type === 'score') return undone.seat;
  return currentSeat(after) ?? (undone && 'seat' in undone ? undone.seat : seatToShow(after));
}
