import { isFull } from '$lib/rules/card/card';
import { ROLLS_PER_TURN } from '$lib/rules/dice/dice';
import type { Game, Seat } from '$lib/rules/game/game';
import type { PlayerCard } from '$lib/ui/scorecard/card-state';
import { hasLargeCard, type LargeCardSettings } from './large-card';
import type { Offering, View } from './view';

interface Showing {
  readonly game: Game;
  /** The game's own seats, then any that are raced beside them. */
  readonly seats: readonly Seat[];
  readonly view: View & Offering;
  readonly settings: LargeCardSettings;
  /** At the ending, the cards are only looked at or put right. */
  readonly ended: boolean;
}

function playerCard({ game, view, settings, ended }: Showing, seat: Seat, at: number): PlayerCard {
  const { name, card, rolls, turns } = seat;
  const own = at < game.seats.length;
  const editable = own && game.setup.dice === 'real';
  const large = hasLargeCard(settings, name);
  const plain = { name, card, editable, large, withTotals: ended || large || isFull(card) };
  if (ended) return plain;
  if (!own) return { ...plain, latest: turns.at(-1) };

  const { mover, offers, picked, advised, landing } = view;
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

function isSame(a: PlayerCard, b: PlayerCard): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof PlayerCard)[];
  return keys.every((key) => a[key] === b[key]);
}

/** Keeps each of `last` that still holds: otherwise a tap would wake every cell of every player. */
export const playerCards = (showing: Showing, last: readonly PlayerCard[]): PlayerCard[] =>
  showing.seats.map((seat, at) => {
    const [before, now] = [last[at], playerCard(showing, seat, at)];
    return before && isSame(before, now) ? before : now;
  });
