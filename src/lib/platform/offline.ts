import { dev } from '$app/environment';
import { writable, type Readable } from 'svelte/store';

/** 'unavailable': served over plain HTTP, or the browser has no service workers. */
export type OfflineState = 'preparing' | 'ready' | 'unavailable' | 'failed';

const state = writable<OfflineState>('preparing');
const update = writable(false);

export const offlineState: Readable<OfflineState> = state;
/** Whether a newer release than this tab's is stored and can be taken up. */
export const updateReady: Readable<boolean> = update;

let registration: ServiceWorkerRegistration | undefined;
let accepted = false;
let reloadIfAllowed: (() => void) | undefined;

/** Stores the app for offline play, and watches for new releases. Call it once. */
export function startOffline(mayReload: () => boolean): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (dev || !workers) return state.set('unavailable');

  reloadIfAllowed = () => {
    // An acceptance that cannot be acted on lapses, or the reload would come as a surprise.
    if (accepted && mayReload()) location.reload();
    accepted = false;
  };

  // The first worker only stores the release that this tab is running; any later one is news.
  let first = workers.controller;
  const look = (): void => {
    if (!registration) return;
    const { installing, waiting, active } = registration;
    first ??= active;
    if (first && (waiting || active !== first)) update.set(true);
    // A worker that failed may be reported before it has left the registration.
    if (installing && installing.state !== 'redundant') installing.onstatechange = look;
    else if (active) active.postMessage('prepare');
    else if (!waiting) state.set('failed');
  };

  const check = async (): Promise<void> => {
    if (document.hidden) return;
    try {
      // Routes are flat, so this is the app's root from any page.
      registration = await workers.register('service-worker.js');
      registration.onupdatefound = look;
      look();
      // An installed app can stay open for weeks without the navigation that would check.
      if (registration.active) await registration.update();
    } catch {
      if (!registration?.active) state.set('failed');
    }
  };

  workers.onmessage = ({ data }: MessageEvent<OfflineState>) => state.set(data);
  workers.oncontrollerchange = () => {
    look();
    reloadIfAllowed?.();
  };
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
  void check();
}

/** Moves this tab to the new release. Other tabs carry on, and keep the offer. */
export function acceptUpdate(): void {
  accepted = true;
  if (registration?.waiting) registration.waiting.postMessage('take-over');
  else reloadIfAllowed?.();
}
