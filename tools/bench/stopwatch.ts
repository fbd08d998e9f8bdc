/**
 * Runs in each page. It reports every tap's time to `window.onTimed`, and keeps `window.shift`, the
 * layout shift, and `window.playable`, when the dice or the floor's button were first painted. It is
 * text, because the TypeScript runner adds calls to a function that the page does not have.
 */
export const STOPWATCH = `{
  // A task queued from an animation frame runs once that frame has been painted.
  const afterPaint = (note) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => note(performance.now());
    channel.port2.postMessage(0);
  });
  // A die held, a box picked, or new words on Roll. Searching the page for them would slow the tap.
  // The dice rise sooner, but a roll counts only once it is saved, and the boxes show what it is worth.
  const isResult = ({ attributeName, target }) =>
    attributeName
      ? attributeName === 'aria-pressed' || attributeName === 'aria-current'
      : (target instanceof Element ? target : target.parentElement)?.closest('[data-anchor]');
  let tappedAt;
  window.shift = 0;
  addEventListener('pointerup', (event) => (tappedAt = event.timeStamp), true);
  new MutationObserver((changes) => {
    if (tappedAt && changes.some(isResult)) {
      const at = tappedAt;
      tappedAt = undefined;
      afterPaint((now) => window.onTimed(now - at));
    }
    if (!window.playable && document.querySelector('[aria-label^="Die 5"], body > button')) {
      window.playable = new Promise(afterPaint);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput, sources } of list.getEntries()) {
      // After a tap, a new figure may be centred in its box, but no element may move.
      if (!hadRecentInput || sources.some(({ node }) => node instanceof Element)) window.shift += value;
    }
  }).observe({ type: 'layout-shift' });
}`;
