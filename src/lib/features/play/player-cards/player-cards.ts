import { isFull, type Cell } from '$lib/rules/card/card';
import type { Offer } from '$lib/rules/card/offers';
import { ROLLS_PER_TURN } from '$lib/rules/dice/dice';
import type { ScoreEvent } from '$lib/rules/game/events';
import type { Game, Seat } from '$lib/rules/game/game';
import type { Move } from '$lib/strategy/advice';
import type { PlayerCard } from '$lib/ui/scorecard/card-state';
import { hasLargeCard, type LargeCardSettings } from '../large-card';

/** A game's cards, and what is marked on them. */
export interface Showing {
  readonly game: Game;
  /** The game's own seats, then those of any rivals on other phones. */
  readonly seats: readonly Seat[];
  /** The seat whose card has the offers, the picked box and the advised one. */
  readonly mover?: number;
  readonly offers?: readonly Offer[];
  readonly picked?: Cell | null;
  readonly advised?: Move | null;
  /** A score that its player is being given a moment to see. */
  readonly landing?: ScoreEvent | null;
  /** At the ending, the cards are only looked at or put right. */
  readonly ended?: boolean;
}

function playerCard(showing: Showing, large: boolean, seat: Seat, at: number): PlayerCard {
  const { game, ended = false } = showing;
  const { name, card, rolls, turns } = seat;
  const own = at < game.seats.length;
  const editable = own && game.setup.dice === 'real';
  const plain = { name, card, editable, large, withTotals: ended || large || isFull(card) };
  if (ended) return plain;
  if (!own) return { ...plain, latest: turns.at(-1) };

  const { mover, offers = [], picked, advised, landing } = showing;
  const disabled = editable && at === landing?.seat;
  const latest = at === game.lastScore?.seat ? game.lastScore : null;
  if (at !== mover) return { ...plain, disabled, latest };
  return {
    ...plain,
    disabled,
    latest: offers[0] ? null : latest,
    offers,
    // Real dice are entered once they have stopped.
    rollsRemain: !editable && rolls.length < ROLLS_PER_TURN,
    picked,
    advised: advised && 'box' in advised ? advised : null,
  };
}

export const playerCards = (showing: Showing, settings: LargeCardSettings): PlayerCard[] =>
  showing.seats.map((seat, at) => playerCard(showing, hasLargeCard(settings, seat.name), seat, at));
