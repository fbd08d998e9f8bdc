import { chromium, type BrowserContextOptions, type LaunchOptions } from '@playwright/test';
import { existsSync } from 'node:fs';
import { findOnPath } from './programs';

/** The smallest screen on which the game must fit without scrolling. */
export const PHONE = {
  viewport: { width: 360, height: 560 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
} as const satisfies BrowserContextOptions;

/** The browser named by THRICE_BROWSER, else one on PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const chosen = process.env.THRICE_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Error(`THRICE_BROWSER names no file: ${chosen}`);
  return (
    chosen ||
    findOnPath('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser') ||
    [chromium.executablePath()].find(existsSync)
  );
}

/** Chromium without its desktop windows, whose toolbars cost as much to run as the tests do. */
export const findShell = (): string | undefined =>
  process.env.THRICE_BROWSER ? undefined : findOnPath('chromium-headless-shell');

/** Only the whole browser can judge whether an app is installable. */
export function launchOptions({ whole = false } = {}): LaunchOptions & { args: string[] } {
  return {
    executablePath: (whole ? undefined : findShell()) ?? findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
    ],
  };
}
