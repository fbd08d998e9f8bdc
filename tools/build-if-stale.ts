import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { fingerprint } from './fingerprint.js';

const VERSION = 'build/_app/version.json';

function isFresh(): boolean {
  try {
    const { version } = JSON.parse(readFileSync(VERSION, 'utf8')) as { version: string };
    // The command is built last, so an older one means that a build stopped half way.
    const finished = statSync('dist/thrice.js').mtimeMs >= statSync(VERSION).mtimeMs;
    return finished && version === fingerprint();
  } catch {
    return false;
  }
}

if (!isFresh()) {
  console.log('Building Thrice…');
  const { status, stdout, stderr } = spawnSync('npm run build', { shell: true, encoding: 'utf8' });
  if (status !== 0) {
    console.error(stdout + stderr);
    process.exit(1);
  }
}
