export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

/** Five faces, in the order in which they lie. */
export type Dice = readonly Face[];

/** Which dice are held: bit 0 is the first die. */
export type Held = number;

export const DICE_COUNT = 5;
export const ROLLS_PER_TURN = 3;
export const ALL_HELD: Held = 0b11111;

const isFace = (value: unknown): value is Face => FACES.includes(value as Face);

export const isDice = (value: unknown): value is Dice =>
  Array.isArray(value) && value.length === DICE_COUNT && value.every(isFace);

export const isHeld = (held: Held, index: number): boolean => ((held >> index) & 1) === 1;

/** The held faces, in the order in which they lie. */
export const keptFaces = (dice: Dice, held: Held): Face[] =>
  dice.filter((_, index) => isHeld(held, index));

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const fiveOf = (face: Face): Dice => [face, face, face, face, face];

/** The face that all five dice show, if they match. */
export const fiveOfAKindFace = (dice: Dice): Face | undefined =>
  dice.every((face) => face === dice[0]) ? dice[0] : undefined;

/** The dice to hold in order to keep these faces. */
export function holdFor(dice: Dice, keep: readonly Face[]): Held {
  let held = 0;
  for (const face of keep) {
    const index = dice.findIndex((shown, at) => shown === face && !isHeld(held, at));
    if (index >= 0) held |= 1 << index;
  }
  return held;
}

/** Every way for this many dice to fall, ignoring their order. Each is sorted. */
export function combinationsOf(count: number): Dice[] {
  if (count === 0) return [[]];
  return combinationsOf(count - 1).flatMap((dice) =>
    FACES.filter((face) => face >= (dice.at(-1) ?? 1)).map((face) => [...dice, face]),
  );
}

let knownRolls: readonly Dice[] | undefined;

/** The 252 rolls that differ in more than order. Listed on first use, since a launch needs none. */
export const distinctRolls = (): readonly Dice[] => (knownRolls ??= combinationsOf(DICE_COUNT));
