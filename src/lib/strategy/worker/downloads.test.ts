import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { emptyCard } from '../../rules/card/card';
import { RULESETS } from '../../rules/rulesets';

const fromDisk = async (url) => new Response(readFileSync(url));
let fetch, solverFor, forecasterFor;

beforeEach(async () => {
  vi.stubGlobal('fetch', (fetch = vi.fn(fromDisk)));
  vi.resetModules();
  ({ solverFor, forecasterFor } = await import('./downloads'));
});
afterEach(() => vi.unstubAllGlobals());

test('only the ruleset in play is fetched, and only once', async () => {
  await Promise.all([solverFor(RULESETS.classic), solverFor(RULESETS.classic)]);
  const names = fetch.mock.calls.map(([url]) => url.pathname.split('/').at(-1));
  expect(names).toEqual(['kernels.wasm', 'classic.bin']);
});

test('rivals add only the spread net, and a failure to fetch it leaves solo advice working', async () => {
  fetch.mockImplementation(async (url) =>
    url.href.includes('spread') ? new Response('', { status: 404 }) : fromDisk(url),
  );
  expect(await forecasterFor(RULESETS.classic)).toEqual({ ok: false, error: 'notDownloaded' });
  expect((await solverFor(RULESETS.classic)).ok).toBe(true);
  fetch.mockClear().mockImplementation(fromDisk);
  expect((await forecasterFor(RULESETS.classic)).ok).toBe(true);
  expect(fetch.mock.calls.map(([url]) => url.pathname.split('/').at(-1))).toEqual([
    'classic-spread.bin',
  ]);
});

test.each([
  ['no connection', '.bin', () => Promise.reject(new TypeError('Failed')), 'notDownloaded'],
  ['a missing file', '.bin', () => new Response('', { status: 404 }), 'notDownloaded'],
  ['a sign-in page', '.bin', () => new Response('<html>Sign in'), 'damagedDownload'],
  [
    'half a file',
    '.bin',
    (url) => new Response(readFileSync(url).subarray(0, 999)),
    'damagedDownload',
  ],
  [
    'another ruleset’s file of the same size',
    '.bin',
    (url) => fromDisk(new URL('kniffel.bin', url)),
    'damagedDownload',
  ],
  ['a page in place of the kernels', '.wasm', () => new Response('<html>'), 'damagedDownload'],
  [
    'half of the kernels',
    '.wasm',
    (url) => new Response(readFileSync(url).subarray(0, 999)),
    'damagedDownload',
  ],
])('%s is named, and the next call tries afresh', async (_, extension, respond, error) => {
  fetch.mockImplementation(async (url) => (url.href.endsWith(extension) ? respond : fromDisk)(url));
  expect(await solverFor(RULESETS.classic)).toEqual({ ok: false, error });
  fetch.mockImplementation(fromDisk);
  expect((await solverFor(RULESETS.classic)).value(emptyCard(RULESETS.classic)).value).toBeCloseTo(
    245.87,
    0,
  );
});

test('a 404 in the browser’s cache is not believed', async () => {
  fetch.mockImplementation(async (url, { cache }) =>
    cache === 'reload' ? fromDisk(url) : new Response('', { status: 404 }),
  );
  expect((await solverFor(RULESETS.classic)).ok).toBe(true);
});

test.each([
  ['no WebAssembly', undefined],
  ['no SIMD', { validate: () => false }],
])('a browser with %s is named as the cause', async (_, webAssembly) => {
  vi.stubGlobal('WebAssembly', webAssembly);
  expect(await solverFor(RULESETS.classic)).toEqual({ ok: false, error: 'noSimd' });
});

test.each([
  ['f32x4.mul', 0xe6, 0xe4],
  ['f32x4.sub', 0xe5, 0xe4],
  ['f32x4.pmax', 0xeb, 0xea],
  ['f64x2.pmax', 0xf7, 0xf6],
])('a browser that gets %s wrong gives no advice', async (_, opcode, wrongOpcode) => {
  const instruction = (code) => String.fromCharCode(0xfd, code, 1);
  fetch.mockImplementation(async (url) => {
    if (!url.href.endsWith('.wasm')) return fromDisk(url);
    const code = readFileSync(url, 'latin1').replaceAll(
      instruction(opcode),
      instruction(wrongOpcode),
    );
    return new Response(Buffer.from(code, 'latin1'));
  });
  expect(await solverFor(RULESETS.classic)).toEqual({ ok: false, error: 'miscalculates' });
});
