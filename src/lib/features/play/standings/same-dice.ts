import { racedSeats, settledRounds, type Rivals } from '$lib/features/challenge/rivals/rivals';
import { endsEarly, seatAt, type Game, type Seat } from '$lib/rules/game/game';
import { needsAgainst } from '$lib/rules/standings/needs';
import { seatAfter } from '$lib/rules/standings/so-far';
import { needsSentence } from './needs-words';
import { isLastRound } from './standings-words';

/** Every card as it stood after the settled rounds. One that cannot be compared counts as left. */
export function comparedSeats(game: Game, rivals: Rivals): readonly Seat[] {
  if (rivals.seats.length === 0) return game.seats;
  const rounds = settledRounds(game);
  const others = racedSeats(game, rivals).map((seat) => ({ ...seat, left: !seat.comparable }));
  return [seatAfter(seatAt(game, 0), rounds), ...others];
}

/** A day's computers are raced for medals. They come last, and take no lead from people. */
export const inTheRunning = (game: Game, compared: readonly Seat[]): readonly Seat[] =>
  compared.filter(({ level }, at) => at < game.seats.length || !level);

/** What the last turn needs against a friend's final total, which is no secret. */
export function toBeatSentence(game: Game, { toBeat }: Rivals): string {
  if (!toBeat || !isLastRound(game) || endsEarly(game) || game.setup.challenge?.practice) return '';
  // Another friend's card may yet arrive, so no win is promised.
  const opposition = { total: toBeat.total, canReach: () => true };
  const needs = needsAgainst(seatAt(game, 0), opposition);
  return needs ? needsSentence(game.rules, needs) : '';
}
