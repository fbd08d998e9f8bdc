declare const CloseWatcher: (new (options: { signal: AbortSignal }) => EventTarget) | undefined;

/**
 * Until a page has been tapped, Chrome's Back button skips the history entries that the page made,
 * and would close the app. It still tells a close watcher, and a script's own Back skips nothing.
 */
export function keepBackWorkingUntilFirstTap(): void {
  if (typeof CloseWatcher === 'undefined') return;
  const done = new AbortController();
  const { signal } = done;
  new CloseWatcher({ signal }).addEventListener('close', () => history.back());
  for (const type of ['click', 'keydown', 'popstate']) {
    addEventListener(type, () => done.abort(), { capture: true, signal });
  }
}
