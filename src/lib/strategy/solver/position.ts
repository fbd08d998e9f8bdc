import { UPPER_BOXES, type Column } from '../../rules/card/boxes';
import { columnTotals, madeFiveOfAKind, isOpen, type Card } from '../../rules/card/card';
import { DICE_COUNT, FACES, sum } from '../../rules/dice/dice';
import { boxIndex, type Box, type Rules } from '../../rules/rulesets';
import type { CardFacts } from '../../rules/rulesets/ruleset';

/**
 * All that the future of a column depends on. From the lowest bit: its open boxes, in the ruleset's
 * order; the points that its upper bonus still needs; and whether its box for five of a kind was made.
 */
export type ColumnState = number;

/** A card between turns. On a one-column card the other two columns are full. */
export type Position = readonly [ColumnState, ColumnState, ColumnState];

/** With more, `shapeOf` would outgrow the 53 bits of a number. */
const MOST_BOXES = 16;
const NEEDED_BITS = 6;
const MOST_NEEDED = (1 << NEEDED_BITS) - 1;
const ALL_BOXES = (1 << MOST_BOXES) - 1;
const ALL_UPPER = (1 << UPPER_BOXES.length) - 1;
const FIVE_OF_A_KIND_MADE = 1 << (MOST_BOXES + NEEDED_BITS);
export const COLUMN_STATES = 2 * FIVE_OF_A_KIND_MADE;

/** What a bonus needs once it is won or out of reach: either way, nothing more depends on it. */
export const SETTLED = 0;

const FULL_COLUMN: ColumnState = 0;

const OPEN_FACES = Uint8Array.from({ length: ALL_UPPER + 1 }, (_, open) =>
  sum(FACES.filter((face) => (open >> (face - 1)) & 1)),
);

export const boxIsOpen = (state: ColumnState, box: number): boolean => ((state >> box) & 1) === 1;
export const openUpperBoxes = (state: ColumnState): number => state & ALL_UPPER;
export const neededOf = (state: ColumnState): number => (state >> MOST_BOXES) & MOST_NEEDED;
export const hasFiveOfAKind = (state: ColumnState): boolean => (state & FIVE_OF_A_KIND_MADE) !== 0;

/** The sum of the faces whose upper boxes are open. */
export const openFaces = (state: ColumnState): number => OPEN_FACES[state & ALL_UPPER] as number;

export const stateOf = (position: Position, column: Column): ColumnState =>
  position[column - 1] as ColumnState;

function columnState(open: number, needed: number, fiveOfAKind: boolean): ColumnState {
  const atStake = needed > 0 && needed <= DICE_COUNT * openFaces(open);
  return (
    open | ((atStake ? needed : SETTLED) << MOST_BOXES) | (fiveOfAKind ? FIVE_OF_A_KIND_MADE : 0)
  );
}

export const withNeed = (state: ColumnState, needed: number): ColumnState =>
  (state & ~(MOST_NEEDED << MOST_BOXES)) | (needed << MOST_BOXES);

/** For each set of open upper boxes, and each need: how far that can rise and be no worse. */
const knownSlack: Uint8Array[] = [];

function slackWith(open: number): Uint8Array {
  // Bit n is set if the open boxes can add up to n.
  let sums = 1n;
  for (const face of FACES.filter((one) => boxIsOpen(open, one - 1))) {
    for (let die = 0; die < DICE_COUNT; die++) sums |= sums << BigInt(face);
  }
  const slack = new Uint8Array(MOST_NEEDED + 1);
  for (let needed = MOST_NEEDED - 1; needed > SETTLED; needed--) {
    if (!((sums >> BigInt(needed)) & 1n)) slack[needed] = (slack[needed + 1] as number) + 1;
  }
  return slack;
}

/**
 * The greatest need with the same future. With only Sixes open, needing 7 points for the bonus is
 * the same as needing 12.
 */
