import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from './tools/browser/launch';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: process.env.CI ? 2 : 1,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  // Limits for a hang, not for speed: that is measured by the benchmarks.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    ...PHONE,
    launchOptions: launchOptions(),
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
