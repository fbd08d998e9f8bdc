import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { Builder, By } from 'selenium-webdriver';
import { findOnPath, installWithApt } from '../browser/programs';
import { poll, type Engine } from './engine';

function ensureInstalled(): void {
  const present = (): boolean => ['WebKitWebDriver', 'xvfb-run'].every((name) => findOnPath(name));
  if (!present()) installWithApt('webkit2gtk-driver', 'xvfb', 'xauth', 'fonts-dejavu-core');
  if (!present()) {
    throw new Error(
      'This test needs Linux, with WebKitWebDriver and xvfb-run. On Debian or Ubuntu: ' +
        'sudo apt-get install webkit2gtk-driver xvfb xauth',
    );
  }
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Starts the driver on a virtual screen. Both end when this process does. */
async function startDriver(): Promise<string> {
  const port = await freePort();
  const args = ['-a', 'WebKitWebDriver', `--port=${port}`];
  const child = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
  child.unref();
  process.on('exit', () => child.pid && child.exitCode === null && process.kill(-child.pid));
  const url = `http://127.0.0.1:${port}`;
  await poll('the driver to start', () => fetch(`${url}/status`));
  return url;
}

export async function startWebKit(): Promise<Engine> {
  ensureInstalled();
  const driver = await new Builder()
    .usingServer(await startDriver())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  // As near to a phone as this window goes.
  await driver.manage().window().setRect({ width: 450, height: 850 });
  return {
    title: `WebKitGTK ${(await driver.getCapabilities()).getBrowserVersion()}`,
    navigate: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    run: (script) => driver.executeScript(`return (async () => {${script}})()`),
    click: (point) =>
      driver
        .actions()
        .move({ ...point, duration: 0 })
        .click()
        .perform(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    chooseFile: (selector, path) => driver.findElement(By.css(selector)).sendKeys(path),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    quit: () => driver.quit(),
  };
}
