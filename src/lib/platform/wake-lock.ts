/** Keeps the screen on, where the browser allows it, until the function returned is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void lock?.then((sentinel) => sentinel?.release());

  // The browser drops the lock whenever the page is hidden, and may refuse it to save the battery.
  function request(): void {
    release();
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}
