import { read } from './database';
import { originOf } from './format/game-record';
import type { Summary } from './format/summary';
import { validSummaries } from './games';

function repeated<T>(items: readonly T[], idOf: (item: T) => string): T[][] {
  const byOrigin = new Map<string, T[]>();
  for (const item of items) {
    const origin = originOf(idOf(item));
    byOrigin.set(origin, [...(byOrigin.get(origin) ?? []), item]);
  }
  return [...byOrigin.values()].filter((copies) => copies.length > 1);
}

/** For each game that is stored more than once, its copies in the order of their ids. */
export async function listPartedCopies(): Promise<Summary[][]> {
  const stored = await read(['summaries'], async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    const ids = repeated(await summaries.getAllKeys(), String).flat();
    return Promise.all(ids.map((id) => summaries.get(id)));
  });
  return repeated(await validSummaries(stored), ({ id }) => id);
}
