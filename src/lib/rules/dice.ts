export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

/** Five faces, in the places where they lie. */
export type Dice = readonly Face[];

/** Which of the five places are held: bit 0 is the first die. */
export type Held = number;

export const DICE_COUNT = 5;
export const ROLLS_PER_TURN = 3;
export const ALL_HELD: Held = 0b11111;

export const isFace = (value: unknown): value is Face => FACES.includes(value as Face);

export const isDice = (value: unknown): value is Dice =>
  Array.isArray(value) && value.length === DICE_COUNT && value.every(isFace);

export const isHeld = (held: Held, place: number): boolean => ((held >> place) & 1) === 1;

/** The faces in the held places, in the order in which they lie. */
export const keptFaces = (dice: Dice, held: Held): Face[] =>
  dice.filter((_, place) => isHeld(held, place));

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const fiveOf = (face: Face): Dice => [face, face, face, face, face];

/** The face that all five dice show, if they match. */
export const fiveOfAKindFace = (dice: Dice): Face | undefined =>
  dice.every((face) => face === dice[0]) ? dice[0] : undefined;

/** The places to hold in order to keep these faces. */
export function placesOf(dice: Dice, keep: readonly Face[]): Held {
  let held = 0;
  for (const face of keep) {
    const place = dice.findIndex((shown, at) => shown === face && !isHeld(held, at));
    if (place >= 0) held |= 1 << place;
  }
  return held;
}
