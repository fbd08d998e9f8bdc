import { cardTotal } from '../../rules/card/card';
import { offerFor, worthOf } from '../../rules/card/offers';
import { LEAST_COST, type Advice, type Question } from '../advice';
import { explained } from '../hints/hint';
import { holdOutlooks } from '../hints/hold-reason';
import type { WinReason } from '../hints/reason';
import { setOf } from '../solver/dice-sets';
import type { OpenCell } from '../solver/open-cells';
import { isExact, unplayedAfter } from '../solver/solver';
import { rollValue } from '../solver/turn';
import { turnAsked, winningChoices, type WinningChoice } from './choices';
import { entryFor } from './entries';
import type { Forecaster, WinningTurn } from './forecaster';

/** Why the best move is worth the points that it gives up against the `richest`. */
function winReason(
  { card, dice }: Question,
  best: WinningChoice,
  richest: WinningChoice,
): WinReason {
  const { move, cost, chance } = best;
  if (richest.chance === 0 && 'box' in richest.move && 'keep' in move) {
    return { code: 'cannotWin', points: worthOf(offerFor(card, dice, richest.move)), chance };
  }
  return { code: 'betterChance', points: cost, chance, otherwise: richest.chance };
}

function bestCell({ entries, worth }: WinningTurn, roll: number): OpenCell {
  const best = rollValue(worth.stages, roll, 0);
  return entries.cells.find(
    (_, cell) => worth.values[entryFor(entries, cell, roll)] === best,
  ) as OpenCell;
}

export function adviceToWin(forecaster: Forecaster, question: Question): Advice {
  const { card, dice, rollsLeft, lastRound } = question;
  const turn = turnAsked(forecaster, question);
  const { points, chances, worth } = turn;
  const choices = winningChoices(turn, question);
  const outlooks = holdOutlooks(points, worth.stages, (roll) => bestCell(turn, roll));
  const [best, ...others] = explained(question, choices, outlooks);
  const richest = choices.reduce((a, b) => (b.cost < a.cost ? b : a));
  const reason = best.cost < LEAST_COST ? best.reason : winReason(question, choices[0], richest);
  return {
    expected: cardTotal(card) + rollValue(points.stages, setOf(dice), rollsLeft),
    exact: isExact(card.rules, points.position, unplayedAfter(card.rules, lastRound)),
    chance: rollValue(chances.stages, setOf(dice), rollsLeft),
    options: [{ ...best, reason }, ...others],
  };
}
