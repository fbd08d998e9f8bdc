import { t } from '$lib/i18n';
import { boxName, cellName } from '$lib/i18n/game-words';
import { worthOf } from '$lib/rules/card/offers';
import type { ScoreEvent } from '$lib/rules/game/events';
import { seatAt, type Game } from '$lib/rules/game/game';
import { hasManyColumns } from '$lib/rules/rulesets';

/** "Ann: Fours, 8 × 3 = 24 points". The sum is written out, so that nobody multiplies twice. */
export function lastMoveWords(game: Game, score: ScoreEvent): string {
  const { points, column, extra } = score;
  const { name } = seatAt(game, score.seat);
  if (worthOf(score) === 0)
    return t.lastMove.crossedOut({ name, cell: cellName(game.rules, score) });
  const values = { name, box: boxName(score.box), points, column, total: points * column, extra };
  if (hasManyColumns(game.rules)) {
    return extra ? t.lastMove.multipliedWithExtra(values) : t.lastMove.multiplied(values);
  }
  return extra ? t.lastMove.plainWithExtra(values) : t.lastMove.plain(values);
}
