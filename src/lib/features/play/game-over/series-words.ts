import { t } from '$lib/i18n';
import { formatList } from '$lib/i18n/formats';
import type { Game } from '$lib/rules/game/game';
import { seriesOf } from '$lib/rules/players/rematch';

/** "Wins: Ann 2, Ben 1". Empty unless the game is a rematch. */
export function seriesWords(game: Game): string {
  const wins = seriesOf(game).map((player) => t.gameOver.seriesWins(player));
  return wins[0] ? t.gameOver.series({ wins: formatList(wins, 'commas') }) : '';
}
