import { COLUMNS } from '../../rules/card/boxes';
import type { Rules } from '../../rules/rulesets';
import {
  hasFiveOfAKind,
  neededOf,
  openCount,
  openFaces,
  openUpperBoxes,
  SETTLED,
  type ColumnState,
  type Position,
} from '../solver/position';

// The net sees a position as slots. Each slot picks one row of the first layer.
const BOX_ROWS = 2 ** COLUMNS.length;
const UPPER_ROWS = 64;
const MARGIN_ROWS = 64;
const COLUMN_ROWS = UPPER_ROWS + MARGIN_ROWS + 2;
const WIDEST_MARGIN = 31;

/** The slots and rows of one ruleset's net. A one-column card leaves the other columns' rows idle. */
export interface Inputs {
  readonly boxCount: number;
  readonly slotCount: number;
  readonly rowCount: number;
  /** This row and those after it stand for no open boxes, for one, and so on. */
  readonly firstCountRow: number;
}

export function inputsOf(rules: Rules): Inputs {
  const boxCount = rules.boxes.length;
  const firstCountRow = boxCount * BOX_ROWS + COLUMNS.length * COLUMN_ROWS;
  return {
    boxCount,
    slotCount: boxCount + 3 * COLUMNS.length + 1,
    rowCount: firstCountRow + COLUMNS.length * boxCount + 1,
    firstCountRow,
  };
}

/** How far the column is above or below three of each face; the last row is a settled bonus. */
function marginRow(state: ColumnState): number {
  const needed = neededOf(state);
  if (needed === SETTLED) return MARGIN_ROWS - 1;
  const margin = 3 * openFaces(state) - needed;
  return WIDEST_MARGIN + Math.max(-WIDEST_MARGIN, Math.min(WIDEST_MARGIN, margin));
}

/** Writes the position's row for each slot, from `at` onwards. */
export function writeSlots(
  { boxCount, firstCountRow }: Inputs,
  position: Position,
  slots: Uint16Array,
  at: number,
): void {
  const first = position[0];
  const second = position[1] << 1;
  const third = position[2] << 2;
  for (let box = 0; box < boxCount; box++) {
    slots[at++] =
      box * BOX_ROWS + ((first >> box) & 1) + ((second >> box) & 2) + ((third >> box) & 4);
  }
  let row = boxCount * BOX_ROWS;
  for (const state of position) {
    slots[at++] = row + openUpperBoxes(state);
    slots[at++] = row + UPPER_ROWS + marginRow(state);
    slots[at++] = row + UPPER_ROWS + MARGIN_ROWS + (hasFiveOfAKind(state) ? 1 : 0);
    row += COLUMN_ROWS;
  }
  slots[at] = firstCountRow + openCount(position);
}
