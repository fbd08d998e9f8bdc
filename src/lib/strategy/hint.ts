import { cardTotal } from '../rules/card';
import type { Advice, Option, Question } from './advice';
import { choicesFor, type Choice } from './choices';
import { cellReason } from './cell-reason';
import { setOf } from './dice-sets';
import { holdReasons } from './hold-reason';
import { isExact, type Solver } from './solver';
import { rollValue } from './turn';

export function adviceFor(solve: Solver, question: Question): Advice {
  const { card, dice, rollsLeft } = question;
  const turn = solve(card);
  const holdReason = holdReasons(turn);
  const explained = ({ move, cost }: Choice): Option => ({
    move,
    cost,
    reason: 'keep' in move ? holdReason(move.keep, rollsLeft) : cellReason(question, move),
  });
  const [best, ...others] = choicesFor(turn, dice, rollsLeft);
  return {
    expected: cardTotal(card) + rollValue(turn.stages, setOf(dice), rollsLeft),
    exact: isExact(turn.position),
    options: [explained(best), ...others.map(explained)],
  };
}
