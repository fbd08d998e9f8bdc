import type { Setup } from '../../src/lib/rules/game/game';
import { RULESETS, type Box } from '../../src/lib/rules/rulesets';
import { newSample, send } from '../../tools/samples/games';

/** A finished game of Classic with real dice. Each player scores 5 in Chance and 0 elsewhere, unless given more. */
export function resultOf(
  cards: Record<string, Partial<Record<Box, number>>>,
  options: Partial<Setup> = {},
) {
  let sample = newSample(Object.keys(cards), { rules: 'classic', dice: 'real', ...options });
  for (const { box } of RULESETS.classic.boxes) {
    Object.values(cards).forEach((card, seat) => {
      const entry = { points: { chance: 5, ...card }[box] ?? 0, extra: 0, dice: null };
      sample = send(sample, { type: 'write', seat, box, column: 1, entry });
    });
  }
  return sample;
}

/** Oldest first. Ann's totals are 20, 10, 115, 55 and 30. */
export const KNOWN_RESULTS = [
  resultOf({ Ann: { chance: 20 }, Ben: { chance: 10 } }),
  resultOf({ ann: { chance: 10 }, Ben: { chance: 10 }, Cleo: { chance: 7 } }),
  resultOf({ Ben: { chance: 30 }, Ann: { fours: 20, fives: 25, sixes: 30 } }),
  resultOf({ Ann: { yahtzee: 50 } }),
  resultOf({ Ann: { chance: 30 }, Cleo: { yahtzee: 50 } }),
];
