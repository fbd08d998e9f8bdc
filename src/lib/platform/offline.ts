import { dev } from '$app/environment';
import { get, writable, type Readable } from 'svelte/store';

/** 'insecure': served over plain HTTP. 'unsupported': no service workers, as inside many apps. */
export type OfflineState = 'preparing' | 'ready' | 'insecure' | 'unsupported' | 'failed';

/** How long the host may take over the worker's script, and the pause after a failure. */
const PATIENCE_MS = 30_000;

const state = writable<OfflineState>('preparing');
const update = writable(false);
const replaced = writable(false);

export const offlineState: Readable<OfflineState> = state;
/** Whether a newer release than this tab's is stored and can be taken up. */
export const updateReady: Readable<boolean> = update;
/** Whether another tab has taken it up, so that this tab's own files are gone. */
export const releaseReplaced: Readable<boolean> = replaced;

let registration: ServiceWorkerRegistration | undefined;
let accepted = false;
let reloadIfAllowed: (() => void) | undefined;

/** Stores the app for offline play, and watches for new releases. Call it once. */
export function startOffline(mayReload: () => boolean): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (dev || !workers) return state.set(isSecureContext ? 'unsupported' : 'insecure');

  // The first worker only stores the release that this tab is running; any later one is news.
  let first = workers.controller;

  reloadIfAllowed = () => {
    // An acceptance that cannot be acted on lapses, or the reload would come as a surprise.
    if (accepted && mayReload()) location.reload();
    else if (first && workers.controller !== first) replaced.set(true);
    accepted = false;
  };

  const look = (): void => {
    if (!registration) return;
    const { installing, waiting, active } = registration;
    first ??= active;
    if (first && (waiting || active !== first)) update.set(true);
    // A worker that failed may be reported before it has left the registration.
    if (installing && installing.state !== 'redundant') installing.onstatechange = look;
    else if (!active && !waiting) state.set('failed');
    // Whatever becomes of the next release, this one may be whole.
    active?.postMessage('prepare');
  };

  const watch = (found: ServiceWorkerRegistration): void => {
    registration = found;
    registration.onupdatefound = look;
    look();
  };

  const giveUp = (): void => {
    if (!registration?.active) state.set('failed');
  };

  const check = async (): Promise<void> => {
    if (document.hidden) return;
    const timer = setTimeout(giveUp, PATIENCE_MS);
    try {
      // Registering waits for any look for an update, and that waits for a host that hangs.
      const known = await workers.getRegistration();
      // It may belong to another copy of the app, in a folder above.
      if (known?.scope === new URL('.', location.href).href) watch(known);
      // Routes are flat, so this is the app's root from any page.
      watch(await workers.register('service-worker.js'));
      clearTimeout(timer);
      // An installed app can stay open for weeks without the navigation that would check.
      if (registration?.active) await registration.update();
    } catch {
      clearTimeout(timer);
      giveUp();
    }
  };

  // A host that recovers sends no event.
  setInterval(() => get(state) === 'failed' && check(), PATIENCE_MS);

  workers.onmessage = ({ data }: MessageEvent<OfflineState>) => state.set(data);
  workers.oncontrollerchange = () => {
    look();
    reloadIfAllowed?.();
  };
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
  void check();
}

/** Moves this tab to the new release. Other tabs then say to update. */
export function acceptUpdate(): void {
  accepted = true;
  if (registration?.waiting) registration.waiting.postMessage('take-over');
  else reloadIfAllowed?.();
}
