import type { Exchange } from '$lib/features/challenge/exchange/exchange';
import { emptyCard, type Card, type Cell } from '$lib/rules/card/card';
import { DICE_COUNT, type Dice, type Held } from '$lib/rules/dice/dice';
import type { ScoreEvent } from '$lib/rules/game/events';
import { currentSeat, seatAt, type Game } from '$lib/rules/game/game';
import { offersFor, type Offer } from '$lib/rules/card/offers';
import type { ReopeningCost } from '$lib/rules/game/reopening';
import { DEFAULT_RULES, type Box } from '$lib/rules/rulesets';
import { winners } from '$lib/rules/standings/standings';
import type { Move } from '$lib/strategy/advice';
import type { SessionState } from '$lib/state/session';
import type { Change } from './change';

export type OpenGame = Extract<SessionState, { status: 'ready' }>;

export type OpenDialog =
  | { readonly kind: 'menu' | 'players' | 'delete' }
  | { readonly kind: 'reopen'; readonly cost: ReopeningCost; answer(agreed: boolean): void }
  | { readonly kind: 'standings'; readonly seat: number }
  | { readonly kind: 'exchange'; readonly exchange: Exchange }
  | { readonly kind: 'box'; readonly box: Box | 'bonus' }
  | { readonly kind: 'house'; readonly seat: number }
  | { readonly kind: 'entry'; readonly seat: number; readonly cell: Cell };

/** What is on show besides the saved game. None of it outlives the page. */
export interface View {
  /** The seat whose card is shown. */
  readonly viewed: number;
  readonly picked: Cell | null;
  readonly sheet: OpenDialog | null;
  /** Whether the hint is open. The move that it marks stays marked once it is closed. */
  readonly hinting: boolean;
  readonly advised: Move | null;
  /** A score that its player is being given a moment to see. */
  readonly landing: ScoreEvent | null;
  /** A button has just changed its meaning, and must not take the second tap of two. */
  readonly resting: boolean;
  /** The latest move that happened while the game was open. */
  readonly change: Change | null;
  /** The dice that a computer is about to keep. */
  readonly computerHeld: Held | null;
  readonly notice: string | null;
}

/** The dice in the tray, and what they would score. */
export interface Offering {
  /** The seat whose card they are offered to. */
  readonly mover: number;
  readonly card: Card;
  readonly dice: Dice;
  readonly offers: readonly Offer[];
}

export const NO_OFFERING: Offering = {
  mover: 0,
  card: emptyCard(DEFAULT_RULES),
  dice: [],
  offers: [],
};

/** Clears whatever belonged to the position before. */
export const NEW_POSITION = {
  picked: null,
  hinting: false,
  advised: null,
  landing: null,
  computerHeld: null,
} as const;

export const seatToShow = (game: Game): number => currentSeat(game) ?? winners(game)[0]?.seat ?? 0;

/** Keeps the offers of `last` where they still hold, so that the card is not drawn again. */
export function offeringIn(
  { game, tray }: OpenGame,
  { viewed, landing }: View,
  last: Offering,
): Offering {
  const real = game.setup.dice === 'real';
  const mover = real ? viewed : (landing?.seat ?? currentSeat(game) ?? viewed);
  const { card, level, rolls } = seatAt(game, mover);
  const dice = real ? tray.entered : (rolls.at(-1)?.dice ?? NO_OFFERING.dice);
  if (dice.length < DICE_COUNT || level || landing) return { ...NO_OFFERING, mover, card, dice };
  const same = card === last.card && dice === last.dice && last.offers.length > 0;
  const offers = same ? last.offers : offersFor(card, dice);
  return { mover, card, dice, offers };
}
