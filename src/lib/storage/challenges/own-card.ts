import { cardTotal } from '../../rules/card/card';
import { movesOf, sharedName, TWO_BYTES, type SharedCard } from '../../rules/challenge/shared-card';
import { endsEarly, isOver, seatAt } from '../../rules/game/game';
import { fnv1a } from '../../rules/hash';
import { originOf, type LoadedGame } from '../format/game-record';

/** The card of a game for one with app dice. */
export function sharedCardOf({ record, log, game }: LoadedGame, player: string): SharedCard {
  const { name, card, hinted } = seatAt(game, 0);
  const amendments = log.filter(({ type }) => type !== 'roll' && type !== 'score').length;
  return {
    player,
    attempt: fnv1a(originOf(record.id)) & TWO_BYTES,
    amendments: Math.min(amendments, TWO_BYTES),
    name: sharedName(name),
    practice: game.setup.challenge?.practice ?? false,
    hinted,
    early: isOver(game) && endsEarly(game),
    moves: movesOf(game),
    total: cardTotal(card),
  };
}
