import { listUnfinished } from '$lib/state/games';
import type { PageLoad } from './$types';

// Read first, so that Continue does not arrive under a finger that is aimed at New game.
export const load: PageLoad = async () => ({ unfinished: await listUnfinished() });
