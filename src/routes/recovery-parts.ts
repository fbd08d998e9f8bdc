// A module of its own, because SvelteKit puts the styles of whatever the layout imports directly,
// even lazily, in the head of every page.
export const fetchParts = (): Promise<[typeof import('./NotSaved.svelte'), unknown]> =>
  Promise.all([import('./NotSaved.svelte'), import('$lib/storage/merge')]);
