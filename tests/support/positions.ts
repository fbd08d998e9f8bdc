import { cellsOf, emptyCard, sameCell, type Cell } from '../../src/lib/rules/card/card';
import { rulesFor } from '../../src/lib/rules/house';
import type { Dice } from '../../src/lib/rules/dice/dice';
import { newSample, playThese, playTurns, rollThese, type Sample } from '../../tools/samples/games';

/** Scores 1 in Ones, 2 in Twos, 4 in Fours, 5 in Fives, 6 in Sixes, 18 in Chance, and 0 elsewhere. */
export const SCRAPS: Dice = [1, 2, 4, 5, 6];

/** Every player fills every cell but one, with `diceFor` or else with scraps. */
export function lastRound(
  start: Sample,
  open: Cell,
  diceFor: (cell: Cell, seat: number) => Dice | undefined = () => undefined,
) {
  let sample = start;
  for (const cell of cellsOf(emptyCard(rulesFor(start.setup)))) {
    if (sameCell(open, cell)) continue;
    for (const seat of start.setup.players.keys()) {
      sample = playThese(sample, diceFor(cell, seat) ?? SCRAPS, cell.box, cell.column);
    }
  }
  return sample;
}

/** Ann has rolled a full house of 5s and 3s, once, on an empty card. */
export const fullHouse = (...others: string[]) =>
  rollThese(newSample(['Ann', ...others]), [5, 3, 5, 5, 3]);

export const AWKWARD_NAMES = [
  'Maximiliana-Josephin',
  'محمد عبد الرحمن',
  '👨‍👩‍👧‍👦🎲 Crew',
  'דניאל',
  'WWWWWWWWWWWWWWWWWWWW',
  '<img src=x>',
  '李小龙',
  'Bo',
];

/** The last of eight players has just rolled, in round 21. */
export const crowdedTable = () =>
  rollThese(playTurns(newSample(AWKWARD_NAMES), 8 * 21 - 1), [5, 3, 5, 5, 3]);
