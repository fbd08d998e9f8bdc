import { read } from '../database';
import { FORMAT } from '../format/version';
import { loadGame, mendGame, rebuildSummaries } from '../games';

/** Checks the unfinished games, and gives every game a summary of today's format. */
export async function checkGames(): Promise<void> {
  const [unfinished, games, summaries, older] = await read(['games', 'summaries'], (transaction) =>
    Promise.all([
      transaction.objectStore('summaries').index('resumeAt').getAllKeys(),
      transaction.objectStore('games').getAllKeys(),
      transaction.objectStore('summaries').getAllKeys(),
      transaction
        .objectStore('summaries')
        .index('format')
        .getAllKeys(IDBKeyRange.upperBound(FORMAT, true)),
    ]),
  );
  const unpaired = new Set(games);
  for (const id of summaries) if (!unpaired.delete(id)) unpaired.add(id);
  for (const id of unpaired) await mendGame(id);
  for (const id of unfinished) await loadGame(id as string);
  await rebuildSummaries(older);
}
