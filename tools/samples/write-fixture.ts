import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { mkdirSync, writeFileSync } from 'node:fs';
import { backupFile } from '../../src/lib/storage/backup/file';
import { gatherBackup } from '../../src/lib/storage/backup/writing';
import { storeChange } from '../../src/lib/storage/changes';
import { DATABASE_NAME, STORES, write, type StoreName } from '../../src/lib/storage/database';
import { FORMAT } from '../../src/lib/storage/format/version';
import { putGame } from '../../src/lib/storage/games';
import * as held from './fixture-games';

// Writes tests/fixtures for today's format, through the app's own storage. See docs/storage.md.

await write(STORES, async (transaction) =>
  held.FIXTURE_GAMES.forEach((game) => putGame(transaction, game)),
);
await storeChange({
  settings: held.FIXTURE_SETTINGS,
  challenges: held.FIXTURE_CHALLENGES,
  player: held.FIXTURE_PLAYER,
});

const database = await openDB(DATABASE_NAME);

async function describe(name: StoreName): Promise<object> {
  const { store } = database.transaction(name);
  const indexes = [...store.indexNames].map((index) => {
    const { name, keyPath, multiEntry } = store.index(index);
    return { name, keyPath, multiEntry };
  });
  const rows = [];
  for await (const { key, value } of store) rows.push({ key, value });
  return { name, keyPath: store.keyPath, autoIncrement: store.autoIncrement, indexes, rows };
}

const stores = await Promise.all(STORES.map(describe));
const dump = JSON.stringify({ name: DATABASE_NAME, version: database.version, stores });
const { backup } = await gatherBackup([]);

const folder = `tests/fixtures/format-${FORMAT}`;
mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/database.json`, `${dump.replaceAll('{"key":', '\n$&')}\n`);
writeFileSync(
  `${folder}/backup.json`,
  await backupFile({ ...backup, madeAt: held.FIXTURE_TIME }).text(),
);
console.log(`Wrote ${folder}.`);
