import { derived, readable, type Readable } from 'svelte/store';
import { t } from '$lib/i18n';
import { following } from '$lib/state/live-reading';
import type { Setup } from '$lib/rules/game/game';
import { computersOn, type Computers } from '../daily/computers';
import { medalStanding, type MedalStanding } from '../daily/medals';
import { canBeShared } from '../attempts/can-be-shared';
import type { Match } from '../match/match';
import { isInMatch, lookUpMatch } from '../match/matches';
import { lookUpCards, type KnownCards } from './known-cards';
import { headlineOf } from './headline';
import { counts, winnersIn } from './standings';

/** How a game for one came out against the other cards with its dice. */
export interface ChallengeResult extends KnownCards {
  /** Who beat whom, or who is awaited. Undefined for practice, and if nobody else is playing. */
  readonly heading: string | undefined;
  /** Whether this game's card is a winner among the people's. */
  readonly won: boolean;
  /** Whether there is more to show than the game's own card. */
  readonly compared: boolean;
  /** Whether the rematch is with friends on other phones. */
  readonly inMatch: boolean;
  readonly match: Match | undefined;
  readonly computers: Computers;
  /** Null unless it is a whole daily that counts. */
  readonly medals: MedalStanding | null;
}

function resultFrom(
  { challenge }: Setup,
  [known, match]: [KnownCards, Match | undefined],
  computers: Computers,
): ChallengeResult {
  const { standings, asked } = known;
  const own = standings.find(({ own, card }) => own && card.attempt === asked?.attempt);
  const whole = own && counts(own) && !own.card.early;
  const compared = !!challenge || standings.some(({ own }) => !own);
  const inMatch = compared && isInMatch(known);
  const heading = headlineOf(standings) ?? (inMatch ? t.challenge.match.waiting() : undefined);
  return {
    ...known,
    heading: asked?.practice ? undefined : heading,
    won: !!own && winnersIn(standings).includes(own),
    compared,
    inMatch,
    match,
    computers,
    medals:
      whole && computers.status === 'done'
        ? medalStanding(own.card.total, (level) => computers.cards[level].total)
        : null,
  };
}

/** Null while loading, and for a game that cannot be shared. */
export function resultOf(gameId: string, setup: Setup): Readable<ChallengeResult | null> {
  if (!canBeShared(setup)) return readable(null);
  const found = following(() => Promise.all([lookUpCards(setup, gameId), lookUpMatch(setup)]));
  return derived(
    [found, computersOn(setup)],
    ([found, computers]) => found && resultFrom(setup, found, computers),
  );
}
