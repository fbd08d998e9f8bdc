import { hasManyColumns, type Rules } from '$lib/rules/rulesets';
import { rowCounts } from './sections';

// Every length here is in rem, so that the choice follows the reader's text size.

export interface Room {
  readonly width: number;
  /** Infinity where the page scrolls. */
  readonly height: number;
}

export interface SheetLayout {
  /** The halves stand side by side, so that a player's columns cannot be under their tab. */
  readonly halves: boolean;
  readonly width: number;
  /** The width of one player's columns. */
  readonly player: number;
  /** The width of the labels; with `halves`, of the upper ones. */
  readonly label: number;
}

const TARGET = 2.75;
const LOWEST_ROW = 2.25;
export const HEADING = 1.125;
const MARGINS = 0.5;
/** Anything narrower is a phone, where three columns a player are too many to take in. */
const TABLET = 37.5;

const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(value, most));

function oneTable(
  room: Room,
  rules: Rules,
  players: number,
  large: boolean,
): SheetLayout | undefined {
  const { upper, lower } = rowCounts(rules);
  const many = hasManyColumns(rules);
  const height = (upper + lower) * LOWEST_ROW + (many ? HEADING : 0) + 0.25;
  if (room.height < height) return undefined;

  const scale = large ? 1.25 : 1;
  const [narrowest, roomy, widest] = many ? [3 * TARGET, 10, 13] : [3.5, 4.25, 9];
  const free = room.width - MARGINS;
  const wanted = Math.min(0.48 * free, free - players * roomy * scale);
  const label = clamp(large ? 9 : 5.5, wanted, 15);
  const player = Math.min((free - label) / players, widest);
  if (player < narrowest * scale) return undefined;
  return { halves: false, width: label + players * player, player, label };
}

function twoHalves(room: Room, rules: Rules, players: number): SheetLayout | undefined {
  const { upper, lower } = rowCounts(rules);
  if (lower > upper && room.height < lower * TARGET + HEADING) return undefined;

  const { length: columns } = rules.columns;
  const cells = 2 * players * columns;
  const cell = clamp(TARGET, (room.width - 9.5) / cells, 5);
  const labels = Math.min(room.width - cells * cell, 26);
  if (labels < TARGET + 3.25) return undefined;
  // Short of room, the upper labels are only their dice.
  const label = labels < 16 ? TARGET : 0.42 * labels;
  return { halves: true, width: labels + cells * cell, player: columns * cell, label };
}

/** How all the players fit on one sheet; undefined if each needs a card of their own. */
export function sheetLayout(
  room: Room,
  rules: Rules,
  players: number,
  large = false,
): SheetLayout | undefined {
  if (players < 2 || (hasManyColumns(rules) && room.width < TABLET)) return undefined;
  return (
    oneTable(room, rules, players, large) ?? (large ? undefined : twoHalves(room, rules, players))
  );
}
