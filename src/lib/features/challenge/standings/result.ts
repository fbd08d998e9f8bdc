import { derived, readable, type Readable } from 'svelte/store';
import type { Setup } from '$lib/rules/game/game';
import { expertPlays, type ExpertPlay } from '../daily/expert';
import { canBeShared } from '../attempts/can-be-shared';
import { knownCards, type KnownCards } from './known-cards';
import { counts, winnersIn, type CardStanding } from './standings';

/** How a game for one came out against the other cards with its dice. */
export interface ChallengeResult extends KnownCards {
  /** Empty while a card is awaited, if there is nobody to compare with, or if this was practice. */
  readonly winners: readonly CardStanding[];
  readonly expert: ExpertPlay;
  /** This game's total less the Expert's. Null unless it is a whole daily that counts. */
  readonly overExpert: number | null;
}

function resultFrom(known: KnownCards, expert: ExpertPlay): ChallengeResult {
  const { standings, asked } = known;
  const own = standings.find(({ own, card }) => own && card.attempt === asked?.attempt);
  const whole = own && counts(own) && !own.card.early;
  return {
    ...known,
    winners: own?.rank ? winnersIn(standings) : [],
    expert,
    overExpert: whole && expert.status === 'done' ? own.card.total - expert.total : null,
  };
}

/** Null while loading, and for a game that cannot be shared. */
export const resultOf = (gameId: string, setup: Setup): Readable<ChallengeResult | null> =>
  canBeShared(setup)
    ? derived(
        [knownCards(setup, gameId), expertPlays(setup)],
        ([known, expert]) => known && resultFrom(known, expert),
      )
    : readable(null);
