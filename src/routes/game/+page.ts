import { neededParts } from '$lib/features/play/needed-parts';
import type { PageLoad } from './$types';

/** A game's page loads whole before its first roll, but only what its kind of game needs. */
export const load: PageLoad = async ({ url }) => {
  const id = url.searchParams.get('id') ?? '';
  const needed = await neededParts(id);
  const [realDice, computers, coach, challenge] = await Promise.all([
    needed.realDice ? import('$lib/features/play/scorepad/real-dice-parts') : undefined,
    needed.computers ? import('$lib/features/play/computers/computer-parts') : undefined,
    needed.coach ? import('$lib/features/play/hints/CoachRemark.svelte') : undefined,
    needed.challenge ? import('$lib/features/challenge/challenge-parts') : undefined,
  ]);
  return { id, parts: { realDice, computers, coach, challenge } };
};
