import type { Locator } from '@playwright/test';
import { putRows, rowsOf } from '../browser/database';
import { newSample, playTurns, type Sample } from '../samples/games';
import { sampleCopy } from '../samples/records';
import { percentile, report } from './report';
import { slowPhone } from './slow-phone';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hana'];
const KINDS = ['roll', 'hold', 'pick', 'score'] as const;
const TURNS = 16;
const FLOOR_TAPS = 10;

type Times = Record<(typeof KINDS)[number] | 'floor', number[]>;

const phone = await slowPhone();
const page = await phone.start();
let shift = 0;
let elements = 0;

/** Each player rolls three times, holds two dice, picks a box and scores it. */
async function timeRound(sample: Sample, times: Times): Promise<void> {
  await page.goto(phone.floorUrl);
  for (let tap = 0; tap < FLOOR_TAPS; tap++)
    times.floor.push(await phone.timeTap(page.locator('button')));

  const stored = sampleCopy(sample);
  await page.goto(phone.appUrl);
  await putRows(page, rowsOf(stored));
  await page.goto(`./game?id=${stored.record.id}`);
  const key = (name: string): Locator => page.locator(`[aria-keyshortcuts="${name}"]`);
  const openBox = page.locator('[aria-label*=": score"]').first();
  const turn = [
    ['roll', key('R')],
    ['hold', key('1')],
    ['roll', key('R')],
    ['hold', key('2')],
    ['roll', key('R')],
    ['pick', openBox],
    ['score', key('S')],
  ] as const;
  for (const { name } of sample.setup.players) {
    await page.getByRole('tab', { name, selected: true }).waitFor();
    for (const [kind, target] of turn) times[kind].push(await phone.timeTap(target));
    elements = Math.max(elements, await page.evaluate<number>('document.all.length'));
  }
  shift += await page.evaluate<number>('window.shift');
}

for (const [title, players, round] of [
  ['Four players, round 20', 4, 20],
  ['Eight players, the last round', 8, 39],
] as const) {
  const sample = playTurns(newSample(NAMES.slice(0, players)), players * (round - 1));
  const times: Times = { floor: [], roll: [], hold: [], pick: [], score: [] };
  for (let turns = 0; turns < TURNS; turns += players) await timeRound(sample, times);
  const floor = percentile(times.floor, 0.5);
  console.log(`  ${title}: tap to paint, medians`);
  report('The floor', floor, 'ms');
  for (const kind of KINDS) {
    const median = percentile(times[kind], 0.5);
    report(`A ${kind}, ${Math.round(median)} ms`, median / floor, '× the floor', { atMost: 2.25 });
  }
}
report('Most elements in the page', elements, '', { atMost: 600 });
report('Layout shift in play, summed', shift, '', { atMost: 0 });
await page.context().close();
