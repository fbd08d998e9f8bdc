import { get } from 'svelte/store';
import { t } from '$lib/i18n';
import { formatList } from '$lib/i18n/formats';
import { DICE_COUNT, type Face } from '$lib/rules/dice/dice';
import type { Controller } from '../controller';

async function changeEntered(
  controller: Controller,
  change: (entered: readonly Face[]) => readonly Face[],
): Promise<void> {
  await controller.session.changeTray((tray) => ({ ...tray, entered: change(tray.entered) }));
  const { session } = get(controller);
  if (session.status !== 'ready') return;
  const { entered } = session.tray;
  const dice = formatList(entered, 'commas');
  controller.say(entered.length > 0 ? t.speech.entered({ dice }) : t.speech.enteredNone());
}

/** Adds a face to those entered, or with `index`, changes that die alone. */
export const enterDie = (controller: Controller, face: Face, index: number | null): Promise<void> =>
  changeEntered(controller, (entered) =>
    index === null
      ? [...entered, face].slice(0, DICE_COUNT)
      : entered.map((old, at) => (at === index ? face : old)),
  );

/** Removes the die at `index`, or else the last. */
export const removeDie = (controller: Controller, index: number | null): Promise<void> =>
  changeEntered(controller, (entered) =>
    entered.filter((_, at) => at !== (index ?? entered.length - 1)),
  );

export const clearDice = (controller: Controller): Promise<void> =>
  changeEntered(controller, () => []);

/** Undoes the last move. Real dice come back to the pad, ready for the box that was meant. */
export async function undoMove(controller: Controller): Promise<void> {
  const { session } = get(controller);
  if (session.status !== 'ready') return;
  const { undo, setup } = session.game;
  const written = setup.dice === 'real' && undo?.event.type === 'score' ? undo.event : undefined;
  if ((await controller.send({ type: 'undo' })) && written) {
    await changeEntered(controller, () => written.dice ?? []);
  }
}
