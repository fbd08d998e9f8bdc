import * as v from 'valibot';
import { put, read, write } from './database';
import { upTo } from './format/values';
import { FORMAT } from './format/version';
import { HeaderSchema, type Header } from './format/game-record';

// Figures worked out from a finished game. They can be worked out again, so no backup holds them.

/** Only Undo can change the rolls of a finished game, and that gives it a new ending time. */
type Ending = Pick<Header, 'id' | 'finishedAt'>;

export const saveReview = ({ id, finishedAt }: Ending, figures: unknown): Promise<void> =>
  write(['games', 'reviews'], async (transaction) => {
    const exists = await transaction.objectStore('games').count(id);
    if (exists) put(transaction, 'reviews', { format: FORMAT, id, finishedAt, figures }, id);
  });

/** The figures of these games, by id, leaving out any that are stale or do not fit the schema. */
export async function readReviews<Figures>(
  games: readonly Ending[],
  figures: v.GenericSchema<unknown, Figures>,
): Promise<Map<string, Figures>> {
  const ReviewSchema = v.object({
    format: upTo(FORMAT),
    ...v.pick(HeaderSchema, ['id', 'finishedAt']).entries,
    figures,
  });
  const endings = new Map(games.map(({ id, finishedAt }) => [id, finishedAt]));
  const reviews = new Map<string, Figures>();
  const all = await read(['reviews'], (transaction) => transaction.objectStore('reviews').getAll());
  for (const stored of all) {
    const { success, output } = v.safeParse(ReviewSchema, stored);
    if (success && endings.get(output.id) === output.finishedAt)
      reviews.set(output.id, output.figures);
  }
  return reviews;
}
