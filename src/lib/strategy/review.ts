import { cardTotal, emptyCard, isFull, withEntry, type Card } from '../rules/card/card';
import { keptFaces, ROLLS_PER_TURN } from '../rules/dice/dice';
import type { Turn } from '../rules/game/game';
import { entryOf } from '../rules/card/offers';
import type { Rules } from '../rules/rulesets';
import type { Move, Question } from './advice';
import { choicesFor, shortfall } from './solver/choices';
import { setOf } from './solver/dice-sets';
import type { Solver } from './solver/solver';
import {
  bestCell,
  cellValue,
  holdValue,
  openCell,
  rollValue,
  type SolvedTurn,
} from './solver/turn';
import { gainOfHardChoice, type Gain } from './teaching/hard-choice';

/** Points given away, by the kind of choice. Stopping too soon, or rolling on, counts under holds. */
export interface Losses {
  readonly holds: number;
  readonly box: number;
  /** The right box, in the wrong column. */
  readonly column: number;
}

export interface ReviewedDecision {
  /** From 1. */
  readonly round: number;
  /** The card and dice as they stood. Advice on it prices any other try. */
  readonly question: Question;
  readonly chosen: Move;
  readonly best: Move;
  readonly cost: number;
  /** The cost, split. */
  readonly losses: Losses;
  /** Only for a hard choice made well. */
  readonly gain: Gain | null;
}

/** total = opening + luck − givenAway + remainder − unplayed */
export interface SeatReview {
  readonly total: number;
  /** What best play expects from an empty card. */
  readonly opening: number;
  readonly luck: number;
  readonly givenAway: number;
  /** `givenAway`, split. */
  readonly losses: Losses;
  /** The net's own error: how far it disagreed with its look-ahead one turn later. */
  readonly remainder: number;
  /** What was still expected from rounds that were never played. */
  readonly unplayed: number;
  /** The expected total of the full card before the first round, and after each round. */
  readonly expected: readonly number[];
  /** One for each roll, in order. */
  readonly decisions: readonly ReviewedDecision[];
}

/** The value of the move that was made, and what it gave away. */
function price(
  turn: SolvedTurn,
  { dice, rollsLeft }: Question,
  move: Move,
): { value: number; losses: Losses } {
  const roll = setOf(dice);
  const best = rollValue(turn.stages, roll, rollsLeft);
  if ('keep' in move) {
    const value = holdValue(turn.stages, setOf(move.keep), rollsLeft);
    return { value, losses: { holds: shortfall(best, value), box: 0, column: 0 } };
  }
  const value = cellValue(turn, openCell(turn, move), roll);
  const bestWritten = rollValue(turn.stages, roll, 0);
  const wrongCell = shortfall(bestWritten, value);
  const column = bestCell(turn, roll).box === move.box ? wrongCell : 0;
  return {
    value,
    losses: { holds: shortfall(best, bestWritten), box: wrongCell - column, column },
  };
}

/** What the player did about the roll with this index. */
export function moveAfter({ rolls, box, column }: Turn, index: number): Move {
  const next = rolls[index + 1];
  return next ? { keep: keptFaces(next.dice, next.kept).sort() } : { box, column };
}

export function totalLosses(decisions: readonly ReviewedDecision[]): Losses {
  const lost = (kind: keyof Losses): number =>
    decisions.reduce((points, { losses }) => points + losses[kind], 0);
  return { holds: lost('holds'), box: lost('box'), column: lost('column') };
}

/** Splits one player's total into luck and skill. */
export function reviewTurns(solve: Solver, rules: Rules, turns: readonly Turn[]): SeatReview {
  const outlook = (card: Card): number => cardTotal(card) + (isFull(card) ? 0 : solve(card).value);
  let card = emptyCard(rules);
  const opening = outlook(card);
  const expected = [opening];
  const decisions: ReviewedDecision[] = [];
  let [luck, remainder] = [0, 0];

  for (const [index, played] of turns.entries()) {
    if (played.rolls.length === 0) throw new Error('Only games with app dice can be reviewed.');
    const turn = solve(card);
    let toCome = turn.value;
    for (const [at, { dice }] of played.rolls.entries()) {
      const rollsLeft = ROLLS_PER_TURN - 1 - at;
      const question = { card, dice, rollsLeft };
      const chosen = moveAfter(played, at);
      const { value, losses } = price(turn, question, chosen);
      const cost = losses.holds + losses.box + losses.column;
      const choices = choicesFor(turn, dice, rollsLeft);
      const best = cost > 0 ? choices[0].move : chosen;
      const gain = gainOfHardChoice(question, choices, chosen);
      decisions.push({ round: index + 1, question, chosen, best, cost, losses, gain });
      luck += rollValue(turn.stages, setOf(dice), rollsLeft) - toCome;
      toCome = value;
    }
    const foreseen = cardTotal(card) + toCome;
    card = withEntry(card, played, entryOf(played));
    const now = outlook(card);
    remainder += now - foreseen;
    expected.push(now);
  }

  const losses = totalLosses(decisions);
  const givenAway = losses.holds + losses.box + losses.column;
  const total = cardTotal(card);
  const unplayed = outlook(card) - total;
  return { total, opening, luck, givenAway, losses, remainder, unplayed, expected, decisions };
}
