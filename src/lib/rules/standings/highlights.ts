import { cardTotal, columnsOf, columnTotals } from '../card/card';
import { sum } from '../dice/dice';
import { endsEarly, seatAt, type Game } from '../game/game';
import { hasManyColumns, type Box } from '../rulesets';
import { featsOf } from './feats';

/** Something that went well for a player of a finished game. */
export type Highlight =
  | { readonly code: 'comeback'; readonly points: number }
  | { readonly code: 'fiveOfAKind'; readonly count: number }
  | { readonly code: 'upperBonus'; readonly points: number }
  | { readonly code: 'bestTurn'; readonly points: number; readonly box: Box }
  | { readonly code: 'playedToTheEnd' };

/** A win is a comeback if it was from this share of the final total behind. */
const COMEBACK_SHARE = 0.1;

/** The rarest good thing that is true of the seat, if there is any. */
export function highlightOf(game: Game, seat: number): Highlight | null {
  const { card } = seatAt(game, seat);
  const { comeback, fiveOfAKinds: count, bestTurn } = featsOf(game, seat);
  if (comeback > 0 && comeback >= COMEBACK_SHARE * cardTotal(card)) {
    return { code: 'comeback', points: comeback };
  }

  // Over three columns, nearly everybody rolls one.
  if (count > (hasManyColumns(card.rules) ? 1 : 0)) return { code: 'fiveOfAKind', count };

  const bonus = sum(columnsOf(card).map((column) => columnTotals(card, column).bonus));
  if (bonus > 0) return { code: 'upperBonus', points: bonus };

  if (bestTurn) return { code: 'bestTurn', points: bestTurn.points, box: bestTurn.box };
  return endsEarly(game) ? null : { code: 'playedToTheEnd' };
}
