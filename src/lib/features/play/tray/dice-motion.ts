import { DICE_COUNT, isHeld, type Held } from '$lib/rules/dice/dice';
import type { Roll } from '$lib/rules/game/events';
import { landingTimes, type Motion } from '$lib/ui/dice/tumble';
import { diceAsShown, type ShownDie } from './dice-order';

const SPIN: Motion = { kind: 'spin' };

/** By place in the row, while a roll that keeps these dice is being saved. */
export const motionsWhileSaving = (shown: readonly ShownDie[], kept: Held): (Motion | null)[] =>
  Array.from({ length: DICE_COUNT }, (_, place) =>
    isHeld(kept, shown[place]?.index ?? place) ? null : SPIN,
  );

/** By place in the row, once `roll` is saved. Sorting may have given a held die a new place. */
export function motionsOf(
  roll: Roll,
  previous: Roll | undefined,
  sorted: boolean,
): (Motion | null)[] {
  const before = diceAsShown(previous?.dice ?? [], sorted);
  const times = landingTimes(thrownCount(roll));
  return diceAsShown(roll.dice, sorted).map(({ index }, place) => {
    if (isHeld(roll.kept, index)) {
      const places = before.findIndex((die) => die.index === index) - place;
      return places ? { kind: 'slide', places } : null;
    }
    const [landsAt = 0] = times.splice(Math.floor(Math.random() * times.length), 1);
    return { kind: 'fall', landsAt };
  });
}

export const thrownCount = ({ dice, kept }: Roll): number =>
  dice.filter((_, index) => !isHeld(kept, index)).length;
