import { get } from 'svelte/store';
import { goto } from '$app/navigation';
import { page } from '$app/state';
import { address } from '$lib/features/addresses';
import { languageFor, useLanguage } from '$lib/i18n/language';
import { isInstalled } from '$lib/platform/install';
import { launchNotes, noteForLaunch } from '$lib/platform/launch-notes';
import { settings, settingsLoaded } from '$lib/state/settings';
import { listSummaries } from '$lib/storage/games';
import { gameToResume } from './resume';

/** In a browser tab, and after a reload, Home is what was asked for. */
function openedFromIcon(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return page.route.id === '/' && isInstalled() && arrival?.type !== 'reload';
}

async function resume(): Promise<void> {
  const { screen } = launchNotes();
  const unfinished = await listSummaries('resumeAt').catch(() => []);
  const id = gameToResume(unfinished, screen, Date.now());
  // Home stays one step back, without having been drawn, so there is no focus or scroll to reset.
  if (id) await goto(address.game(id), { keepFocus: true, noScroll: true });
}

/** Resolves once the first screen can be drawn. All that it waits for is begun at once. */
export async function launch(): Promise<void> {
  void useLanguage(languageFor(get(settings).language));
  await Promise.all([settingsLoaded, openedFromIcon() && resume()]);
}

/** Call on every change of screen, and as the app is hidden. */
export function noteScreenForLaunch(): void {
  const game = page.url.searchParams.get(page.route.id === '/game' ? 'id' : 'game');
  noteForLaunch({ screen: { game, at: Date.now() } });
}
