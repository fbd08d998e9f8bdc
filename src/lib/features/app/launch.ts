import { resolve } from '$app/paths';
import { page } from '$app/state';
import { address } from '$lib/features/addresses';
import { keepBackWorkingUntilFirstTap } from '$lib/platform/back-button';
import { putBehind } from '$lib/platform/history';
import { isInstalled } from '$lib/platform/install';
import { launchNotes, noteForLaunch } from '$lib/platform/launch-notes';
import { listUnfinished } from '$lib/state/games';
import { gameToResume } from './resume';

/** The address that the launch went to in place of Home, if it did. */
let resumedAt: string | undefined;

/** In a browser tab, and after a reload or Back, Home is what was asked for. */
function openedFromIcon(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return location.pathname === resolve('/') && isInstalled() && arrival?.type === 'navigate';
}

/**
 * Changes the address to that of the game which the installed app was left in, if any. Call it
 * before the router starts, so that Home is never loaded.
 */
export async function resumeGame(preloadGameScreen: () => void): Promise<void> {
  if (!openedFromIcon()) return;
  const { screen } = launchNotes();
  if (screen?.game) preloadGameScreen();
  const id = gameToResume(await listUnfinished(), screen, Date.now());
  if (!id) return;
  history.replaceState(history.state, '', address.game(id));
  resumedAt = location.href;
}

/** Lets Back lead to Home from a game that the launch went straight to. */
export async function putHomeBehindResumedGame(): Promise<void> {
  if (location.href !== resumedAt) return;
  await putBehind(address.home());
  keepBackWorkingUntilFirstTap();
}

/** Call on every change of screen, and as the app is hidden. */
export function noteScreenForLaunch(): void {
  const game = page.url.searchParams.get(page.route.id === '/game' ? 'id' : 'game');
  noteForLaunch({ screen: { game, at: Date.now() } });
}
