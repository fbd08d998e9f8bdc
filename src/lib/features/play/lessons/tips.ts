import { isHeld, type Held } from '$lib/rules/dice/dice';
import type { Settings } from '$lib/state/settings';
import type { ShownDie } from '../tray/dice-order';

/** A quicker way to hold dice. */
export type Tip = Settings['knownTips'][number];

/** Two taps are hardly slower than a gesture. */
const LEAST_TAPS = 3;

/** The gesture, not yet known, that would have held exactly the dice that were tapped one by one. */
export function tipFor(
  shown: readonly ShownDie[],
  tapped: Held,
  known: readonly Tip[],
): Tip | undefined {
  const places = shown.flatMap(({ index }, place) => (isHeld(tapped, index) ? [place] : []));
  const [first = 0] = places;
  if (places.length < LEAST_TAPS) return undefined;
  const alike = shown.every(
    ({ index, face }) => (face === shown[first]?.face) === isHeld(tapped, index),
  );
  if (alike && !known.includes('longPress')) return 'longPress';
  const inARow = places.every((place, at) => place === first + at);
  return inARow && !known.includes('stroke') ? 'stroke' : undefined;
}
