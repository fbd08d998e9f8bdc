import { loadLanguage } from '$lib/features/app/follow-language';
import { resumeGame } from '$lib/features/app/launch';
import { recallHistory } from '$lib/platform/history';
import type { ClientInit, HandleClientError } from '@sveltejs/kit';

/** A screen needs several files, which fail together. */
const failedImports = new Set<unknown>();

function tidyAddress(): void {
  // Until the service worker can redirect them, 'index.html' and 'scores.html' open as they are.
  const plain = location.pathname.replace(/\/index(\.html)?$/, '/').replace(/\.html$/, '');
  if (plain !== location.pathname) {
    history.replaceState(
      history.state,
      '',
      location.origin + plain + location.search + location.hash,
    );
  }

  // A host that answers any path with the home page lets in a link whose `#` became `%23`.
  const link = location.href.replace(/(\/challenge(\?[^#]*?)?)%23/, '$1#');
  if (link !== location.href) history.replaceState(history.state, '', link);
}

/** If this fails, so does the router's own import, and that is reported. */
function preloadGameScreen(): void {
  void Promise.allSettled([import('./routes/game/+page'), import('./routes/game/+page.svelte')]);
}

export const init: ClientInit = async () => {
  // Each browser words this error in its own way, but Vite reports them all.
  addEventListener('vite:preloadError', ({ payload }) => failedImports.add(payload));
  void loadLanguage();
  tidyAddress();
  await resumeGame(preloadGameScreen);
  recallHistory();
};

export const handleError: HandleClientError = ({ error, message }) => {
  console.error(error);
  return {
    message: error instanceof Error ? error.message : message,
    notLoaded: failedImports.has(error),
  };
};
