import { launch, type ElementHandle } from 'puppeteer-core';
import { PHONE } from '../browser/launch';
import { findOnPath, installWithApt } from '../browser/programs';
import type { Engine } from './engine';

function findOrInstall(): string {
  const find = (): string | undefined => findOnPath('firefox-esr', 'firefox');
  if (!find()) installWithApt('firefox-esr', 'fonts-dejavu-core');
  const program = find();
  if (program) return program;
  throw new Error(
    'This test needs a Firefox on PATH that is not a snap. On Debian: ' +
      'sudo apt-get install firefox-esr',
  );
}

/** Puppeteer drives Firefox itself. Selenium would need geckodriver, which Debian lacks. */
export async function startFirefox(): Promise<Engine> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findOrInstall(),
    defaultViewport: { ...PHONE.viewport, deviceScaleFactor: PHONE.deviceScaleFactor },
  });
  const page = await browser.newPage();
  return {
    title: await browser.version(),
    navigate: (url) => page.goto(url),
    reload: () => page.reload(),
    run: <Value>(script: string) => page.evaluate(`(async () => {${script}})()`) as Promise<Value>,
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async chooseFile(selector, path) {
      const input = (await page.waitForSelector(selector)) as ElementHandle<HTMLInputElement>;
      await input.uploadFile(path);
    },
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}
