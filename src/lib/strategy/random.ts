/** Numbers from 0 up to but not including 1. Never used for a game's dice. */
export type Random = () => number;

/** MurmurHash3's finaliser: every bit of the word stirs every bit of the result. */
function stir(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** A stream that depends only on these whole numbers. */
export function seededRandom(...seed: readonly number[]): Random {
  const key = seed.reduce((hash, word) => stir(hash + word + 1), 0);
  let counter = 0;
  return () => (stir(stir((counter = (counter + 0x9e3779b9) | 0)) ^ key) >>> 0) / 2 ** 32;
}

export const pick = <T>(random: Random, items: readonly T[]): T =>
  items[Math.floor(random() * items.length)] as T;
