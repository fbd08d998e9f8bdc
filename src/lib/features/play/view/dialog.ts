import type { Exchange } from '$lib/features/challenge/exchange/ExchangeDialog.svelte';
import type { Cell } from '$lib/rules/card/card';
import type { ReopeningCost } from '$lib/rules/game/reopening';
import type { Box } from '$lib/rules/rulesets';
import type { Pace } from '../standings/pace-words';

/** A dialog of the game screen, with what it is about. */
export type OpenDialog =
  | { readonly kind: 'menu' | 'players' | 'delete' }
  | { readonly kind: 'reopen'; readonly cost: ReopeningCost; answer(agreed: boolean): void }
  | { readonly kind: 'standings'; readonly seat: number; readonly pace?: Pace }
  | { readonly kind: 'exchange'; readonly exchange: Exchange }
  | { readonly kind: 'box'; readonly box: Box | 'bonus' }
  | { readonly kind: 'house'; readonly seat: number }
  | { readonly kind: 'entry'; readonly seat: number; readonly cell: Cell };
