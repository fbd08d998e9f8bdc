import { combinationsOf, DICE_COUNT, FACES, type Face } from '../../rules/dice/dice';

/** The 462 unordered sets of up to five dice, fewest dice first. Set 0 is empty. */
export const SETS: readonly (readonly Face[])[] = [0, 1, 2, 3, 4, 5].flatMap(combinationsOf);

/** The sets before this one are holds; the 252 from here on are whole rolls. */
export const FIRST_ROLL = SETS.findIndex((set) => set.length === DICE_COUNT);

/** Three bits count the dice of each face. */
const keyOf = (faces: readonly Face[]): number =>
  faces.reduce((key: number, face) => key + (1 << (3 * face)), 0);

const SET_BY_KEY = new Map(SETS.map((set, index) => [keyOf(set), index]));

export const setOf = (faces: readonly Face[]): number => SET_BY_KEY.get(keyOf(faces)) as number;

export const facesOf = (set: number): readonly Face[] => SETS[set] as readonly Face[];

/** Six entries for each hold: that hold with a 1 added, with a 2, and so on. */
export const WITH_ONE_MORE = Uint16Array.from(
  SETS.slice(0, FIRST_ROLL).flatMap((hold) => FACES.map((face) => setOf([...hold, face]))),
);

function subsetsOf(set: number): number[] {
  const subsets = [0];
  for (const face of facesOf(set)) {
    for (let at = 0, count = subsets.length; at < count; at++) {
      const larger = WITH_ONE_MORE[6 * (subsets[at] as number) + face - 1] as number;
      if (!subsets.includes(larger)) subsets.push(larger);
    }
  }
  return subsets;
}

const knownHolds = new Map<number, readonly number[]>();

/** What can be kept from a roll while still rolling a die, most dice first. */
export function holdsOf(roll: number): readonly number[] {
  const holds =
    knownHolds.get(roll) ??
    subsetsOf(roll)
      .filter((set) => set !== roll)
      .sort((a, b) => b - a);
  knownHolds.set(roll, holds);
  return holds;
}

export const countOf = (faces: readonly Face[], face: Face): number =>
  faces.reduce((count: number, shown) => (shown === face ? count + 1 : count), 0);

/** Rolls the missing dice: the chance of each hold flows on to the rolls that it can become. */
export function rollOut(chances: Float64Array): Float64Array {
  for (let hold = 0; hold < FIRST_ROLL; hold++) {
    const share = (chances[hold] as number) / 6;
    if (share === 0) continue;
    for (let at = 6 * hold; at < 6 * hold + 6; at++) {
      (chances[WITH_ONE_MORE[at] as number] as number) += share;
    }
  }
  return chances;
}
