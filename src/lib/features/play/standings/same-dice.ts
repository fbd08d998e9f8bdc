import { inStep, type Rivals } from '$lib/features/challenge/rivals/rivals';
import { filledCount } from '$lib/rules/card/card';
import { endsEarly, seatAt, type Game, type Seat } from '$lib/rules/game/game';
import { needsAgainst } from '$lib/rules/standings/needs';
import { needsSentence } from './needs-words';
import { isLastRound } from './standings-words';

/** The game's seats, then the rivals' cards in step. One that cannot be compared counts as left. */
export function comparedSeats(game: Game, rivals: Rivals): Seat[] {
  const others = inStep(rivals, filledCount(seatAt(game, 0).card));
  return [...game.seats, ...others.map((seat) => ({ ...seat, left: !seat.comparable }))];
}

/** What the last turn needs against a friend's final total, which is no secret. */
export function toBeatSentence(game: Game, { toBeat }: Rivals): string {
  if (!toBeat || !isLastRound(game) || endsEarly(game) || game.setup.challenge?.practice) return '';
  // Another friend's card may yet arrive, so no win is promised.
  const opposition = { total: toBeat.total, canReach: () => true };
  const needs = needsAgainst(seatAt(game, 0), opposition);
  return needs ? needsSentence(game.rules, needs) : '';
}
