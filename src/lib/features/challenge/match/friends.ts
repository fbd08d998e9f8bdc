import { gamesAfter } from '$lib/rules/challenge/match-seeds';
import type { SharedCard } from '$lib/rules/challenge/shared-card';
import type { Seed } from '$lib/rules/dice/generator';
import { firstOfEach } from '$lib/rules/lists';
import { defaultNameOf } from '$lib/rules/players/default-names';
import { clashRefusal, nameKey } from '$lib/rules/players/names';
import { freeName } from '$lib/rules/players/seating';
import type { ChallengeRecord } from '$lib/state/challenges';

export type Friend = Pick<SharedCard, 'player' | 'name'>;

export const friendsCardsIn = (record: ChallengeRecord | undefined): SharedCard[] =>
  record?.cards.filter(({ player }) => !record.own.includes(player)) ?? [];

/**
 * A friend's card among those of another game. A friend who moves to another browser gets a new id,
 * so the name will do, unless that card is another of the `company`'s.
 */
export const cardOf = <Card extends Friend>(
  friend: Friend,
  cards: readonly Card[],
  company: readonly Friend[],
): Card | undefined =>
  cards.find(({ player }) => player === friend.player) ??
  cards.find(
    ({ player, name }) =>
      nameKey(name) === nameKey(friend.name) && !company.some((one) => one.player === player),
  );

const emptyCardOf = ({ player, name }: Friend): SharedCard => ({
  player,
  name,
  attempt: 0,
  amendments: 0,
  practice: false,
  hinted: false,
  early: false,
  moves: [],
  total: 0,
});

export const hasMovedOn = (seed: Seed, records: readonly ChallengeRecord[]): boolean =>
  records.some((record) => gamesAfter(record.seed, seed) > 0);

/**
 * An empty card for each friend of the game before who has sent none for this one. Once the match
 * has moved on, a game that has a friend's card waits for nobody else. `records` are in order.
 */
export function expectedCards(seed: Seed, records: readonly ChallengeRecord[]): SharedCard[] {
  const here = friendsCardsIn(records.find((record) => record.seed === seed));
  if (here.length > 0 && hasMovedOn(seed, records)) return [];
  const earlier = records.filter((record) => gamesAfter(record.seed, seed) < 0).reverse();
  const company = friendsCardsIn(earlier.find((record) => friendsCardsIn(record).length > 0));
  return firstOfEach(company, ({ player }) => player)
    .filter((friend) => !cardOf(friend, here, company))
    .map(emptyCardOf);
}

function unlikeName(name: string, taken: readonly string[]): string {
  if (!clashRefusal(name, taken)) return name;
  if (defaultNameOf(name)) return freeName('player', 2, taken);
  let number = 2;
  while (clashRefusal(`${name} (${number})`, taken)) number++;
  return `${name} (${number})`;
}

/** The friends' cards as they are shown here: a second Ann is "Ann (2)". Never send these. */
export function toldApart<Card extends Friend>(cards: readonly Card[], ownName?: string): Card[] {
  const taken = ownName ? [ownName] : [];
  const names = new Map<string, string>();
  // By id, so that nobody's number depends on the scores or on which card came first.
  for (const { player, name } of [...cards].sort((a, b) => (a.player < b.player ? -1 : 1))) {
    if (!names.has(player)) names.set(player, unlikeName(name, [...taken, ...names.values()]));
  }
  return cards.map((card) => ({ ...card, name: names.get(card.player) ?? card.name }));
}