export function plainest(state: ColumnState): ColumnState {
  const open = state & ALL_UPPER;
  const slack = (knownSlack[open] ??= slackWith(open));
  return state + ((slack[neededOf(state)] as number) << MOST_BOXES);
}

/** In a game's last turn, a bonus that needs more than one box can score is out of reach. */
export function inLastTurn(position: Position): Position {
  const read = (state: ColumnState): ColumnState =>
    neededOf(state) > DICE_COUNT * FACES.length
      ? columnState(state & ALL_BOXES, SETTLED, hasFiveOfAKind(state))
      : state;
  return [read(position[0]), read(position[1]), read(position[2])];
}

export function positionOf(card: Card): Position {
  const { boxes, columns, upperBonus } = card.rules;
  if (boxes.length > MOST_BOXES || upperBonus.needs > MOST_NEEDED) {
    throw new RangeError(`A column of ${card.rules.id} does not fit in a position.`);
  }
  const read = (column: Column): ColumnState => {
    if (!columns.includes(column)) return FULL_COLUMN;
    const open = sum(boxes.map(({ box }, at) => (isOpen(card, { box, column }) ? 1 << at : 0)));
    const needed = upperBonus.needs - columnTotals(card, column).upper / column;
    return columnState(
      open,
      upperBonus.points > 0 ? needed : SETTLED,
      madeFiveOfAKind(card, column),
    );
  };
  return [read(1), read(2), read(3)];
}

export function openCount(position: Position): number {
  let count = 0;
  for (const state of position) {
    for (let open = state & ALL_BOXES; open; open &= open - 1) count++;
  }
  return count;
}

/** What a position has to know of a box. */
export interface BoxRole {
  /** In the ruleset's order, where the upper boxes come first. */
  readonly index: number;
  readonly isFiveOfAKindBox: boolean;
  /** The upper bonus that it counts towards, not multiplied; 0 for a lower box. */
  readonly bonus: number;
}

/** A column once these points are written in this box. */
export const stateAfter = (state: ColumnState, box: BoxRole, points: number): ColumnState =>
  columnState(
    state & ALL_BOXES & ~(1 << box.index),
    neededOf(state) - (box.index < UPPER_BOXES.length ? points : 0),
    hasFiveOfAKind(state) || (box.isFiveOfAKindBox && points > 0),
  );

/** The upper bonus that these points win, not multiplied. */
export function bonusWon(state: ColumnState, box: BoxRole, points: number): number {
  const needed = neededOf(state);
  return needed !== SETTLED && points >= needed ? box.bonus : 0;
}

export const withState = (position: Position, column: Column, state: ColumnState): Position => [
  column === 1 ? state : position[0],
  column === 2 ? state : position[1],
  column === 3 ? state : position[2],
];

export const factsAt = (rules: Rules, position: Position): CardFacts<Box> => ({
  isOpen: (box, column) => boxIsOpen(stateOf(position, column), boxIndex(rules, box)),
  madeFiveOfAKind: (column) => hasFiveOfAKind(stateOf(position, column)),
});

const SHAPES = 2 * (ALL_BOXES + 1);
const columnShape = (state: ColumnState): number =>
  2 * (state & ALL_BOXES) + Number(hasFiveOfAKind(state));

/** The open boxes and the fifties of a position, without its needs, as one number. */
export const shapeOf = (position: Position): number =>
  (columnShape(position[2]) * SHAPES + columnShape(position[1])) * SHAPES +
  columnShape(position[0]);

/**
 * A number for each column, from its open boxes, upper subtotal and five of a kind. The computers'
 * slips are drawn from these, so to change them would change how a saved turn replays.
 */
export function seedOf(rules: Rules, position: Position): number[] {
  const { boxes, upperBonus } = rules;
  return position.map((state) => {
    const progress =
      upperBonus.needs - neededOf(state) + (Number(hasFiveOfAKind(state)) << NEEDED_BITS);
    return (state & ALL_BOXES) | (progress << boxes.length);
  });
}
