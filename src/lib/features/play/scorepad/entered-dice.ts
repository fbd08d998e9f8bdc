import { t } from '$lib/i18n';
import { formatList } from '$lib/i18n/formats';
import { DICE_COUNT, type Face } from '$lib/rules/dice/dice';
import type { GameView } from '../view/game-view.svelte';

async function changeEntered(
  view: GameView,
  change: (entered: readonly Face[]) => readonly Face[],
): Promise<void> {
  await view.session.changeTray((tray) => ({ ...tray, entered: change(tray.entered) }));
  const { entered } = view.tray;
  const dice = formatList(entered, 'commas');
  view.speech.say(entered.length > 0 ? t.speech.entered({ dice }) : t.speech.enteredNone());
}

/** Adds a face to those entered, or with `index`, changes that die alone. */
export const enterDie = (view: GameView, face: Face, index: number | null): Promise<void> =>
  changeEntered(view, (entered) =>
    index === null
      ? [...entered, face].slice(0, DICE_COUNT)
      : entered.map((old, at) => (at === index ? face : old)),
  );

/** Removes the die at `index`, or else the last. */
export const removeDie = (view: GameView, index: number | null): Promise<void> =>
  changeEntered(view, (entered) => entered.filter((_, at) => at !== (index ?? entered.length - 1)));

export const clearDice = (view: GameView): Promise<void> => changeEntered(view, () => []);

/** Undoes the last move. Real dice come back to the pad, ready for the box that was meant. */
export async function undoMove(view: GameView): Promise<void> {
  const { undo, setup } = view.game;
  const written = setup.dice === 'real' && undo?.event.type === 'score' ? undo.event : undefined;
  if ((await view.send({ type: 'undo' })) && written) {
    await changeEntered(view, () => written.dice ?? []);
  }
}
