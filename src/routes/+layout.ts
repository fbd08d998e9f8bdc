import { loadSettingsAndLanguage } from '$lib/features/app/follow-language';
import type { LayoutLoad } from './$types';

export const prerender = true;

// Every screen shows what is stored on the phone, so there is nothing to draw at build time.
export const ssr = false;

export const load: LayoutLoad = loadSettingsAndLanguage;
