import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readFlags } from '../flags';
import { serveApp } from '../serve/server';
import type { Engine } from './engine';
import { startFirefox } from './firefox';
import { journey } from './journey';
import { playerIn } from './player';
import { startWebKit } from './webkit';

const flags = readFlags(`Usage: npm run test:engines -- [options]
Plays one offline game in WebKit, and one in Firefox.

  --only ENGINE   webkit or firefox`);

const ENGINES: Record<string, () => Promise<Engine>> = {
  webkit: startWebKit,
  firefox: startFirefox,
};

async function playIn(engine: Engine, folder: string, pictures: string): Promise<void> {
  console.log(engine.title);
  rmSync(pictures, { recursive: true, force: true });
  mkdirSync(pictures, { recursive: true });
  const server = await serveApp();
  const steps = Object.entries(journey(playerIn(engine), server, folder));
  try {
    for (const [index, [promise, check]] of steps.entries()) {
      try {
        await check();
        console.log(`  ✓ ${promise}`);
      } catch (error) {
        console.log(`  ✗ ${promise}`);
        throw error;
      } finally {
        writeFileSync(join(pictures, `${index + 1}.png`), await engine.screenshot());
      }
    }
    console.log(`${steps.length} passed, 0 failed`);
  } finally {
    await server.stop();
    await engine.quit();
  }
}

const only = flags.has('only') && flags.choice('only', Object.keys(ENGINES), 'webkit');
process.once('SIGINT', () => process.exit(130));

for (const [name, start] of Object.entries(ENGINES)) {
  if (only && name !== only) continue;
  const folder = mkdtempSync(join(tmpdir(), `thrice-${name}-`));
  try {
    await playIn(await start(), folder, join('test-results', name));
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
