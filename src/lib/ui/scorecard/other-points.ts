import { t } from '$lib/i18n';
import { hasHousePoints, houseTotal, type Card } from '$lib/rules/card/card';

const KINDS = ['headStart', 'house'] as const;

/** Points that belong to no box. Each kind has a row of its own. */
export type PointsKind = (typeof KINDS)[number];

/** Undefined if the card has none of this kind. */
export function pointsOf(card: Card, kind: PointsKind): number | undefined {
  if (kind === 'headStart') return card.headStart || undefined;
  return hasHousePoints(card) ? houseTotal(card) : undefined;
}

export const pointsTitle = (kind: PointsKind): string =>
  kind === 'house' ? t.housePoints.title() : t.card.headStart();

export const pointsKindsOn = (cards: readonly Card[]): PointsKind[] =>
  KINDS.filter((kind) => cards.some((card) => pointsOf(card, kind) !== undefined));
