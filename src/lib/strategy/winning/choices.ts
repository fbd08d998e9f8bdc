import { sameCell } from '../../rules/card/card';
import type { Level } from '../../rules/game/game';
import { sameMove, type Move, type Question } from '../advice';
import { moveAtLevel } from '../players/levels';
import { choicesFor, shortfall, type Choice } from '../solver/choices';
import { setOf } from '../solver/dice-sets';
import { holdValue, rollValue } from '../solver/turn';
import { entryFor, type Entries, type Valuation } from './entries';
import type { Lying } from './entry-chances';
import type { Forecaster, WinningTurn } from './forecaster';

export interface WinningChoice extends Choice {
  /** Of winning, after this move. */
  readonly chance: number;
}

/** What a legal move is worth by one valuation of its turn. */
export function moveValue(
  entries: Entries,
  { values, stages }: Valuation,
  { dice, rollsLeft }: Lying,
  move: Move,
): number {
  if ('keep' in move) return holdValue(stages, setOf(move.keep), rollsLeft);
  const cell = entries.cells.findIndex((open) => sameCell(open, move));
  return values[entryFor(entries, cell, setOf(dice))] as number;
}

export const turnAsked = (
  { solveToWin }: Forecaster,
  { card, rivals = [], lastRound }: Question,
): WinningTurn => solveToWin(card, rivals, lastRound);

/** Every legal move, the best for winning first. Equals stay in the order of their points. */
export function winningChoices(
  turn: WinningTurn,
  lying: Lying,
): [WinningChoice, ...WinningChoice[]] {
  const { points, entries, chances, worth } = turn;
  const best = rollValue(worth.stages, setOf(lying.dice), lying.rollsLeft);
  return choicesFor(points, lying.dice, lying.rollsLeft)
    .map(({ move, cost }) => ({
      choice: { move, cost, chance: moveValue(entries, chances, lying, move) },
      behind: shortfall(best, moveValue(entries, worth, lying, move)),
    }))
    .sort((a, b) => a.behind - b.behind)
    .map(({ choice }) => choice) as [WinningChoice, ...WinningChoice[]];
}

export function choiceOf(choices: readonly WinningChoice[], move: Move): WinningChoice {
  const choice = choices.find((other) => sameMove(other.move, move));
  if (!choice) throw new Error('The move is not legal.');
  return choice;
}

/** The Expert plays to win. The others play as they do alone, but never stop on a certain loss. */
export function moveAgainstRivals(forecaster: Forecaster, level: Level, question: Question): Move {
  const usual = level === 'expert' ? null : moveAtLevel(forecaster.solve, level, question);
  if (usual && ('keep' in usual || question.rollsLeft === 0)) return usual;
  const choices = winningChoices(turnAsked(forecaster, question), question);
  if (usual && choiceOf(choices, usual).chance > 0) return usual;
  const hopeful = choices.find(({ chance }) => chance > 0);
  return hopeful?.move ?? usual ?? choices[0].move;
}
