import { RETRY_MS } from '$lib/stores/changes';
import { readable, type Readable } from 'svelte/store';

type NotSaved = typeof import('./NotSaved.svelte');

/** Fetches what is needed when storage fails. It is null if that cannot be had just now. */
export const fetchRecovery = (): Promise<NotSaved | null> =>
  import('./recovery-parts')
    .then(({ fetchParts }) => fetchParts())
    .then(
      ([notSaved]) => notSaved,
      () => null,
    );

/** The "not saved" notice. Once it is wanted, it is fetched until it comes. */
export const recovery: Readable<NotSaved | null> = readable<NotSaved | null>(null, (set) => {
  const attempt = async (): Promise<void> => {
    const found = await fetchRecovery();
    if (found) set(found);
    else setTimeout(attempt, RETRY_MS);
  };
  void attempt();
});
