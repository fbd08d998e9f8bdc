import { chromium, type Page } from '@playwright/test';
import { putRows, rowsOf } from '../browser/database';
import { launchOptions, PHONE } from '../browser/launch';
import { newSample, playTurns, sampleSeed, type Sample } from '../samples/games';
import { sampleCopy } from '../samples/records';
import { serveApp } from '../serve/server';
import { percentile, report } from './report';

const GAMES = 2000;
const DIFFERENT = 50;
const OPENINGS = 9;
/** A hard flick: 6,000 px a second at 60 frames. */
const SCROLL = { frames: 300, step: 100 };

interface Opening {
  readonly ms: number;
  readonly longestTask: number;
}

/** Runs in the page, from its start until `selector` is there and has been painted. */
const watchFor = (selector: string): string => `window.opening = new Promise((resolve) => {
  let longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: 'longtask' });
  const observer = new MutationObserver(() => {
    if (!document.querySelector('${selector}')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve({ ms: performance.now(), longestTask })));
  });
  observer.observe(document, { subtree: true, childList: true });
})`;

const FRAME_TIMES = `(async () => {
  const times = [];
  let last = await new Promise(requestAnimationFrame);
  while (times.length < ${SCROLL.frames}) {
    scrollBy(0, ${SCROLL.step});
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
})()`;

const server = await serveApp();
const browser = await chromium.launch(launchOptions());
const context = await browser.newContext({ ...PHONE, baseURL: server.url });
context.setDefaultTimeout(120_000);

/** Loads a screen afresh several times, and leaves it open. Gives the medians. */
async function open(address: string, selector: string, slowdown = 1): Promise<[Page, Opening]> {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.addInitScript(watchFor(selector));
  const openings: Opening[] = [];
  while (openings.length < OPENINGS) {
    await page.goto('about:blank');
    await page.goto(address);
    await page.locator(selector).first().waitFor();
    openings.push(await page.evaluate<Opening>('window.opening'));
  }
  const median = (part: keyof Opening): number =>
    percentile(
      openings.map((opening) => opening[part]),
      0.5,
    );
  return [page, { ms: median('ms'), longestTask: median('longestTask') }];
}

const played = Array.from({ length: DIFFERENT }, (_, n) =>
  playTurns(newSample(['Annabel', 'Benedict', 'Cyrus', 'Delphine'], { seed: sampleSeed(n) })),
);
const home = await context.newPage();
await home.goto('./');
await home.getByText('Ready to play offline').waitFor();
const copies = Array.from({ length: GAMES }, (_, n) =>
  sampleCopy(played[n % DIFFERENT] as Sample, { id: `game${n}` }),
);
await putRows(home, copies.flatMap(rowsOf));
await home.close();

const [review, reviewed] = await open('./review?id=game0', '[role=tabpanel]');
report('Four-player review, from loading its page', reviewed.ms, 'ms', { atMost: 1000 });
report('Longest task meanwhile (0 if under 50)', reviewed.longestTask, 'ms');
await review.close();

const [history, listed] = await open('./history', '[data-game]', 4);
report(`History of ${GAMES} four-player games, CPU slowed 4×, opens in`, listed.ms, 'ms');
const frames = await history.evaluate<number[]>(FRAME_TIMES);
report('Scrolling it, median frame', percentile(frames, 0.5), 'ms', { atMost: 17 });
report('Scrolling it, 95th percentile', percentile(frames, 0.95), 'ms', { atMost: 34 });
await history.close();

const [hall, honoured] = await open('./scores', '[data-record]', 4);
report('The hall of fame of the same games, CPU slowed 4×, opens in', honoured.ms, 'ms');
report('That is, beside History', honoured.ms / listed.ms, '×', { atMost: 1 });
await hall.close();

const [statistics, counted] = await open('./statistics', 'dd', 4);
report('Statistics of the same games, CPU slowed 4×, open in', counted.ms, 'ms');
const busyFrames = await statistics.evaluate<number[]>(FRAME_TIMES);
report('A frame while they are reviewed, 95th percentile', percentile(busyFrames, 0.95), 'ms', {
  atMost: 34,
});

await browser.close();
await server.stop();
