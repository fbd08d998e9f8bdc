import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findOnPath, installWithApt } from '../browser/programs';

/** The key under which WebDriver gives an element's id. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const PATIENCE_MS = 30_000;

export interface WebKit {
  readonly version: string;
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Clicks the first enabled link or button whose name matches, once there is one. */
  press(name: RegExp): Promise<void>;
  /** Waits until the body of a function, run in the page, returns something truthy. */
  waitFor<Value>(what: string, script: string): Promise<Value>;
  screenshot(): Promise<Buffer>;
  quit(): Promise<void>;
}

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

async function poll<Value>(what: string, attempt: () => Promise<Value>): Promise<Value> {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    const value = await attempt().catch((error: unknown) => void (cause = error));
    if (value) return value;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}

/** Starts WebKitGTK on a virtual screen, and drives it over plain WebDriver. */
export async function startWebKit(): Promise<WebKit> {
  ensureInstalled();
  const port = await freePort();
  // A process group of its own, so that the screen, the driver and the browser end together.
  const { pid } = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  }).on('exit', () => process.off('exit', end));
  const end = (): void => void (pid && process.kill(-pid));
  process.once('exit', end).once('SIGINT', () => process.exit(130));

  async function call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(2 * PATIENCE_MS),
    });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`WebDriver ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await poll('the driver to start', () => call('GET', '/status'));
  const { sessionId, capabilities } = await call<{
    sessionId: string;
    capabilities: { browserVersion: string };
  }>('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  const run = <Value>(script: string): Promise<Value> =>
    call('POST', `${session}/execute/sync`, { script, args: [] });
  // As near to a phone as this window goes.
  await call('POST', `${session}/window/rect`, { width: 450, height: 850 });

  /** The driver can answer while the old page is still up, and a check would then pass on it. */
  async function leavePage(command: string, body: object): Promise<void> {
    await run('window.oldPage = true');
    await call('POST', `${session}/${command}`, body);
    await poll('a new page', () => run('return !window.oldPage'));
  }

  return {
    version: capabilities.browserVersion,
    open: (url) => leavePage('url', { url }),
    reload: () => leavePage('refresh', {}),
    waitFor: (what, script) => poll(what, () => run(script)),
    async press(name) {
      await poll(`a control named ${name}`, async () => {
        const control = await run<Record<string, string> | null>(`
          return [...document.querySelectorAll('a, button')].find((control) =>
            !control.matches(':disabled, [aria-disabled=true], [inert] *') &&
            ${name}.test((control.ariaLabel ?? control.innerText).trim()));`);
        if (control) await call('POST', `${session}/element/${control[ELEMENT]}/click`, {});
        return control;
      });
    },
    screenshot: async () =>
      Buffer.from(await call<string>('GET', `${session}/screenshot`), 'base64'),
    async quit() {
      await call('DELETE', session).catch(() => undefined);
      process.off('exit', end);
      end();
    },
  };
}
