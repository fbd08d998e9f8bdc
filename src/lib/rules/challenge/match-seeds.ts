import type { Seed } from '../dice/generator';

// A match is the games whose seeds differ only in their last eight digits, which count the games.
// Phones work this out apart, so it can never change.

const MATCH_DIGITS = 24;

export const matchIdOf = (seed: Seed): string => seed.slice(0, MATCH_DIGITS);

const counterOf = (seed: Seed): number => parseInt(seed.slice(MATCH_DIGITS), 16);

/** The seed of the rematch. A seed is a cipher's key, so its neighbour's dice are unrelated. */
export const nextSeed = (seed: Seed): Seed =>
  matchIdOf(seed) + ((counterOf(seed) + 1) >>> 0).toString(16).padStart(8, '0');

/** How many games after `other` this one comes; negative if before. The counter may have wrapped. */
export const gamesAfter = (seed: Seed, other: Seed): number =>
  (counterOf(seed) - counterOf(other)) | 0;

/** Every seed of the match lies between these, in the order of text. */
export const seedsOfMatch = (seed: Seed): { first: Seed; last: Seed } => ({
  first: `${matchIdOf(seed)}00000000`,
  last: `${matchIdOf(seed)}ffffffff`,
});
