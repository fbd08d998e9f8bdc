import type { SharedCard } from '$lib/rules/challenge/shared-card';
import { codeOf, MOST_CARDS, type Link } from './link';

/** With the address. At this length a QR code has 85 modules a side. */
export const MOST_IN_A_QR_CODE = 600;

/**
 * The addresses to show as QR codes, in turn. Each is a whole link with some of the cards, so they
 * can be read in any order, and by any camera.
 */
export function qrTexts(link: Link, addressOf: (code: string) => string): string[] {
  const whole = addressOf(codeOf(link));
  if (whole.length <= MOST_IN_A_QR_CODE || link.cards.length < 2) return [whole];

  const textOf = (cards: readonly SharedCard[], number: number, count: number): string =>
    addressOf(codeOf({ ...link, cards, part: { number, count } }));
  const groups: SharedCard[][] = [];
  for (const card of link.cards) {
    const last = groups.at(-1);
    const fits =
      last && textOf([...last, card], MOST_CARDS, MOST_CARDS).length <= MOST_IN_A_QR_CODE;
    if (fits) last.push(card);
    else groups.push([card]);
  }
  return groups.map((cards, at) => textOf(cards, at + 1, groups.length));
}

/** How many of the codes that `latest` is one of have been read. */
export function partsRead(latest: Link, read: readonly Link[]): number {
  const siblings = [...read, latest].filter(
    ({ rules, seed, part }) =>
      rules === latest.rules && seed === latest.seed && part?.count === latest.part?.count,
  );
  return new Set(siblings.map(({ part }) => part?.number)).size;
}
