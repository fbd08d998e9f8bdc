import { chromium, type Locator, type Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { putRows, rowsOf } from '../browser/database';
import { launchOptions, PHONE } from '../browser/launch';
import { newSample, playTurns, send, type Sample } from '../samples/games';
import { sampleCopy } from '../samples/records';
import { serveApp } from '../serve/server';
import { BARE_PAGE } from './bare-page';
import { percentile, report } from './report';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hana'];
const SLOWDOWN = 4;
const PASSES = 3;
const BARE_TAPS = 60;
const LAUNCHES = 9;
/** A quick player's gap between taps. */
const GAP_MS = 350;

const profile = mkdtempSync(join(tmpdir(), 'thrice-bench-'));
const server = await serveApp();

// A task queued from an animation frame runs once that frame has been painted.
const STOPWATCH = `
  const afterPaint = (note) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => note(performance.now());
    channel.port2.postMessage(0);
  });
  const shown = () => [
    document.querySelector('[data-anchor]')?.textContent,
    document.querySelectorAll('[aria-pressed=true], [aria-current]').length,
  ].join();
  let tap;
  window.shift = 0;
  addEventListener('pointerup', (event) => (tap = { at: event.timeStamp, before: shown() }), true);
  new MutationObserver(() => {
    if (tap && shown() !== tap.before) {
      const { at } = tap;
      tap = undefined;
      afterPaint((now) => window.onTimed(now - at));
    }
    if (!window.resumed && document.querySelector('[aria-label^="Die 5"]')) {
      window.resumed = new Promise(afterPaint);
    }
    const link = document.querySelector('a[href*="game?id=resume"]');
    if (link && window.name === 'launch' && !window.clicked) {
      window.clicked = true;
      afterPaint(() => link.click());
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput, sources } of list.getEntries()) {
      // After a tap, a new figure may be centred in its box, but no element may move.
      if (!hadRecentInput || sources.some(({ node }) => node instanceof Element)) window.shift += value;
    }
  }).observe({ type: 'layout-shift' });`;

let onTimed: (ms: number) => void = () => {};

/** Starts the browser afresh on the one profile. */
async function launch(): Promise<Page> {
  const options = { ...launchOptions(), ...PHONE, baseURL: server.url };
  const context = await chromium.launchPersistentContext(profile, options);
  await context.exposeFunction('onTimed', (ms: number) => onTimed(ms));
  await context.addInitScript(`{${STOPWATCH}}`);
  const page = await context.newPage();
  const browser = await context.newCDPSession(page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  // The browser's own start-up work is not the app's.
  await page.waitForTimeout(2000);
  return page;
}

async function timeTap(target: Locator): Promise<number> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`Nothing to tap: ${target}`);
  const page = target.page();
  await page.waitForTimeout(GAP_MS);
  const timed = new Promise<number>((resolve) => (onTimed = resolve));
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  return timed;
}

/** Each player rolls three times, holds two dice, picks a box and scores it. */
async function timeRound(page: Page, sample: Sample): Promise<{ taps: number[]; shift: number }> {
  const copy = sampleCopy(sample);
  await putRows(page, rowsOf(copy));
  await page.goto(`./game?id=${copy.record.id}`);
  const key = (name: string): Locator => page.locator(`[aria-keyshortcuts="${name}"]`);
  const openBox = page.locator('.viewed [aria-label*=": score"]').first();
  const taps: number[] = [];
  for (const name of NAMES) {
    await page.getByText(`${name}’s turn`).waitFor();
    for (const target of [key('R'), key('1'), key('R'), key('2'), key('R'), openBox, key('S')]) {
      taps.push(await timeTap(target));
    }
  }
  return { taps, shift: await page.evaluate<number>('window.shift') };
}

async function timeBarePage(page: Page): Promise<number[]> {
  // At another address than the app's, whose service worker would answer first.
  const address = 'http://bare.localhost/';
  await page.route(address, (route) =>
    route.fulfill({ contentType: 'text/html', body: BARE_PAGE }),
  );
  await page.goto(address);
  const taps: number[] = [];
  while (taps.length < BARE_TAPS) taps.push(await timeTap(page.locator('button')));
  await page.unroute(address);
  return taps;
}

const firstRound = newSample(NAMES);
const lastRound = playTurns(firstRound, NAMES.length * 38);

const page = await launch();
await page.goto('./');
await page.getByText('Ready to play offline').waitFor();
await server.stop();

const [first, last]: [number[], number[]] = [[], []];
let shift = 0;
for (let pass = 0; pass < PASSES; pass++) {
  for (const [sample, taps] of [
    [firstRound, first],
    [lastRound, last],
  ] as const) {
    const round = await timeRound(page, sample);
    taps.push(...round.taps);
    shift += round.shift;
  }
}
const [early, late] = [percentile(first, 0.95), percentile(last, 0.95)];
report(`Tap to paint, first round, 95th percentile of ${first.length}`, early, 'ms');
report('Tap to paint, last round, median', percentile(last, 0.5), 'ms');
report('Tap to paint, last round, 95th percentile', late, 'ms', { atMost: 50 });
report('Last round against first', late / early, '×', { atMost: 1.2 });
report('Layout shift in play, summed', shift, '', { atMost: 0 });

const rolled = send(lastRound, { type: 'roll', held: 0 });
await putRows(page, rowsOf(sampleCopy(rolled, { id: 'resume' })));

const bare = await timeBarePage(page);
report('A bare page that saves first, median', percentile(bare, 0.5), 'ms');
report('A bare page that saves first, 95th percentile', percentile(bare, 0.95), 'ms');
await page.context().close();

const launches: number[] = [];
for (let count = 0; count < LAUNCHES; count++) {
  const cold = await launch();
  await cold.addInitScript('window.name = "launch"');
  await cold.goto('./');
  // Nothing else may run in the page while it is being timed.
  await cold.waitForTimeout(2000);
  await cold.getByRole('button', { name: 'Die 5' }).waitFor();
  launches.push(await cold.evaluate<number>('window.resumed'));
  await cold.context().close();
}
const label = `Offline launch, through Continue, to the dice, median of ${LAUNCHES}`;
report(label, percentile(launches, 0.5), 'ms', { atMost: 500 });

rmSync(profile, { recursive: true, force: true });
