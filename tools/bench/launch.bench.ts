import { putRows, rowsOf } from '../browser/database';
import { newSample, playTurns, send } from '../samples/games';
import { sampleCopy } from '../samples/records';
import { percentile, report } from './report';
import { slowPhone } from './slow-phone';

const LAUNCHES = 9;
const FIRST_PAINT = 'performance.getEntriesByName("first-contentful-paint")[0].startTime';

const phone = await slowPhone();

const halfway = playTurns(newSample(['Ann', 'Ben', 'Cleo', 'Dev']), 4 * 19);
const rolled = send(halfway, { type: 'roll', held: 0 });
const stocking = await phone.start();
await stocking.goto(phone.appUrl);
await stocking.getByRole('link', { name: 'New game' }).waitFor();
await putRows(stocking, rowsOf(sampleCopy(rolled, { id: 'resume' })));
await stocking.goto('./game?id=resume');
await stocking.getByRole('button', { name: 'Die 5' }).waitFor();
await stocking.context().close();

/** From an installed app's icon, in a browser that has just started. */
async function timeLaunch(url: string): Promise<{ paint: number; playable: number }> {
  const page = await phone.start();
  await page.addInitScript('navigator.standalone = true');
  await page.goto(url);
  // Nothing else may run in the page while it is being timed.
  await page.waitForTimeout(1500);
  await page.waitForFunction('!!window.playable');
  const playable = await page.evaluate<number>('window.playable');
  const paint = await page.evaluate<number>(FIRST_PAINT);
  await page.context().close();
  return { paint, playable };
}

const launches = [];
for (let count = 0; count < LAUNCHES; count++) {
  launches.push({ floor: await timeLaunch(phone.floorUrl), app: await timeLaunch(phone.appUrl) });
}

for (const [label, moment, atMost] of [
  ['First paint', 'paint', 1.5],
  ['Launch to the dice', 'playable', 4],
] as const) {
  const floor = percentile(
    launches.map((launch) => launch.floor[moment]),
    0.5,
  );
  const app = percentile(
    launches.map((launch) => launch.app[moment]),
    0.5,
  );
  const times = `${Math.round(app)} against ${Math.round(floor)} ms`;
  report(`${label}, median of ${LAUNCHES}, ${times}`, app / floor, '× the floor', { atMost });
}
