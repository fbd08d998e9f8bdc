import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from './tools/browser/launch';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  // Much of a test is waiting, so even two cores keep three busy.
  workers: 3,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  // Limits for a hang, not for speed: that is measured by the benchmarks.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    ...PHONE,
    // Without a graphics card, drawing is a good part of the run.
    deviceScaleFactor: 1,
    // Storing the whole app and drawing animations are slow. A test that needs either asks for it.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    launchOptions: launchOptions(),
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
