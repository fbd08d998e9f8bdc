import { BOXES, boxName, faceOf, YAHTZEE_POINTS, type Box } from './boxes';
import { sum, type Dice } from './dice';

export const COLUMNS = [1, 2, 3] as const;

/** A column is named by its multiplier. */
export type Column = (typeof COLUMNS)[number];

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

/** Thirteen cells for each column, column after column; null while open. */
export type Card = readonly (Entry | null)[];

export const UPPER_BONUS = 35;
export const UPPER_BONUS_NEEDS = 63;

const indexOf = ({ box, column }: Cell): number => (column - 1) * BOXES.length + BOXES.indexOf(box);

export const emptyCard = (columns: number): Card => Array<null>(columns * BOXES.length).fill(null);

export const columnsOf = (card: Card): Column[] => COLUMNS.slice(0, card.length / BOXES.length);

export const cellsOf = (card: Card): Cell[] =>
  columnsOf(card).flatMap((column) => BOXES.map((box) => ({ box, column })));

export const sameCell = (a: Cell | null | undefined, b: Cell): boolean =>
  a?.box === b.box && a.column === b.column;

export const entryAt = (card: Card, cell: Cell): Entry | null => card[indexOf(cell)] ?? null;

/** False for a filled cell, and for a column that the card does not have. */
export const isOpen = (card: Card, cell: Cell): boolean => card[indexOf(cell)] === null;

export const holdsFifty = (card: Card, column: Column): boolean =>
  entryAt(card, { box: 'yahtzee', column })?.points === YAHTZEE_POINTS;

export function withEntry(card: Card, cell: Cell, entry: Entry | null): Card {
  const next = [...card];
  next[indexOf(cell)] = entry;
  return next;
}

/** Cards never change, and every move asks these questions of every card at the table. */
function remembered(count: (card: Card) => number): (card: Card) => number {
  const known = new WeakMap<Card, number>();
  return (card) => {
    if (!known.has(card)) known.set(card, count(card));
    return known.get(card) ?? 0;
  };
}

export const filledCount = remembered((card) => card.filter(Boolean).length);

/** "Threes ×2", or plain "Threes" on a one-column card. */
export const cellName = (card: Card, { box, column }: Cell): string =>
  boxName(box) + (card.length > BOXES.length ? ` ×${column}` : '');

/** A column's sums as the card shows them: multiplied, except for the extra bonus. */
export interface ColumnTotals {
  readonly upper: number;
  readonly bonus: number;
  readonly lower: number;
  readonly extra: number;
  readonly total: number;
  /** How far the filled upper boxes are above or below three of each face. */
  readonly margin: number;
  readonly bonusInReach: boolean;
}

export function columnTotals(card: Card, column: Column): ColumnTotals {
  let [upper, lower, extra, openFaces] = [0, 0, 0, 0];
  for (const box of BOXES) {
    const entry = entryAt(card, { box, column });
    const face = faceOf(box);
    if (!entry) openFaces += face ?? 0;
    else if (face) upper += entry.points;
    else lower += entry.points;
    extra += entry?.extra ?? 0;
  }
  const bonus = upper >= UPPER_BONUS_NEEDS ? UPPER_BONUS : 0;
  return {
    upper: upper * column,
    bonus: bonus * column,
    lower: lower * column,
    extra,
    total: (upper + bonus + lower) * column + extra,
    margin: (upper + 3 * openFaces - UPPER_BONUS_NEEDS) * column,
    bonusInReach: upper + 5 * openFaces >= UPPER_BONUS_NEEDS,
  };
}

export const cardTotal = remembered((card) =>
  sum(columnsOf(card).map((column) => columnTotals(card, column).total)),
);
