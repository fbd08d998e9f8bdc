import { test as plain, expect, type BrowserContext } from '@playwright/test';
import { serveApp, type AppServer } from '../../tools/serve/server';

/** Collects uncaught errors, breaches of the content security policy and foreign requests. */
export function watchForFaults(context: BrowserContext, url: string) {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().stack}`));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (/^(http|ws)/.test(protocol) && origin !== new URL(url).origin) {
      faults.push(`Request to another origin: ${request.url()}`);
    }
  });
  return faults;
}

interface Fixtures {
  /** The path that the app is served under: `test.use({ base: '/games/thrice/' })`. */
  base: string;
  /** This test's own server. Stop it to go offline. */
  server: AppServer;
  /** Must be empty when the test ends. A test that provokes a fault takes it out. */
  faults: string[];
}

export const test = plain.extend<Fixtures>({
  base: ['/', { option: true }],
  server: async ({ base }, use) => {
    const server = await serveApp({ base });
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  faults: [
    async ({ context, baseURL }, use) => {
      const faults = watchForFaults(context, baseURL!);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** For `test.use`: the service worker runs, so the app is stored and can go offline. */
export const INSTALLED = { serviceWorkers: 'allow' } as const;

/** For `test.use`: animations and transitions play. */
export const WITH_MOTION = { reducedMotion: 'no-preference' } as const;

export { expect };
