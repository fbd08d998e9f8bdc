import { DICE_COUNT, isHeld, type Dice, type Face, type Held } from './dice';

/** 128 bits, as 32 lower-case hexadecimal digits. */
export type Seed = string;

export const SEED_PATTERN = /^[0-9a-f]{32}$/;

/** Which roll of a game is meant. Each number counts from 0. */
export interface RollKey {
  readonly seat: number;
  readonly round: number;
  readonly roll: number;
}

const CHACHA_CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];

/** One ChaCha20 block (RFC 8439). The key is the seed twice; the nonce is the roll's key. */
export function streamBlock(seed: Seed, key: RollKey, counter: number): number[] {
  const words = [0, 8, 16, 24].map((at) => parseInt(seed.slice(at, at + 8), 16));
  const start = [...CHACHA_CONSTANTS, ...words, ...words, counter, key.seat, key.round, key.roll];
  const state = Int32Array.from(start);
  const mix = (a: number, b: number, d: number, turn: number): void => {
    const added = (state[a] = (state[a] ?? 0) + (state[b] ?? 0));
    const mixed = (state[d] ?? 0) ^ added;
    state[d] = (mixed << turn) | (mixed >>> (32 - turn));
  };
  for (let round = 0; round < 20; round++) {
    const slant = round % 2;
    for (let a = 0; a < 4; a++) {
      const b = 4 + ((a + slant) % 4);
      const c = 8 + ((a + 2 * slant) % 4);
      const d = 12 + ((a + 3 * slant) % 4);
      mix(a, b, d, 16);
      mix(c, d, b, 12);
      mix(a, b, d, 8);
      mix(c, d, b, 7);
    }
  }
  return start.map((word, at) => (word + (state[at] ?? 0)) >>> 0);
}

/** The largest multiple of six that fits 32 bits. Words from here up would favour low faces. */
const FAIR_WORDS = 2 ** 32 - (2 ** 32 % 6);

/** The first faces of a stream of 32-bit words, given block by block. */
export function facesFrom(block: (counter: number) => number[], count: number): Face[] {
  const faces: Face[] = [];
  for (let counter = 0; faces.length < count; counter++) {
    for (const word of block(counter)) if (word < FAIR_WORDS) faces.push(((word % 6) + 1) as Face);
  }
  return faces.slice(0, count);
}

/** Rolls the dice that are not held: they take the stream's first faces, from left to right. */
export function rollDice(seed: Seed, key: RollKey, before: Dice = [], held: Held = 0): Dice {
  const faces = facesFrom((counter) => streamBlock(seed, key, counter), DICE_COUNT);
  let next = 0;
  return faces.map((_, index) => (isHeld(held, index) ? before[index] : faces[next++]) as Face);
}
