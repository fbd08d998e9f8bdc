import { FALLBACK_LANGUAGE } from '$lib/i18n/choose-language';
import { language, languageFor, useLanguage } from '$lib/i18n/language';
import { settings } from '$lib/state/settings';
import { derived, get } from 'svelte/store';

/** Keeps the app in the chosen language, or the phone's, until the function returned is called. */
export function followLanguage(): () => void {
  const chosen = derived(settings, (now) => now.language);

  async function follow(): Promise<void> {
    const loaded = await useLanguage(languageFor(get(chosen)));
    if (loaded || get(language) || (await useLanguage(FALLBACK_LANGUAGE))) return;
    // With no catalogue there are no words but those of app.html.
    document.getElementById('not-loaded')?.removeAttribute('hidden');
  }

  const stops = [
    chosen.subscribe(follow),
    language.subscribe((now) => {
      if (now) Object.assign(document.documentElement, { lang: now.tag, dir: now.direction });
    }),
  ];
  addEventListener('languagechange', follow);
  return () => {
    removeEventListener('languagechange', follow);
    stops.forEach((stop) => stop());
  };
}
