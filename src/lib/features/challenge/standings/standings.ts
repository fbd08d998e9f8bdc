import { fullRounds, type Rules } from '$lib/rules/rulesets';
import { roundsPlayed, type SharedCard } from '$lib/rules/challenge/shared-card';

type Scored = Pick<SharedCard, 'player' | 'name' | 'total' | 'practice' | 'hinted'>;

/** A card, with all that its rank depends on. */
export interface Entry<Card extends Scored = Scored> {
  readonly card: Card;
  /** Whether it was played on this phone. */
  readonly own: boolean;
  readonly rounds: number;
  readonly over: boolean;
  /** Its player has another card that also claims to be their first attempt. */
  readonly conflict: boolean;
  /** The match has gone on to a later game, so no result waits for this friend's card. */
  readonly overdue?: boolean;
}

interface Rank {
  /** From 1, shared by equal totals. Null for a card that cannot be compared fairly. */
  readonly rank: number | null;
}

export type CardStanding = Entry<SharedCard> & Rank;

/** Whether it is a first attempt, played without help. */
export const competes = ({ card, conflict }: Entry): boolean =>
  !card.practice && !card.hinted && !conflict;

export const counts = (entry: Entry): boolean => entry.over && competes(entry);

export function entriesOf(
  rules: Rules,
  cards: readonly SharedCard[],
  ownIds: readonly string[],
  movedOn = false,
): Entry<SharedCard>[] {
  const firstAttempts = cards.filter(({ practice }) => !practice);
  return cards.map((card) => {
    const rounds = roundsPlayed(rules, card);
    const theirs = firstAttempts.filter(({ player }) => player === card.player);
    const own = ownIds.includes(card.player);
    return {
      card,
      own,
      rounds,
      over: card.early || rounds === fullRounds(rules),
      conflict: !card.practice && theirs.length > 1,
      overdue: movedOn && !own,
    };
  });
}

/** Best first, and otherwise in the order given. Cards with no rank come last. */
export function ranked<Row extends Entry>(rows: readonly Row[]): (Row & Rank)[] {
  // If everybody stops after the same round, that is a fair game too.
  const longest = Math.max(...rows.filter(counts).map(({ rounds }) => rounds));
  const fair = rows.filter((row) => counts(row) && row.rounds === longest);
  return rows
    .map((row) => {
      const ahead = fair.filter(({ card }) => card.total > row.card.total);
      return { ...row, rank: fair.includes(row) ? ahead.length + 1 : null };
    })
    .sort((a, b) => Number(!a.rank) - Number(!b.rank) || b.card.total - a.card.total);
}

export const standingsOf = (
  rules: Rules,
  cards: readonly SharedCard[],
  ownIds: readonly string[],
  movedOn = false,
): CardStanding[] => ranked(entriesOf(rules, cards, ownIds, movedOn));

export const rankedIn = <Row extends Rank>(standings: readonly Row[]): Row[] =>
  standings.filter(({ rank }) => rank);

/** The cards that are unfinished, and could still win. */
export const awaitedIn = <Row extends Entry>(rows: readonly Row[]): Row[] =>
  rows.filter((row) => !row.over && competes(row));

/** Nobody, until two cards can be compared and none is awaited but those that are overdue. */
export const winnersIn = <Row extends Entry & Rank>(standings: readonly Row[]): Row[] =>
  rankedIn(standings).length > 1 && awaitedIn(standings).every(({ overdue }) => overdue)
    ? standings.filter(({ rank }) => rank === 1)
    : [];

/** The card that this phone has finished as its first attempt. */
export const finishedOwnIn = (standings: readonly CardStanding[]): CardStanding | undefined =>
  standings.find(({ own, over, card }) => own && over && !card.practice);
