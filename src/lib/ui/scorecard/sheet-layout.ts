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
  /** A sheet that has less height for each row scrolls. */
  readonly lowestRow: number;
}

export interface Needs {
  readonly players: number;
  /** Somebody has the large card. */
  readonly large?: boolean;
  /** One person writes for all, and would sooner scroll a sheet than turn from card to card. */
  readonly scorepad?: boolean;
}

const TARGET = 2.75;
const LOWEST_ROW = 2.25;
/** Boxes this low are still easy to hit where they are wide, as one column a player makes them. */
const SQUEEZED_ROW = 1.8125;
export const HEADING = 1.125;
const MARGINS = 0.5;
/** Anything narrower is a phone, where three columns a player are too many to take in. */
const TABLET = 37.5;
/** A narrower phone is also too short to show much of a sheet. */
const ROOMY_PHONE = 23;

const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** The height that each row of one table would have. */
function rowIn(room: Room, rules: Rules): number {
  const { upper, lower } = rowCounts(rules);
  return (room.height - (hasManyColumns(rules) ? HEADING : 0) - 0.25) / (upper + lower);
}

function oneTable(
  room: Room,
  rules: Rules,
  { players, large }: Needs,
  lowestRow: number,
): SheetLayout | undefined {
  const many = hasManyColumns(rules);
  const scale = large ? 1.25 : 1;
  const [narrowest, roomy, widest] = many ? [3 * TARGET, 10, 13] : [3.5, 4.25, 9];
  const free = room.width - MARGINS;
  const wanted = Math.min(0.48 * free, free - players * roomy * scale);
  const label = clamp(large ? 9 : 5.5, wanted, 15);
  const player = Math.min((free - label) / players, widest);
  if (player < narrowest * scale) return undefined;
  return { halves: false, width: label + players * player, player, label, lowestRow };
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
  return {
    halves: true,
    width: labels + cells * cell,
    player: columns * cell,
    label,
    lowestRow: TARGET,
  };
}

/** How all the players fit on one sheet; undefined if each needs a card of their own. */
export function sheetLayout(room: Room, rules: Rules, needs: Needs): SheetLayout | undefined {
  const many = hasManyColumns(rules);
  if (needs.players < 2 || (many && room.width < TABLET)) return undefined;

  const row = rowIn(room, rules);
  const roomy = row >= LOWEST_ROW ? oneTable(room, rules, needs, LOWEST_ROW) : undefined;
  if (roomy || needs.large) return roomy;

  const halves = twoHalves(room, rules, needs.players);
  if (halves || many || room.width < ROOMY_PHONE) return halves;
  if (row >= SQUEEZED_ROW) return oneTable(room, rules, needs, SQUEEZED_ROW);
  return needs.scorepad ? oneTable(room, rules, needs, LOWEST_ROW) : undefined;
}
