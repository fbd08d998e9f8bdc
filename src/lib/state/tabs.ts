/** A game's id, or one of those below. */
type Topic = string;

export const SETTINGS_TOPIC = '#settings';
export const CHALLENGES_TOPIC = '#challenges';
export const EVERYTHING = '#everything';
/** Followed by the topic of what has been deleted. */
export const DELETED = '#deleted ';

export const inBrowser = typeof document !== 'undefined';

const listeners = new Set<(topic: Topic) => void>();

export const tellThisTab = (topic: Topic): void => listeners.forEach((listen) => listen(topic));

const channel =
  inBrowser && 'BroadcastChannel' in globalThis ? new BroadcastChannel('thrice') : null;

export function tellAllTabs(topic: Topic): void {
  tellThisTab(topic);
  channel?.postMessage(topic);
}

export function onChange(listen: (topic: Topic) => void): () => void {
  listeners.add(listen);
  return () => listeners.delete(listen);
}

if (inBrowser) {
  channel?.addEventListener('message', ({ data }) => tellThisTab(String(data)));
  // A suspended tab hears no messages, so on waking it assumes that anything may have changed.
  const wake = (): void => {
    if (!document.hidden) tellThisTab(EVERYTHING);
  };
  for (const type of ['visibilitychange', 'resume']) document.addEventListener(type, wake);
  addEventListener('focus', wake);
  addEventListener('pageshow', (event) => event.persisted && wake());
}
