import { lookUpGame } from '$lib/state/games';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ url }) => {
  const id = url.searchParams.get('game');
  const found = id ? await lookUpGame(id) : undefined;
  return { inForce: found?.ok ? found.value.game.rules : undefined };
};
