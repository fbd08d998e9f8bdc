import { get } from 'svelte/store';
import { DICE_COUNT, type Face } from '../rules/dice';
import type { Table } from './table';

async function changeEntered(
  table: Table,
  change: (entered: readonly Face[]) => readonly Face[],
): Promise<void> {
  await table.session.changeTray((tray) => ({ ...tray, entered: change(tray.entered) }));
  const { session } = get(table);
  if (session.status === 'ready') table.say(`Dice: ${session.tray.entered.join(', ') || 'none'}.`);
}

/** Adds a face to those entered, or with `place`, changes that die alone. */
export const enterDie = (table: Table, face: Face, place: number | null): Promise<void> =>
  changeEntered(table, (entered) =>
    place === null
      ? [...entered, face].slice(0, DICE_COUNT)
      : entered.map((old, at) => (at === place ? face : old)),
  );

/** Removes the die in one place, or else the last. */
export const removeDie = (table: Table, place: number | null): Promise<void> =>
  changeEntered(table, (entered) =>
    entered.filter((_, at) => at !== (place ?? entered.length - 1)),
  );

export const clearDice = (table: Table): Promise<void> => changeEntered(table, () => []);

/** Undoes the last move. Real dice come back to the pad, ready for the box that was meant. */
export async function undoMove(table: Table): Promise<void> {
  const { session } = get(table);
  if (session.status !== 'ready') return;
  const { undo, setup } = session.game;
  const written = setup.dice === 'real' && undo?.event.type === 'score' ? undo.event : undefined;
  if ((await table.send({ type: 'undo' })) && written) {
    await changeEntered(table, () => written.dice ?? []);
  }
}
