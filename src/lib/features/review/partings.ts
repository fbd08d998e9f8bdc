import { sameCell } from '$lib/rules/card/card';
import { keptFaces, type Dice } from '$lib/rules/dice/dice';
import type { Turn } from '$lib/rules/game/game';
import { worthOf } from '$lib/rules/card/offers';
import type { Move } from '$lib/strategy/advice';

/** One player's side of a parting: what they chose there, and how the turn ended. */
export interface Way {
  readonly move: Move;
  readonly turn: Turn;
}

/** The first choice of a round in which two players with the same dice differed. */
export interface Parting {
  readonly round: number;
  readonly dice: Dice;
  readonly own: Way;
  readonly other: Way;
  /** The player's points that round, less the other's. */
  readonly gain: number;
}

/** What was done with a roll. Holds go by faces, as it makes no odds which of two 3s is kept. */
function moveAfter({ rolls, box, column }: Turn, roll: number): Move {
  const next = rolls[roll + 1];
  return next ? { keep: keptFaces(next.dice, next.kept).sort() } : { box, column };
}

const sameMove = (a: Move, b: Move): boolean =>
  'keep' in a ? 'keep' in b && String(a.keep) === String(b.keep) : !('keep' in b) && sameCell(a, b);

/** Over the rounds that both have played. */
export const partingsOf = (own: readonly Turn[], other: readonly Turn[]): Parting[] =>
  own.flatMap((turn, index) => {
    const theirs = other[index];
    if (!theirs) return [];
    const roll = turn.rolls.findIndex(
      (_, at) => !sameMove(moveAfter(turn, at), moveAfter(theirs, at)),
    );
    const dice = turn.rolls[roll]?.dice;
    if (!dice) return [];
    return {
      round: index + 1,
      dice,
      own: { move: moveAfter(turn, roll), turn },
      other: { move: moveAfter(theirs, roll), turn: theirs },
      gain: worthOf(turn) - worthOf(theirs),
    };
  });

/** Those in which the points differed most, in the order of play. */
export const widest = (partings: readonly Parting[], count: number): Parting[] =>
  [...partings]
    .sort((a, b) => Math.abs(b.gain) - Math.abs(a.gain))
    .slice(0, count)
    .sort((a, b) => a.round - b.round);
