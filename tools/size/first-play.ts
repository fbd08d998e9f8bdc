import { chromium } from '@playwright/test';
import { launchOptions, PHONE } from '../browser/launch';
import { serveApp } from '../serve/server';

/** The browser fetches these for itself, when it likes, so they always count. */
const FOR_THE_BROWSER = ['icon.svg', 'manifest.webmanifest'];
/** Long enough on each screen for anything that it loads when idle. */
const LINGER_MS = 1000;

/** The files fetched from a first visit to the home screen until the first roll shows. */
export async function firstPlayFiles(): Promise<string[]> {
  const server = await serveApp();
  const browser = await chromium.launch(launchOptions());
  try {
    const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
    const files = new Set(FOR_THE_BROWSER);
    context.on('request', (request) => {
      const path = new URL(request.url()).pathname.slice(1);
      files.add(request.isNavigationRequest() ? `${path || 'index'}.html` : path);
    });
    const page = await context.newPage();
    await page.goto(server.url);
    for (const name of [/^New game/, /^Start/, /^Roll/]) {
      const control = page.getByRole('button', { name }).or(page.getByRole('link', { name }));
      await control.waitFor();
      await page.waitForTimeout(LINGER_MS);
      await control.tap();
    }
    await page.getByRole('button', { name: /^Die 1: \d/ }).waitFor();
    return [...files];
  } finally {
    await browser.close();
    await server.stop();
  }
}
