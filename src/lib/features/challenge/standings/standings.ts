import { fullRounds, type Rules } from '$lib/rules/rulesets';
import { roundsPlayed, type SharedCard } from '$lib/rules/challenge/shared-card';

export interface CardStanding {
  readonly card: SharedCard;
  /** Whether it was played on this phone. */
  readonly own: boolean;
  readonly rounds: number;
  readonly over: boolean;
  /** Its player has another card that also claims to be their first attempt. */
  readonly conflict: boolean;
  /** From 1, shared by equal totals. Null for a card that cannot be compared fairly. */
  readonly rank: number | null;
}

type Unranked = Omit<CardStanding, 'rank'>;

/** Whether it is a first attempt, played without help. */
export const competes = ({ card, conflict }: Unranked): boolean =>
  !card.practice && !card.hinted && !conflict;

export const counts = (standing: Unranked): boolean => standing.over && competes(standing);

/** Best first, and in the same order on every phone. Cards with no rank come last. */
export function standingsOf(
  rules: Rules,
  cards: readonly SharedCard[],
  ownIds: readonly string[],
): CardStanding[] {
  const firstAttempts = cards.filter(({ practice }) => !practice);
  const rows = cards.map((card): Unranked => {
    const rounds = roundsPlayed(rules, card);
    const theirs = firstAttempts.filter(({ player }) => player === card.player);
    return {
      card,
      own: ownIds.includes(card.player),
      rounds,
      over: card.early || rounds === fullRounds(rules),
      conflict: !card.practice && theirs.length > 1,
    };
  });
  // If everybody stops after the same round, that is a fair game too.
  const longest = Math.max(...rows.filter(counts).map(({ rounds }) => rounds));
  const ranked = rows.filter((row) => counts(row) && row.rounds === longest);
  return rows
    .map((row) => {
      const ahead = ranked.filter(({ card }) => card.total > row.card.total);
      return { ...row, rank: ranked.includes(row) ? ahead.length + 1 : null };
    })
    .sort((a, b) => Number(!a.rank) - Number(!b.rank) || b.card.total - a.card.total);
}

export const rankedIn = (standings: readonly CardStanding[]): CardStanding[] =>
  standings.filter(({ rank }) => rank);

/** The cards that are unfinished, and could still win. */
export const awaitedIn = (standings: readonly CardStanding[]): CardStanding[] =>
  standings.filter((standing) => !standing.over && competes(standing));

/** Nobody, until two cards can be compared and none is awaited. */
export const winnersIn = (standings: readonly CardStanding[]): CardStanding[] =>
  rankedIn(standings).length > 1 && awaitedIn(standings).length === 0
    ? standings.filter(({ rank }) => rank === 1)
    : [];
