import { beforeNavigate, goto, onNavigate } from '$app/navigation';
import { onMount } from 'svelte';

// Browsers do not tell a page what lies behind it in the tab's history. So each entry holds, in
// its own state, the addresses of the entries before it. They last as long as the entry does.

const notedEarlier = (): string[] => history.state?.earlierScreens ?? [];

/** The address on show, and then those that the player came through, the latest first. */
let trail: string[] = [];
let replacing = false;

function note(earlier: readonly string[]): void {
  // A browser forgets its oldest entries.
  const earlierScreens = earlier.slice(0, history.length - 1);
  trail = [location.href, ...earlierScreens];
  history.replaceState({ ...history.state, earlierScreens }, '');
}

/** Call before the router starts, which clears the state that a reload has kept. */
export function recallHistory(): void {
  note(notedEarlier());
}

/** The addresses that the player came through to this screen, the latest first. */
export const earlierScreens = (): string[] => trail.slice(1);

export const cameFrom = (address: string): boolean =>
  earlierScreens()[0] === new URL(address, location.href).href;

/** Goes to a screen in place of this one, so that Back passes over this one. */
export async function replaceScreen(
  address: string,
  options?: { keepFocus: boolean },
): Promise<void> {
  replacing = true;
  await goto(address, { ...options, replaceState: true }).finally(() => (replacing = false));
}

/** Makes it as if the player had come to this screen from another, which is not loaded. */
export async function putBehind(address: string): Promise<void> {
  const here = location.href;
  history.replaceState(history.state, '', address);
  note(earlierScreens());
  await goto(here, { keepFocus: true, noScroll: true });
}

/**
 * Going to a screen that the player came through goes back to it, so that Back never loops.
 * Call it while the app's frame is being made.
 */
export function keepBackFromLooping(): void {
  onMount(() => note(earlierScreens()));

  onNavigate(({ type }) => {
    if (type === 'popstate') return recallHistory();
    // The router adds no entry for a link to the screen on show.
    const replaced = replacing || (type === 'link' && location.href === trail[0]);
    note(replaced ? earlierScreens() : trail);
  });

  // The router does not navigate when only the fragment changes.
  addEventListener('hashchange', recallHistory);

  beforeNavigate(({ type, to, cancel }) => {
    if ((type !== 'link' && type !== 'goto') || !to) return;
    const steps = earlierScreens().indexOf(to.url.href) + 1;
    if (!steps) return;
    cancel();
    setTimeout(() => history.go(-steps));
  });
}
