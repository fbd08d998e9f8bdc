import { t } from '$lib/i18n';
import type { HighScore } from '$lib/state/high-scores';

/** Only the first is called the record. An `old` game's high score is not called new. */
export function highScoreWords(
  { rank, hinted }: Pick<HighScore, 'rank' | 'hinted'>,
  old: boolean,
): string {
  const highScore = old ? t.gameOver.highScore({ rank }) : t.gameOver.newHighScore({ rank });
  return hinted ? t.gameOver.withHints({ highScore }) : highScore;
}

/** A place on a short list is no feat. This one is in its top half, and beat an earlier game. */
export const deservesCheer = (score: HighScore, list: readonly HighScore[]): boolean =>
  score.rank <= Math.ceil(list.length / 2) &&
  list.some(({ date, total }) => date < score.date && total < score.total);
