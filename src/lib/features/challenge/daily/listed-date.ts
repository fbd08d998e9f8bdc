import type { Challenge } from '$lib/rules/game/game';
import { dayDate } from './calendar';

/** A daily is listed under its own day, whenever it was played. */
export const listedDate = (challenge: Challenge | null, playedAt: number): Date | number =>
  challenge?.date ? dayDate(challenge.date) : playedAt;
