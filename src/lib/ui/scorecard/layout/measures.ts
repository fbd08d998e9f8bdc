import { hasManyColumns, type Rules } from '$lib/rules/rulesets';
import { rowCounts, type Section } from '../sections';
import { HEADING, type Room, type SheetLayout } from '../sheet-layout';

/** How a card or a shared sheet is drawn. Lengths are in rem. */
export interface Measures {
  /** `halves` stand side by side. With `pairs`, the lower half also has two boxes to a row. */
  readonly shape: 'tall' | 'halves' | 'pairs';
  readonly width: number;
  /** The padding at the start and at the end. */
  readonly sides: readonly [number, number];
  /** Between the halves. */
  readonly gap: number;
  readonly cell: number;
  readonly labels: Readonly<Record<Section, number>>;
  /** Each row's share of the height. The style sheet keeps a row tall enough to tap. */
  readonly rows: Readonly<Record<Section, number>>;
  /** Font sizes. */
  readonly label: number;
  readonly figure: number;
  /** Whether there is height to spare for the totals. */
  readonly totals: boolean;
}

interface Contents {
  readonly rules: Rules;
  readonly large: boolean;
  /** How many rows there are for a head start and house points. */
  readonly pointsRows: number;
}

type Widths = Pick<Measures, 'sides' | 'gap' | 'cell' | 'labels'>;

const PX = 1 / 16;
const POINTS_ROW = 1.75;
/** A card is this narrow only with very large text. */
export const NARROW = 15;

const both = (length: number): Record<Section, number> => ({ upper: length, lower: length });

function shapeIn({ width, height }: Room, { rules, large }: Contents): Measures['shape'] {
  const { upper, lower } = rowCounts(rules);
  const long = lower > upper;
  if (large || width < 19.5 || height >= (long ? 37.5 : 32.875)) return 'tall';
  return long && height < 25.875 ? 'pairs' : 'halves';
}

function widthsOf(shape: Measures['shape'], width: number, { rules, large }: Contents): Widths {
  const many = hasManyColumns(rules);
  if (shape === 'tall') {
    const narrow = width < NARROW;
    const sides = narrow ? ([2 * PX, 2 * PX] as const) : ([6 * PX, 8 * PX] as const);
    const cell = width * (narrow ? 0.19 : !many ? 0.36 : large ? 0.18 : 0.16);
    const label = width - sides[0] - sides[1] - rules.columns.length * cell;
    return { sides, gap: 0, cell, labels: both(label) };
  }
  if (shape === 'pairs') {
    const [cell, gap] = [0.13 * width, 6 * PX];
    const lower = (width - 2 * PX - 2 * gap - 4 * cell) / 2;
    return { sides: [0, 2 * PX], gap, cell, labels: { upper: cell, lower } };
  }
  if (many) {
    // At 360 px every cell is 44 px wide. Most of any more goes to the lower names and the gap.
    const spare = Math.max(0, width - 360 * PX);
    const cell = Math.min((width * 44) / 360, 44 * PX + spare / 16);
    const gap = Math.min(spare / 4, 8 * PX);
    return { sides: [0, 0], gap, cell, labels: { upper: cell, lower: width - gap - 7 * cell } };
  }
  const [cell, free] = [0.17 * width, width - 14 * PX];
  const labels = { upper: (free * 44) / 90 - cell, lower: (free * 46) / 90 - cell };
  return { sides: [2 * PX, 4 * PX], gap: 8 * PX, cell, labels };
}

/** The height that the boxes and headings share. None where the page scrolls. */
const heightIn = ({ height }: Room, pointsRows: number): number =>
  height === Infinity ? 0 : height - pointsRows * POINTS_ROW;

/** One player's card. */
export function cardMeasures(room: Room, contents: Contents): Measures {
  const { rules, large, pointsRows } = contents;
  const { upper, lower } = rowCounts(rules);
  const shape = shapeIn(room, contents);
  const width = Math.min(room.width, 30);
  const height = heightIn(room, pointsRows);
  const totals = height > 0 && room.height >= (lower > upper ? 52.5 : 48);

  function rows(): Measures['rows'] {
    const free = height - HEADING;
    if (large) return both(3.5);
    if (shape === 'halves') return both(free / Math.max(upper, lower));
    if (shape === 'pairs') {
      return { upper: free / upper, lower: Math.max(2.75, Math.min(free / 5, 3.625)) };
    }
    return totals
      ? both(Math.min((height - 16 - pointsRows * POINTS_ROW) / (upper + lower), 3.5))
      : both(Math.min((free - 6 * PX) / (upper + lower), 3.25));
  }

  return {
    shape,
    width,
    ...widthsOf(shape, width, contents),
    rows: rows(),
    label: width < NARROW ? 0.075 * width : large ? 1.125 : 0.9375,
    // However large the text, three digits leave a gap before the next box.
    figure: Math.min(large ? 1.5 : 1.1875, 0.07 * width),
    totals,
  };
}

/** Everybody's columns on one sheet. */
export function sheetMeasures(
  room: Room,
  { rules, large, pointsRows }: Contents,
  { halves, width, player, label }: SheetLayout,
  players: number,
): Measures {
  const { upper, lower } = rowCounts(rules);
  const many = hasManyColumns(rules);
  const cell = player / rules.columns.length;
  const boxes = players * player;
  const gap = halves ? Math.max(0, Math.min((width - 2 * (label + boxes) - 0.5) / 4, 0.75)) : 0;
  const height = heightIn(room, pointsRows);
  const totals = !halves && height > 0 && room.height >= 54;
  const totalsHeight = totals ? (many ? 14 : 12) + 2 * pointsRows : 0;
  const free = height - totalsHeight - (many ? HEADING : 0) - (halves ? HEADING : 0.25);
  const row = Math.min(free / (halves ? Math.max(upper, lower) : upper + lower), 4);
  return {
    shape: halves ? 'halves' : 'tall',
    width,
    sides: [0, 0],
    gap,
    cell,
    labels: { upper: label, lower: halves ? width - gap - label - 2 * boxes : label },
    rows: both(large ? Math.max(row, 3.5) : row),
    label: large ? 1.125 : 0.9375,
    figure: Math.min(large ? 1.5 : 1.1875, 0.45 * cell),
    totals,
  };
}

/** How a label of this width arranges its name and picture. */
export type LabelStyle = 'wide' | 'stacked' | 'tight';

export const labelStyle = (width: number): LabelStyle =>
  width < 5.25 ? 'tight' : width < 10.5 ? 'stacked' : 'wide';
