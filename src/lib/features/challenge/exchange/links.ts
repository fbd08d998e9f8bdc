import type { Readable } from 'svelte/store';
import { address } from '$lib/features/addresses';
import { firstOfEach } from '$lib/rules/lists';
import { notOk, ok, type Result } from '$lib/rules/result';
import { keepChallenge } from '$lib/state/challenges';
import { following } from '$lib/state/live-reading';
import { mergeCards } from '$lib/rules/challenge/merge-cards';
import type { SameDice } from '$lib/rules/challenge/replay';
import { lookUpCards, type KnownCards } from '../standings/known-cards';
import { findLinks } from '../link/find-link';
import { MOST_CARDS, type Link, type LinkRefusal } from '../link/link';
import { partsRead } from '../link/parts';

export const fullAddress = (code: string): string =>
  new URL(address.challenge(code), location.href).href;

/** All the cards. Only a restore or more practice can pass the limit: then this phone's go first. */
export const linkWith = ({ rules, seed, cards }: KnownCards): Link => ({
  rules,
  seed,
  cards: mergeCards(cards.slice(0, MOST_CARDS)),
});

/** Keeps what a link brings. After a refusal, nothing has changed. */
export async function receive(
  found: Result<Link, LinkRefusal>,
): Promise<Result<Link, LinkRefusal>> {
  if (!found.ok) return found;
  const link = found.value;
  const known = (await lookUpCards(link)).cards;
  if (mergeCards(known, link.cards).length > Math.max(MOST_CARDS, known.length)) {
    return notOk({ code: 'full', limit: MOST_CARDS });
  }
  await keepChallenge(link, { cards: link.cards });
  return ok(link);
}

/** What came of a message. */
export interface Received {
  /** One link for each game, with all its cards. */
  readonly games: readonly Link[];
  /** How many links were read. */
  readonly read: number;
  readonly refusals: readonly LinkRefusal[];
}

/** Keeps what every link in a message brings. One that is refused does not stop the others. */
export async function receiveAll(message: string): Promise<Received> {
  const links: Link[] = [];
  const refusals: LinkRefusal[] = [];
  for (const found of findLinks(message)) {
    const link = await receive(found);
    if (link.ok) links.push(link.value);
    else refusals.push(link.error);
  }
  const keyOf = ({ rules, seed }: Link): string => `${rules} ${seed}`;
  const games = firstOfEach(links, keyOf).map((first) => ({
    ...first,
    cards: mergeCards(links.flatMap((link) => (keyOf(link) === keyOf(first) ? link.cards : []))),
    part: partsRead(first, links) === first.part?.count ? undefined : first.part,
  }));
  return { games, read: links.length, refusals };
}

/** The known cards, once this phone has the id that its own will travel under. Null until then. */
export function cardsToShare(dice: SameDice, gameId?: string): Readable<KnownCards | null> {
  const joined = keepChallenge(dice);
  return following(() => joined.then(() => lookUpCards(dice, gameId)));
}
