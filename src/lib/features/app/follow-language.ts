import { FALLBACK_LANGUAGE } from '$lib/i18n/choose-language';
import { languageFor, loadedLanguage, useLanguage } from '$lib/i18n/language.svelte';
import { settings, settingsLoaded } from '$lib/state/settings';
import { derived, get } from 'svelte/store';

const chosen = derived(settings, (now) => now.language);

/** Loads the chosen language, or the phone's. Until the settings are read, it is the last one used. */
export async function loadLanguage(): Promise<void> {
  const loaded = await useLanguage(languageFor(get(chosen)));
  if (loaded || loadedLanguage() || (await useLanguage(FALLBACK_LANGUAGE))) return;
  // With no catalogue there are no words but those of app.html.
  document.getElementById('not-loaded')?.removeAttribute('hidden');
}

/** Resolves once the settings, and the language that they name, are there to draw a screen with. */
export const loadSettingsAndLanguage = (): Promise<void> => settingsLoaded.then(loadLanguage);

/** Keeps the app in the chosen language, or the phone's, until the function returned is called. */
export function followLanguage(): () => void {
  const stop = chosen.subscribe(loadLanguage);
  addEventListener('languagechange', loadLanguage);
  return () => {
    removeEventListener('languagechange', loadLanguage);
    stop();
  };
}
