import { goto } from '$app/navigation';

// The address of each entry in this tab's history. Browsers keep that to themselves, unless they
// have the Navigation API, so it is noted here, and in sessionStorage for after a reload.

const STORAGE_KEY = 'thrice:screens';

type Screens = Record<number, string>;

/** SvelteKit numbers the entries that it makes, one after another. */
const entryNumber = (): number => Number(history.state?.['sveltekit:history']);

function storedScreens(): Screens {
  try {
    return { ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') };
  } catch {
    return {};
  }
}

let screens: Screens | undefined;

/** Call after every navigation. */
export function noteScreen(): void {
  screens = { ...(screens ?? storedScreens()), [entryNumber()]: location.href };
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(screens));
  } catch {
    // The notes then last until a reload.
  }
}

/** The addresses that the player came through to this screen, the latest first. */
export function earlierScreens(): string[] {
  screens ??= storedScreens();
  const earlier: string[] = [];
  // A browser forgets its oldest entries.
  for (let steps = 1; steps < history.length; steps++) {
    const screen = screens[entryNumber() - steps];
    if (!screen) break;
    earlier.push(screen);
  }
  return earlier;
}

/** How many steps back an address lies; 0 if the player did not come through it. */
export const stepsBackTo = (url: URL): number => earlierScreens().indexOf(url.href) + 1;

export const cameFrom = (address: string): boolean =>
  stepsBackTo(new URL(address, location.href)) === 1;

/** Goes to a screen in place of this one, so that Back passes over this one. */
export const replaceScreen = (address: string, options?: { keepFocus: boolean }): Promise<void> =>
  goto(address, { ...options, replaceState: true });
