import type { Card, Cell } from '$lib/rules/card/card';
import type { Offer } from '$lib/rules/card/offers';

/** A card, and all that is marked on it. */
export interface CardState {
  readonly card: Card;
  readonly offers?: readonly Offer[];
  /** While the dice may be rolled again, the boxes that would score nothing stand back. */
  readonly rollsRemain?: boolean;
  readonly editable?: boolean;
  readonly disabled?: boolean;
  readonly picked?: Cell | null;
  readonly advised?: Cell | null;
  readonly latest?: Cell | null;
  readonly large?: boolean;
  /** Without this the totals show only where there is room to spare. */
  readonly withTotals?: boolean;
}

export interface PlayerCard extends CardState {
  readonly name: string;
}
