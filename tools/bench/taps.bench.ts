import { diceAsShown } from '../../src/lib/features/play/tray/dice-order';
import { keptFaces, type Dice, type Held } from '../../src/lib/rules/dice/dice';
import type { Turn } from '../../src/lib/rules/game/game';
import { RULESETS } from '../../src/lib/rules/rulesets';
import { adviceFor } from '../../src/lib/strategy/hints/hint';
import { playSolo } from '../arena/play';
import { loadSolver } from '../strategy-files';
import { report } from './report';

// The fewest touches that make the holds and picks of one seeded game, played as the hints advise.

type Touch = (held: Held) => Held;

const SEED = 1;
const PICK_AND_SCORE = 2;

const bitsOf = (dice: readonly { index: number }[]): Held =>
  dice.reduce((held, { index }) => held | (1 << index), 0);

const taps = (dice: Dice): Touch[] => dice.map((_, index) => (held) => held ^ (1 << index));

function tapsAndGestures(dice: Dice, sorted: boolean): Touch[] {
  const shown = diceAsShown(dice, sorted);
  const longPresses = shown.map(({ face }): Touch => {
    const alike = bitsOf(shown.filter((die) => die.face === face));
    return (held) => ((held & alike) === alike ? held & ~alike : held | alike);
  });
  const strokes = shown.flatMap((_, from) =>
    shown.map(
      (_, to): Touch =>
        (held) =>
          held | bitsOf(shown.slice(from, to + 1)),
    ),
  );
  return [...taps(dice), ...longPresses, ...strokes];
}

/** Any dice with the wanted faces will do. */
function fewestTouches(dice: Dice, from: Held, to: Held, touches: readonly Touch[]): number {
  const faces = (held: Held): string => keptFaces(dice, held).sort().join();
  let reached = [from];
  for (let count = 0; ; count++) {
    if (reached.some((held) => faces(held) === faces(to))) return count;
    reached = [...new Set(reached.flatMap((held) => touches.map((touch) => touch(held))))];
  }
}

function touchesIn({ rolls }: Turn, touchesFor: (dice: Dice) => Touch[]): number {
  return rolls.reduce((sum, { dice, kept }, at) => {
    const next = rolls[at + 1];
    return sum + 1 + (next ? fewestTouches(dice, kept, next.kept, touchesFor(dice)) : 0);
  }, PICK_AND_SCORE);
}

const solve = loadSolver(RULESETS.triple);
const { turns } = playSolo(
  RULESETS.triple,
  SEED,
  (question) => adviceFor(solve, question).options[0].move,
);

for (const [label, touchesFor] of [
  ['Taps alone', taps],
  ['With strokes and long presses', (dice: Dice) => tapsAndGestures(dice, false)],
  ['The same, with the dice sorted', (dice: Dice) => tapsAndGestures(dice, true)],
] as const) {
  const total = turns.reduce((sum, turn) => sum + touchesIn(turn, touchesFor), 0);
  report(`${label}, ${total} in all`, total / turns.length, 'a turn');
}
