import type { LaunchNotes } from '$lib/platform/launch-notes';
import type { Summary } from '$lib/state/games';

const LATELY_MS = 4 * 3_600_000;

/**
 * The unfinished game that the app was left in lately, if any. A move counts as being in its game,
 * because the note of the last screen may have been lost with the browser.
 */
export function gameToResume(
  unfinished: readonly Pick<Summary, 'id' | 'updatedAt'>[],
  lastScreen: LaunchNotes['screen'],
  now: number,
): string | undefined {
  const sightings = unfinished.map(({ id, updatedAt }) => ({ game: id, at: updatedAt }));
  const [last] = [...(lastScreen ? [lastScreen] : []), ...sightings].sort((a, b) => b.at - a.at);
  if (!last || Math.abs(now - last.at) > LATELY_MS) return undefined;
  return unfinished.find(({ id }) => id === last.game)?.id;
}
