import type { Dice } from '../../src/lib/rules/dice/dice';
import type { Level } from '../../src/lib/rules/game/game';
import type { Box } from '../../src/lib/rules/rulesets';
import { newSample, playThese, rollThese, type Sample } from '../../tools/samples/games';

/** 240 points in Classic, with only Chance left. */
const TURNS: readonly [Box, Dice][] = [
  ['ones', [1, 1, 1, 2, 3]],
  ['twos', [2, 2, 2, 1, 3]],
  ['threes', [3, 3, 3, 1, 2]],
  ['fours', [4, 4, 4, 1, 2]],
  ['fives', [5, 5, 5, 1, 2]],
  ['sixes', [6, 6, 6, 1, 2]],
  ['three-of-a-kind', [6, 6, 6, 1, 2]],
  ['four-of-a-kind', [6, 6, 6, 6, 2]],
  ['full-house', [2, 2, 3, 3, 3]],
  ['small-straight', [1, 2, 3, 4, 6]],
  ['large-straight', [1, 2, 3, 4, 5]],
  ['yahtzee', [1, 2, 3, 4, 6]],
];

/** Ann has finished on 267, unless given other dice. Ben has 240, and has rolled 26 for Chance. */
export function oneShort(
  bensLevel: Level | null = null,
  annsChance: Dice = [5, 5, 5, 6, 6],
): Sample {
  const players = [
    { name: 'Ann', level: null },
    { name: 'Ben', level: bensLevel },
  ];
  let sample = newSample([], { rules: 'classic', players });
  for (const [box, dice] of TURNS) sample = playThese(playThese(sample, dice, box), dice, box);
  return rollThese(playThese(sample, annsChance, 'chance'), [5, 5, 5, 5, 6]);
}
