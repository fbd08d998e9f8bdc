import { read } from '../database';
import { loadGame, mendGame } from '../games';

/** Checks the unfinished games, and pairs every game with a summary. It reads no other log. */
export async function checkGames(): Promise<void> {
  const [unfinished, games, summaries] = await read(['games', 'summaries'], (transaction) =>
    Promise.all([
      transaction.objectStore('summaries').index('resumeAt').getAllKeys(),
      transaction.objectStore('games').getAllKeys(),
      transaction.objectStore('summaries').getAllKeys(),
    ]),
  );
  const unpaired = new Set(games);
  for (const id of summaries) if (!unpaired.delete(id)) unpaired.add(id);
  for (const id of unpaired) await mendGame(id);
  for (const id of unfinished) await loadGame(id as string);
}
