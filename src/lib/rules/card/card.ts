import type { Column } from './boxes';
import { DICE_COUNT, FACES, sum, type Dice } from '../dice/dice';
import { boxIndex, fullRounds, type Box, type Rules } from '../rulesets';

/** One box of one column. */
export interface Cell {
  readonly box: Box;
  readonly column: Column;
}

/** What a filled cell holds. `points` are not multiplied; `extra` is counted as it stands. */
export interface Entry {
  readonly points: number;
  readonly extra: number;
  /** Null when only the value was written down. */
  readonly dice: Dice | null;
}

/** Points, plus or minus, for a rule of the players' own. The note may be empty. */
export interface HouseEntry {
  readonly points: number;
  readonly note: string;
}

export interface Card {
  readonly rules: Rules;
  /** In the order of `cellsOf`; null while open. */
  readonly entries: readonly (Entry | null)[];
  readonly house: readonly HouseEntry[];
  /** Points given before the first roll, to make a game fair. */
  readonly headStart: number;
}

export const emptyCard = (rules: Rules, headStart = 0): Card => ({
  rules,
  entries: Array<null>(fullRounds(rules)).fill(null),
  house: [],
  headStart,
});

export const columnsOf = ({ rules }: Card): readonly Column[] => rules.columns;

/** Column after column. */
export function cellsOf(card: Card): Cell[] {
  const cells: Cell[] = [];
  for (const column of columnsOf(card)) {
    for (const { box } of card.rules.boxes) cells.push({ box, column });
  }
  return cells;
}

export const openCellsOf = (card: Card): Cell[] =>
  cellsOf(card).filter((_, index) => card.entries[index] === null);

/** A cell's number in the order of `cellsOf`; -1 for a box of another ruleset. */
export function cellIndex(rules: Rules, { box, column }: Cell): number {
  const index = boxIndex(rules, box);
  return index < 0 ? index : (column - 1) * rules.boxes.length + index;
}

export const sameCell = (a: Cell | null | undefined, b: Cell): boolean =>
  a?.box === b.box && a.column === b.column;

export const entryAt = ({ rules, entries }: Card, cell: Cell): Entry | null =>
  entries[cellIndex(rules, cell)] ?? null;

/** False for a filled cell, and for one that the card does not have. */
export const isOpen = ({ rules, entries }: Card, cell: Cell): boolean =>
  entries[cellIndex(rules, cell)] === null;

/** Whether a column's box for five of a kind was made. */
export const madeFiveOfAKind = (card: Card, column: Column): boolean =>
  !!entryAt(card, { box: card.rules.fiveOfAKindBox, column })?.points;

export function withEntry(card: Card, cell: Cell, entry: Entry | null): Card {
  const entries = [...card.entries];
  entries[cellIndex(card.rules, cell)] = entry;
  return { ...card, entries };
}

/** Counts once for each card. A card never changes, and every move asks about all of them. */
function remembered(count: (card: Card) => number): (card: Card) => number {
  const known = new WeakMap<Card, number>();
  return (card) => {
    if (!known.has(card)) known.set(card, count(card));
    return known.get(card) ?? 0;
  };
}

export const filledCount = remembered((card) => card.entries.filter(Boolean).length);

export const isFull = (card: Card): boolean => filledCount(card) === card.entries.length;

/** A column's sums as the card shows them: multiplied, except for the extra bonus. */
export interface ColumnTotals {
  readonly upper: number;
  readonly bonus: number;
  readonly lower: number;
  readonly extra: number;
  readonly total: number;
  /** How far the filled upper boxes are above or below their share of what the bonus needs. */
  readonly margin: number;
  /** False too where the house has done away with the bonus. */
  readonly bonusInReach: boolean;
}

export function columnTotals(card: Card, column: Column): ColumnTotals {
  const { boxes, upperBonus } = card.rules;
  let [upper, lower, extra, openFaces] = [0, 0, 0, 0];
  boxes.forEach(({ face }, index) => {
    const entry = card.entries[(column - 1) * boxes.length + index];
    if (!entry) openFaces += face ?? 0;
    else if (face) upper += entry.points;
    else lower += entry.points;
    extra += entry?.extra ?? 0;
  });
  const bonus = upper >= upperBonus.needs ? upperBonus.points : 0;
  const toCome = Math.round((upperBonus.needs * openFaces) / sum(FACES));
  return {
    upper: upper * column,
    bonus: bonus * column,
    lower: lower * column,
    extra,
    total: (upper + bonus + lower) * column + extra,
    margin: (upper + toCome - upperBonus.needs) * column,
    bonusInReach: upperBonus.points > 0 && upper + DICE_COUNT * openFaces >= upperBonus.needs,
  };
}

export const hasHousePoints = ({ house }: Card): boolean => house.length > 0;

export const houseTotal = ({ house }: Card): number => sum(house.map(({ points }) => points));

/** What the player has made. High scores and averages go by it. */
export const scoredTotal = remembered(
  (card) =>
    sum(columnsOf(card).map((column) => columnTotals(card, column).total)) + houseTotal(card),
);

/** With the head start. It decides who leads and who wins. */
export const cardTotal = (card: Card): number => scoredTotal(card) + card.headStart;
