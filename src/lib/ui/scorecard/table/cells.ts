import { t } from '$lib/i18n';
import { formatList, formatNumber, formatSigned } from '$lib/i18n/formats';
import { cellName, refusalSentence } from '$lib/i18n/game-words';
import type { Column } from '$lib/rules/card/boxes';
import { columnsOf, columnTotals, entryAt, sameCell, type Cell } from '$lib/rules/card/card';
import { bestOffers, whyClosed } from '$lib/rules/card/offers';
import { hasManyColumns, type Box } from '$lib/rules/rulesets';
import type { CardState, PlayerCard } from '../card-state';

/**
 * `waiting` is an open box on a shared sheet, and `crossed` one filled with nothing. An offer of
 * nothing is `zero`, or `quiet` while the dice may be rolled again. `closed` awaits its turn in the
 * order of the house.
 */
export type Look =
  | 'open'
  | 'closed'
  | 'waiting'
  | 'offered'
  | 'zero'
  | 'quiet'
  | 'picked'
  | 'filled'
  | 'crossed'
  | 'latest';

export interface BoxCell extends Cell {
  /** The index of its card on the table. */
  readonly seat: number;
  readonly text: string;
  readonly extra: string | undefined;
  readonly look: Look;
  readonly name: string;
  readonly advised: boolean;
  /** `fixed` is no button; `idle` ignores a tap; `refused` answers one with the reason. */
  readonly use: 'fixed' | 'idle' | 'refused' | 'ready';
  readonly tabStop: boolean;
}

export interface BonusCell {
  /** The words before the figure, the figure, and the words after it. */
  readonly text: readonly [string, string, string];
  readonly look: 'won' | 'progress' | 'lost';
  readonly name: string;
  /** From 0 to 1. */
  readonly progress: number;
}

/** On a shared sheet, a cell's name ends with its player's. */
const owned = (words: string, name: string | undefined): string =>
  name === undefined ? words : t.card.owned({ words, name });

function boxCell(state: CardState, cell: Cell, owner?: string): Omit<BoxCell, 'seat' | 'tabStop'> {
  const { card, editable } = state;
  const entry = entryAt(card, cell);
  const offer = state.offers?.find((offer) => sameCell(offer, cell));
  const picked = sameCell(state.picked, cell);
  const closed = whyClosed(card, cell);
  // With real dice, neither an order nor the joker rules forbid anything.
  const refusal = editable ? undefined : (closed ?? offer?.refusal);
  const shown = entry ?? (refusal ? undefined : offer);
  const advised = sameCell(state.advised, cell);
  const points = (shown?.points ?? 0) * cell.column;
  const extra = shown?.extra ?? 0;
  const written = shown && (picked || !closed);

  function look(): Look {
    if (picked) return 'picked';
    if (closed) return 'closed';
    if (!shown) return owner === undefined ? 'open' : 'waiting';
    if (entry && sameCell(state.latest, cell)) return 'latest';
    if (points || extra) return entry ? 'filled' : 'offered';
    if (entry) return 'crossed';
    return state.rollsRemain && !advised ? 'quiet' : 'zero';
  }

  function words(): string {
    const values = { cell: cellName(card.rules, cell), points, extra, best: advised };
    if (entry) return extra ? t.card.filledWithExtra(values) : t.card.filled(values);
    if (refusal) return t.card.notAllowed({ ...values, reason: refusalSentence(refusal) });
    const open = t.card[!offer ? 'open' : extra ? 'offeredWithExtra' : 'offered'](values);
    return closed ? formatList([open, refusalSentence(closed)], 'commas') : open;
  }

  function use(): BoxCell['use'] {
    if (entry && !editable) return 'fixed';
    if (state.disabled) return 'idle';
    if (refusal) return 'refused';
    return editable || offer ? 'ready' : 'idle';
  }

  return {
    ...cell,
    text: written ? formatNumber(points) : '',
    extra: written && extra ? formatSigned(extra) : undefined,
    look: look(),
    name: offer ? words() : owned(words(), owner),
    advised,
    use: use(),
  };
}

function bonusCell({ card }: CardState, column: Column, owner?: string): BonusCell {
  const { upper, bonus, margin, bonusInReach } = columnTotals(card, column);
  const needs = card.rules.upperBonus.needs * column;
  const box = t.card.bonus();
  const cell = hasManyColumns(card.rules) ? t.cell({ box, column }) : box;
  if (card.rules.upperBonus.points === 0) {
    const name = owned(t.card.filled({ cell, points: 0 }), owner);
    return { text: ['–', '', ''], look: 'lost', name, progress: 0 };
  }
  if (bonus) {
    const name = owned(t.card.bonusWon({ cell, bonus }), owner);
    return { text: ['✓', formatNumber(bonus), ''], look: 'won', name, progress: 1 };
  }
  if (!bonusInReach) {
    const name = owned(t.card.bonusOutOfReach({ cell }), owner);
    return { text: ['✕', '', ''], look: 'lost', name, progress: 0 };
  }

  const pace = margin === 0 ? 'bonusOnCourse' : margin > 0 ? 'bonusAhead' : 'bonusBehind';
  const name = owned(t.card[pace]({ cell, upper, needs, margin: Math.abs(margin) }), owner);
  const runs = t.card.bonusProgress({ upper, needs });
  const figure = runs.findIndex(({ tag }) => tag);
  const text = (at: number): string => runs[figure + at]?.text ?? '';
  return { text: [text(-1), text(0), text(1)], look: 'progress', name, progress: upper / needs };
}

export interface Cells {
  /** Row after row, and in each row card after card. */
  readonly boxes: ReadonlyMap<Box, readonly BoxCell[]>;
  readonly bonuses: readonly BonusCell[];
  readonly hasTabStop: boolean;
}

/** All that is written on one card, or on a sheet that several share. */
export function cellsFor(cards: readonly PlayerCard[]): Cells {
  const boxes = new Map<Box, BoxCell[]>();
  const bonuses: BonusCell[] = [];
  let hasTabStop = false;
  cards.forEach((state, seat) => {
    const owner = cards.length > 1 ? state.name : undefined;
    const columns = columnsOf(state.card);
    // A card is one stop for the Tab key; the arrow keys do the rest.
    const stop = state.picked ?? bestOffers(state.offers ?? [])[0];
    hasTabStop ||= !!stop;
    for (const { box } of state.card.rules.boxes) {
      const row = columns.map((column) => {
        const cell = { box, column };
        return { ...boxCell(state, cell, owner), seat, tabStop: sameCell(stop, cell) };
      });
      boxes.set(box, [...(boxes.get(box) ?? []), ...row]);
    }
    bonuses.push(...columns.map((column) => bonusCell(state, column, owner)));
  });
  return { boxes, bonuses, hasTabStop };
}
