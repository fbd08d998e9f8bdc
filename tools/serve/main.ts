import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { homeAddresses, invitation } from './network';
import { readOptions, USAGE, type Options } from './options';
import { serveApp } from './server';

// This file runs as dist/thrice.js.
const root = join(import.meta.dirname, '../build');

function fail(message: string, code = 1): never {
  console.error(message);
  process.exit(code);
}

function whyNot({ code, message }: NodeJS.ErrnoException, port: number): string {
  if (code === 'EACCES') return `You may not use port ${port}. Choose one above 1023 with --port.`;
  if (code !== 'EADDRINUSE') return `Thrice cannot listen on port ${port}: ${message}`;
  return (
    `Port ${port} is already in use. If Thrice is running, open http://localhost:${port}/.\n` +
    'Otherwise stop the other program, or choose a port with --port. Games are saved by\n' +
    'address, so those saved on one port do not show on another.'
  );
}

async function serve({ port, host }: Options): Promise<void> {
  if (!existsSync(join(root, 'index.html'))) fail(`There is no built app in ${root}.`);
  await serveApp({ root, port, host: host ? '0.0.0.0' : '127.0.0.1' }).catch((error) =>
    fail(whyNot(error, port)),
  );
  // Browsers try localhost over IPv6 first, where another program could be holding the port.
  // A computer without IPv6 is fine.
  await serveApp({ root, port, host: '::1' }).catch((error) => {
    if (error.code === 'EADDRINUSE') fail(whyNot(error, port));
  });
  console.log(`Thrice is at http://localhost:${port}/ (Ctrl+C stops it)`);
  if (host) console.log(invitation(homeAddresses(networkInterfaces()), port));
}

let options: Options;
try {
  options = readOptions(process.argv.slice(2));
} catch (error) {
  fail(`${(error as Error).message}\n\n${USAGE}`, 2);
}
if (options.help) console.log(USAGE);
else await serve(options);
