import type { Readable } from 'svelte/store';
import { address } from '$lib/features/addresses';
import { notOk, ok, type Result } from '$lib/rules/result';
import { keepChallenge } from '$lib/state/challenges';
import { following } from '$lib/state/live-reading';
import { mergeCards } from '$lib/rules/challenge/merge-cards';
import type { SameDice } from '$lib/rules/challenge/replay';
import { lookUpCards, type KnownCards } from '../standings/known-cards';
import { MOST_CARDS, type Link, type LinkRefusal } from '../link/link';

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

/** The known cards, once this phone has the id that its own will travel under. Null until then. */
export function cardsToShare(dice: SameDice, gameId?: string): Readable<KnownCards | null> {
  const joined = keepChallenge(dice);
  return following(() => joined.then(() => lookUpCards(dice, gameId)));
}
